"""The stage: what the shared screen shows, and a player's laptop beside the controls."""
