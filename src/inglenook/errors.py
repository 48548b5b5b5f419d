"""The faults that Inglenook expects."""


class InglenookError(ValueError):
    """Input that cannot be used. The message names the cause, and is fit to show as it is."""
