"""What a seat's page is drawn from."""

from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from inglenook.engine import dumps
from inglenook.engine.game import AnyGame, Choices
from inglenook.engine.model import Values
from inglenook.engine.once import cached_property, unless_changed
from inglenook.engine.state import AnyState
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.games import GAMES
from inglenook.messages import Message, _
from inglenook.table import forecasts
from inglenook.table.campaigns import Member
from inglenook.table.heard import Heard
from inglenook.table.looks import Looks
from inglenook.table.notebook import rollables
from inglenook.table.story import earlier_whispers, latest
from inglenook.table.transaction import Transaction
from inglenook.web.presenters import evenings, in_play, scenes
from inglenook.web.presenters.cast import ShownCast, shown_cast
from inglenook.web.presenters.news import Lately, NewsReader
from inglenook.web.presenters.notebook import Looking, Pane
from inglenook.web.presenters.now import Now, now
from inglenook.web.presenters.passages import OpenScenePart, pictures_at
from inglenook.web.presenters.picks import Pick, picks
from inglenook.web.presenters.seats import ShownClaim, oldest_claim
from inglenook.web.presenters.stage.staging import Public, Staging, public, staging
from inglenook.web.presenters.story import AT_THE_END, Paging, ShownStory, read
from inglenook.web.presenters.tidings import Teller
from inglenook.web.watching import followed

NEW = 30  # entries, until which a table counts as new


@followed
@dataclass(frozen=True)
class SeatPage:
    """Templates know it as `page`. What they do not ask for is not worked out."""

    member: Member
    choices: Choices
    claim: ShownClaim | None
    tables_to_roll: list[rollables.TableToRoll]
    _public: Public | None
    _looks: Looks
    _newest: list[Heard]
    _whispers: list[Heard]
    _paging: Paging

    @classmethod
    def read(
        cls,
        transaction: Transaction,
        looks: Looks,
        member: Member,
        choices: Choices,
        paging: Paging = AT_THE_END,
    ) -> "SeatPage":
        """This takes all that it needs from the database, so the drawing need not hold that."""
        newest = latest(transaction, member.seat)
        claim = oldest_claim(transaction, member.seat) if member.seat.is_gm else None
        tables = rollables.at_hand(transaction) if member.seat.is_gm else []
        role = member.seat.role
        has_stage = role == "screen" or (role == "player" and "stage" in choices)
        told = public(looks, transaction) if has_stage else None
        whispers = [] if role == "screen" else earlier_whispers(transaction, member.seat)
        return cls(member, choices, claim, tables, told, looks, newest, whispers, paging)

    @property
    def staged(self) -> Staging | None:
        """For the shared screen, and for a player whose window has room for the stage."""
        on_screen = self.member.seat.role == "screen"
        return staging(self._looks, self._public, on_screen) if self._public else None

    @cached_property
    def seen(self) -> AnyView:
        return self._looks.view(self.member.seat)

    @cached_property
    def story(self) -> ShownStory:
        return read(self.member, self._newest, self._paging, self.cast.faces, self._withdrawn)

    @property
    def prepared(self) -> AnyState:
        """The whole state, for the GM's long lists."""
        assert self.member.seat.is_gm, "only the GM's panels ask for it"
        return self._looks.snapshot.state

    @property
    def unlisted(self) -> int:
        """How many hidden foes the GM's cast leaves out."""
        return self._looks.unlisted if self.member.seat.is_gm else 0

    def names(self) -> dict[str, Any]:
        """What every template of the page, a game's too, knows by name."""
        return {
            "page": self,
            "view": self.view,
            "choices": self.choices,
            "is_gm": self.member.seat.is_gm,
            "now": self._now,
            "presented": self.presented,
            "party": self.cast.party,
            "foes": self.cast.foes,
            "held": self.cast.held,
            "me": self.me,
            "story": self.story,
            "last_roll": self.story.last_roll,
            "staged": self.staged,
            "pictures": _pictures(self.seen),
        }

    @property
    def game(self) -> AnyGame:
        return GAMES[self.seen.game]

    @cached_property
    def view(self) -> Values:
        return dumps.dump(self.seen) | {"characters": self.cast.characters}

    def presented(self, name: str, **more: str) -> Any:
        """What the game works out for the template that asks for it by this name."""
        shown = self.game.presenters[name](self.seen, {**self.choices, **more})
        return dumps.dump(shown) if isinstance(shown, View) else shown

    @cached_property
    def cast(self) -> ShownCast:
        return shown_cast(self.seen.characters, _pictures(self.seen), self.member.seat.is_gm)

    @cached_property
    def reader(self) -> NewsReader:
        return NewsReader(self.member.seat.id, tuple(each["id"] for each in self.cast.held))

    @cached_property
    def lately(self) -> Lately:
        is_watching = self.member.seat.role == "screen"
        return Lately([] if is_watching else self._newest, self.reader, self._whispers, self._knows)

    def _knows(self, page: str) -> bool:
        head = self._looks.snapshot.state.pages.get(page)
        return head is not None and head.known_by(self.member.seat)

    def _withdrawn(self, entries: list[Heard]) -> set[int]:
        if entries is self._newest:
            return self.lately.withdrawn
        return Lately(entries, self.reader, [], self._knows).withdrawn

    @property
    def marks(self) -> str:
        return to_json(self.lately.marks).decode()

    @property
    def title(self) -> str:
        """For the browser's tab."""
        asking = self.claim and str(_("Is this {name}?", name=self.claim.name))
        parts = asking or self._now["headline"], self.seen.name, "Inglenook"
        return " · ".join(filter(None, parts))

    @cached_property
    def _now(self) -> Now:
        told, is_gm = Teller(self.game, self.seen, self.story.faces).told, self.member.seat.is_gm
        return now(self.view["prompts"], self.choices, self.lately, told, is_gm=is_gm)

    @property
    def me(self) -> Values | None:
        """The one of `held` that the seat has chosen to play, or else the first."""
        chosen = [each for each in self.cast.held if each["id"] == self.choices.get("me")]
        return next(iter(chosen or self.cast.held), None)

    @property
    def awaited(self) -> set[str | None]:
        """The ids of the characters for whom something waits."""
        return {each.character for each in self.seen.prompts if each.waits}

    @property
    def waiting(self) -> int:
        return sum(each.waits for each in self.seen.prompts)

    @property
    def recap(self) -> evenings.LastRecap | None:
        if (id := self.seen.recap) is None:
            return None
        on_screen = self.member.seat.role == "screen"
        return evenings.LastRecap(self.seen.id, self._looks.snapshot.state, id, on_screen)

    @cached_property
    def previously(self) -> evenings.LastRecap | None:
        """The recap, until play begins or the seat has turned away from it."""
        if (recap := self.recap) is None or self.choices.get("recapped") == recap.page:
            return None
        return recap if recap.is_due(self._newest) else None

    @property
    def likelihoods(self) -> list[evenings.Likelihood]:
        return evenings.likelihoods(self.seen.rules)

    @property
    def picks(self) -> list[Pick]:
        return list(picks(self.seen, self.cast.photos))

    @property
    def is_new(self) -> bool:
        return self.story.last_roll is None and self.seen.revision < NEW

    @property
    def motto(self) -> Message | str:
        """What the "now" card says before anything has been rolled. A GM may be playing solo."""
        runs_the_table = self.member.seat.is_gm and self.seen.seats
        if self.me is None or runs_the_table:
            return _("Set the scene, and ask what they do.")
        return str(self.me["tagline"])

    @property
    def open_scene(self) -> scenes.ShownScene | None:
        stage = self.seen.stage
        return scenes.shown(self.game, stage, stage.open) if stage else None

    @property
    def notebook(self) -> Pane:
        return Pane(self.member, self._looks.snapshot, Looking.of(self.choices))

    @property
    def read_aloud(self) -> OpenScenePart:
        return OpenScenePart(self.seen.id, self._looks.snapshot.state, self.member.seat, "text")

    @property
    def scene_notes(self) -> OpenScenePart:
        return OpenScenePart(self.seen.id, self.prepared, self.member.seat, "secret")

    @cached_property
    def next_scene(self) -> scenes.ListedScene | None:
        stage = self.seen.stage
        if stage is None or (id := stage.following) is None:
            return None
        return scenes.listed(stage, id, stage.scenes[id])

    @property
    def previous_scene(self) -> scenes.ListedScene | None:
        stage = self.seen.stage
        if stage is None or (id := stage.preceding) is None:
            return None
        return scenes.listed(stage, id, stage.scenes[id])

    @cached_property
    def _desk(self) -> in_play.Desk:
        return in_play.Desk(self.prepared, self.seen, _pictures(self.seen))

    @cached_property
    def people(self) -> list[in_play.ShownPerson]:
        if self.member.seat.is_gm:
            return self._desk.here()
        return in_play.people(self.seen, _pictures(self.seen))

    @property
    def a_few_people(self) -> list[in_play.ShownPerson]:
        return self.people[-in_play.IN_A_STRIP :]

    @property
    def people_waiting(self) -> list[in_play.ShownPerson]:
        return self._desk.waiting()

    @property
    def to_hand_over(self) -> list[in_play.Handing]:
        return self._desk.to_hand_over()

    def clocks(self, *, secret: bool) -> list[Values]:
        return [each for each in self.view["clocks"] if each["secret"] == secret]

    def actions_for(self, page: str) -> in_play.Actions:
        return self._desk.actions(page)

    @property
    def speaker(self) -> in_play.ShownPerson | None:
        """Whom the GM has chosen to speak as, for as long as they are in the scene."""
        chosen = self.choices.get("speaker") if self.member.seat.is_gm else None
        return next((each for each in self.people if each.id == chosen), None)

    @cached_property
    def forecast_digest(self) -> str | None:
        """It changes with all that the forecast depends on. None if there is no forecast."""
        return unless_changed(self._digest, self.seen.characters, self.seen.rules, self.unlisted)

    def _digest(self) -> str | None:
        line_up = forecasts.line_up(self.view) if self.game.tactics else None
        if line_up is None or line_up.question is None:
            return None
        is_ambush = any(self.seen.characters[id].hidden for id in line_up.counted)
        return None if is_ambush and self.unlisted else line_up.digest


def _pictures(view: AnyView) -> str:
    return pictures_at(view.id, view.you.role == "screen")
