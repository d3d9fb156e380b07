"""Take out of a source file what a board never reads. Line numbers stay as they are.

A board keeps every name of a module that it has ever loaded, even those in a branch never taken.
"""

import ast

from host_sim.device.splice import in_place_of, parsed, spliced

_FLAG = "TYPE_CHECKING"


def without_type_checking(source: bytes) -> bytes:
    """Return the source with `if TYPE_CHECKING:` made `if False:`, which compiles to nothing."""
    if _FLAG.encode() not in source and b"__future__" not in source:
        return source
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):  # the compiler says where
        return source
    short = [node for node in tree.body if isinstance(node, ast.Assign | ast.ImportFrom)]
    flags = [node for node in short if ast.unparse(node) == _FLAG + " = False"]
    tests = [n.test for n in tree.body if isinstance(n, ast.If) and ast.unparse(n.test) == _FLAG]
    uses = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == _FLAG]
    edits: list[tuple[ast.stmt | ast.expr, bytes]] = [
        (node, b"pass")
        for node in short
        if ast.unparse(node) == "from __future__ import annotations"
    ]
    if len(flags) == 1:
        edits += [(test, b"False") for test in tests]
        if len(uses) == len(tests) + 1:
            edits.append((flags[0], b"pass"))
    return spliced(source, [in_place_of(n, new) for n, new in edits if n.lineno == n.end_lineno])


def without_names_for_types(source: bytes) -> bytes:
    """Return the source without the imported names that only annotations use, and `const`.

    Each takes 10 bytes of heap. Every module of Lantern's is still imported, in the same order.
    """
    tree = parsed(source)
    nodes = list(ast.walk(tree))
    types = [getattr(node, key, None) for node in nodes for key in ("annotation", "returns")]
    unread = {inner for node in types if node for inner in ast.walk(node)}
    used = {node.id for node in nodes if isinstance(node, ast.Name) and node not in unread}
    lines = source.splitlines(keepends=True)
    for node in [node for node in tree.body if isinstance(node, ast.ImportFrom)]:
        needed = [one for one in node.names if one.asname or _is_needed(one.name, used)]
        if not needed and node.module not in ("displayio", "micropython"):
            needed = node.names[:1]
        if needed != node.names:
            node.names, span = needed, slice(node.lineno - 1, node.end_lineno)
            text = ast.unparse(node).encode() if needed else b""
            lines[span] = [text + b"\n"] + [b"\n"] * (len(lines[span]) - 1)
    return b"".join(lines)


def without_own_names(source: bytes) -> bytes:
    """Return the source with the module's `__file__` and its classes' names for themselves deleted.

    The next name then takes their 8 bytes. Rules keep `__module__`, which leads to their scenes.
    """
    tree = parsed(source)
    unused: list[tuple[ast.Module | ast.ClassDef, bytes]] = []
    if b"__file__" not in source:
        unused.append((tree, b"__file__"))
    for node in [node for node in tree.body if isinstance(node, ast.ClassDef)]:
        is_rules = node.name == "Game" or any(ast.unparse(b).endswith("Rules") for b in node.bases)
        unused.append((node, b"__qualname__" if is_rules else b"__qualname__, __module__"))
    firsts = [(node.body[0], names) for node, names in unused if node.body]
    edits = [
        (first.lineno, first.col_offset, first.col_offset, b"del %s; " % names)
        for first, names in firsts
        if isinstance(first, ast.Expr | ast.Assign | ast.ImportFrom)  # which can share a line
    ]
    return spliced(source, edits)


def _is_needed(name: str, used: set[str]) -> bool:
    """A name in lower case may be a module, which is imported for its own sake."""
    return name != "const" and (name in used or name.islower())
