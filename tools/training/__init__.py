"""Makes Master's weights by self-play: `python -m tools.training`."""
