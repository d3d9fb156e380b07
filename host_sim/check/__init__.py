"""Say whether a game will run on a board, by reading it and by a short trial in the simulator.

Wherever the engine or the compiler can judge a file, it does, so that no rule is written twice.
"""

import dataclasses
import tempfile
from functools import lru_cache
from pathlib import Path

from host_sim.budgets import SOURCE_FILE_BYTES
from host_sim.check import data, imports, lacks, named, pictures, rules, syntax, trial
from host_sim.check.findings import ERROR, WARNING, Finding
from host_sim.check.game import Game
from host_sim.deploy.contents import Files, with_games
from host_sim.device.layout import Layout
from host_sim.probe.readers import Readers


def findings(files: Files, name: str, ticks: int = 0) -> list[Finding]:
    """Return what is wrong with the game of that `name` on a drive of source `files`.

    Once it has started, it is played for so many `ticks`.
    """
    return list(_findings(frozenset(with_games(files, [name]).items()), name, ticks))


def in_code(game: Game) -> list[Finding]:
    """Return what a board lacks, of all that the code uses."""
    found = [*syntax.check(game), *imports.check(game), *lacks.check(game)]
    if not any(finding.stops for finding in found):
        found += syntax.check_as_a_whole(game)
    for file in game.sources:
        if len(file.data) > SOURCE_FILE_BYTES:
            problem = f"a board may lack the memory to compile over {SOURCE_FILE_BYTES:,} bytes"
            remedy = "Split the file, or install it only with lantern deploy, which compiles it."
            found.append(Finding(file.path, 1, problem, remedy, WARNING))
    return found


@lru_cache(maxsize=256)
def _findings(files: frozenset[tuple[str, bytes]], name: str, ticks: int) -> tuple[Finding, ...]:
    game = Game(dict(sorted(files)), f"games/{name}/")
    mentions = named.mentions(game)
    found = [*in_code(game), *named.check(game, mentions)]
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), game.files)
        layout = Layout(Path(scratch))
        with Readers(layout) as readers:
            found += pictures.check(game, mentions, readers)
            found += data.check(game, mentions, readers)
        if not any(finding.stops for finding in found):
            _write(Path(scratch), _as_a_board_finds_them(game))
            traced = any(finding.stops_if_run for finding in found)
            found = _with_trial(found, trial.run(game, layout, ticks, traced))
    found += rules.check(game)
    # One line may have the same fault several times over.
    once = {(f.path, f.line, f.problem): f for f in sorted(found, key=lambda f: f.stops)}
    return tuple(sorted(once.values()))


def _write(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _as_a_board_finds_them(game: Game) -> Files:
    """Return a copy of each file that is named in another case, under that name."""
    return {
        written + path[len(actual) :]: content
        for written, actual in game.misspelt.items()
        for path, content in game.files.items()
        if path == actual or path.startswith(actual + "/")
    }


def _with_trial(found: list[Finding], tried: trial.Trial) -> list[Finding]:
    """Mark the errors that starting the game ran into. Add its crash, if none of them tells it."""
    crash, result, told = tried.finding, [], False
    for finding in found:
        place = finding.path, finding.line
        stops = finding.stops_if_run and place in tried.ran
        if crash and (place in tried.places or finding.problem in crash.problem):
            if (finding.level, crash.level) == (WARNING, ERROR):
                continue
            stops, told = stops or crash.stops, True
        result.append(dataclasses.replace(finding, stops=stops))
    return result + ([crash] if crash and not told else [])
