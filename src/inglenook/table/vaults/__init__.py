"""Folders of Markdown, as Obsidian keeps them, into a notebook and out of it."""
