"""Loading an adventure: its scenes, pages and clocks come in as one step."""

from typing import Any, Literal

from pydantic import Field

from inglenook.engine import adventure, files
from inglenook.engine.adventure import Adventure, AdventureContents
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.clocks import add_clock
from inglenook.engine.commands.pages import check_count
from inglenook.engine.commands.scenes import OpenScene
from inglenook.engine.model import Name
from inglenook.engine.notebook.names import every_name
from inglenook.engine.notebook.pages import WholePage
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.engine.stage import Fields
from inglenook.messages import _, joined, plural


def _load(play: Play[Any], title: str, contents: AdventureContents) -> list[str]:
    """It gives the ids of the scenes."""
    scenes, pages, clocks = contents.scenes, contents.pages, contents.clocks
    adventure.check_count(len(play.state.stage.scenes) + len(scenes))
    check_count(len(play.state.pages) + len(pages))
    parts = sum(len(each.rolls) + len(each.foes) for each in scenes)
    play.scatter_ids(len(scenes) + parts + len(pages) + len(clocks))
    added = {play.new_id(): adventure.renumbered(play, each) for each in scenes}
    for id, scene in added.items():
        play.notebook.put_scene(id, scene)
    for page in pages:
        play.notebook.put(_also_as_read(play, page.whole(play.new_id())), new=True)
    for clock in clocks:
        add_clock(play, clock)
    counts = [
        plural("{n} scene", "{n} scenes", len(scenes)),
        plural("{n} page", "{n} pages", len(pages)) if pages else None,
        plural("{n} clock", "{n} clocks", len(clocks)) if clocks else None,
    ]
    play.tell(_("{title} is ready", title=title), audience=GM, detail=joined(counts))
    return list(added)


def _also_as_read(play: Play[Any], page: WholePage) -> WholePage:
    """This table will write links by the names that its GM reads, and those must lead here too."""
    read, english = play.game.box.read(page.head), every_name(page.head)
    for name in every_name(read):
        if name not in english:
            page.head.earlier_names[str(name)] = [ALL] if name == read.told_name else []
    return page


class LoadAdventure(Command):
    """Add an adventure's scenes, pages and clocks to those of the table."""

    senders = GM_ONLY
    type: Literal["load_adventure"] = "load_adventure"
    adventure: Fields | None = Field(
        None, description="What an adventure file holds. By default, the game's own adventure."
    )
    begin: bool = Field(False, description="Open its first scene too.")

    def run(self, play: Play[Any]) -> None:
        if self.adventure is None:
            loaded = play.game.adventure
        else:
            loaded = Adventure.read(files.for_game(self.adventure, play.game.key, play.game.title))
        if loaded is None:
            raise Refusal(_("{game} comes with no adventure.", game=play.game.title))
        scenes = [adventure.read_scene(play, each) for each in loaded.scenes]
        contents = AdventureContents(scenes=scenes, pages=loaded.pages, clocks=loaded.clocks)
        ids = _load(play, loaded.title, contents)
        if self.begin:
            OpenScene(scene=ids[0]).run(play)


class LoadAdventureFile(Command):
    """A file's contents, checked before the table is locked. No client can send this."""

    senders = GM_ONLY
    type: Literal["load_adventure"] = "load_adventure"
    title: Name
    digest: str
    """Stands for the contents in the entry, whose changes hold them already."""
    contents: AdventureContents = Field(exclude=True)

    def run(self, play: Play[Any]) -> None:
        _load(play, self.title, self.contents)
