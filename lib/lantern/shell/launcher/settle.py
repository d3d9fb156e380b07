"""Store the saves once the owner has been told what happened to them."""

from lantern import hw
from lantern.hw.storage.archive import REPORT
from lantern.hw.storage.saves import Saves
from lantern.shell.console import Console


def settle(console: Console, over_newer: bool = False) -> None:
    """Store what was salvaged, without the news, while the heap has room: then no game has to.

    With `over_newer`, a later Lantern's archive is given up.
    """
    saves = Saves(console.save_memory)
    if over_newer:
        hw.saves_too_new = False
    marks = saves.archive.get(REPORT)[1][:12]
    saves.put(REPORT, 1, marks if any(marks) else b"")
    try:
        saves.write()
    except OSError as error:
        console.strip.notice(("Not saved: %s" % error).encode()[:32])
