"""All that a game's rules may import: integers and bytes, the same on a board and a laptop."""

import sys

WIDTH = 160  # the canvas that every game draws on
HEIGHT = 120


def unload(name: str) -> None:
    """Forget an imported module, so that its code is freed once nothing else refers to it."""
    if sys.modules.pop(name, None) and "." in name:
        package, child = name.rsplit(".", 1)
        delattr(sys.modules[package], child)
