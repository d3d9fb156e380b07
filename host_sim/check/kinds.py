"""Tell the built-in type of an expression, where the game's own code leaves no doubt."""

import ast
import re

from host_sim.check.game import Game
from host_sim.check.source import Source, called

_LITERALS = {
    ast.JoinedStr: "str",
    ast.List: "list",
    ast.ListComp: "list",
    ast.Tuple: "tuple",
    ast.Dict: "dict",
    ast.DictComp: "dict",
    ast.Set: "set",
    ast.SetComp: "set",
}
_TYPES = ("str", "bytes", "bytearray", "list", "tuple", "dict", "set", "frozenset", "memoryview")
_MADE_BY = {"array.array": "array", "collections.deque": "deque"}
_RETURN_STR = ("upper", "lower", "strip", "format", "join", "replace")


def kind_of(game: Game, file: Source, node: ast.AST, depth: int = 0) -> str:
    """Return the name of a node's type, or "" if it is not known."""
    if depth > 6:
        return ""
    if isinstance(node, ast.Constant):
        return type(node.value).__name__
    if isinstance(node, ast.Call):
        return _result(game, file, node, depth)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mod | ast.Mult):
        kind = kind_of(game, file, node.left, depth + 1)
        return kind if kind in _TYPES else ""
    if isinstance(node, ast.Name | ast.Attribute):
        places = _places(game, file, node)
        kinds = {_given(game, there, place, depth + 1) for there, place in places} - {"NoneType"}
        # A number may come to be of the other kind, by an operator.
        return kinds.pop() if len(kinds) == 1 and not kinds & {"int", "float", "bool"} else ""
    return _LITERALS.get(type(node), "")


def _result(game: Game, file: Source, call: ast.Call, depth: int) -> str:
    function = call.func
    if isinstance(function, ast.Name) and function.id in _TYPES and not file.bindings(function):
        return function.id
    if isinstance(function, ast.Attribute) and called(call) in _RETURN_STR:
        return "str" if kind_of(game, file, function.value, depth + 1) == "str" else ""
    return _MADE_BY.get(game.meaning(file, function), "")


def _places(
    game: Game, file: Source, node: ast.Name | ast.Attribute
) -> list[tuple[Source, ast.AST]]:
    """Return everywhere that a name or an attribute is given a value."""
    module, _, name = game.meaning(file, node).rpartition(".")
    if module:
        other = game.source_of(module)
        return [(other, place) for place in other.names.get(name, [])] if other else []
    if isinstance(node, ast.Name):
        return [(file, place) for place in file.bindings(node)]
    # Another object may be the engine's, with an attribute of the same name.
    ours = re.fullmatch(r"(self\.)?(self|game|scene)", ast.unparse(node.value))
    places = game.attributes.get(node.attr, []) if ours else []
    is_self = ast.unparse(node.value) == "self"
    return [(there, place) for there, place in places if is_self and there is file] or places


def _given(game: Game, file: Source, place: ast.AST, depth: int) -> str:
    """Return the type that one assignment or argument gives."""
    if isinstance(place, ast.arg):
        declared = ast.unparse(place.annotation).partition("[")[0] if place.annotation else ""
        function = file.parents[place]
        starred = isinstance(function, ast.arguments) and place in (function.vararg, function.kwarg)
        return declared if declared in _TYPES and not starred else ""
    statement = file.parents[place]
    if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
        return kind_of(game, file, statement.value, depth)
    outer = file.parents.get(statement)
    if isinstance(statement, ast.Tuple) and isinstance(outer, ast.Assign):  # a, b = x, y
        if isinstance(outer.value, ast.Tuple) and len(outer.value.elts) == len(statement.elts):
            value = outer.value.elts[statement.elts.index(place)]  # type: ignore[arg-type]
            return kind_of(game, file, value, depth)
    return ""
