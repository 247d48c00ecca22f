"""Who sits at a table of several people: friends, latecomers and strangers."""
