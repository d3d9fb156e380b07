"""All that a game's rules may import: integers and bytes, the same on a board and a laptop."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIDTH = 160  # the canvas that every game draws on
HEIGHT = 120


def load(name: str) -> Any:
    """Import a module by its full name, and return it. No name is bound that would keep it."""
    return __import__(name, None, None, ["__name__"])


def unload(name: str) -> None:
    """Forget an imported module, so that its code is freed once nothing else refers to it."""
    if sys.modules.pop(name, None) and "." in name:
        package, child = name.rsplit(".", 1)
        delattr(sys.modules[package], child)
