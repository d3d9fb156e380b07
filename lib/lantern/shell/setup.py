"""Make the console: the settings, a first picture, and the board's drivers."""

from __future__ import annotations

import os

import microcontroller

from lantern import core
from lantern.core.pack import unpack
from lantern.gfx import stage
from lantern.gfx.text import CENTER, Text, style
from lantern.hw.profile import Profile
from lantern.hw.storage.archive import (
    CAPACITY,
    FILE_SIZE,
    SETTINGS,
    SETTINGS_VERSION,
    Archive,
    Copies,
)
from lantern.shell import console, modules
from lantern.shell.console import BACKLIGHT, Console, Settings


def make_console(
    name: str, rate: int, profile: Profile, manifest: dict[str, object], is_cramped: bool = False
) -> tuple[Console, Copies]:
    """Return the console for a game's folder, or with "" for the launcher, and the saves."""
    memory = bytearray(8 + CAPACITY)  # `Saves` needs one more, and the scroller whole pieces
    saves = Copies(memory, microcontroller.nvm)
    if saves.unsettled:
        with modules.Passing():
            from lantern.hw.storage.saves import Saves

            saves = Saves(memory)
    settings = _read_settings(saves.archive)
    if _is_plain(profile):
        profile.corner = profile.table.get("scroll_offsets")
    else:
        with modules.Passing():
            from lantern.shell import canvas

            profile.corner = canvas.place(profile, settings.canvas, manifest)
    _show_splash(settings)
    buttons, battery = profile.build(profile.buttons), profile.build(profile.battery)
    if is_cramped:
        from lantern.hw.sound.mute import Mute as Speaker
    else:
        from lantern.hw.sound.speaker import Speaker  # type: ignore[assignment]
    made = Console(name, rate, settings, buttons, battery, Speaker(), memory)  # type: ignore[arg-type]
    if is_cramped:
        made.is_cramped = True
        made.strip.notice(b"No sound without lantern deploy")
    if settings.scrolls and profile.corner and stage.root.scale == 1:
        stage.scroll_offsets = profile.corner
        stage.spare = memory
    if not settings.readable:
        made.strip.notice(b"Settings unreadable: left as is")
    if name and (saves.news or saves.file_size != FILE_SIZE):
        made.strip.notice(b"Save trouble: see the launcher")
    core.before_import = stage.transition
    return made, saves


def start_sound(made: Console, profile: Profile, folder: str) -> None:
    """Switch the speaker on, with the sounds.toml in `folder`, and leave it paused."""
    if made.is_cramped:
        return
    stage.transition()
    speaker = made.speaker
    with modules.Passing():
        from lantern.hw.sound import compiled

        if not compiled.give(speaker, folder):
            from lantern.hw.sound import notation

            path = folder + "sounds.toml" if "sounds.toml" in os.listdir(folder[:-1]) else ""
            speaker.notes, speaker.effects, speaker.tunes = notation.lay_out(*notation.read(path))
        made.amplifier = profile.build(profile.amplifier)
        speaker.output = profile.build(profile.audio)
    made.apply_settings()
    if speaker.output:
        speaker.output.pause()
        stage.on_transition = speaker.output.pause


def _is_plain(profile: Profile) -> bool:
    """Whether the board has set up a display that the canvas and the strip just fill."""
    display = "display_pins" not in profile.table and stage.display
    return bool(display and (display.width, display.height, display.rotation) == (160, 128, 0))


def _read_settings(archive: Archive) -> Settings:
    settings = Settings()
    version, data = archive.get(SETTINGS)
    settings.readable = not version
    try:
        values = unpack(data) if version == SETTINGS_VERSION else ()
        if values and 0 <= values[0] <= 5 and 1 <= values[1] <= 5:
            settings.last_game = values[2].decode()
            settings.volume, settings.brightness = values[:2]
            settings.scrolls = len(values) < 4 or values[3] != 0
            settings.shows_rate = values[4:5] == [1]
            settings.canvas = values[5] if len(values) > 5 and type(values[5]) is int else 0
            settings.readable = True
    except (ValueError, TypeError, IndexError, AttributeError):
        pass
    return settings


def _show_splash(settings: Settings) -> None:
    text = Text(stage.show(), 62, 48, 7, 3, style(0, 0x8078A0, 0xF8B840))
    text.line(b"\6", 0, CENTER, True)
    text.line(b"Loading", 2, CENTER)
    stage.display.refresh()
    console.set_backlight(BACKLIGHT[settings.brightness])
