"""Starting a game, playing it, and finding it again."""
