"""The program that reads one picture. Only its own process imports Pillow."""

REFUSED = 3  # the exit status with which the output is a packed message, and not a picture
