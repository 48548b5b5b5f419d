"""The stage is worked out from what every player may see, once for all who look at it."""

from collections.abc import Hashable
from dataclasses import dataclass

from inglenook.engine import dumps
from inglenook.engine.model import Values
from inglenook.engine.notebook.reading import Reading
from inglenook.engine.once import cached_property, once
from inglenook.engine.rows import edition_of
from inglenook.engine.seat import ALL, EVERY_PLAYER
from inglenook.engine.state import AnyState
from inglenook.engine.table_view import AnyView
from inglenook.games import GAMES
from inglenook.table.heard import Heard
from inglenook.table.looks import Looks
from inglenook.table.story import latest_in_public
from inglenook.table.transaction import Transaction
from inglenook.web.presenters.entries import Speaker
from inglenook.web.presenters.evenings import LastRecap
from inglenook.web.presenters.formats import opening_of
from inglenook.web.presenters.passages import Passage, Source, passage, pictures_at, targets
from inglenook.web.presenters.stage.company import Company, Group, company, person
from inglenook.web.presenters.stage.moments import Cast, Moment, moments
from inglenook.web.watching import followed

CLOCKS, ARRIVALS = 6, 12
PASSING = ("words", "roll", "blows", "tidings")


@dataclass(frozen=True, eq=False)
class Public:
    """What the stage needs of the database."""

    latest: list[Heard]
    handouts: dict[str, str]
    """The told part of the page that has last been handed to everyone, by its id."""


@once
def public(_looks: Looks, transaction: Transaction) -> Public:
    """Only a page that is still on the stage is read, and once for all who share these looks."""
    latest, handouts = latest_in_public(transaction), {}
    for moment in moments(latest, {}):
        if moment.kind == "handout" and _is_known(transaction.state, moment.page):
            handouts[moment.page] = transaction.notebook(EVERY_PLAYER).find(moment.page).texts.text
        if handouts or moment.kind not in ("handout", "picture"):
            break
    return Public(latest, handouts)


def _is_known(state: AnyState, page: str) -> bool:
    return page in state.pages and ALL in state.pages[page].known_to


@dataclass(frozen=True)
class Writing:
    """A page as everyone knows it. It is put into words only when its `fingerprint` changes."""

    blank: Source
    state: AnyState
    page: str
    stored: str

    @property
    def fingerprint(self) -> Hashable:
        return self.blank, self.page, self.stored, edition_of(self.state.pages)

    @property
    def title(self) -> str:
        return self.state.pages[self.page].told_name

    @property
    def picture(self) -> str | None:
        return self.state.pages[self.page].picture

    @property
    def face(self) -> str:
        """A person's, unless they have a picture."""
        return "" if self.picture else self.state.pages[self.page].worn_face(self.page)

    @property
    def passage(self) -> Passage:
        head, everyone = self.state.pages[self.page], Reading(self.state, EVERY_PLAYER)
        pictures = targets(everyone.pictures(head, self.stored))
        return passage(
            self.blank._replace(text=everyone.text(head, self.stored), pictures=pictures)
        )


@followed
@dataclass(frozen=True)
class Staging:
    """The stage's templates know it as `staged`, and read nothing else of the page."""

    _seen: AnyView
    _state: AnyState
    _public: Public
    _on_screen: bool

    @property
    def pictures(self) -> str:
        return pictures_at(self._seen.id, self._on_screen)

    @property
    def title(self) -> str:
        return self._seen.scene.title if self._seen.scene else self._seen.name

    @property
    def game(self) -> str:
        return self._seen.title

    @property
    def backdrop(self) -> str:
        return self._seen.scene.backdrop if self._seen.scene else ""

    @property
    def picture(self) -> Values | None:
        return self._seen.picture.plain() if self._seen.picture else None

    @property
    def pinned(self) -> Values | None:
        """A picture that is not the scene's own, such as a map, stays whole beside what happens."""
        stage = self._state.stage
        scene = stage.scenes.get(stage.open or "")
        is_scenery = scene is not None and scene.picture == stage.shown
        return self.picture if self.moment.kind in PASSING and not is_scenery else None

    @property
    def clocks(self) -> list[Values]:
        """The newest."""
        return [each.plain() for each in self._seen.clocks[-CLOCKS:]]

    @property
    def other_clocks(self) -> int:
        return len(self._seen.clocks[:-CLOCKS])

    @property
    def arrivals(self) -> list[str]:
        return [opening_of(str(each.name), 30) for each in self._seen.seats[-ARRIVALS:]]

    @property
    def fight(self) -> str:
        return self.company.fight

    @property
    def onlookers(self) -> Group:
        return self.company.onlookers

    @cached_property
    def company(self) -> Company:
        seen, sides = self._seen, GAMES[self._seen.game].presenters.get("sides")
        people = [person(each, self.pictures) for each in seen.people if not each.character]
        characters = dumps.dump(seen)["characters"]
        return company(characters, self._cast, people, sides(seen, {}) if sides else None)

    @cached_property
    def moment(self) -> Moment:
        if self._recap:
            return Moment("previously", self._recap.page)
        told = filter(self._is_still_there, moments(self._public.latest, self._cast))
        moment = next(told, Moment("scene"))
        if moment.kind != "scene" or (self._seen.scene and self._seen.scene.read_aloud):
            return moment
        return Moment(
            "picture" if self._seen.picture else "vista" if self._seen.scene else "welcome"
        )

    @property
    def scene_text(self) -> Passage | None:
        if (scene := self._seen.scene) is None:
            return None
        pictures = targets(scene.pictures or {})
        return passage(self._blank._replace(text=scene.read_aloud, pictures=pictures))

    @property
    def writing(self) -> Writing:
        """The recap or the handout that is the moment."""
        if recap := self._recap:
            return Writing(self._blank, self._state, recap.page, self._state.previously[recap.page])
        page = self.moment.page
        return Writing(self._blank, self._state, page, self._public.handouts[page])

    def _is_still_there(self, moment: Moment) -> bool:
        if moment.kind == "handout":
            return moment.page in self._public.handouts
        return moment.kind != "picture" or self._seen.picture is not None

    @cached_property
    def _recap(self) -> LastRecap | None:
        if (page := self._seen.recap) is None:
            return None
        recap = LastRecap(self._seen.id, self._state, page, self._on_screen)
        return recap if recap.is_due(self._public.latest) else None

    @property
    def _blank(self) -> Source:
        return Source(self._seen.id, "", looks_only=True, on_screen=self._on_screen)

    @cached_property
    def _cast(self) -> Cast:
        return {
            id: Speaker(
                id, it.name, it.colour, it.face, it.portrait and self.pictures + it.portrait
            )
            for id, it in self._seen.characters.items()
        }


@once
def staging(looks: Looks, told: Public, on_screen: bool) -> Staging:
    """The shared screens and the players fetch pictures at different addresses."""
    return Staging(looks.view(EVERY_PLAYER), looks.snapshot.state, told, on_screen)
