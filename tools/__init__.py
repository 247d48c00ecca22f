"""What developers run. None of it is part of the package."""
