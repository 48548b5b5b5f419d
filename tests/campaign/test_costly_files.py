import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from inglenook.engine import files
from inglenook.engine.refusals import Refusal

DOTS = "a." * 3_000 + "a"

COSTLY = {
    "a dotted key": (f"{DOTS} = 1", "12 deep"),
    "quoted and spaced": ("'a' . \"#\"\t." * 3_000 + "a = 1", "12 deep"),
    "a dotted heading": (f"[{DOTS}]", "12 deep"),
    "keys within keys": ("game = " + "{a.a.a.a.a.a = " * 200 + "1" + "}" * 200, "12 deep"),
    "lists within lists": ("game = " + "[" * 5_000, "12 deep"),
    "many tables": ("".join(f"[{n}.a.a.a.a.a.a.a]\n" for n in range(13_000)), "100,000 tables"),
    "a long number": ("game = 0x" + "f" * 100_000, "200 characters"),
    "a long fraction": ("age = 1." + "1" * 100_000, "200 characters"),
    "a pile of accents": ('game = "a' + "\u0301\u0316" * 9_000 + '"', "200 accents"),
    "escaped, in a key": ('"a' + r"\u0f73" * 9_000 + '" = 1', "200 accents"),
    "a key that looks like a place": ('["at line 9, column 9"]\n' * 2, "twice"),
}


@pytest.mark.parametrize("kind", COSTLY)
def test_a_file_that_would_be_costly_to_read_is_refused_by_name(client, gm, kind):
    text, reason = COSTLY[kind]
    answer = client.posts(gm, "characters", text)

    assert answer.status_code == 422
    assert reason in answer.json()["message"]


AWKWARD = st.lists(st.sampled_from(['"', '"""', "'", "'''", "\\", "#", "\n", "a." * 20, "é" * 201]))


@given(AWKWARD.map("".join), st.booleans())
def test_text_is_never_taken_for_a_key_and_never_hides_one(text, multiline):
    written = tomli_w.dumps({text: text}, multiline_strings=multiline)

    assert files.parse(written.encode()) == {text: text}
    with pytest.raises(Refusal, match="12 deep"):
        files.parse(f"{written}{DOTS} not even TOML".encode())


@pytest.mark.parametrize(
    "line", ["a = '{}\\'", "a = '''\n'{}'''''", 'a = """{}\\\n""""', "a = 1 # it's {}"]
)
def test_nor_is_text_as_people_write_it(line):
    written = line.format(DOTS)

    assert list(files.parse(written.encode())) == ["a"]
    with pytest.raises(Refusal, match="12 deep"):
        files.parse(f"{written}\n{DOTS} not even TOML".encode())
