"""What an exported note says in its front matter, so that it comes back as the same page."""

from contextlib import suppress

from pydantic import BaseModel, ConfigDict, ValidationError

from inglenook.markdown.front_matter import FrontMatter

KEY = "inglenook"


class Marks(BaseModel):
    model_config = ConfigDict(defer_build=True)

    page: str = ""
    digest: str = ""
    """Of the page as it was exported, which shows whether it has been edited at the table since."""
    source: str = ""
    title: str = ""
    """Only if no file can have that name."""
    folder: str | None = None
    """Only if the file could not be put there."""
    other_name: str = ""
    face: str = ""
    chapter: str = ""
    backdrop: str = ""
    place: int | None = None
    """A scene's, among the scenes."""
    picture: str = ""
    pictures: dict[str, str] = {}
    """Each file, by the name under which the note embeds it."""
    first_callout_only: bool = False
    """Set if the secret part has callouts that would otherwise be told."""

    @classmethod
    def taken_from(cls, front: FrontMatter) -> "Marks | None":
        with suppress(ValidationError):
            marks = cls.model_validate(front.get(KEY))
            front.remove(KEY)
            return marks
        return None
