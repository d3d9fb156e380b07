"""Put a record, its card and the settings into the save archive."""

from __future__ import annotations

from binascii import crc32

from lantern import hw
from lantern.core.pack import pack, unpack
from lantern.hw.storage.archive import SETTINGS, SETTINGS_VERSION
from lantern.hw.storage.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.shell.console import Console


def store(console: Console, name: bytes = b"", version: int = 0, data: bytes | None = None) -> bool:
    """Store the settings, the medals and any `data`. A failure shows, and returns False.

    It is slow, so call it in a transition.
    """
    if hw.saves_too_new and console.save_problem:  # the player has been told
        return True
    settings = console.settings
    try:
        saves = Saves(console.save_memory)
        if data is not None:
            saves.put(name, version, data)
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
                    values = [] if stored[2:3] == [game] else stored[:2] + [game] + stored[3:]
                except (ValueError, TypeError):
                    pass
            if values:
                saves.put(SETTINGS, SETTINGS_VERSION, pack(values))
        card_fits = not console.game or _put_card(saves, console, console.game, data)
        if saves.write():
            console.strip.mark_saved()
        settings.changed = False
        if not card_fits:
            console.strip.notice(b"Medal not saved: see Settings")
        return True
    except OverflowError:
        console.strip.notice(b"Not saved: no room for it")
    except OSError as error:
        console.strip.notice(("Not saved: %s" % error).encode()[:32])
    return False


def _put_card(saves: Saves, console: Console, game: Rules, data: bytes | None) -> bool:
    """Return False if a new medal is not in it. A card never keeps a game from being saved."""
    name, progress = console.name.encode(), b""
    try:  # nor does a fault here. An older game may also have a `progress` that means another thing
        if data and callable(game.progress):
            progress = game.progress()[:24].encode()
    except Exception as error:
        print("progress() failed:", error)
    medals = console.awards.notices if console.awards else {}
    names = [one for one in game.medal_slots if one in medals or (one and console.is_cramped)]
    # As `medals.key_of` gives them, which is not in memory.
    earned = [crc32(one.encode()) & 0xFFFF for one in names]
    if not (earned or progress):  # any older progress is of another save, and so is not shown
        return True
    return saves.put_card(name, earned, None if data is None else progress)
