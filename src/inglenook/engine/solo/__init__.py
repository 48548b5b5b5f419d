"""Our addition for playing alone: an oracle, and words of inspiration."""
