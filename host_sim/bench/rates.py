"""How many frames a second a board draws. A late board runs its ticks, but leaves drawings out."""

from collections.abc import Iterator

from host_sim.bench.runs import Run, runs_of
from host_sim.circuitpython._described import spec_of
from host_sim.circuitpython._spec import Spec
from host_sim.device.layout import Layout
from host_sim.device.tables import table_of, tables_on
from host_sim.errors import UserError
from host_sim.probe import bots
from host_sim.probe.recording import PICTURES, Recording
from host_sim.probe.simulator import Simulator
from lantern.core import HEIGHT, WIDTH

TICKS = 1200  # of each run, unless more or fewer are asked for


def spec_on(layout: Layout, board: str) -> Spec:
    return spec_of(board, table_of(layout, board))


def is_like_a_pygamer(spec: Spec) -> bool:
    return (spec.port, spec.width, spec.height) == ("samd", WIDTH, HEIGHT + 8)


def pictures_of(spec: Spec) -> tuple[str | None, ...]:
    """Return the choices that the board's Settings offer, or only None."""
    return PICTURES if spec.width >= 2 * WIDTH and spec.height >= 2 * HEIGHT else (None,)


def frames_a_second(
    layout: Layout, board: str, run: Run, picture: str | None, seed: int, ticks: int | None
) -> float | None:
    """Play a `run` at the board's speed. Transitions and their time are left out."""
    flash = Recording(run.game, seed, *run.save).flash(picture)
    mistakes: list[str] = []
    pilot = bots.Pilot(run.guarded(mistakes.append))
    frames = nanoseconds = 0
    with Simulator(layout, board, seed=seed, flash=flash, device_speed=True) as sim:
        sim.watchers.append(pilot)
        sim.start(run.game)
        while sim.ticks < min(ticks or TICKS, run.frames) and not pilot.finished:
            start, follows_one = sim.elapsed_ns, sim.in_game and not sim.in_transition
            if not sim.step() or sim.errors or not sim.in_game:
                break
            if follows_one and not sim.in_transition:
                frames += 1
                nanoseconds += sim.elapsed_ns - start
        if sim.errors or mistakes:
            raise UserError(f"{run.label} failed on {board}: {(mistakes + sim.errors)[0]}")
        return min(sim.rate, frames * 1e9 / nanoseconds) if frames else None


def every_board(
    layout: Layout, games: list[str], seed: int, ticks: int | None
) -> Iterator[tuple[str, str | None, dict[str, int | None]]]:
    """Yield each board of boards.toml with each of its pictures, and each game's slowest run."""
    runs = {game: runs_of(layout, game, seed) for game in games}
    for board in tables_on(layout):
        for picture in pictures_of(spec_on(layout, board)):
            slowest: dict[str, int | None] = {}
            for game in games:
                rates = [
                    frames_a_second(layout, board, r, picture, seed, ticks) for r in runs[game]
                ]
                slowest[game] = min((round(rate) for rate in rates if rate), default=None)
            yield board, picture, slowest
