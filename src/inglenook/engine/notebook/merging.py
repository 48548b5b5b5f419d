"""Two people may write in one text at once."""

from collections import Counter, defaultdict


def merged(began: str, mine: str, theirs: str) -> str:
    """Two people's edits of one text. Where both rewrote a line, both versions stay."""
    old, written, current = _lines(began), _lines(mine), _lines(theirs)
    added: dict[object, list[str]] = defaultdict(list)  # by the line that they follow
    anchor = None
    for key, line in written.items():
        if key in current:
            anchor = key
        elif key not in old:
            added[anchor].append(line)
    result = added[None]
    for key, line in current.items():
        if key in written or key not in old:
            result.append(line)
        result += added[key]
    return "\n".join(result)


def _lines(text: str) -> dict[tuple[str, int], str]:
    """A line is known by its words and a blank one by those before it; repeats are numbered."""
    lines: dict[tuple[str, int], str] = {}
    repeats: Counter[str] = Counter()
    before_gap = "\n"
    for line in text.splitlines():
        words = line or before_gap
        before_gap = f"{line}\n" if line else before_gap
        repeats[words] += 1
        lines[words, repeats[words]] = line
    return lines
