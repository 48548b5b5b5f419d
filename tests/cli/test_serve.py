import os
import pty
import socket
import subprocess
import sys

import httpx2

from tests.serving import Server

LOCAL = ["--host", "127.0.0.1"]


def test_a_busy_port_gets_a_plain_message(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        status, _, err = run("serve", *LOCAL, "--port", str(port), "--data", str(tmp_path))

    assert status == 1
    assert err.startswith(f"Port {port} is in use")


def test_an_unwritable_folder_gets_a_plain_message(run, tmp_path):
    (tmp_path / "file").touch()
    status, _, err = run("serve", *LOCAL, "--port", "0", "--data", str(tmp_path / "file/data"))

    assert status == 1
    assert err.startswith("Cannot keep campaigns in")


def test_the_host_key_is_made_once_kept_out_of_logs_and_printed_by_link(result, tmp_path):
    data = tmp_path / "data"
    with Server(data, env={"INGLENOOK_HOST_KEY": ""}) as server:
        link = result("link", "--data", str(data)).strip()
        address, key = link.split("#")
        headers = {"Authorization": f"Bearer {key}"}
        answer = httpx2.get(f"{server.url}/api/tables", headers=headers, trust_env=False)

    assert (address, answer.status_code) == (f"{server.url}/host", 200)
    assert result("link", "--data", str(data)).strip() == link
    assert key not in server.log.read_text()
    assert "inglenook link" in server.log.read_text()


def test_a_terminal_is_shown_the_hosts_link_and_a_browser_opens_it(tmp_path):
    ours, theirs = pty.openpty()
    env = os.environ | {"INGLENOOK_HOST_KEY": "a key", "DISPLAY": ":0", "BROWSER": "echo opens %s"}
    command = [
        sys.executable,
        "-m",
        "inglenook",
        "serve",
        *LOCAL,
        "--port",
        "0",
        "--data",
        str(tmp_path),
    ]
    with subprocess.Popen(command, stdout=theirs, env=env) as server, os.fdopen(ours) as terminal:
        os.close(theirs)
        link, opened = terminal.readline().strip(), terminal.readline().strip()
        server.terminate()

    assert link.endswith("/host#a%20key")
    assert opened == f"opens {link}"
