"""Encounters: the Order of Play, the rounds, and the commands that steer them."""
