"""One file of a game that is compiled as a whole: what it imports, defines and uses."""

import ast
from collections import defaultdict
from collections.abc import Collection
from importlib.util import resolve_name

from host_sim.device.whole.scopes import globals_in, is_read, names_of
from host_sim.errors import UserError

Symbol = tuple[str, str]  # a module, and one of its globals, or "" for the module itself

# These would reach a global by its name in a string, or tell one file from another.
_REFUSED = {"__import__", "__name__", "eval", "exec", "globals", "locals", "vars"}


class LinkError(UserError):
    """A `problem` on a `line` of the file at `path`, which keeps a game from being linked."""

    def __init__(self, path: str, line: int, problem: str) -> None:
        super().__init__(f"{path} line {line}: {problem}")
        self.path, self.line, self.problem = path, line, problem


class Module:
    """The file at `path` on the drive, in a game whose modules have the `names`."""

    def __init__(self, path: str, source: bytes, names: Collection[str]) -> None:
        self.path, self.name = path, name_of(path)
        self.package = path.rpartition("/")[0].replace("/", ".")
        try:
            self.tree: ast.Module = _Untyped().visit(ast.parse(source))
        except SyntaxError as error:
            raise LinkError(path, error.lineno or 1, "SyntaxError: " + error.msg) from None
        if (at := source.find(b"__file__")) >= 0:  # such a file is never compiled
            line = source.count(b"\n", 0, at) + 1
            raise LinkError(path, line, "a large game cannot mention __file__ outside main.py")
        self.imported: dict[str, Symbol] = {}  # by the statements at its top level
        self.late: list[Symbol] = []  # by those in functions and branches
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    symbol = self.symbol(node, alias, names)
                    if node in self.tree.body:
                        self.imported[alias.asname or alias.name] = symbol
                    else:
                        self.late.append(symbol)
        self.mentions: dict[str, list[ast.AST]] = defaultdict(list)
        for name, node in globals_in(self.tree):
            self.mentions[name].append(node)
            if name in _REFUSED:
                self._refuse(node, "use " + name)
        for name in self.imported:
            if self.times_set(name) > 1:
                self._refuse(self.mentions[name][0], f"import {name} and set it too")
        self.tree.body = [
            n for n in self.tree.body if not isinstance(n, ast.Import | ast.ImportFrom)
        ]

    def sources(self) -> set[str]:
        return {source for source, _ in self.imported.values()}

    def times_set(self, name: str) -> int:
        return sum(not is_read(node) for node in self.mentions.get(name, ()))

    def is_used(self, name: str) -> bool:
        return any(map(is_read, self.mentions.get(name, ())))

    def other_names(self) -> set[str]:
        """Return its locals and the builtins that it uses: no global can be renamed to one."""
        own = {
            node for name, nodes in self.mentions.items() if self.times_set(name) for node in nodes
        }
        return {name for node in ast.walk(self.tree) if node not in own for name in names_of(node)}

    def symbol(
        self, node: ast.Import | ast.ImportFrom, alias: ast.alias, names: Collection[str]
    ) -> Symbol:
        """Return what one `alias` of an import stands for."""
        if isinstance(node, ast.Import):
            if "." in alias.name and not alias.asname:
                self._refuse(node, f"import {alias.name} without `from` or `as`")
            return alias.name, ""
        if node.level > self.package.count(".") + 1:
            self._refuse(node, "import from above the drive")
        source = resolve_name("." * node.level + (node.module or ""), self.package)
        if alias.name == "*" or (source, alias.name) == ("lantern.core", "load"):
            self._refuse(node, "import " + alias.name)
        return (whole, "") if (whole := f"{source}.{alias.name}") in names else (source, alias.name)

    def _refuse(self, node: ast.AST, what: str) -> None:
        raise LinkError(self.path, getattr(node, "lineno", 1), "a large game cannot " + what)


def name_of(path: str) -> str:
    """Return the name by which the file at `path` is imported."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class _Untyped(ast.NodeTransformer):
    """Take out what only a type checker reads, and `const`."""

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], self.visit(node.value)) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        is_flag = ast.unparse(node.targets[0]) == "TYPE_CHECKING"
        return ast.Pass() if is_flag else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if getattr(node.func, "id", "") == "const" and node.args else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse or ast.Pass() if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        return ast.Pass() if node.module == "__future__" else node
