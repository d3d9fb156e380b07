"""What an install is made of: each path of the drive, with its bytes."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection

from host_sim.device import mpy, sounds
from host_sim.device.compiler import Compiler
from host_sim.device.layout import Layout
from host_sim.errors import UserError

Files = dict[str, bytes]


def as_source(layout: Layout, games: Collection[str] | None = None) -> Files:
    """Return a drive's files, with the source in place of each .mpy that has one.

    With `games`, every other game is left out.
    """
    paths = layout.device_files(games=games)
    files = {}
    for path, file in paths.items():
        if path.endswith(".py"):
            files[path] = layout.source(path)
        elif path.endswith(".mpy"):
            twin = mpy.source_path(path)
            if twin not in paths:
                source = layout.source_of_mpy(path)
                files |= {path: file.read_bytes()} if source is None else {twin: source}
        elif file.name not in (mpy.ARCHIVE, sounds.NAME):
            files[path] = layout.read(path)
    return files


def game_of(path: str) -> str | None:
    """Return the game whose folder a file is in."""
    parts = path.split("/", 2)
    return parts[1] if len(parts) == 3 and parts[0] == "games" else None


def with_games(files: Files, games: Collection[str]) -> Files:
    """Leave out every other game."""
    return {
        path: data
        for path, data in files.items()
        if not path.startswith("games/") or path.split("/")[1] in games
    }


def check_names(files: Files) -> None:
    """Raise a UserError for a name that a board cannot hold, or cannot tell from another."""
    seen: dict[str, str] = {}
    for path in files:
        if re.search(r'["*:<>?\\|\x00-\x1f\ud800-\udfff]|[. ](/|$)', path):
            rule = 'a name on a board has none of " * : < > ? \\ |, and ends in no dot or space'
            raise UserError(f"rename {path!r}: {rule}")
        while path:
            other = seen.setdefault(path.lower(), path)
            if other != path:
                raise UserError(f"a board ignores case, so rename {other} or {path}")
            path = path.rpartition("/")[0]


def check_syntax(files: Files) -> None:
    """Raise a UserError for the first file that a board could not compile."""
    for path, source in files.items():
        if path.endswith(".py") and mpy.has_compiler():
            mpy.build(path, source)
        elif path.endswith(".py"):
            try:
                ast.parse(source)
            except SyntaxError as error:
                raise UserError(f"{path} line {error.lineno}: SyntaxError: {error.msg}") from None


def compiled(files: Files, archives: bool = True) -> Files:
    """Compile the sounds, and all code but the entry files. `archives` keep its source."""
    result, compiler = sounds.of(files), Compiler(files)
    sources: defaultdict[str, dict[str, tuple[bytes, bytes]]] = defaultdict(dict)
    for path, data in files.items():
        if mpy.is_compiled(path, data):
            built = mpy.compiled_path(path)
            result[built] = compiler.build(path)
            archive, name = mpy.place_of_source(built)
            sources[archive][name] = (data, result[built])
        else:
            result[path] = data
    if archives:
        result |= {archive: mpy.pack(modules) for archive, modules in sources.items()}
    return result


def as_deployed(layout: Layout) -> Files:
    """Return a drive as it stands, or the firmware as `lantern deploy` would write it."""
    if layout.folder:
        return {path: layout.read(path) for path in layout.device_files()}
    return compiled(as_source(layout)) if layout.compiles else as_source(layout)
