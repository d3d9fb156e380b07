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

_TEMPLATE = Path(__file__).parents[1] / "templates/moth"
_RESERVED = {"games", "lib", "tests", *keyword.kwlist, *sys.stdlib_module_names}


def run(options: Namespace) -> int:
    name: str = options.name
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,23}", name):
        raise UserError(
            f"'{name}' will not do: use up to 24 small letters, digits and _, a letter first"
        )
    folder = _games_folder() / name
    if os.path.lexists(folder) or {name, "_" + name} & set(Layout().names("/games")):
        raise UserError(f"the name '{name}' is taken")
    # pytest imports the game by this name, which would hide an installed package.
    if name in _RESERVED or importlib.util.find_spec(name):
        raise UserError(f"'{name}' will not do: Python already uses that name")
    try:
        shutil.copytree(_TEMPLATE, folder, ignore=shutil.ignore_patterns("__pycache__"))
        manifest = folder / "game.toml"
        title = name.replace("_", " ").title()
        manifest.write_text(manifest.read_text("utf-8").replace("TITLE", title), "utf-8")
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
