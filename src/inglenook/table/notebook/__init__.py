"""A table's notebook: storing its texts, reading and searching it, and bringing pages in."""
