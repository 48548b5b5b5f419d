"""What a game is, and everything that all tables have whichever game they play."""
