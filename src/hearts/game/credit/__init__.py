"""What a change earns. The store writes it in the same commit, so it is given exactly once."""
