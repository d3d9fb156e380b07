"""What every screen of the shell and every game runs on: tick, present and leave."""

from __future__ import annotations

import gc
import sys

import displayio
import microcontroller
import supervisor

import __main__
from lantern import hw
from lantern.core.pad import Pad
from lantern.gfx import stage
from lantern.shell import modules
from lantern.shell.clock import Clock
from lantern.shell.strip import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from lantern.core.rules import Rules
    from lantern.hw.battery import Battery
    from lantern.hw.buttons import Buttons
    from lantern.hw.sound.speaker import Speaker
    from lantern.shell.awards import Awards

    class View(Protocol):
        def draw(self) -> None: ...


BACKLIGHT = (0.03, 0.1, 0.25, 0.45, 0.7, 1.0)  # 0 is for an idle console, then brightness 1 to 5


def running() -> Console | None:
    """Return this VM's console, once there is one.

    It is kept in `__main__`, which the collector visits after all other modules. If one of those
    led to the game's data, the collector's stack would overflow and it would take twice as long.
    """
    return getattr(__main__, "console", None)


def set_backlight(level: float) -> bool:
    """Set the backlight from 0 to 1, and return whether the board has one."""
    try:
        stage.display.brightness = level
    except (RuntimeError, AttributeError):  # it has no backlight, or there is no display
        return False
    return True


class Settings:
    """What the owner has chosen."""

    def __init__(self) -> None:
        self.volume, self.brightness = 3, 5
        self.last_game = ""
        self.scrolls, self.shows_rate = True, False
        self.canvas = 0  # or `canvas.LARGE` or `canvas.SHARP`
        self.changed = False  # since they were stored
        self.readable = True  # if not, the stored ones are left as they are


class Console:
    """`name` is the running game's folder, or "" in the launcher."""

    # For a large game in a copy of the source, on a small heap. There is then no sound, and medals
    # and settings wait, unannounced, for the game's next save.
    is_cramped = False

    def __init__(
        self,
        name: str,
        rate: int,
        settings: Settings,
        buttons: Buttons,
        battery: Battery | None,
        speaker: Speaker,
        save_memory: bytearray,
    ) -> None:
        self.name, self.rate = name, rate
        self.settings = settings
        self.buttons, self.battery = buttons, battery
        self.save_memory = save_memory  # set aside, so that a save needs no large gap in the heap
        self.title, self.controls = "Lantern", b""
        self.game: Rules | None = None
        self.awards: Awards | None = None  # if it has medals
        self.save_problem = ""  # why the game's record was not read, and is left as it is
        self.preparing = False  # whether a progress bar is on show
        self.spare_views: Callable[[int], None] | None = None  # frees so many KB for the compiler
        self.speaker = speaker
        self.amplifier: object = None  # its pin must not be collected
        self.pad = Pad(rate)
        self.clock = Clock(rate)
        self.strip = Strip(battery)
        self._ticks = self._frames = self._idle_seconds = self.shade = 0
        self.has_backlight = set_backlight(BACKLIGHT[settings.brightness])
        __main__.console = self

    def apply_settings(self) -> None:
        """Put the volume and the brightness into effect."""
        if self.speaker.output:
            self.speaker.output.set_volume(self.settings.volume)
        if self.has_backlight:
            set_backlight(BACKLIGHT[self.settings.brightness])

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
            self.strip.second(self._frames if self.settings.shows_rate else 0)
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
        if stage.shade or self.shade:
            self.shade, stage.shade = stage.shade, 0
            level = self.settings.brightness - self.shade
            if self.has_backlight:
                set_backlight(BACKLIGHT[level] if level >= 0 else 0)
        if self._ticks:
            self._frames += 1
        if stage.in_transition:
            stage.in_transition = False
            self.clock.restart()
            if self.speaker.output:
                self.speaker.output.resume()

    def make_room(self, needed: int, to_compile: int) -> bool:
        """Before code is imported: collect garbage, and return whether under `needed` KB are free.

        The scroller's code then goes: it has no work in a transition, and its World imports it
        again. In a copy of the source the views go, until `to_compile` kilobytes are free.
        """
        gc.collect()
        if self.spare_views:
            self.spare_views(to_compile)
        elif gc.mem_free() < needed * 1024:  # type: ignore[attr-defined]
            stage.scroller = None
            modules.unload_all([name for name in sys.modules if ".scroller." in name])
            return True
        return False

    def leave(self, main_file: str | None = None) -> None:
        """End this VM, and start a game's main.py or else the launcher."""
        stage.transition()
        set_backlight(0)  # CircuitPython takes the screen in between
        if hw.holds_drive:
            # This spares the half second in which a bootloader waits for a second press of reset.
            microcontroller.on_next_reset(microcontroller.RunMode.NORMAL)
            microcontroller.reset()
        for layer in displayio.CIRCUITPYTHON_TERMINAL:  # it is drawn far sooner if hidden
            layer.hidden = True
        supervisor.set_next_code_file(main_file, reload_on_error=main_file is not None)
        supervisor.reload()
