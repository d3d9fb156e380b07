"""A Python file, read as a board would run it."""

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

from host_sim.check.findings import ERROR, Finding

_Node = TypeVar("_Node", bound=ast.AST)

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_SCOPES = (*_FUNCTIONS, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_NEVER = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "False", "0", "__name__ == '__main__'")
_ANY_ERROR = ("Exception", "BaseException")


class Source:
    """`nodes` leaves out annotations, and branches that a board never takes."""

    def __init__(self, path: str, data: bytes) -> None:
        self.path, self.data = path, data
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(data.decode(errors="replace"), path)
        self.nodes: list[ast.AST] = []
        self.parents: dict[ast.AST, ast.AST] = {}
        # By scope and name: the nodes that give that name a value.
        self._bindings: dict[ast.AST, dict[str, list[ast.AST]]] = defaultdict(dict)
        self._shared: set[tuple[ast.AST, str]] = set()  # declared global or nonlocal
        pending: list[ast.AST] = [self.tree]
        while pending:
            node = pending.pop()
            self.nodes.append(node)
            self._bind(node)
            for child in reversed(list(_children(node))):
                self.parents[child] = node
                pending.append(child)

    @property
    def names(self) -> dict[str, list[ast.AST]]:
        """The module's own names. One is `*` if it imports that."""
        return self._bindings[self.tree]

    def all(self, kind: type[_Node]) -> list[_Node]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield all that a node is inside of, nearest first."""
        while node in self.parents:
            yield (node := self.parents[node])

    def scope(self, node: ast.AST) -> ast.AST:
        """Return the function, class or module in which a node runs."""
        inner = node
        for outer in self.around(node):
            if isinstance(outer, _SCOPES):  # whose defaults, decorators and bases run outside it
                if isinstance(inner, ast.stmt) or inner is outer.body or isinstance(node, ast.arg):
                    return outer
            inner = outer
        return self.tree

    def bindings(self, name: ast.Name) -> list[ast.AST]:
        """Return the nodes that give a name its value, as seen from where it stands."""
        first = scope = self.scope(name)
        while scope is not self.tree:
            visible = scope is first or not isinstance(scope, ast.ClassDef)
            if visible and name.id in self._bindings[scope]:
                return self._bindings[scope][name.id]
            scope = self.scope(scope)
        return self.names.get(name.id, [])

    def is_unset(self, name: ast.Name) -> bool:
        """Whether a function changes, as with +=, a name to which it gives no first value."""
        scope = self.scope(name)
        known = name.id in self._bindings[scope] or (scope, name.id) in self._shared
        return isinstance(scope, _FUNCTIONS) and not known

    def is_guarded(self, node: ast.AST, *errors: str) -> bool:
        """Whether the code expects that a node may fail with one of those `errors`."""
        for inner, outer in zip([node, *self.around(node)], self.around(node)):
            if isinstance(outer, ast.Try) and inner in outer.body:
                caught = [ast.unparse(h.type) if h.type else "Exception" for h in outer.handlers]
                if any(error in text for text in caught for error in errors + _ANY_ERROR):
                    return True
            elif isinstance(outer, ast.If | ast.IfExp):
                if any(word in ast.unparse(outer.test) for word in ("hasattr", "implementation")):
                    return True
            elif isinstance(outer, _FUNCTIONS):
                break
        return False

    def finding(self, node: ast.AST, problem: str, remedy: str, level: str = ERROR) -> Finding:
        return Finding(self.path, getattr(node, "lineno", 1), problem, remedy, level)

    def failure(self, node: ast.AST, problem: str, remedy: str) -> Finding:
        """Return the finding for a node at which a board raises an exception."""
        line = getattr(node, "lineno", 1)
        sure = True  # that the node runs whenever its line does
        for inner, outer in zip([node, *self.around(node)], self.around(node)):
            if isinstance(inner, ast.stmt):
                sure &= getattr(outer, "lineno", 0) != line
                break
            sure &= not isinstance(outer, (ast.BoolOp, ast.IfExp, ast.Lambda, ast.Assert))
            sure &= not isinstance(outer, (ast.ExceptHandler, *_COMPREHENSIONS))
        return Finding(self.path, line, problem, remedy, stops_if_run=sure)

    def _bind(self, node: ast.AST) -> None:
        if isinstance(node, ast.Global | ast.Nonlocal):
            self._shared |= {(self.scope(node), name) for name in node.names}
        name: str | None = None
        if isinstance(node, ast.Name):
            changes = isinstance(self.parents[node], ast.AugAssign)
            name = node.id if isinstance(node.ctx, ast.Store) and not changes else None
        elif isinstance(node, ast.arg):
            name = node.arg
        elif isinstance(node, ast.alias):
            name = node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.stmt | ast.ExceptHandler | ast.pattern):
            name = getattr(node, "name", None)
        if isinstance(name, str):
            scope = self.scope(node)
            scope = self.tree if (scope, name) in self._shared else scope
            self._bindings[scope].setdefault(name, []).append(node)


def _children(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER:
        yield from (node.test, *node.orelse)
        return
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns", "ctx", "op", "ops"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield child


def called(call: ast.AST) -> str:
    """Return the last name of what a node calls, or "" if it is no such call."""
    function = call.func if isinstance(call, ast.Call) else None
    return getattr(function, "attr", None) or getattr(function, "id", "")


def text_of(node: ast.AST | None) -> str | None:
    """Return the string that a node is, if it is one."""
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def texts_of(node: ast.AST) -> list[tuple[ast.AST, str]]:
    """Return each string that a node may be, as in `"a" if b else "c"`."""
    if isinstance(node, ast.IfExp):
        return texts_of(node.body) + texts_of(node.orelse)
    text = text_of(node)
    return [(node, text)] if text else []


@lru_cache(maxsize=512)
def read(path: str, data: bytes) -> Source | None:
    """Return a file's Source, or None if it cannot be parsed."""
    try:
        return Source(path, data)
    except (SyntaxError, ValueError, RecursionError):
        return None
