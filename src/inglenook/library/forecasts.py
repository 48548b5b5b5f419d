"""A forecast from an encounter's file."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Annotated, Any

from pydantic import Field

from inglenook import limits
from inglenook.engine import files
from inglenook.engine.adventure import NO_SUCH_PRESET
from inglenook.engine.character_files import CharacterFile
from inglenook.engine.forecast import Forecast, Matchup, QuickDice, tactics_of
from inglenook.engine.game import AnyGame
from inglenook.engine.model import Model, Name, Values
from inglenook.engine.refusals import Refusal
from inglenook.engine.stage import HowMany
from inglenook.engine.state import HouseRules, Sheet
from inglenook.engine.tactics import FightResult
from inglenook.engine.words import match
from inglenook.library.files import File, house_rules, opened
from inglenook.messages import _

USUAL_FIGHTS = 10_000
USUAL_WORK = 200_000  # fights times fighters, so that a crowd takes no longer than a band

Entries = Annotated[list[dict[str, Any]], Field(min_length=1, max_length=limits.CHARACTERS)]


class _Sides(Model):
    party: Entries
    foes: Entries


class _OwnKeys(Model):
    """The keys of an entry that are not a character's."""

    game: Name | None = None  # so that a character's file can be pasted in whole
    preset: Name | None = None
    count: HowMany = 1


def forecast(
    file: File,
    *,
    fights: int | None = None,
    seed: int | None = None,
    rules: File | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Forecast:
    """Play an encounter many times. `progress` is told the fights done, and the fights in all."""
    encounter = load_encounter(file, rules)
    fighters = len(encounter.party) + len(encounter.foes)
    if fights is None:
        fights = min(USUAL_FIGHTS, USUAL_WORK // fighters)
    most = min(limits.FIGHTS, limits.FORECAST // fighters)
    if not 1 <= fights <= most:
        raise Refusal(
            _(
                "A forecast with {fighters:,} fighters plays 1 to {most:,} fights.",
                fighters=fighters,
                most=most,
            )
        )
    played = islice(encounter.fights(QuickDice(seed)), fights)
    return encounter.forecast(_with_progress(played, fights, progress) if progress else played)


def _with_progress(
    fights: Iterable[FightResult], total: int, progress: Callable[[int, int], None]
) -> Iterator[FightResult]:
    for done, fight in enumerate(fights, 1):
        yield fight
        progress(done, total)


def load_encounter(file: File, rules: File | None = None) -> Matchup:
    game, keys = opened(file)
    tactics_of(game)  # refuses a game without fights, before its fighters are read
    roster = _Roster(game, house_rules(game, rules))
    with files.at(file):
        sides = _Sides.read(keys)
        party, foes = roster.side("Party", sides.party), roster.side("Foes", sides.foes)
    return Matchup(game, roster.rules, party, foes)


class _Roster:
    """Reads the fighters. Its rules grow by the rows that characters bring along."""

    def __init__(self, game: AnyGame, rules: HouseRules) -> None:
        self.game, self.rules, self._room = game, rules, limits.CHARACTERS
        self._presets = {each.name: each for each in game.presets()} | game.ready_made

    def side(self, name: str, entries: list[Values]) -> list[Sheet]:
        sheets: list[Sheet] = []
        for n, entry in enumerate(entries, 1):
            with files.at(f"{name} › {n}"):
                sheets += self._fighters(entry)
        return sheets

    def _fighters(self, entry: Values) -> list[Sheet]:
        own, keys = _OwnKeys.read_own_keys(entry)
        if own.game:
            files.for_game({"game": own.game}, self.game.key, self.game.title)
        self._room -= own.count
        if self._room < 0:
            raise Refusal(
                _("An encounter holds at most {most:,} fighters.", most=limits.CHARACTERS)
            )
        preset = own.preset and self._presets[match(own.preset, self._presets, NO_SUCH_PRESET)]
        carried = CharacterFile.read(self.game, keys, self.rules, like=preset or None)
        self.rules, sheet = carried.home, carried.sheet
        # A forecast may ask "what if", so objections do not stop it.
        sheet.check_against(self.rules)
        if own.count == 1:
            return [sheet]
        names = (f"{sheet.name} {n}" for n in range(1, own.count + 1))
        return [sheet.model_copy(update={"name": name}) for name in names]
