"""Write one file's source in place of several, with a name for each global that is unique in it."""

import ast
from collections import defaultdict

from host_sim.device.splice import spliced
from host_sim.device.whole.game import Game
from host_sim.device.whole.module import Module, Symbol
from host_sim.device.whole.scopes import rename

JOINED = b"it was compiled into another file"


def link(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Return new source for each of a game's files, by path. One that joined another says so."""
    game = Game(sources)
    units = [_Unit(game, members) for members in game.units()]
    homes = {symbol: (unit.head.name, name) for unit in units for symbol, name in unit.own.items()}
    stubs = dict.fromkeys(sources, b'raise ImportError("%s")\n' % JOINED)
    return stubs | {unit.head.path: unit.source(homes) for unit in units}


class _Unit:
    """The `members` of a group, which take the place of the last: the only one that is imported."""

    def __init__(self, game: Game, members: list[Module]) -> None:
        self._game, self._members, self.head = game, members, members[-1]
        self._taken = {name for module in members for name in module.other_names()}
        self._names: dict[Symbol, str] = {}
        self._pinned = sorted(n for module, n in game.pinned if module == self.head.name and n)
        for name in self._pinned:
            self._names.setdefault(game.origin(self.head, name), name)
            self._taken.add(name)
        inside = {module.name for module in members}
        shared = {symbol for name in game.needs.keys() - inside for symbol in game.needs[name]}
        self.own: dict[Symbol, str] = {}
        for module in members:
            classes = {node.name for node in module.tree.body if isinstance(node, ast.ClassDef)}
            for name in module.mentions:
                symbol = module.name, name
                if module.times_set(name) and game.origin(module, name) == symbol:
                    stays = symbol in shared or name in classes or name.startswith("_")
                    self.own[symbol] = self._name(symbol, name if stays else "_" + name)
        needs = dict.fromkeys(symbol for module in members for symbol in game.needs[module.name])
        self._imports = [symbol for symbol in needs if symbol[0] not in inside]

    def _name(self, symbol: Symbol, wanted: str) -> str:
        if symbol not in self._names:
            while wanted in self._taken:
                wanted += "_"
            self._names[symbol] = wanted
            self._taken.add(wanted)
        return self._names[symbol]

    def source(self, homes: dict[Symbol, Symbol]) -> bytes:
        """`homes` gives the unit that now has each of the game's globals, and its name there."""
        game, lines, aliases = self._game, self._import_lines(homes), []
        for name in self._pinned:
            if (symbol := game.origin(self.head, name)) in game.numbers:
                lines.append(f"{name} = {game.numbers[symbol]}")
            elif self._names[symbol] != name:
                aliases.append(f"{name} = {self._names[symbol]}")
        for module in self._members:
            for name, nodes in module.mentions.items():
                symbol = game.origin(module, name)
                for node in nodes if symbol in self._names and symbol not in game.numbers else ():
                    rename(node, name, self._names[symbol])
            lines.append(ast.unparse(module.tree))
        return _with_bare_pairs("\n".join([*lines, *aliases, ""]).encode())

    def _import_lines(self, homes: dict[Symbol, Symbol]) -> list[str]:
        imports: dict[str, list[str]] = defaultdict(list)
        for symbol in self._imports:
            source, there = homes.get(symbol, symbol)
            if not there:
                source, _, there = source.rpartition(".")
            here = self._name(symbol, there)
            start = f"from {_relative(source, self.head.package)} import " if source else "import "
            imports[start].append(there if here == there else f"{there} as {here}")
        return [start + ", ".join(parts) for start, parts in imports.items()]


def _with_bare_pairs(source: bytes) -> bytes:
    """`ast.unparse` writes `a, b = (x, y)`, and with those brackets a board allocates a tuple."""
    values = [node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Assign)]
    pairs = [value for value in values if isinstance(value, ast.Tuple) and len(value.elts) == 2]
    ends = [(p.lineno, at) for p in pairs for at in (p.col_offset, (p.end_col_offset or 1) - 1)]
    return spliced(source, [(line, at, at + 1, b"") for line, at in ends])


def _relative(module: str, package: str) -> str:
    """Return the shortest way to name one of the game's modules from a `package`."""
    there, here = module.split("."), package.split(".")
    if there[:2] != here[:2]:
        return module
    common = 0
    while there[common : common + 1] == here[common : common + 1] != []:
        common += 1
    return "." * (len(here) - common + 1) + ".".join(there[common:])
