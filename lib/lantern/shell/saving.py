"""Put a record, its card and the settings into the save archive."""

from __future__ import annotations

import struct
from binascii import crc32

from lantern import hw
from lantern.core.pack import pack, unpack
from lantern.gfx import stage
from lantern.hw.storage.archive import CARD, SETTINGS, SETTINGS_VERSION
from lantern.hw.storage.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.shell.console import Console


def store(console: Console, name: bytes = b"", version: int = 0, data: bytes | None = None) -> bool:
    """Store the settings, the medals and any `data`. A failure shows, and returns False."""
    if hw.saves_too_new and console.save_problem:  # the player has been told
        return True
    stage.transition()
    settings = console.settings
    try:
        saves = Saves(console.save_memory)
        if data is not None:
            saves.put(name, version, data)
        card_fits = not console.game or _put_card(saves, console, console.game, data)
        game = (console.name or settings.last_game).encode()
        if settings.readable and (
            settings.changed or not saves.note_last_game(game, console.name == settings.last_game)
        ):
            values = [settings.volume, settings.brightness, game, settings.scrolls]
            values.append(settings.shows_rate)
            if settings.canvas:
                values.append(settings.canvas)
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
        if not card_fits:
            console.strip.notice(b"Medal not saved: no room for it")
        return True
    except OverflowError:
        console.strip.notice(b"Not saved: no room for it")
    except OSError as error:
        console.strip.notice(("Not saved: %s" % error).encode()[:32])
    return False


def _put_card(saves: Saves, console: Console, game: Rules, data: bytes | None) -> bool:
    """Return False if a new medal does not fit. A card never keeps a game from being saved."""
    name = console.name.encode()
    medals, progress = saves.archive.card(name)
    held = len(medals)
    for medal in game.medal_slots if console.awards else ():
        key = crc32(medal.encode()) & 0xFFFF  # as `medals.key_of`, which would be one more import
        if console.awards and medal in console.awards.titles and key not in medals:
            medals.append(key)
    if data is not None:
        progress = _progress_of(game) if data else b""
    elif len(medals) == held:
        return True
    check = crc32(saves.archive.get(name)[1]) & 0xFFFF
    head = struct.pack("<HB%dH" % len(medals), check, len(medals), *medals)
    for words in (progress, b""):
        try:
            saves.put(CARD + name, 1, head + words if medals or words else b"")
            return True
        except OverflowError:
            pass
    return len(medals) == held


def _progress_of(game: Rules) -> bytes:
    """No fault in it may cost the save. An older game may also have a `progress` of its own."""
    try:
        return game.progress()[:24].encode() if callable(game.progress) else b""
    except Exception as error:
        print("progress() failed:", repr(error))
        return b""
