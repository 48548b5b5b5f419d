"""A whole campaign in one file: writing it, reading it back, and keeping backups."""
