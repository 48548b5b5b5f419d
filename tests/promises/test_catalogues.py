"""Every message has one finished translation, which holds what the English does."""

import re
from collections import Counter
from functools import cache

import pytest

import translate
from inglenook import markdown
from inglenook.engine.boxed.phrases import phrases_of
from inglenook.games import GAMES
from inglenook.languages import ENGLISH, LANGUAGES, as_forms, key_of, read_po
from inglenook.messages import PLACEHOLDER, Message, reading_in
from inglenook.web.how_to_play import PASSAGE, how_to_play, manual

OTHERS = [each for each in LANGUAGES.values() if each is not ENGLISH]
FILES = [path for each in OTHERS for path in each.files]

in_each_language = pytest.mark.parametrize("language", OTHERS, ids=lambda each: each.code)
in_each_file = pytest.mark.parametrize(
    "path", FILES, ids=lambda path: path.relative_to(translate.PACKAGE).as_posix()
)
for_each_game = pytest.mark.parametrize("key", GAMES)


@in_each_language
def test_the_catalogues_hold_each_message_of_the_source_once_and_no_other(language):
    wanted = {(key, it.english) for key, it in translate.extracted(GAMES.values()).items()}
    held = [
        (key_of(it), as_forms(it.id)) for path in language.files for it in read_po(path) if it.id
    ]

    assert sorted(wanted - {*held}) == [], "New messages: run translate.py"
    assert sorted({*held} - wanted) == [], "Stale messages: run translate.py"
    assert len(held) == len(wanted)


@in_each_file
def test_no_translation_is_missing_or_fuzzy(path):
    assert [each.id for each in translate.to_do(read_po(path))] == []


@in_each_file
def test_a_translation_holds_what_its_english_does(path):
    catalogue = read_po(path)
    faults = {
        said: fault
        for message in catalogue
        for said in as_forms(message.string)
        if message.id and said and (fault := mismatch(message, said, catalogue.num_plurals))
    }

    assert faults == {}


def mismatch(message, said, plurals):
    english = as_forms(message.id)
    if len(as_forms(message.string)) != (plurals if message.pluralizable else 1):
        return "plural forms"
    if placeholders(said) not in (
        {*placeholders(" ".join(english))},
        *map(placeholders, english),
    ) or re.search("[{}]", PLACEHOLDER.sub("", said)):
        return "placeholders"
    if markup(said) != markup(english[0]):
        return "markup"
    if message.context in GAMES and (placeholders(said) or [*phrases_of(said)] != [said]):
        return "no longer one phrase"
    return None


def placeholders(text):
    """A date's pattern is the translator's to choose."""
    return {(name, "" if name == "day" else how) for name, how in PLACEHOLDER.findall(text)}


def markup(text):
    """Tags, emphasis, callouts and code, and where links lead."""
    marks = re.findall(r"<[^<>]*>|\*+|\[![\w-]+\]|%%|`", text)
    targets = [each.target for each in markdown.links(text)]
    return Counter([*marks, *targets, *re.findall(r"<code>.*?</code>", text)])


@pytest.mark.parametrize(
    ("english", "said", "fault"),
    [
        ("{name} rolls {n:+}", "{n:+} würfelt {name}", None),
        ("{name} rolls", "{Name} würfelt", "placeholders"),
        ("{name} rolls", "{name} würfelt {", "placeholders"),
        ("{n:+} more", "{n} mehr", "placeholders"),
        ("<b>Now</b>", "<b>Jetzt", "markup"),
        ("See [[The ford]]", "Siehe [[The ford|die Furt]]", None),
        ("See [[The ford]]", "Siehe [[Die Furt]]", "markup"),
        ("**Wants** peace", "Will Ruhe", "markup"),
        (("{n} die", "{n} dice"), "{n} Würfel", "plural forms"),
    ],
)
def test_a_mismatch_is_found(english, said, fault):
    assert mismatch(translate.Message(english, said), said, 2) == fault


def test_updating_keeps_translations_and_marks_those_whose_english_has_changed(tmp_path):
    class Trial(type(ENGLISH)):
        files = property(lambda self: [*tmp_path.rglob("*.po")])

    def update(*english):
        wanted = {("", it): translate.Wanted((it,), tmp_path, "play") for it in english}
        [(path, catalogue)] = translate.updated(Trial("de", "de_DE", ""), wanted).items()
        return path, catalogue

    path, catalogue = update("The fight is over", "Done", "Gone for good")
    for each in catalogue:
        each.string = each.id.upper() if each.id else each.string
    translate.write(path, catalogue)
    translate.write(*update("The fight is now over", "Done", "Quite new"))

    assert [(it.id, it.string, it.fuzzy) for it in read_po(path) if it.id] == [
        ("The fight is now over", "THE FIGHT IS OVER", True),
        ("Done", "DONE", False),
        ("Quite new", "", False),
    ]
    assert Trial("de", "de_DE", "").catalogue.forms == {("", "Done"): ("DONE",)}


@in_each_language
def test_no_two_skills_weapons_or_talents_have_one_name(language):
    names = Counter(
        (context, forms[0].casefold())
        for (context, _english), forms in language.catalogue.forms.items()
        if context not in ("", "field", *GAMES)
    )

    assert [each for each, count in names.items() if count > 1] == []


@cache
def reference(key, language):
    with reading_in(language):
        return GAMES[key].manual.read_text("utf-8"), manual(key)


def outline(source, html):
    """Its blocks and its emphasis, and line by line its passages and its numbers."""
    lines = [each for each in source.splitlines() if each]
    return (
        re.findall(r"<(h\d|p|ol|ul|li|table|tr|td|th|strong|em|a href=\S+)[ >]", html),
        [PASSAGE.findall(each) + re.findall(r"^<!--(\S+)-->$", each) for each in lines],
        [sorted(re.findall(r"(?<![W\d])(?<!\bd)\d+", each)) for each in lines],
    )


@for_each_game
@in_each_language
def test_a_rule_reference_follows_the_english_line_by_line(key, language):
    theirs, english = reference(key, language), reference(key, ENGLISH)

    assert theirs != english
    for ours, wanted in zip(outline(*theirs), outline(*english), strict=True):
        assert ours == wanted


@for_each_game
@in_each_language
def test_a_rule_reference_gives_the_defaults_and_the_house_rules_own_titles(key, language):
    rules, (source, html) = GAMES[key].rules, reference(key, language)
    english = reference(key, ENGLISH)[0]
    titles = [Message(each.title) for each in rules.model_fields.values() if each.title in english]

    with reading_in(language):
        assert words_of(how_to_play(key, rules()).text) == words_of(html)
        assert [str(each) for each in titles if str(each) not in source] == []


def words_of(html):
    return re.sub(r"<[^>]*>", "", re.sub(r"</t[dh]>", " | ", str(html))).split()
