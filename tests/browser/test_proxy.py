"""Behind a real nginx, with HTTPS and a sub-path, set up as docs/hosting.md says."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from check import find
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.rooms import Room
from tests.hosting.clients import eventually
from tests.serving import HOST_KEY, Server, free_port

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
OWN_CERTIFICATE = {"ignore_https_errors": True}


@contextmanager
def nginx(folder, port, server):
    block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]
    for shown, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/example.org": str(folder),
        "example.org": "table.test",
        "http://127.0.0.1:8610": server.url,
    }.items():
        assert shown in block
        block = block.replace(shown, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}"
        f"http {{ access_log access.log; {scratch} {block} }}"
    )
    certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table.test"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([find("openssl"), *certify.split(), *files], cwd=folder, check=True)

    def listens():
        assert process.poll() is None, (folder / "error.log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    process = subprocess.Popen([find("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
    try:
        eventually(listens)
        yield
    finally:
        process.kill()
        process.wait()


def test_a_whole_evening_keeps_to_the_public_url(browser, tmp_path):
    port = free_port()
    room = Room(browser, f"https://table.test:{port}/games")
    with (
        Server(tmp_path / "data", "--public-url", room.url, rigs=["fixed_dice"]) as server,
        nginx(tmp_path, port, server),
    ):
        gm = room.hosts_by_hand("EPOS", LAPTOP | OWN_CERTIFICATE)
        brand = room.plays_by_hand("Brand", kind=PHONE | OWN_CERTIFICATE)
        with brand.page.expect_websocket() as opened:
            brand.page.reload()
        with opened.value.expect_event("framereceived"):
            gm.types("Narrate", "The wheel turns.", enter=True)
        brand.page.get_by_text("The wheel turns.").first.wait_for(state="attached")

        gm.taps_on("Table ▾")
        download = gm.downloads("Download the campaign")
        gm.control("All tables").click()
        gm.page.get_by_label("Restore a campaign").set_input_files(download.path())
        gm.sees("The campaign is restored")
        cookies = gm.context.cookies() + brand.context.cookies()
        room.close()

    assert room.invite.startswith(f"{room.url}/join#")
    assert {(each["path"], each["secure"]) for each in cookies} == {("/games/", True)}
    log = (tmp_path / "access.log").read_text()
    requests = re.findall(r'"[A-Z]+ (\S+) HTTP/1.1" (\d+)', log)
    assert any(".css" in path for path, _ in requests)
    assert [
        each for each in requests if each[0][:7] != "/games/" or each[1] in ("404", "403")
    ] == []
    keys = [HOST_KEY, room.invite.partition("#")[2], *(each["value"] for each in cookies)]
    assert [key for key in keys if key in log] == []
