"""The HTTP side: pages, the API, the live socket and the guards in front of them."""
