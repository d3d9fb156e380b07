"""`lantern new`."""

import importlib.util
import keyword
import os
import re
import shutil
import sys
from argparse import Namespace
from pathlib import Path

from host_sim.cli import editor
from host_sim.device.layout import Layout
from host_sim.errors import UserError

TEMPLATES = {
    "hello": "One sprite that moves",
    "moth": "A goal, a clock and an ending. The tutorial's game, and the default",
    "shooter": "Pools, waves, particles, a high score",
    "platformer": "Two Tiled levels, scrolling, coins, foes, a saved best time",
    "adventure": "Scenes, rooms and doors, dialogue, a table, a bag, a save",
}

_FOLDER = Path(__file__).parents[1] / "templates"
_NAME = r"[a-z][a-z0-9_]{0,23}"
_RESERVED = {"games", "lib", "tests", *keyword.kwlist, *sys.stdlib_module_names}


def run(options: Namespace) -> int:
    if options.list:
        for template, shows in TEMPLATES.items():
            print(f"{template:12}{shows}")
        return 0
    name: str | None = options.name
    if name is None:
        raise UserError("give the game a name, as in: lantern new my_game --from platformer")
    if options.template not in TEMPLATES:
        raise UserError(f"there is no template '{options.template}': use {', '.join(TEMPLATES)}")
    if not re.fullmatch(_NAME, name):
        plain = "_".join(re.findall(r"[a-z0-9]+", name.lower()))
        example = plain if re.fullmatch(_NAME, plain) else "moth_chase"
        raise UserError(
            f"'{name}' will not do: use up to 24 small letters, digits and _, a letter first, "
            f"as in {example}. The title that players see is in game.toml"
        )
    folder = _games_folder() / name
    if os.path.lexists(folder) or {name, "_" + name} & set(Layout().names("/games")):
        raise UserError(f"the name '{name}' is taken")
    # pytest imports the game by this name, which would hide an installed package.
    if name in _RESERVED or importlib.util.find_spec(name):
        raise UserError(f"'{name}' will not do: Python already uses that name")
    try:
        source = _FOLDER / options.template
        # Without the files' dates, by which a map could seem to be newer than its import.
        unwanted = shutil.ignore_patterns("__pycache__")
        shutil.copytree(source, folder, ignore=unwanted, copy_function=shutil.copy)
        title = f'"{name.replace("_", " ").title()}"'
        for file in (folder / "game.toml", *folder.rglob("*.py")):
            file.write_bytes(file.read_bytes().replace(b'"TITLE"', title.encode()))
        editor.prepare(folder)
    except OSError as error:
        raise UserError(f"cannot make {folder}: {error.strerror or error}") from None
    path = os.path.relpath(folder)
    print(f"Made {path}. Next:\n  lantern play {name} --watch\n  pytest {path}")
    return 0


def _games_folder() -> Path:
    """Return games/ anywhere inside a checkout, or else the current folder."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / "lib/lantern").is_dir() and (folder / "games").is_dir():
            return folder / "games"
    return Path.cwd()
