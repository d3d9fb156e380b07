"""What every screen of the shell and every game runs on: tick, draw, save and leave."""

from __future__ import annotations

import microcontroller
import supervisor

from lantern import core, hw
from lantern.core.pad import Pad
from lantern.gfx import sprites, stage
from lantern.shell import BACKLIGHT, SETTINGS, SETTINGS_VERSION, set_backlight
from lantern.shell.clock import Clock
from lantern.shell.strip import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.rules import Rules
    from lantern.hw.profile import Profile
    from lantern.hw.saves import Saves


class Console:
    def __init__(self, rate: int, profile: Profile, saves: Saves, settings: list[Any]) -> None:
        self.title = "Lantern"
        self.rate = rate
        self.name = ""  # the running game's folder
        self.controls = b""
        self.game: Rules | None = None
        self.buttons = profile.buttons
        self.speaker = profile.speaker
        self.battery = profile.battery
        self.board: Any = None  # its table, for the launcher
        self._amplifier = profile.amplifier  # it must not be collected
        self.saves: Any = saves
        self.pad = Pad(rate)
        self.clock = Clock(rate)
        self.strip = Strip(self.battery)
        self.volume: int = settings[0] if settings else 3
        self.brightness: int = settings[1] if settings else 5
        self.last_game: str = settings[2].decode() if settings else ""
        self.scrolls = len(settings) < 4 or settings[3] != 0
        self._stored_levels = self.levels()
        self.keeps_settings = self.keeps_save = True  # not over a record that cannot be read
        self._ticks = self._frames = self._idle_seconds = 0
        self.can_scroll = False
        self.has_backlight = True
        try:
            stage.display.brightness = BACKLIGHT[self.brightness]
        except RuntimeError:
            self.has_backlight = False
        self.apply_settings()
        if self.speaker.output:
            self.speaker.output.pause()  # until the first frame: loading is a transition
            stage.on_transition = self.speaker.output.pause
        core.before_load = stage.transition

    def levels(self) -> tuple[int, int, bool]:
        """Return what the owner can change of the settings."""
        return self.volume, self.brightness, self.scrolls

    def apply_settings(self) -> None:
        """Put `volume` and `brightness` into effect."""
        if self.speaker.output:
            self.speaker.output.set_volume(self.volume)
        if self.has_backlight:
            set_backlight(BACKLIGHT[self.brightness])

    def emit(self, event: str) -> None:
        """Play an effect, so that the shell can use the same menus as the games."""
        self.speaker.play_effect(event)

    def tick(self) -> Pad:
        """Wait for the next tick, read the buttons and keep the music going."""
        self.clock.wait()
        pad = self.pad
        pad.update(self.buttons.read())
        self.speaker.step(60 // self.rate)
        if pad.held:
            if self._idle_seconds >= 60:
                self.apply_settings()
            self._idle_seconds = 0
        self._ticks += 1
        if self._ticks > self.rate:
            self.strip.second(self._frames)
            self._ticks = 1
            self._frames = 0
            self._idle_seconds += 1
            if self._idle_seconds == 60 and self.has_backlight:
                set_backlight(BACKLIGHT[0])
        return pad

    def present(self) -> None:
        """Send what changed to the screen."""
        if stage.scroller:
            stage.scroller.send()
        stage.display.refresh()
        if self._ticks:
            self._frames += 1
        if stage.in_transition:
            stage.in_transition = False
            self.clock.restart()
            if self.speaker.output:
                self.speaker.output.resume()

    def frame(self) -> Pad:
        """Present, then tick: all the loop that a menu needs."""
        self.present()
        return self.tick()

    def save(self, name: bytes = b"", version: int = 0, data: bytes = b"") -> bool:
        """Store the settings, and a record if one is named. A failure shows, and returns False."""
        from lantern.core.pack import pack

        stage.transition()
        try:
            if not self.saves:
                from lantern.hw.saves import Saves

                self.saves = Saves(memoryview(sprites.SHARED))  # type: ignore[arg-type]
            elif sprites.shared_path:
                self.saves.load()
            if name:
                self.saves.put(name, version, data)
            game = (self.name or self.last_game).encode()
            if self.keeps_settings and not (
                self.levels() == self._stored_levels
                and self.saves.note_last_game(game, self.name == self.last_game)
            ):
                settings = (self.volume, self.brightness, game, int(self.scrolls))
                self.saves.put(SETTINGS, SETTINGS_VERSION, pack(settings))
            if self.saves.write():
                self.strip.mark_saved()
            self._stored_levels = self.levels()
            return True
        except OverflowError:
            self.strip.notice(b"Not saved: no room for it")
        except OSError as error:
            self.strip.notice(("Not saved: %s" % error).encode()[:32])
        finally:
            if sprites.shared_path:
                sprites.restore_shared()
        return False

    def leave(self, main_file: str | None = None) -> None:
        """End this VM, and start a game's main.py or else the launcher."""
        stage.transition()
        set_backlight(0)  # the terminal takes the screen in between
        if hw.holds_drive:
            # This spares the half second in which a bootloader waits for a second press of reset.
            microcontroller.on_next_reset(microcontroller.RunMode.NORMAL)
            microcontroller.reset()
        supervisor.set_next_code_file(main_file, reload_on_error=main_file is not None)
        supervisor.reload()
