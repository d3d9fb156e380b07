"""Find the games, and read each one's game.toml."""

import os

from micropython import const

from lantern.core import toml
from lantern.core.words import encode, wrap

_FOLDER = const(0x4000)  # the bit of os.stat's mode


def game_names(first: str) -> list[str]:
    """Return the folders in /games, sorted but for the `first`, and none that a computer left."""
    try:
        names = os.listdir("/games")
    except OSError:
        return []
    return sorted(
        [
            name
            for name in names
            if name[0] not in "._$"
            and name != "System Volume Information"
            and os.stat("/games/" + name)[0] & _FOLDER
        ],
        key=lambda name: (name != first, name),
    )


def title_of(name: str) -> str:
    """Return a game's title, or its folder's name if it has none. It checks nothing else."""
    try:
        title = toml.read("/games/%s/game.toml" % name).get("title")
    except (ValueError, MemoryError):
        title = None
    return (title if title and isinstance(title, str) else name)[:24]


class Manifest:
    """A mistake in game.toml is a ValueError that names the file and the key."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.path = "/games/" + name
        self.folder = self.path + "/"
        if "." in name or len(name.encode()) > 32:
            raise ValueError(self.path + ": name the folder with no dot, in at most 32 letters")
        values = toml.read(self.folder + "game.toml")
        self.title: str = values.pop("title", None)
        self.about: str = values.pop("about", "")
        rate = values.pop("rate", 30)
        controls = values.pop("controls", [])
        revision = values.pop("revision", 1)
        large = values.pop("large", False)
        for key in values:
            self._require(
                False, key + " is not one of title, about, rate, controls, revision, large"
            )
        self._require(type(large) is bool, "large must be true or false")
        self._require(
            isinstance(self.title, str) and 0 < len(self.title) <= 24,
            "title must be text of 1 to 24 letters",
        )
        self._require(
            isinstance(self.about, str) and len(wrap(self.about, 30)) <= 3,
            "about must be text that fits 3 lines of 30 letters",
        )
        self._require(type(rate) is int and rate in (30, 60), "rate must be 30 or 60")
        self._require(
            type(revision) is int and 0 < revision < 10000,
            "revision must be a whole number from 1 to 9999",
        )
        self._require(
            isinstance(controls, list)
            and len(controls) <= 10
            and all([isinstance(line, str) and len(encode(line)) <= 28 for line in controls]),
            "controls must be up to 10 lines of 28 letters",
        )
        if large:
            _refuse_loose_source(self.path)

    def _require(self, holds: bool, cause: str) -> None:
        if not holds:
            raise ValueError("%sgame.toml: %s" % (self.folder, cause))


def _refuse_loose_source(top: str) -> None:
    """A large game's files are compiled together, so no .py can stand in for one of them."""
    folders = [top]
    for folder in folders:
        names = os.listdir(folder)
        for name in names:
            if name.endswith(".py") and name[:-2] + "mpy" in names:
                cause = (
                    "a large game is compiled as a whole, so remove this, and deploy your changes"
                )
                raise ValueError("%s/%s: %s" % (folder, name, cause))
            if "." not in name and os.stat(folder + "/" + name)[0] & _FOLDER:
                folders.append(folder + "/" + name)
