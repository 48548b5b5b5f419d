"""The prompts of tests: those that are asked for, their verdicts, and each skill."""

from collections import Counter
from collections.abc import Iterator, Sequence

from inglenook import limits
from inglenook.engine.commands.requests import Withdraw
from inglenook.engine.once import once
from inglenook.engine.prompts import Offer, Prompt, asking, offer
from inglenook.games.epos.attributes import label
from inglenook.games.epos.character import Character
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.labels import difficulty_label
from inglenook.games.epos.odds import per_cent
from inglenook.games.epos.state import Request, State, Thrown, Verdict
from inglenook.games.epos.sums import bonus_for
from inglenook.games.epos.testing import AskTest, Test
from inglenook.games.epos.verdicts import Judge, KeepQuiet, SetDifficulty
from inglenook.games.epos.views import chance_of
from inglenook.messages import Message, _, joined, plural, verbatim

TELL: dict[Verdict, Message] = {
    "success": _("Tell: success"),
    "failure": _("Tell: not enough"),
    "tie": _("Tell: a tie"),
}


class RequestPrompt(Prompt):
    heading: Message
    terms: Message | None
    """What is added to the throw, unless that is only the skill."""


class VerdictPrompt(Prompt):
    test: str
    more: Message
    """What opens the panel with all the choices."""
    verdict: Verdict | None
    """If there is one, the first offer tells it. If not, the first two are for and against."""


@once
def skills(character: Character, rules: HouseRules) -> Prompt:
    offers = [
        offer(label(skill), Test(character=character.id, skill=skill), note=verbatim(value))
        for skill, value in character.known_skills(rules).items()
    ]
    penalty = character.penalty(rules)
    return Prompt(
        id=f"skills-{character.id}",
        kind="skills",
        character=character.id,
        text=_("Tap to test ({n:+} for wounds)", n=-penalty) if penalty else _("Tap to test"),
        offers=[*offers, asking(_("Other…"), Test, ["skill"], character=character.id)],
        waits=False,
    )


def requests_of(state: State, held: Sequence[Character]) -> Iterator[Prompt]:
    """A player's view of them, which has no difficulty."""
    by_id = {each.id: each for each in held}
    for request in state.requests.values():
        if (character := by_id.get(request.character)) and not _is_put_off(state, request):
            bonus = bonus_for(character, request.skill, state.rules, request.modifier)
            plain = bonus.learned and not (bonus.modifier or bonus.penalty)
            yield RequestPrompt(
                id=f"request-{request.id}",
                kind="request",
                character=character.id,
                heading=_asker(request, character.name if held[1:] else ""),
                text=_("Test {skill} ({value})", skill=label(request.skill), value=bonus.total),
                terms=None if plain else joined(bonus.named, ", "),
                note=verbatim(request.note) if request.note else None,
                offers=[offer(_("Roll the die"), _answer(request), main=True)],
            )


def _is_put_off(state: State, request: Request) -> bool:
    """What a fighter was asked before the fight leaves the card to the fight."""
    if (fight := state.fight) is None:
        return False
    return request.character in fight.fighters and request.is_older_than(fight.began)


def put_off(state: State, character: Character) -> Iterator[Prompt]:
    own = (each for each in state.requests.values() if each.character == character.id)
    if offers := [offer(label(it.skill), _answer(it)) for it in own if _is_put_off(state, it)]:
        yield Prompt(
            id=f"put-off-{character.id}",
            kind="put_off",
            character=character.id,
            text=_("Asked before the fight"),
            offers=offers,
            waits=False,
        )


def _asker(request: Request, name: str) -> Message:
    """The name is for a player who has several characters."""
    if request.blind and name:
        return _("The GM asks {name}. Only the GM sees the dice", name=name)
    if request.blind:
        return _("The GM asks. Only the GM sees the dice")
    return _("The GM asks {name}", name=name) if name else _("The GM asks")


def _answer(request: Request) -> Test:
    return Test(character=request.character, skill=request.skill, request=request.id)


def requests(state: State) -> Iterator[Prompt]:
    """Nothing waits for an absent player: the GM may throw for them, or stop waiting."""
    for request in state.requests.values():
        name = state.characters[request.character].name
        yield Prompt(
            id=f"request-{request.id}",
            kind="awaited",
            character=request.character,
            text=_("{name} to test {skill}", name=name, skill=label(request.skill)),
            note=_prospect(state, request),
            offers=[
                offer(_("Roll for {name}", name=name), _answer(request)),
                offer(_("Stop waiting for {name}", name=name), Withdraw(request=request.id)),
            ],
            secret=True,
        )


def _prospect(state: State, request: Request) -> Message | None:
    character, difficulty = state.characters[request.character], request.terms.difficulty
    value = bonus_for(character, request.skill, state.rules, request.modifier).total
    if (chance := chance_of(request, value)) is None:
        return None
    needs = _("opposed") if difficulty is None else _("needs {target}", target=difficulty)
    return joined([needs, per_cent(chance)])


def verdicts(state: State, *, ordinary: bool) -> Iterator[Prompt]:
    newest_first = reversed(state.untold.values())
    return (_verdict(state, each) for each in newest_first if each.ordinary == ordinary)


def keeping_quiet(state: State) -> Iterator[Prompt]:
    """One tap clears all the verdicts that the GM does not want."""
    if count := len(state.untold):
        keep = plural("Keep the result secret", "Keep these results secret", count)
        if state.solo:
            keep = plural("Clear this result", "Clear these results", count)
        yield Prompt(
            id="untold",
            kind="untold",
            text=plural("{n} result is not told yet", "{n} results are not told yet", count),
            offers=[offer(keep, KeepQuiet())],
            secret=True,
        )


def _verdict(state: State, test: Thrown) -> VerdictPrompt:
    name = state.characters[test.character].name
    return VerdictPrompt(
        id=f"verdict-{test.id}",
        kind="verdict",
        character=test.character,
        test=test.id,
        more=_("More for {name}’s {skill}", name=name, skill=label(test.skill)),
        verdict=test.verdict,
        text=_("{name} has {total}", name=name, total=test.total),
        note=joined([label(test.skill), _measure(state, test)], ", "),
        offers=[
            *_tellings(test),
            offer(_("Never tell"), KeepQuiet(test=test.id)),
            asking(_("Set the difficulty"), SetDifficulty, ["difficulty"], test=test.id),
        ],
        secret=True,
    )


def _tellings(test: Thrown) -> list[Offer]:
    if test.verdict:
        return [offer(TELL[test.verdict], Judge(test=test.id), main=True)]
    return [
        offer(TELL["success"], Judge(test=test.id, succeeds=True)),
        offer(TELL["failure"], Judge(test=test.id, succeeds=False)),
    ]


def _measure(state: State, test: Thrown) -> Message:
    """What the total stands against. With nothing set, it is the hardest difficulty that it met."""
    terms, rival = test.terms, state.characters.get(test.terms.rival or "")
    if terms.difficulty is not None:
        return _("needed {difficulty}", difficulty=terms.difficulty)
    if terms.rival_total is not None and rival:
        return _("against {rival}’s {total}", rival=rival.name, total=terms.rival_total)
    if terms.rival_total is not None:
        return _("against a rival’s {total}", total=terms.rival_total)
    if rival:
        return _("{rival} has not thrown yet", rival=rival.name)
    if met := {name: it for name, it in state.rules.difficulties.items() if test.total >= it}:
        return _("meets {difficulty}", difficulty=difficulty_label(max(met, key=met.__getitem__)))
    return _("too low for any difficulty")


def asks(state: State) -> Iterator[Prompt]:
    """The skills that everyone has are on offer for the whole party."""
    able = [each.id for each in state.present if each.can_answer]
    if not able:
        return
    waiting = Counter(each.character for each in state.requests.values())
    yield _asking(state.rules, all(waiting[id] < limits.REQUESTS for id in able))


@once
def _asking(rules: HouseRules, has_room: bool) -> Prompt:
    offers = [
        offer(_("Ask everyone for {skill}", skill=label(skill)), AskTest(skill=skill))
        for skill in (rules.common_skills if has_room else [])
    ]
    offers.append(asking(_("Ask for something else"), AskTest, ["skill"]))
    offers.append(asking(_("Roll in secret"), AskTest, ["skill"], at_once="secretly"))
    return Prompt(id="ask", kind="ask", text=_("Ask for a test"), offers=offers, waits=False)
