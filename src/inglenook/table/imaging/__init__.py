"""The program that reads one picture. Only its own process imports Pillow."""

from inglenook import limits

PICTURE_SECONDS = 30
PICTURE_MEMORY = 1536 * limits.MB
JPEG_SCANS = 100

REFUSED = 3  # the exit status with which the output is a message, and not a picture
