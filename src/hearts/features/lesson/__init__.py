"""The lesson: set positions for someone who has never played, with Olwen as the guide."""
