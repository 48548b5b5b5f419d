"""The kind of page that a note's `type`, or a folder's name, stands for."""

import re

_WORDS = {
    "person": "person people npc npcs character characters villain villains cast personen nsc nscs",
    "place": "place places location locations settlement settlements region regions ort orte",
    "thing": "thing things item items object objects treasure treasures loot artifact artifacts "
    "artefact artefacts gegenstand gegenstände",
    "handout": "handout handouts",
    "scene": "scene scenes szene szenen",
    "note": "note",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}


def kind_called(name: str) -> str | None:
    """Numbers and signs make no difference: "02 - Magic Items" holds things."""
    words = _words(name)
    kind = _KINDS.get(words[-1]) if words else None
    # "Behind the Scenes" holds no scenes.
    return None if kind == "scene" and len(words) > 1 else kind


def kind_in(folder: str) -> str:
    """The innermost folder that names a kind decides."""
    kind = "note"
    for name in folder.split("/"):
        # Among scenes, "NPCs" holds people, but "The Lost Treasure" is a chapter.
        if kind != "scene" or len(_words(name)) == 1:
            kind = kind_called(name) or kind
    return kind


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", name.casefold())
