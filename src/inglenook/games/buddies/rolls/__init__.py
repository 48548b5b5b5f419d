"""Rolls, and all that follows one: Buddies, opposition, the Epic Roll."""
