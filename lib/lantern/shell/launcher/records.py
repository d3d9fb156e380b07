"""What the launcher's scenes about saves share."""

from lantern.hw.storage.archive import CARD, SETTINGS, Archive
from lantern.hw.storage.report import owner_of

from .card import progress_of
from .manifest import title_of


class Entry:
    """A line of the list of saves. With no `name` it stands for a later Lantern's archive.

    `progress` is "" if there is no save, and `medals` is -1 if the card cannot be read.
    """

    def __init__(self, archive: Archive, name: bytes, titles: dict[str, str]) -> None:
        self.name, self.title, self.medals = name, "Newer Lantern's saves", 0
        self.progress = "They cannot be read"
        if name:
            self.title = record_title(name, titles)
        if name not in (b"", SETTINGS):
            self.progress = progress_of(archive, name)
            self.medals = len(archive.card(name)[0])
            if not self.medals and archive.get(CARD + name)[0] not in (0, 1):
                self.medals = -1


def record_title(name: bytes, titles: dict[str, str]) -> str:
    """Return its game's title, by way of the launcher's `titles`, or else the record's own name."""
    if name == SETTINGS:
        return "Console settings"
    try:
        game = owner_of(name).decode()
        title = titles[game] = titles.get(game) or title_of(game)
    except UnicodeError:
        title = "?"
    return title if owner_of(name) == name else title + " (medals and card)"
