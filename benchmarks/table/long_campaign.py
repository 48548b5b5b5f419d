"""A long campaign is the same fight, with years of preparation and story behind it.

It is written as an archive and imported, which takes seconds where commands would take an hour.
"""

import hashlib
import io
import itertools
import json
from random import Random

from PIL import Image

from benchmarks.table.fights import SURNAME, fight_at, imported, lengthen, unpacked_archive
from inglenook.table.archives.layout import CAMPAIGN, PICTURE

SCENE_LENGTH = 2_000  # characters
WORDS = ("the", "mill", "weir", "ferry", "lantern", "creaks", "under", "cold", "moon", "rats")


def prose(length, seed):
    """Lines of a dozen words."""
    random = Random(seed)
    lines = (" ".join(random.choices(WORDS, k=12)) for _ in range(length // 20))
    return "\n".join(lines)[: length - 1] + "."


def picture(seed):
    """Noise, which takes 39 KB."""
    noise = Image.frombytes("RGB", (114, 114), Random(seed).randbytes(3 * 114 * 114))
    noise.save(file := io.BytesIO(), "WEBP", lossless=True, method=0)
    return file.getvalue()


def long_campaign(campaigns, fight, sizes):
    members = unpacked_archive(campaigns, fight)
    members = {name: text.replace(SURNAME, f"{SURNAME}L") for name, text in members.items()}
    campaign = json.loads(members[CAMPAIGN])
    pictures = {
        hashlib.sha256(content).hexdigest()[:32]: content
        for content in map(picture, range(sizes.pictures))
    }
    campaign["pictures"] = list(pictures)
    _prepare(campaign["state"], pictures, sizes)
    members[CAMPAIGN] = json.dumps(campaign)
    members |= {PICTURE.format(image): content for image, content in pictures.items()}
    return lengthen(campaigns, fight_at(imported(campaigns, members), fight.round), sizes.entries)


def _prepare(state, images, sizes):
    ids = (f"0-{n}" for n in itertools.count(1_000))  # older than all that was made in play
    stage = state["stage"] = {"pictures": {}, "scenes": {}} | state.get("stage", {})
    preset = next(iter(state["presets"].values()))
    foe = next(each for each in state["characters"].values() if each["npc"])
    for n in range(len(state["presets"]), sizes.presets):
        state["presets"][next(ids)] = preset | {"name": f"Beast {n}"}
    for n, id in zip(range(sizes.hidden_foes), ids, strict=False):
        state["characters"][id] = foe | {"id": id, "name": f"Lurker {n}", "hidden": True}
    for n, image in enumerate(images):
        stage["pictures"][next(ids)] = {"image": image, "caption": f"View {n}"}
    for n in range(sizes.scenes):
        aloud, notes = (prose(SCENE_LENGTH // 2, seed) for seed in (2 * n, 2 * n + 1))
        stage["scenes"][next(ids)] = {"title": f"Scene {n}", "read_aloud": aloud, "notes": notes}


def described(sizes):
    return (
        f"{sizes.scenes:,} scenes of {SCENE_LENGTH:,} characters, {sizes.presets:,} presets, "
        f"{sizes.hidden_foes:,} foes out of sight, {sizes.pictures:,} pictures and "
        f"{sizes.entries:,} entries"
    )
