"""The `inglenook` command."""

from inglenook.cli.app import main

__all__ = ["main"]
