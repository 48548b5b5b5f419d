"""Posting a table's story to a channel on Discord, through a webhook. Play never waits for it."""
