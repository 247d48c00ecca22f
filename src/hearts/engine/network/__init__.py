"""The network that values cards, play by it alone, and the layers that the belief network shares."""

WIDTH = 64
"""Of a layer, and so of a vector."""
