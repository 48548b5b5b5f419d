import pytest

from inglenook.markdown.callouts import parts_of


@pytest.mark.parametrize(
    ("note", "told", "secret"),
    [
        (
            "A\n> [!READALOUD]+ Fog\n> lifts\n\nB\n\n>[!players]\n>Run",
            "Fog\nlifts\n\nRun",
            "A\n\nB",
        ),
        ("> [!players]\n> Fog\nHe lies.", "Fog", "He lies."),
        ("> [!note]\n> A\n> > [!players]\n> > Fog\n>\n> B", "Fog", "> [!note]\n> A\n\n>\n> B"),
        ("> [!players]\n> > [!quote]\n> > Fog", "> [!quote]\n> Fog", ""),
        ("> [!players]\n> Fog\n> > [!GM]\n> > A\n>\n> lifts", "Fog\n\nlifts", "> [!GM]\n> A"),
        ("> [!players]\n> Fog\n> [!secret]\n> A\n>\n> B", "Fog", "[!secret]\nA\n\nB"),
        ("%% A %%\n> [!players]\n> Fog %% B %%", "Fog %% B %%", "%% A %%"),
    ],
)
def test_marked_callouts_are_taken_out_to_be_told(note, told, secret):
    assert parts_of(note) == (told, secret)


@pytest.mark.parametrize(
    "note",
    [
        "%%\n> [!players]\n> Fog\n\n%%",
        "```\n> [!players]\n> Fog\n```",
        "> [!players-must-not-know]\n> Fog",
        "> A\n> [!players]\n> Fog",
        "Use [!players] for that.",
    ],
)
def test_what_only_looks_like_one_stays_secret(note):
    assert parts_of(note) == (None, note)
