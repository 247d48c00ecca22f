"""A server, its players and a browser, driven from outside. Tests, benchmarks and tools share them."""
