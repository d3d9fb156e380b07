"""Free code that has done its work. What to unload is always a difference in `sys.modules`.

The collector takes any stale word on the C stack for a pointer, and keeps all that it leads to.
So what is known to be finished with is emptied too.
"""

import sys

from lantern.core import unload


def present() -> tuple[str, ...]:
    """Return the names of the modules that are in memory now."""
    return tuple(sys.modules)


def since(before: tuple[str, ...]) -> list[str]:
    """Return the names of those that were not there `before`."""
    new, at, end = [], 0, len(before)
    for name in sys.modules:  # mostly in the same order as before, which spares a slow search
        if at < end and name == before[at]:
            at += 1
        elif name not in before:
            new.append(name)
    return new


def unload_all(names: list[str]) -> None:
    """Packages stay, as each import takes a collection, and so does the class of all tables."""
    for name in names:
        module = sys.modules.get(name)
        if module and not hasattr(module, "__path__") and name != "lantern.core.table":
            unload(name)
            if (
                name.startswith("lantern.shell.")
                or ".scroller." in name
                or name == "lantern.hw.profile"
                or ".views." in name
                or name.endswith(".view")
                or ".scenes." in name
            ):
                module.__dict__.clear()


def empty(thing: object) -> None:
    for name in list(getattr(thing, "__dict__", ())):
        setattr(thing, name, None)


class Passing:
    """`with Passing():` unloads, at its end, all that was first imported inside it."""

    def __enter__(self) -> None:
        self._before = present()

    def __exit__(self, *error: object) -> None:
        unload_all(since(self._before))
