"""The manual's examples run, and nothing is missing from its lists."""

import doctest
import re
import shlex
from dataclasses import fields

import pytest
import typer

import inglenook
from inglenook import limits
from inglenook.cli import main
from inglenook.cli.app import app
from inglenook.games import GAMES
from inglenook.table.commands import commands_of
from tests.files import ROOT
from tests.playing import Evening
from tests.web.visiting import visit

PAGES = {page.stem: page.read_text("utf-8") for page in sorted(ROOT.glob("docs/*.md"))}
COMMAND_LINE, FILES, LIBRARY = PAGES["command-line"], PAGES["files"], PAGES["library"]
REQUEST = re.compile(r"`((?:GET|POST) /[^`?]*)")
CLI = typer.main.get_command(app).commands


def section(page, title):
    return re.search(rf"^#+ {title}\n(.*?)(?=^#|\Z)", page, re.M | re.S)[1]


def rows(text):
    """A table's other cells, by the code in its first."""
    found = re.findall(r"^\| `([^`]+)` \|(.*)\|$", text, re.M)
    return {first: [cell.strip() for cell in rest.split("|")] for first, rest in found}


def code(text):
    return set(re.findall(r"`([^`\n]+)`", text))


def test_the_python_examples_give_what_they_show(monkeypatch):
    monkeypatch.chdir(ROOT)

    outcome = doctest.testfile("docs/library.md", module_relative=False, encoding="utf-8")

    assert (outcome.failed, outcome.attempted > 15) == (0, True)


@pytest.mark.parametrize("text", re.findall(r"```toml\n(.*?)```", FILES, re.S), ids=len)
def test_the_toml_examples_are_good_files(tmp_path, text):
    file = tmp_path / "example.toml"
    file.write_text(text, "utf-8")

    if "[[party]]" in text:
        assert inglenook.forecast(file, fights=10).mean_rounds >= 1
    elif "\nname =" in text:
        assert inglenook.load_character(file).objections == []
    else:
        assert "Crossbow" not in inglenook.Table("epos", rules=file).gm.view()["rules"]["weapons"]


@pytest.mark.parametrize("line", re.findall(r"^\$ inglenook (.*)", COMMAND_LINE, re.M))
def test_the_commands_shown_succeed(tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    words = [str(ROOT / each) if "/" in each else each for each in shlex.split(line)]

    with pytest.raises(SystemExit, match=r"^0$"):
        main(words)


def test_every_command_of_the_command_line_is_listed_with_its_options():
    listed = {
        usage.split()[1]: code(cells[1])
        for usage, cells in rows(COMMAND_LINE).items()
        if usage.startswith("inglenook ")
    }

    assert listed == {
        name: {option for each in command.params for option in each.opts if option[0] == "-"}
        for name, command in CLI.items()
    }


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_key_of_a_character_and_of_the_house_rules_is_listed(game):
    sheet = section(FILES, "Characters") + section(FILES, f"An {game.title} character")
    rules = section(FILES, f"House rules of {game.title}")

    assert set(game.sheet.model_fields) - code(sheet) == set()
    assert set(rows(rules)) == set(game.rules.model_fields)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_command_of_a_table_is_listed_with_its_sender_and_fields(game):
    page = PAGES["commands"]
    listed = rows(section(page, "At every table") + section(page, f"In {game.title}"))

    assert {type: (who, code(named)) for type, (who, named, _) in listed.items()} == {
        type: (
            "Anyone" if "player" in command.senders else "GM",
            set(command.model_fields) - {"type", "insist", "faces"},
        )
        for type, command in commands_of(game.key).items()
    }


def test_every_request_is_listed_once_and_on_no_other_page():
    paths = visit(Evening("epos")).get("/openapi.json").json()["paths"]

    assert [name for name, page in PAGES.items() if REQUEST.search(page)] == ["http"]
    assert sorted(REQUEST.findall(PAGES["http"])) == sorted(
        f"{method.upper()} {path.replace('/api/tables/{id}/', '/')}"
        for path, methods in paths.items()
        for method in methods
    )


def test_every_limit_is_listed_with_its_value():
    def value(shown):
        number, _, unit = shown.replace(",", "").partition(" ")
        return int(number) * (limits.MB if unit else 1)

    listed = {name: value(shown) for name, (shown, _) in rows(PAGES["limits"]).items()}

    assert listed | {"MB": limits.MB} == {
        name: limit for name, limit in vars(limits).items() if name.isupper()
    }


def test_every_name_of_the_library_is_there_and_listed():
    named = {each.partition("(")[0] for each in code(LIBRARY)}

    assert [getattr(inglenook, name).__name__ for name in inglenook.__all__] == inglenook.__all__
    assert {*inglenook.__all__, *(each.name for each in fields(inglenook.Forecast))} <= named


def test_the_readme_is_short_and_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")

    assert len(readme.splitlines()) < 150
    assert set(re.findall(r"\(docs/([\w-]+)\.md\)", readme)) == set(PAGES)


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    links = [
        (page.parent / file if file else page, anchor)
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
        for file, anchor in re.findall(r"\]\(([\w/.-]*)#([^)]+)\)", page.read_text("utf-8"))
    ]

    assert len(links) > 30
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors(page)] == []
