"""What a PyGamer takes to find, read and load files and to collect garbage, in nanoseconds.

docs/performance.md has the method.
"""

import io
import posixpath
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

from host_sim.device import mpy, whole
from host_sim.device.layout import Layout

LOOK_UP = 85_000
PATH_PART = 30_000
FOLDER_ENTRY = 8_000  # for each file that a look-up passes
LISTED_NAME = 90_000
READ = 8_000
READ_BYTE = 130
LINE_BYTE = 5_500  # readline asks the file system for one byte at a time

MPY_FILE = 100_000
MPY_BYTE = 1_520
CODE_BYTE = 12_000
COMMENT_BYTE = 1_700
# Every name that is loaded, and every str that is made, is sought among the names known so far.
NAME = 16_000
NEW_STR = 50_000
KNOWN_NAME = 78
SOURCE_SEARCHES = 2  # for each word of source

COLLECTION = 100_000
# Compiled code that is loaded, and the names so far, stand for all that is alive.
COLLECTION_BYTE = 75
COLLECTION_NAME = 4_500
GAP_BYTE = 6
COMPILED_SHARE = 0.42  # of the size of source

_COMMENTS = re.compile(rb'""".*?"""|#[^\n]*', re.DOTALL)

Charge = Callable[[str, int], None]


class LoadCost:
    """It follows one VM, whose costs grow with what that has loaded."""

    def __init__(self, layout: Layout, charge: Charge) -> None:
        self._layout = layout
        self._charge = charge
        self._names: set[bytes] = set()
        self._sizes: dict[str, int] = {}  # by module

    def look_up(self, path: str, found: bool = True) -> None:
        entries = len(self._layout.names(posixpath.dirname(path)))
        passed = entries // 2 if found else entries
        parts = path.strip("/").count("/") + 1
        self._charge("files", LOOK_UP + PATH_PART * parts + FOLDER_ENTRY * passed)

    def list_folder(self, path: str) -> None:
        self.look_up(path)
        self._charge("files", LISTED_NAME * len(self._layout.names(path)))

    def is_joined(self, path: str) -> bool:
        """Whether a board finds that module's code in another's file, and so never imports it."""
        return path.lstrip("/").startswith("games/") and whole.JOINED in (
            self._layout.compiled_form(path) or b""
        )

    def find_module(self, stem: str) -> None:
        """A board tries a folder, a .py and an .mpy, in that order."""
        if self.is_joined(stem + ".py"):
            return
        found = self._layout.is_dir(stem)
        self.look_up(stem, found)
        if not found:
            self.look_up(stem + ".py", found=False)
            self.look_up(
                stem + ".mpy", any(self._layout.find(stem + end) for end in (".py", ".mpy"))
            )

    def load(self, module: str, path: str, source: bytes) -> None:
        if self.is_joined(path):
            return
        self.look_up(path)
        search = KNOWN_NAME * len(self._names)
        if compiled := self._layout.compiled_form(path):
            names, constants = mpy.names_in(compiled)
            cost = MPY_FILE + MPY_BYTE * len(compiled) + (NAME + search) * (len(names) + constants)
            self._charge("loading", cost)
            self._sizes[module] = len(compiled)
        else:
            code = _COMMENTS.sub(b"", source)
            names = re.findall(rb"[A-Za-z_]\w*", code)
            cost = CODE_BYTE * len(code) + COMMENT_BYTE * (len(source) - len(code))
            self._charge("compiling", cost + SOURCE_SEARCHES * search * len(names))
            self._sizes[module] = round(len(source) * COMPILED_SHARE)
        self._names.update(names)

    def import_name(self, name: str) -> None:
        """Each part of a dotted name is sought twice, even if the module is there already."""
        searches = 2 * (name.count(".") + 1)
        self._charge("loading", searches * (NAME + KNOWN_NAME * len(self._names)))

    def new_str(self) -> int:
        return NEW_STR + KNOWN_NAME * len(self._names)

    def collection(self, modules: Collection[str]) -> int:
        """Return the price of one, with these modules loaded."""
        code = COLLECTION_BYTE * self._alive(modules)
        return COLLECTION + code + COLLECTION_NAME * len(self._names)

    def gap_search(self, modules: Iterable[str]) -> int:
        """Return the price of finding room for an object of several blocks."""
        return GAP_BYTE * self._alive(modules)

    def _alive(self, modules: Iterable[str]) -> int:
        return sum(self._sizes.get(module, 0) for module in (*modules, "__main__"))


class PricedFile(io.BytesIO):
    """A file that was opened for reading."""

    def __init__(self, data: bytes, charge: Charge) -> None:
        super().__init__(data)
        self._charge = charge

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        self._charge("files", READ + READ_BYTE * len(data))
        return data

    def read1(self, size: int | None = -1) -> bytes:
        """TextIOWrapper calls this, and text is mostly read by lines."""
        return self._by_bytes(super().read(size))

    def readinto(self, buffer: Any) -> int:
        count = super().readinto(buffer)
        self._charge("files", READ + READ_BYTE * count)
        return count

    def readline(self, size: int | None = -1) -> bytes:
        return self._by_bytes(super().readline(size))

    def __next__(self) -> bytes:
        return self._by_bytes(super().__next__())

    def _by_bytes(self, data: bytes) -> bytes:
        self._charge("files", READ + LINE_BYTE * len(data))
        return data
