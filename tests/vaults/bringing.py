"""A GM with notes to bring, and a player, as programs see them."""

from tests.archives import packed, unpacked
from tests.playing import Evening
from tests.web.visiting import visit


class Desk:
    def __init__(self):
        self.evening = Evening("buddies")
        self.gm, self.ann = self.evening.gm, self.evening.joins("Ann")
        self.client = visit(self.evening)

    def gets(self, path, person=None):
        return self.client.gets(person or self.gm, path)

    def posts(self, name="", person=None, overwrite=False, **body):
        query = {"name": name, "overwrite": overwrite}
        return self.client.posts(person or self.gm, "notebook", params=query, **body)

    def brings(self, files):
        answer = self.posts("Vault.zip", content=packed(files))
        assert answer.status_code == 200, answer.text
        return answer.json()

    def saves(self, person=None):
        return unpacked(self.gets("notebook.zip", person).raise_for_status().content)

    def pages(self, person=None):
        """Whole, and without the pages that every table has."""
        listed = self.gets("notebook", person).json()["pages"]
        ids = [each["id"] for each in listed if each["id"] not in ("party", "notes")]
        return [self.gets(f"notebook/{id}", person).json() for id in ids]

    def page(self, title, person=None):
        [page] = [each for each in self.pages(person) if each["title"] == title]
        return page

    def shares(self, title):
        self.gm.sends("share_page", page=self.page(title)["id"])

    def edits(self, title, field, value):
        self.gm.sends("edit_page", page=self.page(title)["id"], field=field, value=value)


def reasons(report):
    return {each["file"]: each["reason"] for each in report["left_out"]}
