"""run.py, on machines where things move, and on Windows."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
import venv

import pytest

from tests.files import ROOT


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "clone").mkdir()
    for name in ("run.py", "pyproject.toml", "pins.txt"):
        shutil.copy(ROOT / name, tmp_path / "clone")
    return tmp_path / "clone"


@pytest.fixture
def sets_up(monkeypatch):
    """Runs a clone's setup with a stand-in for pip, and gives the folder that is installed."""

    def pip(command, cwd):
        link = cwd / ".venv/link"
        if not link.exists():  # like pip, it leaves alone what is installed already
            link.write_text(cwd.name)
        return 0

    def sets_up(clone):
        runpy.run_path(str(clone / "run.py"))["install"]()
        return (clone / ".venv/link").read_text()

    monkeypatch.setattr(subprocess, "call", pip)
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)
    return sets_up


def test_a_clone_that_has_moved_sets_itself_up_again(clone, sets_up):
    assert sets_up(clone) == "clone"
    assert sets_up(clone.rename(clone.with_name("moved"))) == "moved"


def test_a_venv_is_kept_until_its_python_changes(clone, sets_up, monkeypatch):
    sets_up(clone)
    (clone / ".venv/link").write_text("kept")
    assert sets_up(clone) == "kept"

    monkeypatch.setattr(sys, "base_prefix", "elsewhere")
    assert sets_up(clone) == "clone"


SERVER = """
import sys, time
try:
    print("Serving.", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.5)
    sys.exit("Saved.")
"""


def test_where_run_py_waits_for_the_server_ctrl_c_lets_it_stop_in_peace():
    waiting = f"import run, sys; sys.exit(run.wait_for([sys.executable, '-c', {SERVER!r}]))"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", waiting]
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as console:
        assert console.stdout.readline() == "Serving.\n"
        os.killpg(console.pid, signal.SIGINT)

        assert console.communicate() == ("", "Saved.\n")
