"""The faults that Inglenook expects."""

from inglenook.messages import Message, verbatim


class InglenookError(ValueError):
    """Input that cannot be used. The message names the cause, and is fit to show as it is."""

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = message if isinstance(message, Message) else verbatim(message)

    def __str__(self) -> str:
        return str(self.message)
