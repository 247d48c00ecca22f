"""The network that values cards: its inputs, its layers, and play by it alone."""
