"""An archive is a whole campaign in one file. This package writes, reads and keeps them."""
