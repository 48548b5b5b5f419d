"""This is `inglenook` with no rolling backups, or a server would begin by making them."""

import runpy

from inglenook.table.archives.backups import Backups

Backups.make = lambda self: None
runpy.run_module("inglenook", run_name="__main__")
