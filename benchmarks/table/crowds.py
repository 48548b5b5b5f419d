"""How long taps take while the server has other work: many tables, or one busy neighbour."""

import asyncio
import io
import itertools
import time
from contextlib import AsyncExitStack, closing
from http.client import HTTPConnection
from random import Random
from statistics import median, quantiles

from PIL import Image

from benchmarks.table.fights import GAMES_PLAYED, copies, new_fight
from benchmarks.table.long_campaign import long_campaign
from benchmarks.table.servers import bare, inglenook, keep_pages, seat
from inglenook.cli.storage import open_campaigns
from inglenook.games import GAMES

RATE, HIGHER_RATES = 20, (30, 40, 50)  # commands a second
PROMPT = 250  # ms, for 99 taps in 100
PAUSE = 0.1  # seconds between taps, beside a busy neighbour


def summary(results):
    """Each result is a tap's seconds, or its error. This gives them in words, and if they hold."""
    times = [1e3 * each for each in results if isinstance(each, float)]
    errors = f"{len(results) - len(times)} errors in {len(results)} taps"
    if len(times) < 2:
        return errors, False
    slow = quantiles(times, n=100)[-1]
    words = f"{errors}, median {median(times):.0f} ms, 99% within {slow:.0f} ms"
    return words, len(times) == len(results) and slow <= PROMPT


async def crowd(name, server, parties, rate, seconds):
    """Taps come at random moments and tables, whether or not earlier ones have been answered."""

    async def tap(party, at):
        await asyncio.sleep(at)
        await party.tap()
        return time.perf_counter() - began - at

    random, cpu, began = Random(1), server.cpu, time.perf_counter()
    due = [(random.choice(parties), random.uniform(0, seconds)) for _ in range(rate * seconds)]
    results = await asyncio.gather(*(tap(*each) for each in due), return_exceptions=True)
    words, holds = summary(results)
    print(
        f"  {name}, {rate} a second: {words}, "
        f"{server.peak_mb:.0f} MB at most, {1e3 * (server.cpu - cpu) / len(due):.0f} ms CPU a tap"
    )
    return holds


async def _highest_rate(server, parties, seconds):
    """The usual rates are always tried, and higher ones for as long as they hold."""
    highest, holding = 0, True
    for rate in (RATE // 2, RATE, *HIGHER_RATES):
        if holding or rate <= RATE:
            holding = await crowd("Inglenook", server, parties, rate, seconds) and holding
            highest = rate if holding else highest
    return highest


async def many_tables(folder, sizes):
    campaigns = open_campaigns(folder, None)
    each = sizes.tables // len(GAMES_PLAYED)
    originals = [new_fight(campaigns, game) for game in GAMES_PLAYED]
    fights = [fight for original in originals for fight in copies(campaigns, original, each)]
    print(
        f"{sizes.tables} tables of six clients, {RATE} commands a second, one process "
        "(target: no errors, 99% within 250 ms, under 250 MB)"
    )
    async with AsyncExitStack() as stack:
        ours = stack.enter_context(inglenook(folder))
        parties = await seat(stack, ours, fights)
        for party in parties:
            await party.tap()
        keep_pages(folder, parties)
        highest = await _highest_rate(ours, parties, sizes.seconds)
    async with AsyncExitStack() as stack:
        theirs = stack.enter_context(bare(folder))
        parties = await seat(stack, theirs, fights, baseline=True)
        await crowd("Baseline", theirs, parties, RATE, sizes.seconds)
    rate = f"{highest} a second" if highest else "none of these"
    print(f"  The highest rate that holds: {rate} (aim: {HIGHER_RATES[-1]})")


def _slow_work(campaigns, fight):
    """Each kind gives its nth request. No search or forecast is one that could be remembered."""
    table, gm, _ = campaigns.hosted(fight.id)
    hidden = [id for id, each in table.view(gm)["characters"].items() if each["hidden"]]
    Image.effect_noise((4000, 3000), 20).convert("RGB").save(photo := io.BytesIO(), "JPEG")

    def some_foes(n):
        return ",".join(id for place, id in enumerate(hidden) if n >> place & 1)

    return {
        "searches": lambda n: ("GET", f"story?q=the+unheard{n}", None),
        "exports": lambda n: ("GET", "archive", None),
        "uploads": lambda n: ("POST", "pictures", photo.getvalue()),
        "forecasts": lambda n: ("GET", f"forecast?flipped={some_foes(n)}", None),
    }


def _keep_asking(port, fight, request, until):
    """The GM asks again as soon as it is answered. This gives how often that was."""
    headers = {"Authorization": f"Bearer {fight.tokens['gm']}"}
    for n in itertools.count(1):
        method, path, body = request(n)
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request(method, f"/api/tables/{fight.id}/{path}", body, headers)
            answer = connection.getresponse()
            content = answer.read()
        assert answer.status == 200, (path, content)
        if time.monotonic() > until:
            break
    return n


async def busy_neighbour(folder, sizes, game):
    """Taps go on until the last of the long campaign's slow work has been answered."""
    campaigns = open_campaigns(folder, None)
    new = new_fight(campaigns, game)
    long = long_campaign(campaigns, new, sizes)
    work, results = _slow_work(campaigns, long), []
    async with AsyncExitStack() as stack:
        ours = stack.enter_context(inglenook(folder))
        [party] = await seat(stack, ours, [new])
        for _ in range(4):
            await party.tap()
        until = time.monotonic() + sizes.seconds
        asking = asyncio.gather(
            *(asyncio.to_thread(_keep_asking, ours.port, long, it, until) for it in work.values())
        )
        while not asking.done():
            results += await asyncio.gather(party.tap(), return_exceptions=True)
            await asyncio.sleep(PAUSE)
        done = ", ".join(f"{kind}: {n}" for kind, n in zip(work, await asking, strict=True))
    print(
        f"{GAMES[game].title}, while a long campaign is busy ({done})\n"
        f"  A tap at another table: {summary(results)[0]} (target: 99% within 250 ms)"
    )
