"""Free code that has done its work. What to unload is always a difference in `sys.modules`."""

import sys

from lantern.core import unload


def present() -> tuple[str, ...]:
    """Return the names of the modules that are in memory now."""
    return tuple(sys.modules)


def since(before: tuple[str, ...]) -> list[str]:
    """Return the names of those that were not there `before`."""
    return list(set(sys.modules).difference(before))


def unload_all(names: list[str]) -> None:
    for name in sorted(names, reverse=True):  # a package after its modules
        module = sys.modules[name]
        unload(name)
        # One stale word on the C stack keeps a module from the collector, with all it imported.
        # Nothing that these define outlives them, so they can be emptied.
        if name.startswith("lantern.shell.") or name == "lantern.hw.profile":
            module.__dict__.clear()


class Passing:
    """`with Passing():` unloads, at its end, all that was first imported inside it."""

    def __enter__(self) -> None:
        self._before = present()

    def __exit__(self, *error: object) -> None:
        unload_all(since(self._before))
