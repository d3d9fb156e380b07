"""The two places that hold saves, modelled step by step so that power can fail at any one."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from host_sim.errors import UserError
from host_sim.saves.folder import FILE, NVM, SaveFolder
from lantern.hw.storage import archive

SAVE_FILE, SAVE_FILE_SIZE = archive.PATH, archive.FILE_SIZE

_BLOCK = 512
_SECTOR = 4096
_SECTOR_NS = 60_000_000
_NVM_SIZE = 8192
_NVM_NS = 75_000_000


class PowerCut(BaseException):
    """The power failed. Nothing that the program does from here on has any effect."""


class Flash:
    """What outlasts the power switch: nvm, and the save file if the drive has one.

    With a `folder`, both are kept there as files. `skew` is how far into an erase sector the
    save file starts: a drive's clusters are not aligned with them.
    """

    def __init__(self, folder: Path | None = None, skew: int = 512) -> None:
        self.nvm = bytearray(b"\xff" * _NVM_SIZE)
        self.file: bytearray | None = None
        self.directory_lost = False
        self.steps = 0  # erases and page writes so far
        self.cut_at: int | None = None  # the step during which the power fails
        self.failing = False  # if set, every write reports an error
        self.charge: Callable[[str, int], None] = lambda what, nanoseconds: None
        self.folder = SaveFolder(folder) if folder else None
        self.private = False  # if set, the folder is neither read again nor written
        self._skew = skew
        self._dead = self._installed = self._refused = False
        self._cached: tuple[int, bytearray] | None = None  # the driver holds one sector in RAM
        self._seen: dict[str, bytes | None] = {}  # the folder's files, as last read or written
        if self.folder:
            try:
                with self.folder.lock:
                    self._read_folder(self.folder)
            except OSError as error:
                cause = error.strerror or "another program has it locked"
                raise UserError(f"cannot keep saves in {folder}: {cause}") from None

    def install_file(self) -> None:
        """Do what `lantern deploy` does: make an empty save file, only if there is none."""
        self._installed = True
        if self.file is None and not self.directory_lost:
            self.file = bytearray(SAVE_FILE_SIZE)

    @property
    def held(self) -> bool:
        return bool(self.folder and self.folder.lock.is_locked)

    def hold(self) -> None:
        """Lock the folder, and take in what others have written to it. Each read starts so.

        The firmware reads the archive afresh for every save, within one frame. So as long as the
        lock lasts until that frame ends, no window writes over another's records.
        """
        if self.folder and not (self.held or self.private or self._refused):
            try:
                self.folder.lock.acquire()
                self._read_folder(self.folder)
            except OSError:
                self.let_go()
                self._refused = True  # so this frame's write fails, and the console says so

    def let_go(self) -> None:
        self._refused = False
        if self.folder:
            self.folder.lock.release(force=True)

    def power_on(self) -> None:
        self._dead = False
        self._cached = None

    def write_nvm(self, start: int, data: bytes, size: int, port: str) -> None:
        """A SAMD51 erases all of nvm for any write; an RP2040 only if the range is not blank."""
        if self.failing:
            raise RuntimeError("Unable to write to nvm.")
        self.hold()
        self.charge("flash write", _NVM_NS)
        image = self.nvm[:size]
        blank = port == "rp2" and image[start : start + len(data)] == b"\xff" * len(data)
        image[start : start + len(data)] = data
        self._program(self.nvm, 0, image, erase=not blank)
        if not self._store(NVM, self.nvm):
            raise RuntimeError("Unable to write to nvm.")

    def write_block(self, at: int, block: bytes) -> None:
        """Hand one 512-byte block of the save file to the flash driver."""
        self.hold()
        assert self.file is not None
        if self.failing:
            raise OSError(5, "Input/output error")
        sector = (at + self._skew) // _SECTOR * _SECTOR - self._skew
        if sector < 0 or sector + _SECTOR > len(self.file):
            raise NotImplementedError("this block shares an erase sector with other files")
        if not self._cached or self._cached[0] != sector:
            if self.file[at : at + 4] == b"\xff" * 4:  # the driver takes it for erased
                self._program(self.file, at, block, erase=False)
                return
            self.sync()
            self._cached = (sector, self.file[sector : sector + _SECTOR])
        self._cached[1][at - sector : at - sector + _BLOCK] = block

    def sync(self) -> None:
        self.hold()
        if self._cached and self.file:
            self.charge("flash write", _SECTOR_NS)
            (sector, image), self._cached = self._cached, None
            self._program(self.file, sector, image, erase=True)
        if self.file and not self._store(FILE, self.file):
            raise OSError(5, "Input/output error")

    def rewrite_directory(self) -> None:
        """Closing a written file does this. A cut half-way loses the file, and its neighbours."""
        self.sync()
        self.charge("flash write", _SECTOR_NS)
        if not self._dead:
            kept, self.file, self.directory_lost = self.file, None, True
            self._program(bytearray(_SECTOR), 0, bytes(_SECTOR), erase=True)
            self.file, self.directory_lost = kept, False

    def _program(self, memory: bytearray, at: int, image: bytes | bytearray, erase: bool) -> None:
        """Erasing sets bits, and programming can only clear them."""
        if erase:
            for half in (0, len(image) // 2):
                self._step()
                memory[at + half : at + half + len(image) // 2] = b"\xff" * (len(image) // 2)
        for page in range(0, len(image), 256):
            self._step()
            span = slice(at + page, at + page + 256)
            bits = int.from_bytes(memory[span]) & int.from_bytes(image[page : page + 256])
            memory[span] = bits.to_bytes(256)

    def _step(self) -> None:
        if self._dead or self.steps == self.cut_at:
            self._dead = True
            self.cut_at = None
            raise PowerCut
        self.steps += 1

    def _read_folder(self, folder: SaveFolder) -> None:
        found = {name: folder.read(name) for name in (NVM, FILE)}
        if found != self._seen:
            self._seen, file = found, found[FILE]
            self.nvm[:] = (found[NVM] or b"")[:_NVM_SIZE].ljust(_NVM_SIZE, b"\xff")
            self.file = None if file is None else bytearray(file)
            if self._installed:
                self.install_file()

    def _store(self, name: str, data: bytearray) -> bool:
        if not self.folder or bytes(data) == self._seen.get(name):
            return True
        if self.held:
            with contextlib.suppress(OSError):
                self.folder.write(name, data)
                self._seen[name] = bytes(data)
                return True
        self._seen = {}  # the next read brings back what the folder has
        return self.private


class SaveFile:
    """The save file, opened for writing. As in FatFs, only whole blocks bypass its buffer."""

    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self._at = 0
        self._partial: dict[int, bytearray] = {}
        self._written = False

    def seek(self, at: int) -> int:
        self._at = at
        return at

    def write(self, data: bytes) -> int:
        assert self._flash.file is not None
        rest = bytes(data)
        while rest:
            offset = self._at % _BLOCK
            start, piece = self._at - offset, rest[: _BLOCK - offset]
            if len(piece) == _BLOCK:
                self._flash.write_block(start, piece)
            else:
                block = self._partial.setdefault(start, self._flash.file[start : start + _BLOCK])
                block[offset : offset + len(piece)] = piece
            self._written = True
            self._at += len(piece)
            rest = rest[len(piece) :]
        return len(data)

    def flush(self) -> None:
        while self._partial:
            start, block = self._partial.popitem()
            self._flash.write_block(start, bytes(block))
        if self._written:
            self._written = False
            self._flash.rewrite_directory()

    close = flush

    def __enter__(self) -> "SaveFile":
        return self

    def __exit__(self, *details: object) -> None:
        self.close()


class Nvm:
    """What `microcontroller.nvm` reads and writes."""

    def __init__(self, flash: Flash, size: int, port: str) -> None:
        self._flash = flash
        self._size = size
        self._port = port

    def read(self, start: int, stop: int) -> bytearray:
        self._flash.hold()
        return self._flash.nvm[start:stop]

    def write(self, start: int, data: bytes) -> None:
        self._flash.write_nvm(start, bytes(data), self._size, self._port)
