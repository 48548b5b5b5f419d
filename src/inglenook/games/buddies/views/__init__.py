"""What each seat sees of Epic Buddies."""

from inglenook.engine.game import Views
from inglenook.games.buddies.views import characters, table

VIEWS = Views(characters.glance, characters.numbers, table.request, table.table)
