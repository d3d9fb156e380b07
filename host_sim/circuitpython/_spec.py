"""The description of a board that the stand-ins go by."""

from __future__ import annotations

from host_sim.budgets import BOARD_HEAP_KB

_HEAP_KB = {"samd": BOARD_HEAP_KB, "rp2": 155, "esp": 8000}


class Lcd:
    """A panel, and how the board's own start-up code leaves it.

    `pins` names the clock, data, command, chip select, reset and backlight, or has `-` for one
    that is not wired. `mhz` is what that code asks of the bus. With the address `mode`, which
    command 0x36 sets, the picture is the right way up and has the right colours. A `rotation`
    is displayio's, and None is for a board that does not set the panel up at all.
    """

    def __init__(
        self,
        size: tuple[int, int],
        pins: str,
        mhz: int,
        mode: int,
        *,
        inverted: bool = False,
        offsets: tuple[int, int] = (0, 0),
        rotation: int | None = 0,
    ) -> None:
        self.size = size
        self.pins = pins.split()
        self.mhz = mhz
        self.mode = mode
        self.inverted = inverted
        self.offsets = offsets  # the address of its first visible pixel
        self.rotation = rotation


class Window:
    """The part of the panel that displayio draws on. It outlasts a VM."""

    def __init__(
        self, area: tuple[int, int, int, int], mhz: int, has_backlight: bool, rotation: int = 0
    ) -> None:
        self.x, self.y, self.width, self.height = area
        self.mhz = mhz
        self.has_backlight = has_backlight
        self.rotation = rotation
        self.is_primary = False  # whether `supervisor.runtime.display` gives it


class Spec:
    """`pins` lists names, with `=` between those of one pin. `switches` are low when pressed."""

    def __init__(
        self,
        lcd: Lcd,
        port: str,
        pins: str,
        *,
        switches: dict[str, int] | None = None,
        shift_keys: tuple[int, ...] = (),
        shift_pins: str = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH",
        analog: dict[str, str] | None = None,
        divider: int = 1,
        speaker: str = "",
        enable: str = "",
        lacks: str = "",
    ) -> None:
        self.lcd = lcd
        self.width, self.height = lcd.size
        self.port = port
        self.switches = switches or {}
        named = pins.replace("=", " ").split() + ["-"]
        self.pins = " ".join([pins] + [n for n in lcd.pins + list(self.switches) if n not in named])
        self.shift_keys = shift_keys
        self.shift_pins = shift_pins.split()
        self.analog = analog or {}  # pin: "x", "y" or "battery"
        self.divider = divider
        self.speaker = speaker
        self.enable = enable
        self.lacks = lacks.split()
        self.nvm_size = 4096 if port == "rp2" else 8192
        self.heap_kb = _HEAP_KB[port]

    def first_window(self) -> Window | None:
        """Return the display that is there at power-on."""
        lcd = self.lcd
        if lcd.rotation is None:
            return None
        window = Window((0, 0, self.width, self.height), lcd.mhz, lcd.pins[5] != "-", lcd.rotation)
        window.is_primary = True
        return window
