"""What the launcher's scenes about saves share."""

from lantern import hw
from lantern.hw.storage.archive import CARD, REPORT, SETTINGS, Archive
from lantern.hw.storage.report import owner_of
from lantern.hw.storage.saves import Saves
from lantern.shell.console import Console

from .card import progress_of
from .manifest import title_of


class Entry:
    """A line of the list of saves. With no `name` it stands for a later Lantern's archive.

    `progress` is "" if there is no save, and `medals` is -1 if the card cannot be read.
    """

    def __init__(self, archive: Archive, name: bytes) -> None:
        self.name, self.title, self.medals = name, "Newer Lantern's saves", 0
        self.progress = "They cannot be read"
        if name:
            self.title = record_title(name)
        if name not in (b"", SETTINGS):
            self.progress = progress_of(archive, name)
            is_readable = archive.get(CARD + name)[0] in (0, 1)
            self.medals = len(archive.card(name)[0]) if is_readable else -1


def record_title(name: bytes) -> str:
    """Return its game's title, or the record's own name if there is no such game."""
    if name == SETTINGS:
        return "Console settings"
    try:
        title = title_of(owner_of(name).decode())
    except UnicodeError:
        title = "?"
    return title if owner_of(name) == name else title + " (medals and card)"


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
