"""The first picture, which comes before most of the firmware has been compiled."""

from __future__ import annotations

from lantern.core.pack import unpack
from lantern.gfx import stage
from lantern.gfx.sprites import SHARED
from lantern.gfx.text import CENTER, Text, style
from lantern.hw.saves import Saves
from lantern.shell import BACKLIGHT, SETTINGS, SETTINGS_VERSION, set_backlight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def show() -> tuple[Saves, list[Any]]:
    """Light the screen at the owner's brightness. Return the saves, and the settings in them."""
    saves = Saves(memoryview(SHARED))  # type: ignore[arg-type]
    settings = _read_settings(saves)
    text = Text(stage.show(), 62, 48, 7, 3, style(0, 0x8078A0, 0xF8B840))
    text.line(b"\6", 0, CENTER, True)
    text.line(b"Loading", 2, CENTER)
    if stage.root.x or stage.root.y or stage.display.height > 128 * stage.root.scale:
        from lantern.shell import margins

        margins.mask()
    stage.display.refresh()
    set_backlight(BACKLIGHT[settings[1] if settings else -1])
    return saves, settings


def _read_settings(saves: Saves) -> list[Any]:
    version, data = saves.archive.get(SETTINGS)
    if version == SETTINGS_VERSION:
        try:
            settings: list[Any] = unpack(data)
            if 0 <= settings[0] <= 5 and 1 <= settings[1] <= 5:
                settings[2].decode()
                return settings
        except (ValueError, TypeError, IndexError, AttributeError):
            pass
    return []
