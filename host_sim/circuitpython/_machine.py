"""The hardware behind the stand-ins."""

from __future__ import annotations

from ._described import spec_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._spec import Window


class Reload(BaseException):
    """The program asked for a fresh VM."""


class Reset(BaseException):
    """The program asked for a hard reset."""


class Machine:
    """A board with no screen, speaker or drive. A subclass adds those for its own Python.

    `table` is its table of boards.toml, which is needed only for a board that `_boards` lacks.
    """

    def __init__(
        self, board_id: str, seed: int = 0, usb: bool = False, table: dict[str, Any] | None = None
    ) -> None:
        self.board_id = board_id
        self.spec = spec_of(board_id, table)
        self.seed = seed  # what os.urandom gives first in each VM
        self.usb = usb
        self.heap_kb = self.spec.heap_kb  # what `gc` reports, which a program may go by
        self.battery_mv = 3900
        self.stick_rest = [33400, 32100]  # real sticks rest a little off the middle
        self.stick: list[int] | None = None  # exact readings, in place of those from `held`
        self.held = 0
        self.painter: Any = None  # does the pixel work of bitmaptools
        self.mixer: Any = None  # turns notes into samples
        self.drive: Any = None
        self.nvm: Any = None
        self.display: Any = None
        self.power_on()

    def power_on(self) -> None:
        """Forget all that a hard reset forgets."""
        self.ms = 0  # since power-on
        self.brightness: float = 1.0
        self.window: Window | None = self.spec.first_window()
        self.autoreload = True
        self.writable = self.terminal_hidden = False
        self.next_file: str | None = None
        self.reload_on_error = self.reload_on_success = False
        self.previous_traceback: str | None = None
        self.new_vm()

    def new_vm(self) -> None:
        """Forget all that a reload forgets."""
        self.claimed: set[str] = set(self.spec.lcd.pins if self.window else ())
        self.levels: dict[str, bool] = {}
        self.scanners: list[Any] = []
        self.random_bytes = 0
        self.sounding = False

    def set_buttons(self, held: int) -> None:
        """Press exactly the buttons of a `lantern.core.pad` mask."""
        if held != self.held:
            self.held = held
            for scanner in self.scanners:
                scanner._scan(held)

    def claim(self, name: str) -> None:
        if name in self.claimed:
            raise ValueError(name + " in use")
        self.claimed.add(name)

    def charge(self, what: str, nanoseconds: int) -> None:
        """Count the time that a native call takes on a PyGamer."""

    def send_cost(self, length: int) -> int:
        """Return the nanoseconds that a command of so many bytes takes on the display's bus."""
        return 0

    def window_opened(self, waits_ms: int) -> None:
        """Note that the program has set the panel up anew, which took so long."""

    def now(self) -> int:
        """Return the milliseconds since power-on."""
        return self.ms

    def sleep(self, seconds: float) -> None:
        raise NotImplementedError

    def refresh(self) -> Any:
        """Draw the display's root group, which ends a frame."""
        raise NotImplementedError

    def write_pixels(self, x1: int, y1: int, x2: int, y2: int, data: Any) -> None:
        """Fill a rectangle of the panel with RGB565, high byte first."""

    def fill_row(self, y: int, buffer: bytearray) -> None:
        """Compose a row of the display into a buffer, which keeps what no layer covers."""

    def collect(self) -> None:
        """Note that the program ran the garbage collector."""

    def allocate(self) -> None:
        """Note that a native object was made which takes several blocks of the heap."""

    def free_heap(self) -> int:
        return self.heap_kb * 1024

    def format_exception(self, error: BaseException) -> str:
        raise NotImplementedError

    def report(self, text: str) -> None:
        """Send a traceback to the serial port."""
        print(text, end="")

    def terminal_glyphs(self, atlas: Any) -> None:
        """Draw the terminal font's 95 glyphs into a bitmap."""


machine: Machine = Machine("pygamer")  # whoever runs device code puts its own here first
