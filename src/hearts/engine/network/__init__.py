"""The network that values cards, play by it alone, and the layers that the belief network shares."""
