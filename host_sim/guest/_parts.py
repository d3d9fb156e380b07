"""What only a guest uses of a board. It lasts as long as one VM."""

from collections.abc import Callable
from typing import Any

from host_sim.circuitpython import _machine
from host_sim.guest._accelerometer import Accelerometer
from host_sim.guest.terminalio import full_screen
from host_sim.screen.panel import Panel

_NAMES_AND_CHIPS = {
    "pygamer": ("Adafruit PyGamer", "samd51j19"),
    "pybadge": ("Adafruit Pybadge", "samd51j19"),
    "pimoroni_picosystem": ("Pimoroni PicoSystem", "rp2040"),
    "pajenicko_picopad": ("Pajenicko PicoPad", "rp2040"),
    "seeeduino_wio_terminal": ("Seeeduino Wio Terminal", "samd51p19"),
    "ugame22": ("uGame22", "rp2040"),
    "deshipu_ugame_s3": ("uGame S3", "ESP32S3"),
    "hack_club_sprig": ("Hack Club Sprig", "rp2040"),
}

_ACCELEROMETERS = {"pygamer": 0x19, "pybadge": 0x18}


class Parts:
    """`clock` gives the nanoseconds so far, and `write` sends text to the serial port."""

    def __init__(
        self, board_id: str, panel: Panel, clock: Callable[[], int], write: Callable[[str], None]
    ) -> None:
        self.panel = panel
        self.clock = clock
        self.write = write
        self.terminal_group, self.terminal = full_screen(*panel.surface.get_size())
        self.board: dict[str, Any] = {}  # the names of the `board` module, once it is imported
        self.display_released = False
        self.neopixels: dict[str, bytes] = {}  # by pin: green, red and blue for each
        self.i2c: dict[int, Accelerometer] = {}  # by address
        if board_id in _ACCELEROMETERS:
            self.i2c[_ACCELEROMETERS[board_id]] = Accelerometer()
        self.shift_register = 0  # the next button is its lowest bit
        self.seconds_ahead = 0  # by which the calendar was set


def current() -> Parts:
    """Return those of the board that is running."""
    parts: Parts = _machine.machine.parts  # type: ignore[attr-defined]
    return parts


def name_and_chip() -> tuple[str, str]:
    machine = _machine.machine
    return _NAMES_AND_CHIPS.get(machine.board_id, (machine.board_id, machine.spec.port))


def description() -> str:
    """Return what that board calls itself."""
    return "{} with {}".format(*name_and_chip())
