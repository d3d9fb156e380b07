"""What is on CIRCUITPY: which folders of this computer it is made of."""

import codecs
import contextlib
import os
import posixpath
import re
from collections.abc import Collection
from fnmatch import fnmatchcase
from pathlib import Path

from host_sim.convert import edited
from host_sim.device import game_files, lending, mpy, sounds, whole
from host_sim.device.compiler import Compiler
from host_sim.errors import UserError
from host_sim.paths import FIRMWARE, installed

MAIN_FILES = ("code.txt", "code.py", "main.py", "main.txt")

_LAPTOP_ONLY = ("*.pyc", "*~", "*.bak", "*.orig", "*/Thumbs.db", "*/desktop.ini", "*/py.typed")
# The launcher needs only `label`, and the rest would take 60 KB of a small drive.
_UNUSED_BY_LANTERN = (
    "/lib/adafruit_display_text/*_label.py",
    "/lib/adafruit_display_text/text_box.py",
)


class Layout:
    """Which file or folder of this computer is at each path of the drive."""

    def __init__(self, folder: Path | None = None) -> None:
        """With no folder, the drive is what `lantern deploy` would make of the firmware."""
        self.folder = folder
        self._compilers: dict[str, Compiler] = {}  # by the folder of a large game
        self.compiles = folder is None and mpy.has_compiler()  # so its .py files stand for .mpy
        if folder is None:
            self.mounts = {
                f"/{n}": FIRMWARE / n for n in ("code.py", "boards.toml", "lib", "games")
            }
            self.mounts["/lib/adafruit_display_text"] = installed("adafruit_display_text")
        elif os.path.isdir(folder):
            self.mounts = {"/": folder}
        else:
            raise UserError(f"there is no folder {folder}")

    def lend(self, name: str, replace_compiled: bool = True) -> None:
        """Put an installed library on the drive, unless that has its source."""
        source = lending.libraries().get(name)
        if source is None:
            return
        forms = [f"{lib}/{name}{end}" for lib in ("", "/lib") for end in ("", ".py", ".mpy")]
        path = next(filter(self.find, forms), "")
        if not (own := path and self.find(path)):
            self.mounts["/lib/" + source.name] = source
        elif replace_compiled and not lending.is_source(own):
            self.mounts[posixpath.join(posixpath.dirname(path), source.name)] = source

    def add_game(self, folder: Path) -> str:
        """Put a game's folder from anywhere into /games, and return its name."""
        name = game_name(folder)
        self.mounts[f"/games/{name}"] = folder.resolve()
        return name

    def folder_of(self, game: str) -> Path:
        found = self.find(f"/games/{game}")
        if found is None:
            raise missing(f"/games/{game}")
        return found

    def find(self, path: str) -> Path | None:
        """Return the file or folder at a path of the drive, if there is one."""
        found = self._place(path)
        return Path(found) if os.path.exists(found) else None

    def has(self, path: str) -> bool:
        """Whether `find` would find anything."""
        return os.path.exists(self._place(path))

    def _place(self, path: str) -> str:
        """Return where a path would lie, or "". It is a str, as making a Path is slow."""
        mount = path = absolute(path)
        while mount not in self.mounts:
            if mount == "/":
                return ""
            mount = mount.rpartition("/")[0] or "/"
        inside = path[len(mount) :].lstrip("/")
        return os.path.join(self.mounts[mount], inside) if inside else str(self.mounts[mount])

    def names(self, path: str) -> list[str]:
        """List a folder of the drive."""
        path, folder = absolute(path), self._place(path)
        names = set(os.listdir(folder)) if os.path.isdir(folder) else set()
        inside = path.rstrip("/") + "/"
        for mount in self.mounts:
            if mount != "/" and mount.startswith(inside):
                names.add(mount.removeprefix(inside).partition("/")[0])
        return sorted(names - {"__pycache__"})

    def games(self) -> list[str]:
        """List the games by name."""
        return [
            name
            for name in self.names("/games")
            if name[0] not in "._$"
            and name != "System Volume Information"
            and self.is_dir("/games/" + name)
        ]

    def cards(self) -> list[str]:
        """List the games in the launcher's order: the one that code.py names comes first."""
        main = self.find("/code.py")
        first = main and re.search(rb"first_game *= *[\"']([^\"']+)", main.read_bytes())
        return sorted(self.games(), key=lambda name: not first or name.encode() != first[1])

    def device_files(
        self, path: str = "/", games: Collection[str] | None = None
    ) -> dict[str, Path]:
        """Return the files that a board needs, by their path on the drive without its first /.

        With `games`, every other game is left out.
        """
        if path == "/games" and self.has_lantern():
            return {
                f"games/{game}/{name}": file
                for game in self.games()
                if games is None or game in games
                for name, file in game_files.sift(self.folder_of(game)).usable.items()
            }
        files = {}
        left_out = _LAPTOP_ONLY + (() if self.folder else _UNUSED_BY_LANTERN)
        for name in self.names(path):
            child = posixpath.join(path, name)
            if name.startswith(".") or any(fnmatchcase(child, rule) for rule in left_out):
                continue
            if self.is_dir(child):
                files.update(self.device_files(child, games))
            elif found := self.find(child):
                files[child[1:]] = found
        return files

    def read(self, path: str) -> bytes:
        """Read a file as a deploy would write it: a game's BMP may need converting."""
        found, parts = self.find(path), absolute(path).split("/")
        if self.compiles and parts[-1] == sounds.NAME:
            if built := sounds.build(self.read("/".join([*parts[:-1], sounds.SOURCE]))):
                return built
        if found is None or not found.is_file():
            raise missing(path)
        if found.suffix.lower() == ".bmp" and len(parts) > 3 and parts[1] == "games":
            game = self.folder_of(parts[2])
            drive = game.parent.parent  # what is on a drive already is shown as a board finds it
            if drive != self.folder and not (drive / "boot_out.txt").exists():
                return edited.for_a_board(found, game_files.walk(game))
        return found.read_bytes()

    def source(self, path: str) -> bytes:
        """Read a .py file. A board takes no byte-order mark, so a deploy leaves that out."""
        if not self.has(path):
            raise missing(path)
        with open(self._place(path), "rb") as file:
            return file.read().removeprefix(codecs.BOM_UTF8)

    def source_of_mpy(self, path: str) -> bytes | None:
        """Return what an .mpy was compiled from, if its folder or this Lantern has that."""
        file, (archive, name) = self.find(path), mpy.place_of_source(path)
        if file is None:
            return None
        if packed := self.find(archive):
            return mpy.unpack(packed, name, file.read_bytes())
        own, twin = Layout(), mpy.source_path(path)
        if own.compiles and own.find(twin):
            if own.compiled_form(twin) == file.read_bytes():
                return own.source(twin)
        return None

    def compiled_form(self, path: str) -> bytes | None:
        """Return the .mpy that a board would load for a .py, unless it would load the source."""
        if not self.has(path):
            file = self.find(mpy.compiled_path(path))
            return file.read_bytes() if file else None
        if self.compiles and mpy.is_compiled(path, source := self.source(path)):
            with contextlib.suppress(UserError):  # running the source will show the mistake
                return self._compiler_of(path.lstrip("/"), source).build(path.lstrip("/"))
        return None

    def _compiler_of(self, path: str, source: bytes) -> Compiler:
        """A large game's is kept for as long as its files stay the same."""
        folder = "/".join(path.split("/")[:2])
        manifest = folder + "/game.toml"
        if not (self.has(manifest) and whole.is_large(self.read(manifest))):
            return Compiler({path: source})
        if not (folder in self._compilers and self._compilers[folder].has(path, source)):
            code = [
                name for name in self.device_files("/games", [folder[6:]]) if name.endswith(".py")
            ]
            files = {name: self.source(name) for name in code}
            self._compilers[folder] = Compiler(
                files | {path: source, manifest: self.read(manifest)}
            )
        return self._compilers[folder]

    def is_compiled(self) -> bool:
        """Whether a board would load Lantern from .mpy files."""
        return self.compiles or (self.has_lantern() and not self.find("/lib/lantern/__init__.py"))

    def is_dir(self, path: str) -> bool:
        found = self._place(path)
        return os.path.isdir(found) if os.path.exists(found) else bool(self.names(path))

    def has_lantern(self) -> bool:
        return self.is_dir("/lib/lantern")


def game_name(folder: Path) -> str:
    """Return what a game is called on a drive. A first _ only hides it while it is in games/."""
    return folder.resolve().name.removeprefix("_")


def absolute(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/"))


def missing(path: str) -> OSError:
    return OSError(2, f"No such file/directory: {path}")
