"""Dice: sources of faces, the open d10, notation and odds."""
