"""What stays on the disk for good: the edits of a long text, and the rolling backups."""

from dataclasses import replace

from benchmarks.table.fights import new_fight
from benchmarks.table.long_campaign import long_campaign, picture, prose
from inglenook.cli.storage import open_campaigns
from inglenook.table.archives.backups import DAYS, NEWEST, Backups

LONG_TEXT = 15_000  # characters
DAY = 24 * 60 * 60


def _in_use(campaigns):
    """The database's bytes, but for the free pages that it will use again."""
    query = (
        "SELECT (page_count - freelist_count) * page_size "
        "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    with campaigns.database.reading() as connection:
        return connection.exec_driver_sql(query).scalar()


async def edits(folder, sizes):
    """Each is sent as a page sends it, with a key and the text that it began from."""
    campaigns = open_campaigns(folder, None)
    table, gm, _ = campaigns.new_table("epos", "The Mill at the Weir")
    text = prose(LONG_TEXT, seed=1)
    scenes = [{"title": "The weir", "notes": text}]
    adventure = {"game": "epos", "title": "The Mill", "scenes": scenes}
    table.submit(gm, {"type": "load_adventure", "adventure": adventure})
    [scene] = table.view(gm)["stage"]["scenes"]
    before, lines = _in_use(campaigns), text.splitlines()
    for n in range(sizes.edits):
        lines[37 * n % len(lines)] = f"On night {n} the miller is seen at the weir, with a lantern."
        was, text = text, "\n".join(lines)
        edit = {"type": "edit_scene", "scene": scene, "field": "notes", "was": was, "value": text}
        table.submit(gm, edit, key=f"{n:032}")
    added = (_in_use(campaigns) - before) / sizes.edits
    print(
        f"A one-line edit of a {LONG_TEXT:,}-character text adds {added / 1e3:.1f} KB for good: "
        f"the mean of {sizes.edits} (target: under 2)"
    )


async def backups(folder, sizes):
    """A table with many pictures and little else is played until it has all its backups."""
    campaigns = open_campaigns(folder, None)
    only_pictures = replace(sizes, scenes=0, presets=0, hidden_foes=0, entries=0)
    fight = long_campaign(campaigns, original := new_fight(campaigns, "epos"), only_pictures)
    keeping, began = Backups(campaigns, folder), campaigns.clock()
    keeping.delete(original.id)
    for day in [*range(DAYS - 1), *[DAYS] * NEWEST]:
        campaigns.clock = lambda day=day: began + day * DAY
        table, gm, _ = campaigns.hosted(fight.id)
        table.submit(gm, {"type": "say", "text": "On we go"})
        keeping.make()
        assert not keeping.faults, keeping.faults
    count = len(list(keeping.rolling.glob("*.inglenook")))
    size = sum(each.stat().st_size for each in keeping.rolling.rglob("*") if each.is_file())
    pictures = sum(len(picture(n)) for n in range(sizes.pictures))
    print(
        f"{count} rolling backups take {size / 1e6:.1f} MB, for {pictures / 1e6:.1f} MB of "
        f"pictures: {size / pictures:.2f} times (target: each picture once)"
    )
