"""Hard's rules of thumb. They run as plain Python for Hard, and `policy` compiles them for Expert."""
