"""Master's search: which moves to try, what a result is worth, and which move does best."""
