"""One module for each command of `lantern`, and what they share."""

import os
from pathlib import Path

from host_sim.device.drive import MAIN_FILES, Layout
from host_sim.errors import UserError


def open_drive(drive: Path | None, game: str | None) -> tuple[Layout, str | None]:
    """Return the drive to run, and the name on it of a game given by name or by path."""
    layout = Layout(drive)
    if not any(map(layout.find, MAIN_FILES)):
        raise UserError(f"{drive} has no code.py")
    if drive is None:  # games in the current folder join the bundled ones
        for folder in sorted(Path().iterdir()):
            wanted = folder.name[0] != "_" and folder.name not in layout.games()
            if wanted and os.path.isfile(folder / "game.toml"):
                layout.add_game(folder)
    if game is None or game in layout.games():
        return layout, game
    if os.path.isfile(os.path.join(game, "game.toml")):
        return layout, layout.add_game(Path(game))
    known = ", ".join(layout.games())
    raise UserError(f"there is no game '{game}'" + (f": choose from {known}" if known else ""))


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
