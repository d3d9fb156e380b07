"""What `Saves` imports when a copy is damaged, or a computer has edited the file.

It can be nine calls deep already, so the code behind it keeps to three more.
"""

import os

from lantern import hw
from lantern.core import unload
from lantern.hw.storage import edits
from lantern.hw.storage.archive import Copies
from lantern.hw.storage.salvage import Salvage


def recover(copies: Copies) -> None:
    """Give `copies` the archive that they hold between them, its news, and a place for it."""
    archive = copies.archive
    try:
        games = [name.encode() for name in os.listdir("/games")]
    except OSError:
        games = []
    salvage = Salvage(copies, games)
    report = salvage.gather(archive)
    hw.saves_too_new = salvage.too_new
    edits.apply(archive, report, salvage.nvm)
    report.put_into(archive)
    archive.sequence -= 1  # which `seal` adds
    archive.seal()
    copies.free, copies.news = salvage.free_place(), b"/".join(report.news)
    for name in ("recovery", "edits", "salvage", "copy", "report"):  # a game has no room for them
        unload("lantern.hw.storage." + name)
