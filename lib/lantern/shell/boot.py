"""Set up the console. This and what only it imports are unloaded before a game is compiled."""

from __future__ import annotations

import gc
import os

from lantern.core import notation, toml
from lantern.core.words import encode
from lantern.gfx import stage
from lantern.hw.profile import Profile
from lantern.shell import SETTINGS
from lantern.shell.console import Console

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.hw.saves import Saves


def start(saves: Saves, settings: list[Any], game: str = "") -> Console:
    """Return a console for the launcher or for a game, given what `splash.show` returned."""
    profile = Profile()
    gc.collect()
    # The launcher has checked the manifest in full. This reads only what a game needs.
    folder = "/games/%s/" % game if game else __file__.rsplit("/", 1)[0] + "/"
    manifest = toml.load(folder + "game.toml") if game else {}
    rate = manifest.get("rate", 30)
    if type(rate) is not int or rate not in (30, 60):
        raise ValueError(folder + "game.toml: rate must be 30 or 60")
    console = Console(rate, profile, saves, settings)
    console.name = game
    if not game:
        console.board = profile.table
    # Smooth scrolling writes to the panel's own addresses, one for each pixel of the canvas.
    if stage.root.scale == 1 and stage.has_strip and not stage.display.rotation:
        console.can_scroll = "scroll_offsets" in profile.table
    if console.can_scroll and console.scrolls:
        stage.scroll_offsets = profile.table["scroll_offsets"]
    console.title = str(manifest.get("title", "Lantern"))[:24]
    console.controls = b"\n".join([encode(str(line)) for line in manifest.get("controls", ())])
    if not settings and saves.archive.get(SETTINGS)[0]:
        console.keeps_settings = False
        console.strip.notice(b"Settings unreadable: left as is")
    sounds = folder + "sounds.toml" if "sounds.toml" in os.listdir(folder[:-1]) else ""
    console.speaker.effects, console.speaker.tunes = notation.load(sounds)
    # There is only one of each of these, and the code that made them is heap for the game.
    parts = [console, console.buttons, console.strip, console.clock, console.battery, saves]
    parts += [saves.archive, console.speaker, console.speaker.output]
    for part in parts + console.buttons.axes:
        if part:
            type(part).__init__ = None  # type: ignore[assignment]
    return console
