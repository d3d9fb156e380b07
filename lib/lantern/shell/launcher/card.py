"""What the launcher shows of one folder."""

import os

from lantern.gfx.sprites import Sheet

from .manifest import Manifest


class Card:
    """`fault` says why the game is broken, if it is. The card with no name is Settings."""

    def __init__(self, name: str, fault: str, art: str) -> None:
        self.name = name
        self.title = name[:24] or "Settings"
        self.about = "Volume, brightness, saves and a hardware check."
        self.fault = fault
        try:
            if name:
                manifest = Manifest(name)
                self.title, self.about = manifest.title, manifest.about
                self.icon = _check_files(manifest)
        except (ValueError, MemoryError) as error:
            self.fault = str(error).replace("/games/%s/" % name, "") or "out of memory"
        if self.fault or not name:
            self.icon = Sheet(art + ("broken.bmp" if name else "settings.bmp"))


def _check_files(manifest: Manifest) -> Sheet:
    """Return a game's icon, if the files that every game needs are there."""
    present = os.listdir(manifest.path)
    for module in ("main", "rules", "view"):
        if module + ".py" not in present and (module == "main" or module + ".mpy" not in present):
            raise ValueError(module + ".py is missing")
    icon = Sheet(manifest.folder + "icon.bmp")
    if icon.width != 32 or icon.height != 32:
        raise ValueError("icon.bmp is not 32x32")
    return icon
