"""Languages that do one thing to every message."""

from inglenook.languages import Catalogue, Language


def language_that(changes):
    class Forms(dict):
        def get(self, key):
            english = key[1]
            is_glue = english.startswith(("{text", "{items", "{parts", "{formula"))
            return None if is_glue else (changes(english),)

    class Changing(Language):
        catalogue = Catalogue(Forms())

    return Changing("xx", "en_GB", "Changed")
