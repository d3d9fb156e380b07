"""What would make a game's rules play one way on a board, and another in its tests."""

import ast
from collections.abc import Iterator

from host_sim.check.findings import ERROR, WARNING, Finding
from host_sim.check.game import Game
from host_sim.check.kinds import kind_of
from host_sim.check.source import Source, called

_DRAWS = ("displayio", "bitmaptools", "vectorio", "terminalio", "board", "adafruit_display_text")
_UNREPEATABLE = {
    "random": "Use the game's rng.below and rng.between.",
    "time": "Count ticks in step.",
    "supervisor": "Count ticks in step.",
}
_WHOLE = ("math.floor", "math.ceil", "math.trunc")
_NEED_NO_ORDER = ("sorted", "sum", "any", "all", "min", "max", "set", "frozenset", "dict", "len")
_KEEP_ORDER = ("list", "tuple", "iter", "enumerate", "zip", "join", "extend", "bytes", "reversed")
_SHOW_ORDER = ("append", "insert", "extend", "below", "between", "bits")  # lists, and the dice


def check(game: Game) -> Iterator[Finding]:
    for file in game.rules:
        yield from _imports(game, file)
        for node in file.nodes:
            yield from _floats(game, file, node)
            yield from _packed(game, file, node)
            if isinstance(node, ast.expr):
                yield from _order(game, file, node)


def _imports(game: Game, file: Source) -> Iterator[Finding]:
    for node, module in game.imports(file):
        top, _, rest = module.partition(".")
        layer = rest.partition(".")[0] if top == "lantern" else ""
        if layer in ("gfx", "hw", "shell") or top in _DRAWS:
            problem = f"the rules import {top}{layer and '.' + layer}, so no test can run them"
            yield file.finding(node, problem, "Keep the state here, and draw it in a view.")
        elif game.is_view(game.place_of(module) or ""):
            remedy = "Move what both need into the rules, and import it from the view."
            yield file.finding(node, "the rules import a view, so no test can run them", remedy)
        elif top in _UNREPEATABLE:
            problem = f"the rules import {top}, so a recording will not replay on a board"
            yield file.finding(node, problem, _UNREPEATABLE[top], WARNING)


def _floats(game: Game, file: Source, node: ast.AST) -> Iterator[Finding]:
    name = game.meaning(file, node)
    if isinstance(getattr(node, "op", None), ast.Div):
        remedy = "Divide with //."
    elif isinstance(node, ast.Constant) and isinstance(node.value, float):
        remedy = "Count in smaller units, such as sixteenths of a pixel."
    elif name.startswith("math.") and name not in _WHOLE:
        remedy = "Use lantern.core.fixed, which has sin, cos and isqrt."
    elif called(node) == "float" or name in ("random.random", "random.uniform"):
        remedy = "Use whole numbers."
    else:
        return
    calls = {called(outer) for outer in file.around(node)}
    if calls & {"decimal", "print"}:  # a table's limits, and what is only shown
        return
    # A constant that is made whole, or a result that is rounded, seldom comes out otherwise.
    scope = file.scope(node)
    once = bool(calls & {"int", "round"})
    if isinstance(scope, ast.FunctionDef):
        results = [part.value for part in ast.walk(scope) if isinstance(part, ast.Return)]
        once = {called(result) for result in results if result} == {"round"}
    problem = "the rules use a float, which has only 22 bits on a board, so play differs there"
    yield file.finding(node, problem, remedy, WARNING if once else ERROR)


def _packed(game: Game, file: Source, node: ast.AST) -> Iterator[Finding]:
    if isinstance(node, ast.Call) and game.meaning(file, node.func) == "lantern.core.pack.pack":
        values = node.args[:1]
        for value in values:  # which grows
            if isinstance(value, ast.Tuple | ast.List):
                values += value.elts
            elif kind_of(game, file, value) == "dict":
                remedy = "Pack a list of its values, or sorted(its.items())."
                yield file.finding(node, "pack cannot take a dict", remedy)


def _order(game: Game, file: Source, node: ast.expr) -> Iterator[Finding]:
    kind = _unordered(game, file, node)
    level = kind and _dependence(file, node)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not node.args:
        owner = kind_of(game, file, node.func.value)
        if (owner, called(node)) in (("dict", "popitem"), ("set", "pop")):
            kind, level = owner, ERROR
    if level:
        verb = "depends" if level == ERROR else "may depend"
        problem = f"this {verb} on the order of a {kind}, which is another on a board"
        yield file.finding(node, problem, "Go through sorted(...), or keep a list.", level)


def _unordered(game: Game, file: Source, node: ast.expr) -> str:
    """Return "dict" or "set" if a node is one, or is a dict's keys, values or items."""
    if not isinstance(file.parents[node], ast.For | ast.comprehension | ast.Call | ast.Starred):
        return ""
    if isinstance(node, ast.Call) and called(node) in ("keys", "values", "items"):
        if isinstance(node.func, ast.Attribute) and not node.args:
            ordered = any(b"OrderedDict" in other.data for other in game.sources)
            if not ordered and called(node) not in game.attributes:
                return "dict"
            node = node.func.value
    return {"dict": "dict", "set": "set", "frozenset": "set"}.get(kind_of(game, file, node), "")


def _dependence(file: Source, node: ast.AST) -> str:
    """Return how surely the use of a node depends on its order, or "" if it does not."""
    use = file.parents[node]
    if isinstance(use, ast.For) and use.iter is node:
        inside = [part for statement in use.body for part in ast.walk(statement)]
        leaves = any(isinstance(part, ast.Break | ast.Yield) for part in inside)
        return ERROR if leaves or any(called(part) in _SHOW_ORDER for part in inside) else WARNING
    if isinstance(use, ast.comprehension) and use.iter is node:
        made = file.parents[use]
        return "" if isinstance(made, ast.SetComp | ast.DictComp) else _of_a_list(file, made)
    if isinstance(use, ast.Call) and node in use.args:
        if called(use) in _KEEP_ORDER:
            return _of_a_list(file, use)
        if called(use) in ("min", "max", "sorted") and any(w.arg == "key" for w in use.keywords):
            return WARNING  # in a tie
    return ""


def _of_a_list(file: Source, made: ast.AST) -> str:
    """The same for a list that was made in that order."""
    use = file.parents[made]
    if isinstance(use, ast.For | ast.comprehension) or called(use) in _NEED_NO_ORDER:
        return _dependence(file, made)
    return ERROR
