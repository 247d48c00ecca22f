"""A table of friends: invitations, the lobby, stand-ins and reactions."""
