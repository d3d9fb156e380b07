"""Retell a game's crash for its author: their own frames first, by their paths on this computer."""

import os
import re
from pathlib import Path

from host_sim.device import mpy
from host_sim.device.layout import Layout

_FRAME = re.compile(r'  File "([^"]*)"(?:, line (\d+))?(.*)')


def own_frames_first(report: str, layout: Layout) -> str:
    """Leave out the frames that led to the game's code, and quote the game's lines.

    The engine's frames stay where the game called it. With no frame of a game's, nothing changes.
    """
    lines, reached = [], False
    for line in report.splitlines():
        frame = _FRAME.fullmatch(line)
        if not frame:
            lines.append(line)
        elif re.match(r"/?games/[^/]+/(?!main\.py)", frame[1]):
            reached = True
            lines += _quoted(frame, layout)
        elif reached:
            lines.append(line)
    if not reached and re.search(r"^ValueError: /games/", report, re.MULTILINE):
        return "\n".join([*lines[1:], ""])  # a mistake in a data file, which it names
    return "\n".join([*lines, ""]) if reached else report


def near(path: Path) -> str:
    """Return a path as short as it can be, from the current folder down."""
    inside = path.is_absolute() and path.is_relative_to(Path.cwd())
    return os.path.relpath(path) if inside else str(path)


def _quoted(frame: re.Match[str], layout: Layout) -> list[str]:
    path = mpy.source_path(frame[1]) if frame[1].endswith(".mpy") else frame[1]
    file = layout.find(path)
    if not (file and frame[2]):
        return [frame[0]]
    number = int(frame[2])
    source = layout.source(path).splitlines()[number - 1 : number]
    quote = ["    " + text.decode(errors="replace").strip() for text in source]
    return [f'  File "{near(file)}", line {number}{frame[3]}', *quote]
