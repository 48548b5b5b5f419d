"""What takes the middle of the stage: the newest thing told in public that is not housekeeping."""

from collections.abc import Iterator, Mapping
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from inglenook.dice.sources import Die
from inglenook.engine.entry_view import LineView
from inglenook.engine.faces import ALLY, PERSON
from inglenook.engine.story import SPOKEN, Tone
from inglenook.table.heard import Heard
from inglenook.web.presenters.entries import ShownLine, Speaker, mood_of, row_of
from inglenook.web.presenters.story import TOGETHER

Cast = Mapping[str, Speaker]
"""Everyone in sight, by id."""
Light = Literal["", "gold", "green", "red"]

ENTRIES_BESIDE = 5  # of rolls that were made together with the one that is shown large
FACES = 6  # of those who appear together
HARM = ("damage", "healing", "condition")


class StagedLine(NamedTuple):
    line: LineView
    faces: list[Speaker]


class StagedRoll(NamedTuple):
    told: StagedLine
    failed: list[Die]
    """The dice that this roll comes to the help of."""
    result: str
    tone: Tone
    light: Light
    total: str
    """What the dice came to, where a verdict or a row has taken its place."""
    row: str
    sequel: list[str]
    beside: list[StagedLine]


class Moment(NamedTuple):
    kind: str
    """It names a template in `stage/moments`."""
    id: str = ""
    told: tuple[StagedLine, ...] = ()
    roll: StagedRoll | None = None
    page: str = ""


def moments(latest: list[Heard], cast: Cast) -> Iterator[Moment]:
    """The newest first."""
    standing = [each for each in reversed(latest) if not each.undone]
    for place, entry in enumerate(standing):
        if moment := _moment(entry, standing[place + 1 :], cast):
            yield moment


def _moment(entry: Heard, earlier: list[Heard], cast: Cast) -> Moment | None:
    lines, id = entry.lines, str(entry.seq)

    def telling(kind: str, chosen: list[LineView]) -> Moment:
        return Moment(kind, id, tuple(_told(each, cast) for each in chosen))

    if "scene" in entry.kinds:
        return Moment("scene", id)
    if rolled := _rolled(entry, earlier, cast):
        return rolled
    if blows := [each for each in lines if each.news in HARM]:
        return telling("blows", blows)
    if words := [each for each in lines if each.kind in SPOKEN]:
        return telling("words", words)
    if handed := [each.topic for each in lines if each.news == "handout"]:
        return Moment("handout", id, page=handed[0])
    if any(each.news == "picture" for each in lines):
        return Moment("picture", id)
    if tidings := [each for each in lines if _is_announced(each, lines, cast)]:
        return telling("tidings", tidings)
    return None


def _is_announced(line: LineView, among: list[LineView], cast: Cast) -> bool:
    """A heading and what is told under it, a gift, or someone's entrance, but not a player's."""
    if line.news == "arrival":
        return line.colour in (PERSON, ALLY) or any(_is_foe(id, cast) for id in line.about)
    headed = {each.topic for each in among if each.kind == "heading" and each.topic}
    return line.kind == "heading" or line.news == "gift" or line.topic in headed


def _is_foe(id: str, cast: Cast) -> bool:
    return id in cast and cast[id].colour == 0


def _told(line: LineView, cast: Cast) -> StagedLine:
    """The party stands to the left of its foes, here as in a fight."""
    faces = [cast[id] for id in line.about if id in cast]
    if line.kind in (*SPOKEN, "roll") or not faces:
        faces = [ShownLine(line, frozenset(faces)).speaker] if line.who else []
    return StagedLine(line, sorted(faces[:FACES], key=lambda each: each.colour == 0))


def _is_roll(line: LineView) -> bool:
    return line.news == "oracle" or (line.kind == "roll" and line.news != "experience")


def _rolled(entry: Heard, earlier: list[Heard], cast: Cast) -> Moment | None:
    """A verdict that comes later joins its roll, which is then not thrown again."""
    rolls = [each for each in entry.lines if _is_roll(each)]
    endings = [each for each in entry.lines if each.news in ("verdict", "help") and each.result]
    if not (rolls or endings):
        return None
    ending = endings[-1] if endings else rolls[0]
    before = [
        (each, line)
        for each in earlier
        for line in each.lines
        if ending.topic and line.topic == ending.topic and _is_roll(line)
    ]
    now = [(entry, each) for each in rolls]
    meant = [each for each in now if each[1].topic == ending.topic]
    thrown, roll = [*meant, *now, *before, (entry, ending)][0]
    is_help = ending.news == "help"
    is_judged = ending.news == "verdict" and ending is not roll
    beside = [each for each in rolls if each is not roll]
    beside += [] if is_help else _rolled_with(thrown, roll, earlier)
    row = row_of(thrown, roll)
    shown = StagedRoll(
        told=_told(roll, cast),
        failed=before[-1][1].dice if before and rolls and is_help else [],
        result=ending.result,
        tone=ending.tone,
        light=_light(roll, ending, cast),
        total=roll.result if is_judged or row else "",
        row=row,
        sequel=[it.text for it in entry.lines if _follows(it) and it is not roll],
        beside=[_told(each, cast) for each in beside],
    )
    return Moment("roll", str(thrown.seq), roll=shown)


def _follows(line: LineView) -> bool:
    """A verdict with a result has become the roll's own."""
    if line.kind == "roll":
        return False
    return line.news in (*HARM, "help") or (line.news == "verdict" and not line.result)


def _rolled_with(entry: Heard, roll: LineView, earlier: list[Heard]) -> Iterator[LineView]:
    """When several roll at once, nobody's result is swept away by the next."""
    before = (each for each in earlier if each.seq < entry.seq)
    together = takewhile(
        lambda each: each.time >= entry.time - TOGETHER and "roll" in each.kinds, before
    )
    shown = {roll.who, *(line.who for line in entry.lines)}
    for each in islice(together, ENTRIES_BESIDE):
        for line in filter(_is_roll, each.lines):
            if line.who not in shown and line.result:
                shown.add(line.who)
                yield line


def _light(roll: LineView, ending: LineView, cast: Cast) -> Light:
    """It is lit from the party's side: a foe's luck is red."""
    mood = mood_of(ending) or mood_of(roll)
    if not mood and ending.tone != "good":
        return ""
    is_lucky = mood != "dire"
    if is_lucky == any(_is_foe(id, cast) for id in roll.about[:1]):
        return "red"
    return "gold" if mood else "green"
