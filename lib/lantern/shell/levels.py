"""The two lines for volume and brightness, which the pause menu and Settings both have."""

from __future__ import annotations

from lantern.core.pad import LEFT, RIGHT, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.menu import Listener, Menu
    from lantern.shell.console import Console

_BARS = [b"\x1f" * level + b"\x0c" * (5 - level) for level in range(6)]


def show_levels(console: Console, menu: Menu, first: int) -> None:
    """Draw the volume and the brightness beside item `first` and the next."""
    settings = console.settings
    menu.note(first, _BARS[settings.volume])
    menu.note(first + 1, _BARS[settings.brightness] if console.has_backlight else b"fixed")


def adjust_levels(console: Console, menu: Menu, first: int, sound: Listener) -> bool:
    """Let left, right and A change the level under the cursor. Return whether they were used."""
    pad, settings = console.pad, console.settings
    if not (
        first <= menu.index <= first + 1 and (pad.repeated & (LEFT | RIGHT) or pad.pressed & A)
    ):
        return False
    loud = menu.index == first
    lowest = 0 if loud else 1
    level = (settings.volume if loud else settings.brightness) + (-1 if pad.repeated & LEFT else 1)
    if level > 5 and pad.pressed & A:
        level = lowest
    if lowest <= level <= 5 and (loud or console.has_backlight):
        if loud:
            settings.volume = level
        else:
            settings.brightness = level
        console.apply_settings()
        show_levels(console, menu, first)
        sound.emit("move")
    else:
        sound.emit("deny")
    return True
