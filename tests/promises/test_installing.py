import re
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx2
import pytest

from tests.hosting.clients import Client
from tests.serving import Server

ROOT = Path(__file__).parents[2]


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


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_the_manuals_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))

    assert [each for each in targets if not (page.parent / each).exists()] == []
