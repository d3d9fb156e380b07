"""What all of a game's files show between them: its constants, and which files go together."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

from host_sim.device.whole import constants
from host_sim.device.whole.module import LinkError, Module, Symbol, name_of
from host_sim.device.whole.scopes import is_read, rename


class Game:
    """Made from `sources` by path. Numbers have then taken the place of its constants."""

    def __init__(self, sources: dict[str, bytes]) -> None:
        names = {name_of(path) for path in sources}
        found = {name_of(path): Module(path, source, names) for path, source in sources.items()}
        graph = {name: sorted(found[name].sources() & names) for name in found}
        try:
            order = list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            first, *others = sorted(found[name].path for name in error.args[1][1:])
            problem = "a large game cannot import in a circle, as with " + (others or [first])[0]
            raise LinkError(first, 1, problem) from None
        self.modules = {name: found[name] for name in order}  # each after all that it imports
        self.pinned = self._sought_by_name()  # these globals stay where they are, as they are named
        imported = {source for module in found.values() for source in module.sources()}
        self._entries = names - imported | names & {module for module, _ in self.pinned}
        self.numbers: dict[Symbol, int] = {}
        for module in self.modules.values():
            self._fold(module)
        self.needs = {name: self._needs(module) for name, module in self.modules.items()}

    def _sought_by_name(self) -> set[Symbol]:
        """By the console, by an import inside a function, or as the attributes of a module."""
        modules = self.modules.values()
        sought = {symbol for module in modules for symbol in module.late}
        sought |= {symbol for m in modules for symbol in m.imported.values() if not symbol[1]}
        for module in modules:
            folder, _, name = module.name.split(".", 2)[-1].rpartition(".")
            scene = "".join(word[:1].upper() + word[1:] for word in name.split("_"))
            if (module.name, "") in sought or module.name == module.package:
                wanted = ["", *module.mentions]
            elif folder:
                wanted = {"scenes": [scene], "views": [scene + "View"]}.get(folder, [])
            else:
                wanted = {"rules": ["Game"], "view": ["", "View"]}.get(name, [])
            sought |= {(module.name, one) for one in wanted if not one or module.times_set(one)}
        return sought

    def origin(self, module: Module, name: str) -> Symbol:
        """Follow a global of a `module` through its imports, to where it is set."""
        source, there = module.imported.get(name, (module.name, name))
        if name not in module.imported or not there or source not in self.modules:
            return source, there
        if not self.modules[source].times_set(there):
            line = getattr(module.mentions[name][0], "lineno", 1)
            raise LinkError(module.path, line, f"{self.modules[source].path} has no {there}")
        return self.origin(self.modules[source], there)

    def _fold(self, module: Module) -> None:
        origins = {name: self.origin(module, name) for name in module.imported}
        known = {name: self.numbers[at] for name, at in origins.items() if at in self.numbers}
        for statement in module.tree.body[:]:
            values = constants.assigned(statement, known)
            if values and all(module.times_set(name) == 1 for name in values):
                known |= values
                self.numbers |= {(module.name, name): values[name] for name in values}
                module.tree.body.remove(statement)
        for name, value in known.items():
            for node in filter(is_read, module.mentions[name]):
                rename(node, name, f"({value})")

    def _needs(self, module: Module) -> list[Symbol]:
        """Return what it still imports. What may be a module is imported even if it is not used."""
        return [
            self.origin(module, name)
            for name, (source, there) in module.imported.items()
            if self.origin(module, name) not in self.numbers
            and (
                module.is_used(name)
                or (module.name, name) in self.pinned
                or not there
                or (source not in self.modules and there.islower() and there != "const")
            )
        ]

    def units(self) -> list[list[Module]]:
        """Group the files of a folder that are always in memory together, in order of import."""
        reach = self._reach()
        groups: dict[object, list[Module]] = defaultdict(list)
        crossings: dict[str, int] = {}  # of folders: a group never imports itself through another
        for name, module in self.modules.items():
            peers = [self.modules[s] for s, _ in self.needs[name] if reach.get(s) == reach[name]]
            steps = [crossings[peer.name] + (peer.package != module.package) for peer in peers]
            crossings[name] = max(steps, default=0)
            groups[module.package, frozenset(reach[name]), crossings[name]].append(module)
        return list(groups.values())

    def _reach(self) -> dict[str, set[str]]:
        """Return, by module, the entries that bring it in."""
        reach = {name: {name} & self._entries for name in self.modules}
        for name in reversed(self.modules):
            own, others = {name} & self._entries, reach[name] - {name}
            # A scene is there whenever its view is, and the rules are always there.
            others -= {one.replace(".scenes.", ".views.") for one in others if ".scenes." in one}
            rules = {one for one in others if one.split(".")[2:] == ["rules"]}
            reach[name] = own | (rules or others)
            for source in {source for source, _ in self.needs[name]} & reach.keys():
                reach[source] |= reach[name]
        return reach
