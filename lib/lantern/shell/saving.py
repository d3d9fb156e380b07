"""Put a record and the settings into the save archive."""

from __future__ import annotations

from lantern import hw
from lantern.core.pack import pack, unpack
from lantern.gfx import stage
from lantern.hw.storage.archive import SETTINGS, SETTINGS_VERSION
from lantern.hw.storage.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.shell.console import Console


def store(console: Console, name: bytes = b"", version: int = 0, data: bytes | None = None) -> bool:
    """Store the settings, and any `data` as a record. A failure shows, and returns False."""
    if hw.saves_too_new and console.save_problem:  # the player has been told
        return True
    stage.transition()
    settings = console.settings
    try:
        saves = Saves(console.save_memory)
        if data is not None:
            saves.put(name, version, data)
        game = (console.name or settings.last_game).encode()
        if settings.readable and (
            settings.changed or not saves.note_last_game(game, console.name == settings.last_game)
        ):
            values = [settings.volume, settings.brightness, game, int(settings.scrolls)]
            if not settings.changed:  # a second window or a restore may have changed them
                try:
                    stored = unpack(saves.archive.get(SETTINGS)[1])
                    values = stored[:2] + [game] + stored[3:]
                except (ValueError, TypeError):
                    pass
            saves.put(SETTINGS, SETTINGS_VERSION, pack(values))
        if saves.write():
            console.strip.mark_saved()
        settings.changed = False
        return True
    except OverflowError:
        console.strip.notice(b"Not saved: no room for it")
    except OSError as error:
        console.strip.notice(("Not saved: %s" % error).encode()[:32])
    return False
