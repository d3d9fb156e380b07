"""Import a game and read its save. This module is unloaded afterwards."""

from __future__ import annotations

import os

from lantern import hw
from lantern.core import load, unload
from lantern.core.rng import Random
from lantern.shell import pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.shell.console import Console


def load_game(console: Console) -> Any:
    """Set `console.game`, and return the game's View class."""
    # Compiling takes the most memory of all, so it comes before any data or art.
    package = "games." + console.name
    make_game = load(package + ".rules").Game
    version, data = console.saves.archive.get(console.name.encode())  # before art covers it
    make_view = load(package + ".view").View
    seed = int.from_bytes(os.urandom(3), "little") | (os.urandom(1)[0] & 63) << 24
    folder = "/games/%s/" % console.name
    game = make_game(Random(seed), folder)
    problem = ""
    if hw.saves_too_new or version > game.SAVE_VERSION:
        problem = "is from a newer version"
    elif version < 0:
        problem = "is damaged"
    elif version:
        try:
            game.load(data, version)
        except (ValueError, TypeError, LookupError) as error:
            print("The save could not be read:", error)
            problem = "could not be read"
            game = None  # it may be half loaded, and there is no room for two
            game = make_game(Random(seed), folder)
    unload(package + ".data")
    unload("lantern.core.toml")
    console.game = game
    console.strip.set(b"START menu", False)
    if problem:
        console.keeps_save = False
        pause.message(
            console,
            b"Save",
            "This game's save %s. It is left as it is, and nothing new is saved. "
            "You can erase it in the launcher's Settings." % problem,
        )
    return make_view
