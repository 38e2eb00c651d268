"""What Ogive knows about each mathematical function."""
