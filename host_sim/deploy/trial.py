"""Start each game in the simulator, from just the files that would be installed.

The launcher is the judge of game.toml and the icon, and the engine of tables, sounds and pictures,
so a deploy has no rules of its own that could differ from a board's.
"""

import re
import tempfile
from functools import lru_cache
from pathlib import Path

from host_sim.deploy.contents import Files, with_games
from host_sim.device.layout import Layout
from host_sim.errors import UserError
from host_sim.probe.simulator import Simulator
from lantern.core.pad import A

# A board may have the library, the name or the file that the simulator lacks.
_DOUBTFUL = re.compile(
    r"ImportError: (?!no module named '(games|lantern)\.)"
    r"|AttributeError|NotImplementedError|RuntimeError|OSError|ValueError: /"
)


def check(sources: Files, game: str) -> list[str]:
    """Refuse a game that cannot start. Return a note if only a board can tell."""
    fault, place, error = _try(frozenset(with_games(sources, [game]).items()))
    if fault:
        raise UserError(f"the game {game} is broken: {fault}")
    if error.startswith(f"ValueError: /games/{game}/"):  # a table or a picture, and not the code
        raise UserError(f"the game {game} is broken: {error.removeprefix('ValueError: /')}")
    if _DOUBTFUL.match(error):
        return [f"{game} does not start in the simulator, but may on a board: {place}{error}"]
    if error:
        raise UserError(f"the game {game} does not start: {place}{error}")
    return []


@lru_cache(maxsize=256)
def _try(files: frozenset[tuple[str, bytes]]) -> tuple[str, str, str]:
    """Return what the launcher finds wrong, or else where the game stops and with what error."""
    with tempfile.TemporaryDirectory() as scratch:
        for path, data in files:
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_bytes(data)
        sim = Simulator(Layout(Path(scratch)))
        try:
            sim.start().run(1).run(1, A)
            if sim.main_file == "code.py" and not sim.errors:
                if shown := re.match(r"Broken\n([^Ⓐ]*)", sim.run(1).text()):
                    return " ".join(shown[1].split()), "", ""
        finally:
            sim.switch_off()
    if not sim.errors:
        return "", "", ""
    frames = re.findall(r'File "/?(games/[^"]*)", (line \d+)', sim.errors[0])
    inside = [f"{file} {line}: " for file, line in frames if not file.endswith("/main.py")]
    error = re.search(r"^\w+: .*", sim.errors[0], re.MULTILINE)
    return "", "".join(inside[-1:]), error[0] if error else sim.errors[0]
