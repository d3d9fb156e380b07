"""Built-in names, methods and operations that CircuitPython lacks, and names that nothing has."""

import array
import ast
import builtins
import collections
import re
from collections.abc import Iterator

from host_sim.check import board
from host_sim.check.findings import WARNING, Finding, did_you_mean
from host_sim.check.game import Game
from host_sim.check.kinds import kind_of
from host_sim.check.source import Source, called

_IN_EVERY_MODULE = {"__file__", "__name__", "__import__", "__class__", "__debug__"}
_HERE = vars(builtins) | {"array": array.array, "deque": collections.deque}
# No other object is likely to have one of these, so the type need not be known.
_TELLING = {name: "str" for name in set(dir(str)) - board.TYPES["str"] if name[0] != "_"} | {
    "bit_count": "int",
    "is_integer": "float",
    "frombytes": "array",
    "tobytes": "array",
    "tolist": "array",
}
_NO_KEYWORDS = ("int", "str", "sum", "round", "zip", "collections.deque", "collections.namedtuple")
_METHODS_WITHOUT_KEYWORDS = ("split", "rsplit", "encode", "decode")
_GENERIC = ("list", "tuple", "dict", "set", "frozenset")
_FIXED = ("str", "bytes", "tuple", "bytearray", "array", "memoryview")  # their slices have no step
_INSTEAD = {
    "zfill": 'Use "%03d" % number.',
    "ljust": 'Use "%-8s" % text.',
    "rjust": 'Use "%8s" % text.',
    "title": "Use text[:1].upper() + text[1:].",
    "capitalize": "Use text[:1].upper() + text[1:].",
    "casefold": "Use lower().",
    "isalnum": "Use isalpha() or isdigit().",
    "isdecimal": "Use isdigit().",
    "isnumeric": "Use isdigit().",
    "removeprefix": "Use startswith() and a slice.",
    "removesuffix": "Use endswith() and a slice.",
    "bit_count": 'Use bin(number).count("1").',
    "format": 'Use "%d" % number, or an f-string.',
    "vars": "Use its __dict__.",
    "exit": "Set wants_quit in the rules.",
    "quit": "Set wants_quit in the rules.",
    "FileNotFoundError": "Catch OSError.",
    "IOError": "Catch OSError.",
    "ModuleNotFoundError": "Catch ImportError.",
    "const": "Add: from micropython import const",
}

_Lack = tuple[str, str]  # the problem and its remedy


def check(game: Game) -> Iterator[Finding]:
    for file in game.sources:
        for node in file.nodes:
            lack = None
            if doubt := _doubt(game, file, node):
                yield file.finding(node, *doubt, WARNING)
            if isinstance(node, ast.Name):
                lack = _name(game, file, node)
            elif isinstance(node, ast.Call):
                lack = _method(game, file, node) or _arguments(game, file, node)
            elif isinstance(node, ast.Attribute):
                lack = _attribute(game, file, node)
            elif isinstance(node, ast.Subscript):
                lack = _subscript(game, file, node)
            elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
                lack = _membership(game, file, node)
            if lack and not file.is_guarded(node, "NameError", "AttributeError", "TypeError"):
                yield file.failure(node, *lack)


def _doubt(game: Game, file: Source, node: ast.AST) -> _Lack | None:
    """Return what fails only on some boards, or for some values."""
    if isinstance(node, ast.Call) and called(node) in ("startswith", "endswith") and node.args:
        if len(node.args) > 1 or isinstance(node.args[0], ast.Tuple):
            problem = f"in CircuitPython 9, {called(node)} takes only one string"
            return problem, "Call it once for each."
    if isinstance(node, ast.Subscript) and _has_step(node) and isinstance(node.ctx, ast.Load):
        if not kind_of(game, file, node.value):
            return "on a board, only a list's slice may have a step", "See that this is a list."
    return None


def _has_step(node: ast.Subscript) -> bool:
    step = node.slice.step if isinstance(node.slice, ast.Slice) else None
    return step is not None and ast.unparse(step) != "1"


def _name(game: Game, file: Source, node: ast.Name) -> _Lack | None:
    name, parent = node.id, file.parents[node]
    if isinstance(parent, ast.AugAssign) and parent.target is node and file.is_unset(node):
        remedy = f"Keep it in self.{name}, or declare it global."
        return f"this function changes {name}, which has no value in it", remedy
    if not isinstance(node.ctx, ast.Load) or name in board.MODULES["builtins"] | _IN_EVERY_MODULE:
        return None
    if file.bindings(node) or name in (starred := _starred(game, file)) or "*" in starred:
        return None
    if hasattr(builtins, name) or name in ("exit", "quit"):
        return f"CircuitPython has no {name}", _INSTEAD.get(name, "Do without it.")
    if name in game.attributes and name not in _INSTEAD:
        return f"{name} is not defined", f"Did you mean self.{name}?"
    known = {n.id for n in file.all(ast.Name) if file.bindings(n)} | set(file.names) | starred
    remedy = did_you_mean(name, known - {name}, "Import it, or give it a value first.")
    return f"{name} is not defined", _INSTEAD.get(name, remedy)


def _attribute(game: Game, file: Source, node: ast.Attribute) -> _Lack | None:
    """Find an attribute of the game's own objects that nothing ever sets."""
    name = node.attr
    reads = isinstance(node.ctx, ast.Load) or isinstance(file.parents[node], ast.AugAssign)
    if not reads or name in game.attributes or name.startswith("__") or not game.is_whole:
        return None
    if not re.fullmatch(r"(self\.)?(self|game|scene)", ast.unparse(node.value)):
        return None
    made = file.bindings(node.value) if isinstance(node.value, ast.Name) else []
    if any(called(getattr(file.parents[place], "value", place)) for place in made):
        return None  # a `game` that a call returned may be anything
    if name in game.foreign_words or any(name in names for names in board.TYPES.values()):
        return None
    by_name = re.compile(rb"setattr|__dict__|__getattr__|namedtuple|['\"]%s['\"]" % name.encode())
    if any(by_name.search(other.data) for other in game.sources) or _derives(game, file):
        return None
    remedy = did_you_mean(name, list(game.attributes), "Give it a value in __init__.")
    return f"nothing gives {ast.unparse(node)} a value", remedy


def _derives(game: Game, file: Source) -> bool:
    """Whether a file has a class whose base is built in, or is from a library."""
    bases = [game.meaning(file, base) for node in file.all(ast.ClassDef) for base in node.bases]
    return any(base and not base.startswith(("lantern.", "games.")) for base in bases)


def _starred(game: Game, file: Source) -> set[str]:
    """Return the names that a file gets from `import *`. With `*` among them, it may get any."""
    names = set()
    for node, module in game.imports(file):
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            other = game.source_of(module)
            names |= set(other.names if other else board.MODULES.get(module) or "*")
    return names


def _method(game: Game, file: Source, call: ast.Call) -> _Lack | None:
    if not isinstance(call.func, ast.Attribute):
        return None
    name, owner = call.func.attr, call.func.value
    kind = kind_of(game, file, owner)
    if not kind and name in _TELLING and name not in game.attributes and b"ulab" not in file.data:
        theirs = re.compile(rb"def %s\(" % name.encode())  # in the engine, or in a library
        if not any(theirs.search(data) for path, data in game.files.items() if path[-3:] == ".py"):
            kind = _TELLING[name]
        elif name == "title" and not (call.args or call.keywords):
            kind = "str"
    if kind in board.TYPES and name not in board.TYPES[kind] and name[0] != "_":
        has = f"It has {', '.join(sorted(board.TYPES[kind]))}."
        if not hasattr(_HERE[kind], name):
            return f"a {kind} has no {name}()", did_you_mean(name, board.TYPES[kind], has)
        remedy = "Use a list, or assign to a slice." if kind in ("bytearray", "array") else has
        return f"CircuitPython's {kind} has no {name}()", _INSTEAD.get(name, remedy)
    return None


def _arguments(game: Game, file: Source, call: ast.Call) -> _Lack | None:
    function, name = call.func, game.meaning(file, call.func)
    if isinstance(function, ast.Name) and not file.bindings(function):
        name = function.id
    takes_none = name in _NO_KEYWORDS
    if isinstance(function, ast.Attribute) and function.attr in _METHODS_WITHOUT_KEYWORDS:
        takes_none = not name and function.attr not in game.attributes
    if takes_none and (words := [word.arg for word in call.keywords if word.arg]):
        remedy = "Leave it out." if name == "zip" else "Give it by position, or leave it out."
        return f"CircuitPython's {called(call)}() takes no {words[0]}=", remedy
    if name == "next" and len(call.args) == 2:
        return "CircuitPython's next() takes no default", "Use a for loop, or catch StopIteration."
    if name == "collections.deque" and len(call.args) < 2:
        return "CircuitPython's deque needs its greatest length", "Write deque((), 16)."
    if name == "isinstance" and len(call.args) == 2 and isinstance(call.args[1], ast.BinOp):
        if isinstance(call.args[1].op, ast.BitOr):
            return "CircuitPython cannot join types with |", "Give isinstance a tuple."
    if called(call) == "from_bytes":
        if any(ast.unparse(word) == "signed=True" for word in call.keywords):
            return "CircuitPython's from_bytes() takes no signed=True", "Use struct.unpack."
    return None


def _subscript(game: Game, file: Source, node: ast.Subscript) -> _Lack | None:
    owner, reads = node.value, isinstance(node.ctx, ast.Load)
    if isinstance(owner, ast.Name) and owner.id in _GENERIC and not file.bindings(owner):
        problem = f"CircuitPython has no {owner.id}[...] outside an annotation"
        return problem, "Put this under `if TYPE_CHECKING:`, or leave the brackets out."
    if _has_step(node):
        kind = kind_of(game, file, owner)
        if kind in _FIXED:
            return f"CircuitPython cannot slice a {kind} with a step", "Make it a list first."
        if not reads:
            return "CircuitPython cannot change a slice that has a step", "Use a loop."
    elif isinstance(node.ctx, ast.Del) and (kind := kind_of(game, file, owner)) in _FIXED:
        return f"CircuitPython cannot delete from a {kind}", "Use a list, or assign to a slice."
    return None


def _membership(game: Game, file: Source, node: ast.Compare) -> _Lack | None:
    kind = kind_of(game, file, node.comparators[0])
    seeks_bytes = kind_of(game, file, node.left) in ("bytes", "bytearray")
    if kind in ("bytearray", "array") and not seeks_bytes:
        return f"CircuitPython cannot seek a number in a {kind}", "Use a loop, a list or bytes."
    return None
