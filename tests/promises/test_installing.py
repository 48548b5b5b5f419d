"""What is installed holds all that Inglenook needs."""

import ast
import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions

import httpx2

from tests.files import ROOT
from tests.hosting.clients import Client
from tests.serving import Server


def test_the_wheel_runs_by_itself_with_its_migrations_templates_and_scripts(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")

    with Server(tmp_path / "data", env={"PYTHONPATH": str(tmp_path / "site")}) as server:
        gm = Client(server).hosts()
        gm.sends("load_adventure").raise_for_status()
        page = gm.request("GET", f"/t/{gm.table}?panel=rules").raise_for_status().text
        headers = {"Authorization": f"Bearer {gm.token}", "Accept-Language": "de"}
        german = httpx2.get(
            f"{server.url}/t/{gm.table}?panel=rules", headers=headers, trust_env=False
        )
        assert "Menschenkenntnis" in german.text
        assert ">Fertig<" in german.text
        assets = re.findall(r'"(static/[^"]+)"', page)
        assert {gm.request("GET", f"/{each}").status_code for each in assets} == {200}
    assert (tmp_path / "site/inglenook/py.typed").exists()


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def library(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def test_every_library_that_is_imported_is_declared_and_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = project["dependencies"] + project["optional-dependencies"]["postgres"]
    declared = set(map(library, requirements))
    pinned = set(map(library, (ROOT / "pins.txt").read_text("utf-8").splitlines()))
    modules = {module for file in ROOT.glob("src/**/*.py") for module in imported_by(file)}
    homes = packages_distributions()
    used = {library(homes[each][0]) for each in modules - sys.stdlib_module_names - {"inglenook"}}

    assert used - declared == set()
    assert declared - pinned == set()
