import pytest

from tests.notebook.writing import NotebookEvening


@pytest.fixture
def evening():
    return NotebookEvening("epos")


@pytest.fixture
def ann(evening):
    return evening.plays("Brand")


@pytest.fixture
def bo(evening):
    return evening.plays("Ysa")
