"""Files that go to a table and come from it."""

from tests.web.visiting import visit


def loads(evening, what, content):
    return visit(evening).posts(evening.gm, what, content)


def saves(evening, what):
    return visit(evening).gets(evening.gm, what).raise_for_status().content


def scenes_of(evening):
    """The scenes, without the ids that the table gave them."""
    return [
        each | {"rolls": list(each["rolls"].values()), "foes": list(each["foes"].values())}
        for each in evening.gm.view["stage"]["scenes"].values()
    ]
