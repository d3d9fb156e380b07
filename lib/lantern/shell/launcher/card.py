"""What the launcher shows of one folder."""

import os

from lantern.core import medals
from lantern.gfx.sprites import Sheet
from lantern.hw.storage.archive import Archive

from .manifest import Manifest


def progress_of(archive: Archive, name: bytes) -> str:
    """Return what there is to say of a game's save, or "" if it has none."""
    version = archive.get(name, False)[0]
    if version <= 0:
        return "Damaged save" if version else ""
    try:
        return archive.card(name)[1].decode()[:24] or "Saved game"
    except UnicodeError:
        return "Saved game"


class Card:
    """`fault` says why the game is broken, if it is. The card with no name is Settings."""

    def __init__(self, name: str, fault: str, art: str) -> None:
        self.name = name
        self.title = name[:24] or "Settings"
        self.about = "Volume, brightness, saves and a hardware check."
        self.fault = fault
        self.medals: list[tuple[str, bytes, bytes]] = []  # until `read_medals`
        self._has_medals = False
        try:
            if name:
                manifest = Manifest(name)
                self.title, self.about = manifest.title, manifest.about
                self._check_files(manifest)
        except (ValueError, MemoryError) as error:
            self._blame(error)
        if self.fault or not name:
            self.icon = Sheet(art + ("broken.bmp" if name else "settings.bmp"))

    def read_medals(self) -> None:
        """Read the game's table, if it has one. That is slow, so only the middle card does."""
        if self._has_medals and not self.medals:
            try:
                self.medals = medals.read("/games/%s/medals.toml" % self.name)
            except (ValueError, MemoryError) as error:
                self._blame(error)

    def earned(self, archive: Archive) -> list[bool]:
        """Return, for each of its medals, whether it is held."""
        held = archive.card(self.name.encode())[0]
        return [medals.key_of(row[0]) in held for row in self.medals]

    def _blame(self, error: BaseException) -> None:
        self.fault = str(error).replace("/games/%s/" % self.name, "") or "out of memory"

    def _check_files(self, manifest: Manifest) -> None:
        """Read the game's icon, if the files that every game needs are there."""
        present = os.listdir(manifest.path)
        for name in ("main", "rules", "view"):
            if name + ".py" not in present and (name == "main" or name + ".mpy" not in present):
                raise ValueError(name + ".py is missing")
        self.icon = Sheet(manifest.folder + "icon.bmp")
        if self.icon.width != 32 or self.icon.height != 32:
            raise ValueError("icon.bmp is not 32x32")
        self._has_medals = "medals.toml" in present
