"""People at a table who keep a notebook."""

from inglenook.engine.notebook.bringing import BroughtPage
from inglenook.table.notebook import searching
from inglenook.table.notebook.bringing import bring
from inglenook.table.notebook.reading import Reader
from tests.playing import Evening, Person


class Writer(Person):
    @property
    def reader(self):
        return Reader(self.table, self.seat)

    @property
    def titles(self):
        return [each.title for each in self.reader.titles()]

    def writes(self, title, **fields):
        return self.adds("page", title=title, **fields)

    def edits(self, page, field, value, **fields):
        return self.sends("edit_page", page=page, field=field, value=value, **fields)

    def shares(self, page, *people):
        return self.sends("share_page", page=page, to=[each.seat.id for each in people] or None)

    def opens(self, page):
        return self.reader.page(page)

    def finds(self, words):
        return [each.title for each in searching.pages_with(self.reader, words)]

    def searches(self, words):
        return searching.search(self.reader, words)

    def brings(self, *files, **options):
        pages = [BroughtPage(**{"source": f"{each['title']}.md"} | each) for each in files]
        return bring(self.table, self.seat, "vault.zip", pages, **options)

    def id_of(self, title):
        return next(each.id for each in self.reader.titles() if each.title == title)


class NotebookEvening(Evening):
    person = Writer
