"""Building the device edition."""
