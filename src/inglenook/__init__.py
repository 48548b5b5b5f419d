"""A shared game table for the roleplaying games EPOS and Epic Buddies."""
