"""What a large notebook costs: to bring in, to read, and to the taps at its table and others."""

import asyncio
import io
import json
import time
import zipfile
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from http.client import HTTPConnection
from random import Random
from statistics import median

from benchmarks.table.clients import Http, unpacked
from benchmarks.table.crowds import PAUSE, summary
from benchmarks.table.fights import copies, new_fight
from benchmarks.table.long_campaign import prose
from benchmarks.table.servers import inglenook, seat
from inglenook.cli.storage import open_campaigns

FOLDERS = ("NPCs", "Locations", "Items", "Lore", "Handouts")


def note(n, pages):
    """About 1,700 characters, with five links and a word that few other notes have."""
    links = ", ".join(f"[[Page {other}]]" for other in Random(n).choices(range(pages), k=5))
    aloud = " ".join(prose(60, -n).split())
    return (
        f"---\naliases: [Alias {n}]\ntags: [lake]\n---\n# Rumour{n % 500}x\n{prose(700, n)}\n\n"
        f"> [!readaloud]\n> {aloud}\n\n{links}\n\n{prose(800, n + pages)}\n"
    )


def vault(pages):
    """The zip, and the bytes of text in it."""
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for n in range(pages):
            packed.writestr(f"{FOLDERS[n % len(FOLDERS)]}/Page {n}.md", note(n, pages))
    return file.getvalue(), sum(each.file_size for each in packed.infolist())


def _bring(port, fight, content):
    """Seconds until it is answered, and the answer."""
    began, headers = time.perf_counter(), {"Authorization": f"Bearer {fight.tokens['gm']}"}
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", f"/api/tables/{fight.id}/notebook?name=a.zip", content, headers)
        report = json.load(connection.getresponse())
    return time.perf_counter() - began, report


async def _usual_ms(http, paths):
    async def timed(path):
        began = time.perf_counter()
        await http.ask(path)
        return time.perf_counter() - began

    return 1e3 * median([await timed(path) for path in paths])


async def _reading(port, fight, count):
    """Milliseconds for the GM's search for a rare word, for a common one, and for a page."""
    notebook = f"/api/tables/{fight.id}/notebook"
    with closing(Http(port, fight.tokens["gm"])) as http:
        pages = json.loads(unpacked(await http.ask(notebook)))["pages"]
        ids = [each["id"] for each in Random(1).sample(pages, count)]
        asked = {
            "A search for a rare word": [f"{notebook}?q=rumour{n}x" for n in range(count)],
            "A search for a word on every page": [f"{notebook}?q=lantern"] * count,
            "Opening a page": [f"{notebook}/{id}" for id in ids],
        }
        return {what: await _usual_ms(http, paths) for what, paths in asked.items()}


async def large_notebook(folder, sizes):
    campaigns = open_campaigns(folder, None)
    new = new_fight(campaigns, "buddies")
    [large] = copies(campaigns, new, 1)
    (content, size), meanwhile = vault(sizes.pages), []
    async with AsyncExitStack() as stack:
        ours = stack.enter_context(inglenook(folder))
        [neighbour] = await seat(stack, ours, [new])
        for _ in range(4):
            await neighbour.tap()
        bringing = asyncio.create_task(asyncio.to_thread(_bring, ours.port, large, content))
        while not bringing.done():
            meanwhile += await asyncio.gather(neighbour.tap(), return_exceptions=True)
            await asyncio.sleep(PAUSE)
        (seconds, report), peak = await bringing, ours.peak_mb
        assert report.get("added") == sizes.pages, report
        parties = [neighbour, *await seat(stack, ours, [replace(large, revision=report["seq"])])]
        taps = [[await party.tap() for party in parties] for _ in range(sizes.taps)]
        reading = await _reading(ours.port, large, sizes.loads)
    tap, large_tap = (1e3 * median(side) for side in zip(*taps, strict=True))
    print(
        f"A notebook of {sizes.pages:,} pages ({size / 1e6:.1f} MB of text)\n"
        f"  Bringing it in: {seconds:.1f} s, {peak:.0f} MB (target: seconds, under 300 MB)\n"
        f"  A tap at another table meanwhile: {summary(meanwhile)[0]} (target: 99% within 250 ms)\n"
        f"  A tap: {large_tap:.1f} ms, a new table's {tap:.1f} ms: {large_tap / tap:.2f} times "
        "(target: at most 1.2)"
    )
    for what, ms in reading.items():
        print(f"  {what}: {ms:.1f} ms, {ms / tap:.1f} taps (target: at most 3)")
