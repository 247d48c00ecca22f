"""A folder for each feature, with its use cases, queries and routes. The modules here are what they share."""
