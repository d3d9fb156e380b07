"""Find and replace the uses of a module's globals, which a local of the same name may hide."""

import ast
from collections.abc import Iterable, Iterator

_FUNCTION = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_COMPREHENSION = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def names_of(node: ast.AST) -> list[str]:
    """Return the variables that a `node` itself reads, sets or declares."""
    match node:
        case ast.Name(id=name) | ast.arg(arg=name) | ast.ExceptHandler(name=str(name)):
            return [name]
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.alias():
            return [node.asname or node.name.partition(".")[0]]
        case ast.Global():
            return node.names
    return []


def is_read(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)


def globals_in(tree: ast.Module) -> Iterator[tuple[str, ast.AST]]:
    """Yield each mention of a global or a builtin, with its node. Annotations must be gone."""
    return _mentions(tree.body, set())


def rename(node: ast.AST, old: str, new: str) -> None:
    """Make a `node` that `globals_in` gave mention `new` in place of `old`."""
    if isinstance(node, ast.Name):
        node.id = new
    elif isinstance(node, ast.alias):
        node.asname = new if new != old else node.asname
    elif isinstance(node, ast.Global):
        node.names = [new if name == old else name for name in node.names]
    else:
        node.name = new  # type: ignore[attr-defined]


def _mentions(
    body: Iterable[ast.AST], hidden: set[str], in_class: bool = False
) -> Iterator[tuple[str, ast.AST]]:
    """A class's own name hides a global only once it is set, and never from its methods."""
    attributes: set[str] = set()
    for statement in body:
        nodes = list(_in_scope([statement]))
        for node in nodes:
            if is_read(node) or not in_class:
                yield from ((n, node) for n in names_of(node) if n not in hidden | attributes)
            inner = _parts(node)[1]
            if isinstance(node, ast.ClassDef):
                yield from _mentions(inner, hidden, True)
            elif inner:
                within = list(_in_scope(inner))
                shared = _set_by(one for one in within if isinstance(one, ast.Global))
                yield from _mentions(inner, (hidden | _set_by(within)) - shared)
        if in_class:
            attributes |= _set_by(nodes)


def _set_by(nodes: Iterable[ast.AST]) -> set[str]:
    return {name for node in nodes if not is_read(node) for name in names_of(node)}


def _in_scope(body: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for node in body:
        yield node
        yield from _in_scope(_parts(node)[0])


def _parts(node: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """Return the children that are in the scope around it, and those in its own."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, _FUNCTION):
        body = node.body if isinstance(node.body, list) else [node.body]
        given = list(ast.iter_child_nodes(node.args))
        inner: list[ast.AST] = [*(one for one in given if isinstance(one, ast.arg)), *body]
        return [one for one in given + children if one not in inner and one is not node.args], inner
    if isinstance(node, ast.ClassDef):
        return [one for one in children if one not in node.body], list(node.body)
    if isinstance(node, _COMPREHENSION):
        first = node.generators[0]
        return [first.iter], [first.target, *first.ifs, *(c for c in children if c is not first)]
    return children, []
