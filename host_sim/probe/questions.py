"""The probe as source text, for the emulator to run on the board. Each question sets `answer`."""

import ast
from functools import cache
from pathlib import Path
from types import ModuleType

from host_sim.probe import firmware, state


def _pieces(module: ModuleType, names: tuple[str, ...] = ()) -> list[str]:
    """Return a module's statements, or just the functions with those names, as short as can be."""
    tree = ast.parse(Path(str(module.__file__)).read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
            node.body = node.body[1:] if ast.get_docstring(node) else node.body
    wanted = [node for node in tree.body[1:] if not names or getattr(node, "name", "") in names]
    return [ast.unparse(node).replace("    ", "\t") for node in wanted]


def _with_console(function: str) -> str:
    functions = "\n".join(_pieces(firmware, ("console_of", function)))
    return f"from sys import modules\n{functions}\nconsole = console_of(modules)\n"


@cache
def status() -> str:
    return _with_console("status") + "answer = console and status(console)"


@cache
def is_preparing() -> str:
    return _with_console("is_preparing") + "answer = is_preparing(console)"


@cache
def draw_this_tick() -> str:
    return _with_console("draw_this_tick") + "answer = draw_this_tick(console)"


@cache
def outcome_and_checksum(linked: bool) -> tuple[str, ...]:
    """The board makes room and then compiles `state.py` in steps, which takes the least memory.

    Unless the state is `linked`, the part for that is left out, and a NameError shows its need.
    """
    for_links = _pieces(state, ("_is_plain", "_rank", "_graph_crc"))
    return (
        f"{_with_console('make_room')}make_room(modules, console)",
        *_pieces(firmware, ("game_of",)),
        *(piece for piece in _pieces(state) if linked or piece not in for_links),
        "answer = game_of(console).outcome, state_crc(game_of(console))",
    )
