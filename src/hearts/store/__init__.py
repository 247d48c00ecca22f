"""What is kept, and how: the schema, its migrations, queries and change notices."""
