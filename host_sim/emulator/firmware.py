"""Read a firmware image: .uf2, .bin, or .elf, which alone has names for its C functions."""

import io
import struct
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from host_sim.errors import UserError

FLASH_SIZE = 0x80000
START = 0x4000  # the bootloader, which is not emulated, comes before
RAM, RAM_SIZE = 0x20000000, 0x30000

_LARGEST_FILE = 64 << 20  # an .elf with all its debugging data has about 10 MB


class Firmware:
    """`flash` is the chip's memory with the image in it. `functions` is empty but for an .elf."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.functions: dict[str, int] = {}
        self.flash = bytearray(b"\xff" * FLASH_SIZE)
        try:
            with path.open("rb") as file:
                data = file.read(_LARGEST_FILE)
            for address, piece in self._pieces(data):
                if address + len(piece) > FLASH_SIZE:
                    raise UserError(f"{path} is not a PyGamer's firmware: it does not fit the chip")
                self.flash[address : address + len(piece)] = piece
        except OSError as error:
            raise UserError(f"cannot read {path}: {error.strerror}") from None
        except (ELFError, struct.error):
            raise UserError(f"{path} is damaged or cut short") from None
        self.flash[:START] = b"\xff" * START  # an .elf may put its own header there
        stack, entry = struct.unpack_from("<II", self.flash, START)
        if not (RAM < stack <= RAM + RAM_SIZE and START < entry < FLASH_SIZE):
            raise UserError(f"{path} is not a PyGamer's firmware, as a .uf2, .bin or .elf")
        self._names = sorted(self.functions, key=self.functions.__getitem__)
        self._starts = sorted(self.functions.values())

    def _pieces(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        if data.startswith(b"\x7fELF"):
            yield from self._read_elf(ELFFile(io.BytesIO(data)))
        elif data.startswith(b"UF2\n"):
            if len(data) < 512 * struct.unpack_from("<I", data, 24)[0]:
                raise UserError(f"{self.path} is cut short")
            for at in range(0, len(data), 512):
                address, size = struct.unpack_from("<II", data, at + 12)
                yield address, data[at + 32 : at + 32 + size]
        else:
            yield START, data

    def _read_elf(self, elf: ELFFile) -> Iterator[tuple[int, bytes]]:
        for segment in elf.iter_segments("PT_LOAD"):
            if segment["p_filesz"]:
                yield segment["p_paddr"], segment.data()
        table = elf.get_section_by_name(".symtab")
        if isinstance(table, SymbolTableSection):
            for symbol in table.iter_symbols():
                if symbol["st_info"]["type"] == "STT_FUNC":
                    self.functions[symbol.name] = symbol["st_value"] & ~1

    def find(self, name: str) -> int | None:
        """Return a function's address, whatever suffix the linker gave its name."""
        return next((at for full, at in self.functions.items() if full.split(".")[0] == name), None)

    def name_of(self, address: int) -> str:
        index = bisect_right(self._starts, address)
        return self._names[index - 1].split(".")[0] if index else hex(address)
