"""A real server, under a cap on memory and processor time, refuses what is too much by name."""

import io
import resource
import struct
import zipfile
import zlib

import pytest

from inglenook.limits import MB
from tests.hosting.clients import Client
from tests.photos import painted
from tests.serving import Server


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limits") / "data") as server:
        # Past either cap the server fails or is ended, and so does the test.
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (400 * MB, 400 * MB))
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (40, 40))
        yield Client(server).hosts()


def png_that_claims(width, height):
    png = painted("red")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def archive_of_zeros(gm):
    file = io.BytesIO(gm.gets("/archive").content)
    with (
        zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("pictures/zeros.webp", "w") as member,
    ):
        for _ in range(1025):
            member.write(bytes(MB))
    return file.getvalue()


def posts(gm, path, content):
    return gm.request("POST", f"/api/tables/{gm.table}/{path}", content=content)


TOO_MUCH = {
    "200 characters": lambda gm: gm.sends("rename", name="a" * 201),
    "20,000 characters": lambda gm: gm.sends("say", text="\u0301\u0316" * 80_000),
    "request may be at most 8 MB": lambda gm: posts(gm, "commands", iter([b" " * MB] * 9)),
    "file may be at most 4 MB": lambda gm: posts(gm, "characters", b"#" * (4 * MB + 1)),
    "25 MB": lambda gm: posts(gm, "pictures", bytes(25 * MB + 1)),
    "100 megapixels": lambda gm: posts(gm, "pictures", png_that_claims(10_001, 10_000)),
    "1,024 MB": lambda gm: Client(gm.server).request(
        "POST", "/api/archives", content=archive_of_zeros(gm)
    ),
    "1,000 dice": lambda gm: gm.sends("roll", dice="999999d999999"),
    "may use at most 1,000 dice": lambda gm: gm.sends("roll", dice="1000d2!"),
    "50 deep": lambda gm: gm.sends("roll", dice="(" * 9_000 + "1" + ")" * 9_000),
    "1,000 entries": lambda gm: gm.request("GET", f"/api/tables/{gm.table}/story?limit=1001"),
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_what_is_past_a_limit_is_refused_by_name(gm, limit):
    before = gm.gets().json()
    answer = TOO_MUCH[limit](gm)

    assert answer.status_code in (413, 422)
    assert limit in answer.json()["message"]
    assert gm.gets().json() == before


@pytest.mark.parametrize(
    ("game", "fight"), [("epos", "start_fight"), ("buddies", "start_encounter")]
)
def test_a_table_at_its_limits_still_plays(gm, game, fight):
    gm = Client(gm.server).hosts(game)
    view = gm.gets().json()
    foes = {"preset": view["presets"][0]["id"], "name": "R" * 200}
    gm.sends("take", name=view["ready_made"][0]["name"]).raise_for_status()
    gm.sends("add_foes", **foes, count=999).raise_for_status()
    gm.sends("say", text="🎲" * 20_000).raise_for_status()
    gm.sends("roll", dice="(" * 50 + "1000d1000" + ")" * 50).raise_for_status()
    gm.sends(fight).raise_for_status()

    assert gm.request("GET", f"/t/{gm.table}").is_success
    assert "at most 1,000 characters" in gm.sends("add_foes", **foes).json()["message"]
