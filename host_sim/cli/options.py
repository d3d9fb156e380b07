"""What the commands share: turning options into a drive, a game, an image and files."""

import contextlib
import os
import shlex
import sys
from argparse import Namespace
from pathlib import Path

from host_sim.convert import stale
from host_sim.device import game_files
from host_sim.device.layout import MAIN_FILES, Layout
from host_sim.emulator import require_tools
from host_sim.errors import UserError, choices, nearest
from host_sim.probe.crashes import near
from lantern.core import toml


def open_drive(drive: Path | None, game: str | None) -> tuple[Layout, str | None]:
    """Return the drive to run, and the name on it of a game given by name or by path."""
    layout = Layout(drive)
    if not any(map(layout.find, MAIN_FILES)):
        raise UserError(f"{drive} has no code.py")
    if drive is None:  # games in the current folder join the bundled ones
        for folder in sorted(Path().iterdir()):
            wanted = folder.name[0] != "_" and folder.name not in layout.games()
            if wanted and is_game_folder(folder):
                layout.add_game(folder)
    if game is not None:
        folder = Path(game)
        if game not in layout.games() and is_game_folder(folder):
            game = layout.add_game(folder)
        elif is_game_folder(folder) and not folder.samefile(layout.folder_of(game)):
            taken = f"the copy on the drive {drive}" if drive else "the bundled game"
            print(f"lantern: {game} means {taken}. For the folder here: ./{game}", file=sys.stderr)
        require_game(layout, game)
    return layout, game


def firmware_path(options: Namespace) -> Path | None:
    """Return the image that --firmware asks for, once it is clear that the emulator can run."""
    if options.firmware is None:
        return None
    path = options.firmware or os.environ.get("LANTERN_FIRMWARE")
    if not path:
        raise UserError("--firmware needs a file, or one that LANTERN_FIRMWARE names")
    if options.board != "pygamer":
        raise UserError("the emulator is a PyGamer: leave out --board")
    require_tools()
    return Path(path)


def is_game_folder(path: Path) -> bool:
    return os.path.isfile(path / "game.toml")


def require_game(layout: Layout, name: str) -> None:
    """Refuse a game that is not on the drive, is too large, or whose name a board cannot start."""
    if name not in layout.games():
        raise UserError(f"there is no game '{name}'{_instead_of(layout, name)}")
    if "." in name or len(name.encode()) > 32:
        raise UserError(f"rename the folder '{name}': use no dot, and at most 32 letters")
    try:
        game_files.check_limits(layout.folder_of(name))
    except OSError as error:
        raise UserError(f"cannot read {error.filename}: {error.strerror}") from None


def stale_imports(layout: Layout, name: str) -> dict[Path, str]:
    """Return each picture and map of a game that has changed since its import, with the remedy."""
    try:
        found = stale.sources(layout.folder_of(name))
    except OSError:  # an editor is replacing a file just now
        return {}
    run = "With any flags that it had before, run: "
    return {path: run + shlex.join(["lantern", "import", near(path), "--force"]) for path in found}


def warn_of_stale_imports(layout: Layout, name: str) -> None:
    for path, remedy in stale_imports(layout, name).items():
        print(f"lantern: {path.name} has changed since it was imported. {remedy}", file=sys.stderr)


def _instead_of(layout: Layout, name: str) -> str:
    """Suggest a game for a mistyped name, title or path."""
    path = Path(name)
    if path.name != name and os.path.isdir(path.parent):
        beside = [str(other) for other in sorted(path.parent.glob("*")) if is_game_folder(other)]
        if meant := nearest(path.name, [Path(other).name for other in beside]):
            return choices(str(path.with_name(meant)), beside)
    if os.path.isdir(path):
        return ": that folder has no game.toml"
    by_title = {}
    for game in layout.games():
        with contextlib.suppress(ValueError):
            by_title[str(toml.read(str(layout.folder_of(game) / "game.toml")).get("title"))] = game
    meant = nearest(name, layout.games()) or by_title.get(nearest(name, by_title), "")
    return choices(meant or name, layout.games())


def check_writable(path: Path | None) -> None:
    """Refuse a bad output path before the run, so that the run is not lost."""
    if path is None:
        return
    if os.path.isdir(path):
        raise UserError(f"cannot write {path}: it is a folder")
    if not os.path.isdir(path.parent):
        raise UserError(f"cannot write {path}: there is no folder {path.parent}")
    if not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise UserError(f"cannot write {path}: permission denied")
