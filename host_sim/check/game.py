"""A game among the files of a drive: its modules, and what they import."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from host_sim.check import source
from host_sim.check.source import Source
from host_sim.deploy.contents import Files

_ENGINE = r"lib/lantern/(core|gfx)/\w+\.py"


def module_name(file: Source, node: ast.ImportFrom) -> str:
    """Return the full name of the module that a `from` names."""
    package = file.path.removeprefix("lib/").split("/")[: -node.level] if node.level else []
    return ".".join(package + ([node.module] if node.module else []))


class Game:
    """`files` is a whole drive, as source. `folder` is the game's there, with a final slash."""

    def __init__(self, files: Files, folder: str) -> None:
        self.files, self.folder = files, folder
        self.own = {path: data for path, data in files.items() if path.startswith(folder)}
        self.folders = {path[: at.start()] for path in files for at in re.finditer("/", path)}
        self.misspelt: dict[str, str] = {}  # paths in another case, with the ones that they mean

    def source(self, path: str) -> Source | None:
        known = path.endswith(".py") and path in self.files
        return source.read(path, self.files[path]) if known else None

    @cached_property
    def sources(self) -> list[Source]:
        """The files that a board may run, and so not a script that only lies in the folder."""
        reached = self._reached(r"(main|rules|view|__init__|scenes/.*|views/.*)\.py")
        calls = {source.called(node) for file in reached for node in file.all(ast.Call)}
        if not calls & {"load", "__import__"}:
            return reached
        # It may import by name: then any module counts whose name ends one of its strings.
        everything = self._reached(r".*\.py")
        texts = [source.text_of(node) or "" for file in everything for node in file.nodes]
        named = {re.escape(text.rpartition(".")[2]) for text in texts if len(text) < 80}
        more = self._reached(rf"(.*/)?({'|'.join(named)})\.py")
        return [file for file in everything if file in reached or file in more]

    @cached_property
    def rules(self) -> list[Source]:
        """The rules, the scenes and all that they import, apart from any view."""
        return self._reached(r"(rules|scenes/.*)\.py", views=False)

    @cached_property
    def attributes(self) -> dict[str, list[tuple[Source, ast.AST]]]:
        """Wherever the game gives an attribute a value, by the attribute's name."""
        found: dict[str, list[tuple[Source, ast.AST]]] = {}
        for file in self.sources:
            for node in file.nodes:
                parent = file.parents.get(node)
                if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                    if not isinstance(parent, ast.AugAssign):
                        found.setdefault(node.attr, []).append((file, node))
                elif isinstance(node, ast.FunctionDef) and isinstance(parent, ast.ClassDef):
                    found.setdefault(node.name, []).append((file, node))
                elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    if isinstance(file.scope(node), ast.ClassDef):
                        found.setdefault(node.id, []).append((file, node))
        return found

    @cached_property
    def is_whole(self) -> bool:
        """Whether all of its code could be read, so that what is not in it is nowhere."""
        rules = self.source(self.folder + "rules.py")
        modules = [path for path in self.own if path.endswith((".py", ".mpy"))]
        return all(map(self.source, modules)) and not (rules and not rules.names)

    @cached_property
    def foreign_words(self) -> set[str]:
        """All that may be an attribute or a method of one of the engine's classes."""
        engine = [data for path, data in self.files.items() if re.match(_ENGINE, path)]
        words = re.findall(rb"(?:\.|def )(\w+)|(\w+)(?=[:,]| =)", b"\n".join(engine))
        return {b"".join(word).decode() for word in words}

    def is_view(self, path: str) -> bool:
        return path == self.folder + "view.py" or path.startswith(self.folder + "views/")

    def place_of(self, module: str) -> str | None:
        """Return the folder or else the file that a board imports by that name."""
        for path in (root + module.replace(".", "/") for root in ("", "lib/")):
            for place in (path, path + ".py", path + ".mpy"):
                if place in (self.folders if place == path else self.files):
                    return place
        return None

    def source_of(self, module: str) -> Source | None:
        place = self.place_of(module) or ""
        return self.source(place + "/__init__.py" if place in self.folders else place)

    def imports(self, file: Source) -> Iterator[tuple[ast.stmt, str]]:
        """Yield each import of a file, with the full name of each module that it brings in."""
        for node in file.nodes:
            if isinstance(node, ast.Import):
                yield from ((node, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = module_name(file, node)
                inner = [f"{module}.{alias.name}" for alias in node.names]
                yield from ((node, name) for name in [module, *filter(self.place_of, inner)])

    def meaning(self, file: Source, node: ast.AST) -> str:
        """Return the full name of what a node stands for, if that was imported, or else ""."""
        if isinstance(node, ast.Attribute):
            owner = self.meaning(file, node.value)
            return owner and f"{owner}.{node.attr}"
        found = file.bindings(node) if isinstance(node, ast.Name) else []
        if len(found) != 1 or not isinstance(alias := found[0], ast.alias):
            return ""
        statement = file.parents[alias]
        if isinstance(statement, ast.ImportFrom):
            return f"{module_name(file, statement)}.{alias.name}"
        return alias.name if alias.asname else alias.name.partition(".")[0]

    def in_another_case(self, path: str) -> str | None:
        """Return the file or folder that a board, which ignores case, takes `path` for."""
        for other in (*self.files, *self.folders):
            if other != path and other.lower() == path.lower():
                self.misspelt[path] = other
                return other
        return None

    def _reached(self, roots: str, views: bool = True) -> list[Source]:
        first = [path for path in self.own if re.fullmatch(roots, path[len(self.folder) :])]
        pending: list[Source] = list(self._parsed(first))
        for file in pending:  # which grows
            for other in filter(None, (self.source_of(name) for _, name in self.imports(file))):
                wanted = other.path in self.own and (views or not self.is_view(other.path))
                if wanted and other not in pending:
                    pending.append(other)
        return pending

    def _parsed(self, paths: Iterable[str]) -> Iterator[Source]:
        return filter(None, map(self.source, paths))
