"""What to say where a formula cannot go on.

Following advice must never change what a roll means. So it names the meaning that a spelling has
here, or says that there is none, and # is offered only for words that ask nothing of the dice.
"""

import re

from inglenook.messages import Message, _, in_notation

_DICE = r"(?<![^\W\d])(?:[dw](?:\d|%|f\b)|open\b(?!\s*[^\W\d]))"
_QUOTED = 20  # letters of a word
_BONUS = r"(?:\s*[-+]\s*\d{1,7}){0,3}"


def _any_case(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_ADVANTAGE = r"(?:with\s+)?(?P<worse>dis)?(?:adv|advantage|(?<=dis))"
_ONE_DIE_WITH_ADVANTAGE = _any_case(rf"1?[dw](\d+)({_BONUS})\s*{_ADVANTAGE}({_BONUS})")

# Each is tried against the start of what could not be read.
_SYMBOLS = {
    r"\)": _("this parenthesis was never opened."),
    r"[/÷]": _("there is no division, only +, - and *."),
    r"[.,]\d+(?![\ddw])": _("numbers must be whole, and written with digits alone."),
    r"open\s*(?:$|[-+*)])": _("write out each open throw: two are open+open."),
    r"[x(]\s*(?:\d|[dw][\d%f]|\()": _(
        "this could mean several rolls, or one multiplied. "
        "Make several rolls one at a time. To multiply, write *."
    ),
    r"(?<=\S)d\d": _(
        "to drop dice, write dl or dh, as in 4d6dl1. To add dice, put + between them."
    ),
    rf"[,;|&]?\s*\d*{_DICE}": _(
        "this looks like more than one roll. Make them one at a time, or add them up with +."
    ),
    r"\d": _("if it is part of the sum, put +, - or * before this number."),
    r"[<>=≤≥]|(?:t|f|cs|cf)[<>=\d]": _(
        "a roll gives a total. It cannot count successes, or be compared with a number."
    ),
    r"r[ro]?(?![a-z])": _("dice cannot be rerolled."),
    r"k(?![a-z])": _("write kh to keep the highest dice, or kl the lowest."),
    r"[kd][hl](?![a-z])": _("only ordinary dice can be kept or dropped, as in 4d6kh3."),
    r"!|[xe](?![a-z])": _("only ordinary dice can explode, and only once."),
}
# Each is looked for as a word, anywhere in it.
_WORDS = {
    r"(?:dis)?adv(?:antage)?|dis": _(
        "to throw a die twice, write it as 2d20kh to keep the higher, or 2d20kl to keep the lower."
    ),
    r"keep\w*|drop\w*|(?:high|low)(?:est|er)|best|worst": _(
        "to keep the highest or lowest dice write kh or kl, and to drop them dh or dl."
    ),
    r"explod\w*|acing": _("to explode dice on their highest face, write ! after them, as in 2d6!."),
    r"re-?roll\w*": _("dice cannot be rerolled."),
    r"plus|minus|times": _("write plus as +, minus as - and times as *."),
    r"twice|thrice|again|repeat\w*": _("make several rolls one at a time."),
    r"half|halved?|doubled?|crit|min|max|success(?:es)?|hits|sort(?:ed)?": _(
        "this seems to ask more of the dice than the notation can say."
    ),
}
_AT_THE_FAULT = {_any_case(pattern): reason for pattern, reason in _SYMBOLS.items()}
_AFTER_THE_FAULT = {_any_case(rf"\b(?:{pattern})\b"): reason for pattern, reason in _WORDS.items()}


def names_dice(text: str) -> bool:
    return bool(re.search(_DICE, text, re.IGNORECASE))


def advice(formula: str, place: int) -> Message:
    """Why `formula` cannot be read on from `place`."""
    if same := _ONE_DIE_WITH_ADVANTAGE.fullmatch(" ".join(formula.split())):
        sides, before, worse, after = same.groups()
        bonus = (before + after).replace(" ", "")
        pick = "kl" if worse else "kh"
        instead = in_notation(f"2d{int(sides)}{pick}{bonus}")
        return _("write {dice} instead.", dice=instead)
    for pattern, reason in _AT_THE_FAULT.items():
        if pattern.match(formula, place):
            return reason
    rest = formula[place:]
    for pattern, reason in _AFTER_THE_FAULT.items():
        if pattern.search(rest):
            return reason
    word = repr(rest.split()[0][:_QUOTED])
    if formula[place - 1].isspace() and _plain_words(rest):
        return _(
            "{word} is not dice notation. If it only names the roll, put # before it.", word=word
        )
    return _(
        "{word} is not dice notation. A roll is dice and numbers, joined by +, - or *.", word=word
    )


def _plain_words(text: str) -> bool:
    """One or two letters alone are likelier to be some roller's switch."""
    letters = re.sub(r"[\s,.!?'’]|(?<=\w)-(?=\w)", "", text)
    return letters.isalpha() and len(letters) > 2
