"""Combat. `power`, `arms`, `targets` and `strikes` are arithmetic that the forecast shares."""
