"""A table at play: the only way to change a campaign, and the only way to look at one."""
