"""Where `lantern saves` finds records: a laptop's folder, a board's drive, or a backup."""

import contextlib
import itertools
import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from host_sim import files
from host_sim.device.flash import SAVE_FILE, SAVE_FILE_SIZE
from host_sim.device.layout import Layout
from host_sim.errors import UserError
from host_sim.saves.contents import Contents
from host_sim.saves.folder import FILE, NVM, SaveFolder, user_folder
from host_sim.saves.slots import SLOT_SIZE, archive_of, image_in
from lantern.core import toml
from lantern.hw.storage.archive import MAGIC, SETTINGS, SLOTS
from lantern.hw.storage.report import OLDER, UNNAMED, describe, owner_of


class Place:
    """A folder with saves.bin or nvm.bin, or one such file. This kind is only read."""

    unseen = ""  # a sentence about what is out of sight

    def __init__(self, path: Path) -> None:
        self.path = path
        self.layout = Layout()

    def files(self) -> dict[str, bytes]:
        if self.path.is_dir():
            return _read_those_present({FILE: self.path / FILE, NVM: self.path / NVM})
        data = _read(self.path)
        return {NVM if data[:3] == MAGIC[:3] else FILE: data}

    def contents(self) -> Contents:
        found = self.files()
        return Contents(found.get(FILE), found.get(NVM), self.layout.games())

    def title(self, name: bytes) -> str:
        """Return the title of the game that a record belongs to, or "" if that is not here."""
        if name == SETTINGS:
            return "Console settings"
        manifest = self.layout.find(f"/games/{shown(name)}/game.toml")
        try:
            return str(toml.read(str(manifest)).get("title", "")) if manifest else ""
        except ValueError:
            return ""

    def trouble(self, contents: Contents) -> list[str]:
        """Return all that is wrong with these `contents`, in sentences."""
        news = contents.report.news
        names = {entry[1:] for entry in news}
        titles = {}
        for name in names:
            game = owner_of(name)
            title = f"{self.title(game)} ({shown(game)})" if self.title(game) else shown(game)
            titles[name] = title if game == name else f"the medals and card of {title}"
        sentences = describe(news, titles)
        if contents.is_cut:
            sentences.append(
                f"{FILE} is not {SAVE_FILE_SIZE} bytes long: run lantern saves repair."
            )
        if contents.too_new:
            sentences.append("A newer Lantern's saves are here, which this one cannot read.")
        return sentences


class Home(Place):
    """A place that is played from, and so can be changed."""

    backups: Path

    def held(self, names: Iterable[bytes] = ()) -> contextlib.AbstractContextManager[None]:
        """Keep others from writing, and from playing the games of those `names`."""
        return contextlib.nullcontext()

    def store(self, contents: Contents) -> Path | None:
        """Back up the files as they are, and then replace them. Return the backup's folder."""
        file, backup = contents.as_file(isinstance(self, MountedDrive)), None
        if found := self.files():
            stamp = time.strftime("%Y-%m-%d-%H%M%S")
            folders = (self.backups / f"{stamp}-{number}" for number in itertools.count(1))
            backup = next(folder for folder in folders if not folder.exists())
            backup.mkdir(parents=True)
            for name, data in found.items():
                SaveFolder(backup).write(name, data)
        self._write(file)
        return backup

    def _write(self, file: bytes) -> None:
        raise NotImplementedError


class Laptop(Home):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.backups = path / "backups"
        self._folder = SaveFolder(path)

    def files(self) -> dict[str, bytes]:
        return _read_those_present({FILE: self.path / FILE, NVM: self.path / NVM})

    @contextlib.contextmanager
    def held(self, names: Iterable[bytes] = ()) -> Iterator[None]:
        with contextlib.ExitStack() as locks:
            for name in map(shown, set(map(owner_of, names)) - {SETTINGS}):
                if not locks.enter_context(self._folder.claim(name)):
                    raise UserError(f"{name} is open in a window, which would undo this: close it")
            locks.enter_context(self._folder.lock)
            yield

    def _write(self, file: bytes) -> None:
        self._folder.write(FILE, file)
        (self.path / NVM).unlink(missing_ok=True)  # the file has all that it held


class MountedDrive(Home):
    unseen = (
        "A computer cannot see the board's nvm, where it saves while USB is attached. "
        "To bring those saves here, let any game save on battery."
    )

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.layout = Layout(path)
        if not self.layout.has_lantern():
            raise UserError(f"{path} is not a drive with Lantern on it")
        self.backups = user_folder() / "backups"
        self._file = path / SAVE_FILE[1:]

    def files(self) -> dict[str, bytes]:
        return _read_those_present({FILE: self._file})

    def trouble(self, contents: Contents) -> list[str]:
        """The board may go back to nvm for what the file has lost, and any game may be there."""
        if UNNAMED in contents.report.news:
            for name in sorted(set(map(str.encode, self.layout.games())) - set(contents.records())):
                contents.report.tell(OLDER, name)
        return super().trouble(contents)

    def _write(self, file: bytes) -> None:
        """In place and a slot at a time, so that a cable that is pulled leaves one whole."""
        self._file.parent.mkdir(exist_ok=True)
        self._file.touch()
        old = self._file.read_bytes()
        with open(self._file, "r+b") as stream:
            stream.truncate(SAVE_FILE_SIZE)
            for slot in sorted(SLOTS, key=lambda at: archive_of(image_in(old, at)).sequence):
                stream.seek(slot)
                stream.write(file[slot : slot + SLOT_SIZE])
                stream.flush()
                os.fsync(stream.fileno())


def find(path: Path) -> Place:
    """Return whatever is at a path, to read from."""
    return MountedDrive(path) if (path / SAVE_FILE[1:]).is_file() else Place(path)


def shown(name: bytes) -> str:
    """Return a record's name, with nothing in it that a terminal or a path would act on."""
    text = name.decode(errors="replace")
    return "".join(c if c.isprintable() and c not in "/\\" else "?" for c in text)


def _read_those_present(paths: dict[str, Path]) -> dict[str, bytes]:
    return {name: _read(path) for name, path in paths.items() if path.exists()}


def _read(path: Path) -> bytes:
    return files.read(path, files.MB, "a save file")
