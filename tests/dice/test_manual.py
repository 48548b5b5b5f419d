import doctest
from pathlib import Path


def test_the_manuals_python_examples_give_what_they_show():
    manual = Path(__file__).parents[2] / "docs" / "dice.md"
    outcome = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0
    assert outcome.failed == 0
