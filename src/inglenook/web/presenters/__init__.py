"""What the shared templates show, worked out from a seat's view. None is given the state."""
