"""Change pieces of a source file's lines, by the places that its syntax tree gives."""

import ast
from collections.abc import Iterable

Edit = tuple[int, int, int, bytes]  # a line, from 1; the columns of what goes; what takes its place


def parsed(source: bytes) -> ast.Module:
    """Return its tree, or for a mistake an empty one: the compiler then says where that is."""
    try:
        return ast.parse(source)
    except SyntaxError:
        return ast.Module([], [])


def in_place_of(node: ast.stmt | ast.expr, new: bytes) -> Edit:
    """Return the edit that makes a `node`, which must lie on one line, into `new`."""
    return node.lineno, node.col_offset, node.end_col_offset or 0, new


def spliced(source: bytes, edits: Iterable[Edit]) -> bytes:
    """Return the `source` with all the `edits` made. Line numbers stay as they are."""
    lines = source.splitlines(keepends=True)
    for number, start, end, new in sorted(edits, reverse=True):
        lines[number - 1] = lines[number - 1][:start] + new + lines[number - 1][end:]
    return b"".join(lines)
