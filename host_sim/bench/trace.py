"""What a run cost, frame by frame, whether it was modelled or emulated."""

import zlib
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from host_sim.budgets import BOARD_HEAP_KB
from host_sim.probe.recording import Recording
from host_sim.screen.panel import Panel
from lantern.core import HEIGHT

WARM_UP = 10  # frames of a plain program that are left out


@dataclass
class Frame:
    """From the end of one refresh to the end of the next. `ms` is work, and `wait_ms` the rest."""

    number: int
    ms: float
    refresh_ms: float
    pixels: int
    transition: bool
    sent: int = 0  # of the pixels, those that went to the bus without displayio
    wait_ms: float = 0
    picture: int | None = 0  # a checksum of the canvas, or None if that is all of one colour
    saved: bool = False


@dataclass
class Transition:
    ms: float = 0
    saved: bool = False


@dataclass
class Script:
    """One VM's run, for MicroPython to repeat: each tick's buttons, and if it may allocate."""

    main_file: str
    buttons: bytearray = field(default_factory=bytearray)
    may_allocate: bytearray = field(default_factory=bytearray)


@dataclass
class Trace:
    frames: list[Frame] = field(default_factory=list)
    scripts: list[Script] = field(default_factory=list)
    rate: int | None = None
    compiled: bool = True
    boot_ms: float | None = None
    launch_ms: float = 0
    dark_ms: float = 0  # the longest wait for a first picture
    quit_ms: float | None = None
    quit_by_reset: bool = False
    save: tuple[int, bytes] = (0, b"")  # its version and data, at the end
    error: str = ""
    recording: Recording | None = None
    nvm: bytes = b""  # at the start
    heap_kb: int = BOARD_HEAP_KB  # the board's
    frames_a_second: float | None = None  # from a second run, at the board's own speed
    # Nanoseconds by function: of the costliest frame and transition, and of all other frames.
    worst: dict[bool, tuple[Frame, dict[str, int]]] = field(default_factory=dict)
    total: Counter[str] = field(default_factory=Counter)
    # Only the emulator knows these.
    emulated: bool = False
    free_heap: int | None = None
    alloc_frames: int | None = None
    repeated_sound: int | None = None

    def add(self, frame: Frame, cost: dict[str, int]) -> None:
        self.frames.append(frame)
        if frame.transition not in self.worst or frame.ms > self.worst[frame.transition][0].ms:
            self.worst[frame.transition] = (frame, cost)
        if not frame.transition:
            self.total.update(cost)

    def transitions(self) -> list[Transition]:
        """Join the frames that lie between one picture and the next. A blank screen is none."""
        found: list[Transition] = []
        shown: int | None = None
        going_on = False
        for frame in self.frames:
            if frame.transition or (going_on and shown is None):
                if not going_on:
                    found.append(Transition())
                found[-1].ms += frame.wait_ms + frame.ms
                found[-1].saved |= frame.saved
                going_on = frame.picture in (None, shown)
            else:
                going_on = False
            shown = frame.picture
        return found


def picture_on(panel: Panel) -> int | None:
    """Return a Frame's `picture`. The console's strip is left out: it changes by itself."""
    x, y, width, height = panel.window
    rows = HEIGHT if height == HEIGHT + 8 else height
    whole = np.frombuffer(panel.surface.get_buffer().raw, np.uint32)
    pixels = whole.reshape(panel.surface.height, -1)[y : y + rows, x : x + width].ravel()
    return None if (pixels == pixels[0]).all() else zlib.crc32(pixels.data)
