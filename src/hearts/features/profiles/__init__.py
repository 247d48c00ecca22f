"""A player's own profile: reading it, changing it, signing devices in and out, and erasing it."""
