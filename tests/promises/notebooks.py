"""Notebooks that differ only in a secret."""

from tests.notebook.writing import NotebookEvening

SEARCHES = ["", "wolf", "otter", "stranger", "sailor", "inn", "a"]


def with_a_secret(secret):
    """The players know an inn, a sailor's letter and a stranger. `secret` is in all the rest."""
    evening = NotebookEvening("epos")
    gm, ann, bo = evening.gm, evening.plays("Brand"), evening.plays("Ysa")
    told = f"[[{secret} den|A sailor]] met [[{secret}]]. %% {secret} %%\n\n- [[{secret}]]\n- Fog"
    evening.ann = ann
    evening.pages = [
        gm.writes(secret, other_name="A stranger", folder=secret, aliases=[f"Old {secret}"]),
        gm.writes("Inn", text=told, secret=f"[[{secret}]] hides here.\n\n- [ ] {secret}"),
        gm.writes(f"{secret} den", text=f"Near the [[Inn]], {secret}"),
        gm.writes(f"{secret} letter", text="To the [[Inn]]"),
        gm.writes("Inn" if secret == "Wolf" else "Mill", folder=secret),
        bo.writes(secret, text="[[Inn]]"),
        ann.writes("Guesses", party=True, text="[[Wolf]] [[Old Otter]] [[Wolf den]] [[Inn]]"),
        gm.adds("scene", title="The ferry"),
    ]
    stranger, inn, den, letter, *_, scene = evening.pages
    gm.shares(stranger)
    gm.shares(inn)
    gm.shares(letter, bo)
    gm.edits(scene, "text", told)
    gm.edits(scene, "secret", f"{secret} is at the [[Inn]]")
    gm.sends("open_scene", scene=scene)
    gm.edits(den, "title", f"{secret} lair")
    gm.edits(stranger, "title", f"Lord {secret}")
    gm.sends("roll_on_page", page=inn, faces=[1])
    return evening
