"""Give a file's private attributes, globals and functions the names `_00`, `_01` and so on.

A board keeps each different name for good, and seeks every new one among them. Private names are
a quarter of all, and this way every file shares the same few.
"""

import ast
import re
from functools import cache

from host_sim.device.splice import spliced
from host_sim.paths import FIRMWARE

_VARIABLE = ast.Name, ast.Attribute, ast.FunctionDef
_PRIVATE = re.compile(r"_[A-Za-z]\w*")


def with_short_names(path: str, source: bytes) -> bytes:
    """Return the source of one of Lantern's own files. Line numbers stay as they are."""
    if not re.search(rb"\b_[A-Za-z]", source):
        return source
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:  # the compiler says where
        return source
    variables = [node for node in nodes if isinstance(node, _VARIABLE)]
    names = {_name(node) for node in variables if _is_given_a_value(node)}
    names -= {word for node in nodes for word in _spelled_out(node)}
    names -= _of_heirs({node.name for node in nodes if isinstance(node, ast.ClassDef)})
    if not _owns_its_attributes(path, nodes):
        names -= {node.attr for node in variables if isinstance(node, ast.Attribute)}
        bodies = [node.body for node in nodes if isinstance(node, ast.ClassDef)]
        names -= {one.name for body in bodies for one in body if isinstance(one, ast.FunctionDef)}
    # A private `const` takes no name at all.
    names -= {ast.unparse(n.targets[0]) for n in nodes if isinstance(n, ast.Assign) and _const(n)}
    # They stay in the same order, which is that of a checksum.
    short = {name: f"_{at:02}" for at, name in enumerate(sorted(filter(_PRIVATE.fullmatch, names)))}
    edits = []
    for node in variables:
        if _name(node) in short:
            line, end = _end_of_name(node)
            edits.append((line, end - len(_name(node)), end, short[_name(node)].encode()))
    return spliced(source, edits)


def _name(node: ast.Name | ast.Attribute | ast.FunctionDef) -> str:
    if isinstance(node, ast.FunctionDef):
        return node.name
    return node.id if isinstance(node, ast.Name) else node.attr


def _is_given_a_value(node: ast.Name | ast.Attribute | ast.FunctionDef) -> bool:
    return isinstance(node, ast.FunctionDef) or isinstance(node.ctx, ast.Store)


def _end_of_name(node: ast.Name | ast.Attribute | ast.FunctionDef) -> tuple[int, int]:
    """Return its line and its column."""
    if isinstance(node, ast.FunctionDef):
        return node.lineno, node.col_offset + len("def " + node.name)
    return node.end_lineno or 0, node.end_col_offset or 0


def _const(node: ast.Assign) -> bool:
    return isinstance(node.value, ast.Call) and getattr(node.value.func, "id", "") == "const"


def _spelled_out(node: ast.AST) -> list[object]:
    """Return the names in a node that is no variable: a class, an argument, a string."""
    if isinstance(node, _VARIABLE):
        return []
    found = [getattr(node, field, None) for field in ("name", "asname", "arg", "value")]
    words = found + node.names if isinstance(node, ast.Global | ast.Nonlocal) else found
    return [word for word in words if isinstance(word, str)]


@cache
def _all_sources() -> list[str]:
    files = [file for top in ("lib", "games") for file in (FIRMWARE / top).rglob("*.py")]
    return [file.read_text("utf-8", "replace") for file in files]


def _of_heirs(classes: set[str]) -> set[str]:
    """Return the private names of the files that import one of these classes and extend it."""
    found: set[str] = set()
    waiting = sorted(classes)
    for base in waiting:
        for text in _all_sources():
            if f"({base}):" in text and f"class {base}" not in re.findall(r"class \w+", text):
                found.update(_PRIVATE.findall(text))
                waiting += set(re.findall(r"class (\w+)\(", text)) - set(waiting)
    return found


def _owns_its_attributes(path: str, nodes: list[ast.AST]) -> bool:
    """Whether its objects can have no short name from another file. Those of `core` have none."""
    known = {node.name for node in nodes if isinstance(node, ast.ClassDef)}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("lantern.core"):
            known.update(alias.asname or alias.name for alias in node.names)
    bases = {ast.unparse(b) for node in nodes if isinstance(node, ast.ClassDef) for b in node.bases}
    return bases <= known and not path.startswith("lib/lantern/core/")
