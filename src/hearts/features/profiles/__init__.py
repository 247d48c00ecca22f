"""A player's own profile: reading, changing, moving, exporting and erasing it."""
