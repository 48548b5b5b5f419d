"""The notebook: pages with a part that players may be told, and a secret part."""
