"""Adventure files, and checking what a scene holds against the table's own rules."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from inglenook import limits
from inglenook.dice.sources import RandomDice
from inglenook.engine.clocks import Clock
from inglenook.engine.command import Command
from inglenook.engine.files import at
from inglenook.engine.model import LongText, Model, Name, Phrase, Values
from inglenook.engine.notebook.pages import Heading, Page, Texts, WholePage, check_length
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import skimmed
from inglenook.engine.stage import Fields, HowMany, Scene, SceneText, Stage, WaitingFoes
from inglenook.engine.state import HouseRules
from inglenook.engine.words import match
from inglenook.messages import Message, _

Parts = Annotated[list[Fields], Field(max_length=limits.SCENE_PARTS)]

CHOSEN_IN_PLAY = ("type", "who", "faces", "insist")
NO_SUCH_PRESET = _("There is no preset called “{name}”.")


class WrittenScene(SceneText):
    rolls: Parts = []
    foes: Parts = []


class WrittenPage(Heading):
    text: LongText = ""
    secret: LongText = ""

    @model_validator(mode="after")
    def _fit_a_page(self) -> Self:
        check_length(len(self.text) + len(self.secret), limits.PAGE)
        return self

    def whole(self, id: str) -> WholePage:
        head = Page(**self.model_dump(include={*Heading.model_fields}))
        return WholePage(id, head, Texts.model_construct(text=self.text, secret=self.secret))


class WrittenClock(Clock):
    secret: bool = True
    """Like all else in an adventure, unless it says otherwise."""


class Adventure(Model):
    title: Name
    pitch: Phrase = ""
    scenes: list[WrittenScene] = Field(min_length=1, max_length=limits.SCENES)
    pages: list[WrittenPage] = Field([], max_length=limits.PAGES)
    clocks: list[WrittenClock] = Field([], max_length=limits.CLOCKS)

    @property
    def backdrop(self) -> str:
        """That of its opening, which spoils nothing."""
        return self.scenes[0].backdrop


class AdventureContents(Model):
    """An adventure's, with its scenes checked against the table's rules."""

    scenes: list[Scene] = []
    pages: list[WrittenPage] = []
    clocks: list[WrittenClock] = []


class _FoeEntry(Model):
    """The keys of a foe's entry that are not on its sheet."""

    preset: Name | None = None
    count: HowMany = 1


def read_scene(play: Play[Any], written: WrittenScene) -> Scene:
    scene = Scene(**written.model_dump(include=set(SceneText.model_fields)))
    for n, roll in enumerate(written.rolls, 1):
        with at(_("“{scene}”, roll {number}", scene=scene.title, number=n)):
            scene.rolls[play.new_id()] = read_roll(play, roll)
    for n, foe in enumerate(written.foes, 1):
        with at(_("“{scene}”, foe {number}", scene=scene.title, number=n)):
            scene.foes[play.new_id()] = read_foes(play, foe)
    return scene


def renumbered(play: Play[Any], scene: Scene) -> Scene:
    """A scene that was read beforehand, with ids from this play."""
    rolls = {play.new_id(): each for each in scene.rolls.values()}
    foes = {play.new_id(): each for each in scene.foes.values()}
    return scene.model_copy(update={"rolls": rolls, "foes": foes})


def check_count(scenes: int) -> None:
    if scenes > limits.SCENES:
        raise Refusal(_("A table holds at most {most:,} scenes.", most=limits.SCENES))


def read_roll(play: Play[Any], fields: Fields) -> Fields:
    """The fields of a roll, once the game's `ask` command has taken them in a trial run."""
    ask = _ask(play, fields)
    if early := next((key for key in CHOSEN_IN_PLAY if key in ask.model_fields_set), None):
        raise Refusal(_("“{key}” is chosen in play, not in a scene.", key=early))
    ask.run(_trial_table(play, play.state.rules))
    return ask.model_dump(mode="json", exclude_defaults=True)


def read_foes(play: Play[Any], fields: Fields) -> WaitingFoes:
    """A foe's entry: a sheet, or a preset and whatever differs from it."""
    entry, keys = _FoeEntry.read_own_keys(fields)
    sheet = play.game.sheet
    given: Values = sheet.spelled(keys)
    is_named = "name" in given
    if entry.preset:
        presets = {each.name: each for each in skimmed(play.state.presets).values()}
        preset = presets[match(entry.preset, presets, NO_SUCH_PRESET)]
        preset = preset.cast_as(str(given.get("name", preset.name)))
        given = preset.model_dump(mode="json", exclude={"tagline"}) | given
    foe = sheet.read(given)
    if is_named and foe.name not in play.game.box.of_adventure:
        foe = play.game.box.as_typed(foe)
    foe.check_against(play.state.rules)
    return WaitingFoes(sheet=foe.model_dump(mode="json", exclude_defaults=True), count=entry.count)


def written_out(game: str, title: str, stage: Stage, pages: Iterable[WholePage]) -> Values:
    """What the GM has prepared, as an adventure file holds it."""
    lists = {
        "clocks": [
            each.model_dump(include={*Clock.model_fields}) for each in stage.clocks.values()
        ],
        "scenes": [_written(stage.scenes[id]) for id in stage.order.ids],
        "pages": [_written_page(each) for each in pages],
    }
    return {"game": game, "title": title} | {key: each for key, each in lists.items() if each}


def _written_page(page: WholePage) -> Values:
    keys = {name: getattr(page.head, name) for name in Heading.model_fields}
    keys |= {"face": page.head.worn_face(page.id) or page.head.face, **dict(page.texts)}
    return {key: value for key, value in keys.items() if value}


def _written(scene: Scene) -> Values:
    keys = scene.model_dump(include=set(SceneText.model_fields))
    keys["rolls"] = list(scene.rolls.values())
    keys["foes"] = [each.sheet | {"count": each.count} for each in scene.foes.values()]
    return {key: value for key, value in keys.items() if value}


def broken_by_change(play: Play[Any], scene: Scene, before: HouseRules) -> Message | None:
    """Why a part of the scene that fitted the house rules `before` does not fit them now."""
    parts: list[Fields | WaitingFoes] = [*scene.rolls.values(), *scene.foes.values()]
    for part in parts:
        if (fault := _fault(play, part, play.state.rules)) and not _fault(play, part, before):
            return fault
    return None


def _fault(play: Play[Any], part: Fields | WaitingFoes, rules: HouseRules) -> Message | None:
    try:
        if isinstance(part, WaitingFoes):
            play.game.sheet.read(part.sheet).check_against(rules)
        else:
            _ask(play, part).run(_trial_table(play, rules))
    except Refusal as refusal:
        return refusal.message
    return None


def _ask(play: Play[Any], fields: Fields) -> Command:
    if play.game.ask is None:
        raise Refusal(_("In this game, no roll is asked for."))
    return play.game.ask.read(fields)


def _trial_table(play: Play[Any], rules: HouseRules) -> Play[Any]:
    """A table apart, with these rules and one character to ask."""
    game, dice = play.game, RandomDice(seed=0)
    character = game.character.read(game.sheet_of(game.sample_sheet) | {"id": "0-0"})
    with suppress(Refusal):  # the house rules may have dropped something on its sheet
        character.check_against(rules)
    state = game.state(name="Trial", rules=rules, characters={"0-0": character})
    return Play(game, state, play.seat, play.seats, seq=0, dice=dice, table_dice=dice)
