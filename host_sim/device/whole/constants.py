"""Work out the whole numbers that a module gives a name once and for all."""

import ast
import operator
from collections.abc import Callable, Mapping

_LIMIT = 1 << 30  # larger ones are objects on a board
_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
}


def assigned(statement: ast.stmt, known: Mapping[str, int]) -> dict[str, int]:
    """Return all that a `statement` sets, if those are whole numbers made of the `known` ones."""
    if not isinstance(statement, ast.Assign):
        return {}
    found = {}
    for target in statement.targets:
        if isinstance(target, ast.Tuple):
            names, values = target.elts, _several(statement.value, known)
        else:
            names, values = [target], [_one(statement.value, known)]
        if len(names) != len(values):
            return {}
        for name, value in zip(names, values):
            if value is None or not isinstance(name, ast.Name):
                return {}
            found[name.id] = value
    return found


def _several(node: ast.expr, known: Mapping[str, int]) -> list[int | None]:
    match node:
        case ast.Tuple(elts=parts):
            return [_one(part, known) for part in parts]
        case ast.Call(func=ast.Name(id="range"), args=parts) if 1 <= len(parts) <= 3:
            numbers = [n for part in parts if (n := _one(part, known)) is not None]
            if len(numbers) == len(parts) and numbers[2:] != [0]:
                return list(range(*numbers)[:1000])
    return []


def _one(node: ast.expr, known: Mapping[str, int]) -> int | None:
    value = None
    match node:
        case ast.Constant(value=number) if type(number) is int:
            value = number
        case ast.Name(id=name):
            value = known.get(name)
        case ast.UnaryOp(op=ast.USub(), operand=inner):
            value = _one(ast.BinOp(ast.Constant(0), ast.Sub(), inner), known)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            first, second = _one(left, known), _one(right, known)
            if first is not None and second is not None:
                value = _OPERATORS[type(op)](first, second)
    return value if value is not None and -_LIMIT < value < _LIMIT else None
