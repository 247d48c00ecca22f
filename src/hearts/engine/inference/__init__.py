"""What the pass and the plays so far say about the unseen cards."""
