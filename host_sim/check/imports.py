"""Modules that a board lacks, and names that a module lacks."""

import ast
import sys
from collections.abc import Iterator
from dataclasses import replace

from host_sim.check import board
from host_sim.check.findings import WARNING, Finding, did_you_mean
from host_sim.check.game import Game, module_name
from host_sim.check.source import Source
from host_sim.circuitpython import NAMES

_LAPTOP = {*sys.stdlib_module_names, "host_sim", "numpy", "PIL", "pygame", "pytest", "pyxel"}
_LIBRARIES = ("adafruit_", "asyncio", "neopixel", "simpleio")  # of Adafruit's bundle
_FOR_TYPES = "Write TYPE_CHECKING = False, and import this under `if TYPE_CHECKING:`."
_NOT_DEPLOYED = "A board gets no bots or tests: move what you need out of them."
_INSTEAD = {
    "typing": _FOR_TYPES,
    "typing_extensions": _FOR_TYPES,
    "collections.abc": _FOR_TYPES,
    "abc": "Use a plain base class.",
    "dataclasses": "Write a class with an __init__.",
    "enum": "Use constants, as in TITLE, PLAY = 0, 1.",
    "itertools": "Write the loop out.",
    "functools": "Write a function or a loop.",
    "copy": "Use list(a) or dict(a).",
    "pathlib": "Add a file's name to game.folder.",
    "os.path": "Add a file's name to game.folder.",
    "logging": "Use print.",
    "tomllib": "Use lantern.core.toml.",
    "csv": "Use lantern.core.csv.",
    "pickle": "Use lantern.core.pack.",
    "pygame": "Draw in view.py, and read the buttons from pad.",
    "collections.defaultdict": "Use a dict's get or setdefault.",
    "collections.Counter": "Count in a dict, with get.",
    "random.shuffle": "Swap each item with one that rng.below picks.",
    "random.sample": "Pick with rng.below.",
    "math.hypot": "Use lantern.core.fixed.isqrt.",
    "math.dist": "Use lantern.core.fixed.isqrt.",
    "math.isqrt": "Use lantern.core.fixed.isqrt.",
    "struct.Struct": "Call struct.pack and struct.unpack.",
}


def check(game: Game) -> Iterator[Finding]:
    for file in game.sources:
        for node in file.nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                if not file.is_guarded(node, "ImportError"):
                    yield from _check_import(game, file, node)
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
                module = game.meaning(file, node.value)
                set_by_game = module not in board.MODULES and node.attr in game.attributes
                if module and not set_by_game:
                    for found in _check_name(game, file, node, module, node.attr):
                        yield from () if file.is_guarded(node, "AttributeError") else [found]
    for path in game.own:
        if path.endswith(".py") and path.removesuffix(".py") in game.folders:
            problem = "on a board, the folder of the same name hides this file"
            yield Finding(path, 1, problem, "Rename one of them.")


def _check_import(game: Game, file: Source, node: ast.Import | ast.ImportFrom) -> Iterator[Finding]:
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    else:
        modules = [module_name(file, node)]
    for module in modules:
        if not (module in board.MODULES or module in NAMES or game.place_of(module)):
            top = module.partition(".")[0]
            may_be_added = top not in ("games", "lantern", *board.MODULES)
            yield replace(_missing(game, file, node, module), module=top * may_be_added)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield from _check_name(game, file, node, module, alias.name)


def _missing(game: Game, file: Source, node: ast.stmt, module: str) -> Finding:
    top, path = module.partition(".")[0], module.replace(".", "/")
    package, _, last = module.rpartition(".")
    if other := game.in_another_case(path + ".py") or game.in_another_case(path):
        return wrong_case(file, node, last, other.removeprefix(game.folder))
    if top in ("games", "lantern"):
        problem = f"there is no module {module.removeprefix(_package(game) + '.')}"
        remedy = _NOT_DEPLOYED if last.startswith(("bot", "test")) else ""
        remedy = remedy or did_you_mean(last, _inside(game, package), "Check its name and dots.")
        return file.failure(node, problem, remedy)
    for folder in (file.path.rpartition("/")[0], game.folder[:-1]):
        for name in (module, module.partition(".")[2] * (top == game.folder.split("/")[1])):
            if name and game.place_of(f"{folder}/{name}".replace("/", ".")):
                dots = "." * (file.path.count("/") - folder.count("/"))
                remedy = f"Import your own files with a dot: from {dots}{name} import ..."
                return file.failure(node, f"a board has no module {module}", remedy)
    if top.startswith(_LIBRARIES):
        remedy = "Copy it into the board's lib folder, from Adafruit's bundle."
        return file.finding(node, f"{top} is not built into a board", remedy, WARNING)
    if top in _LAPTOP or module in _INSTEAD:
        remedy = _INSTEAD.get(module, "Write what you need of it yourself.")
        return file.failure(node, f"CircuitPython has no module {module}", remedy)
    remedy = did_you_mean(top, {"lantern", *board.MODULES}, "Put it in the game's folder.")
    return file.finding(node, f"a PyGamer has no module {module}", remedy)


def _check_name(
    game: Game, file: Source, node: ast.AST, module: str, name: str
) -> Iterator[Finding]:
    if name == "*" or name.startswith("__") or game.place_of(f"{module}.{name}"):
        return
    if module in board.MODULES:
        names = board.MODULES[module]
        if names and module != "board" and name not in names:  # each board has its own pins
            remedy = _INSTEAD.get(f"{module}.{name}") or did_you_mean(
                name, names, f"It has {', '.join(sorted(names))}."
            )
            yield file.failure(node, f"CircuitPython's {module} has no {name}", remedy)
    elif (place := game.place_of(module)) and not module.startswith(_LIBRARIES):
        other = game.source_of(module)
        readable = other or (place in game.folders and place + "/__init__.py" not in game.files)
        names = set(other.names if other else ()) | _inside(game, module)
        if readable and not names & {name, "*", "__getattr__"}:
            ours = f"{place}/".startswith(game.folder)
            if ours and (meant := game.in_another_case(f"{place}/{name}.py")):
                yield wrong_case(file, node, name, meant.removeprefix(game.folder))
                return
            short = module.removeprefix(_package(game) + ".")
            remedy = _home_of(game, name) or did_you_mean(name, names, "Check its name.")
            remedy = _NOT_DEPLOYED if ours and name.startswith(("bot", "test")) else remedy
            yield file.failure(node, f"{short} has no {name}", remedy)


def wrong_case(file: Source, node: ast.AST, written: str, actual: str) -> Finding:
    """A board ignores case, but a web page and the simulator on Linux do not."""
    problem = f"{written} is named in another case than {actual}, which fails on a web page"
    return file.finding(node, problem, "Spell the two alike.")


def _home_of(game: Game, name: str) -> str:
    """Say which module does have a name."""
    for path in game.files:
        if path.startswith(("lib/lantern/core/", "lib/lantern/gfx/", game.folder)):
            other = game.source(path)
            if other and any(type(n) is not ast.alias for n in other.names.get(name, [])):
                module = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
                return f"It is in {module.removeprefix(game.folder).replace('/', '.')}."
    return ""


def _package(game: Game) -> str:
    return game.folder[:-1].replace("/", ".")


def _inside(game: Game, package: str) -> set[str]:
    """Return the modules of a package."""
    start = f"{game.place_of(package)}/"
    modules = [path for path in game.files if path.startswith(start) and path.endswith(".py")]
    return {path[len(start) :].split("/")[0].removesuffix(".py") for path in modules}
