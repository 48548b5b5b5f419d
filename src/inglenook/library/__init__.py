"""Inglenook without a server. The command line uses this, and `inglenook` itself exports it."""
