"""What whoever runs the server can do to its profiles, through `hearts admin`."""
