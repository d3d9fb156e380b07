"""`lantern bench`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from host_sim import budgets
from host_sim.bench import heap, rates, vm
from host_sim.bench.frames import Progress, trace_program
from host_sim.bench.report import Report, as_json
from host_sim.bench.runs import runs_of
from host_sim.bench.trace import WARM_UP, Trace
from host_sim.cli.options import firmware_path, open_drive
from host_sim.device.chips import CHIPS
from host_sim.device.layout import Layout
from host_sim.errors import UserError

PROGRAM_FRAMES = 60


def run(options: Namespace) -> int:
    layout, game = open_drive(options.drive, options.game)
    if layout.has_lantern():
        games = [game] if game else layout.games()
        if not games:
            raise UserError("there are no games to measure")
    elif (options.frames or PROGRAM_FRAMES) <= WARM_UP:
        raise UserError(f"the first {WARM_UP} frames are left out, so ask for more than that")
    else:
        games = [options.drive.resolve().name]
    if options.all_boards:
        return _compare_boards(options, layout, games)
    spec = rates.spec_on(layout, options.board)
    if options.picture not in (None, *rates.pictures_of(spec)):
        raise UserError(f"the screen of {options.board} has one size: leave out --picture")
    image = firmware_path(options)
    reports_of = _emulated(image) if image else _modelled
    passed = True
    for name in games:
        reports = []
        for report in reports_of(options, layout, name):
            _clear_progress()
            reports.append(report)
            passed &= report.passed()
            if not options.json:
                print(report.table() + _advice(report), flush=True)
        if options.json:
            print(json.dumps(as_json(name, reports)), flush=True)
    if not (image or vm.find()):
        print(f"Heap and allocation were not measured: {vm.why_missing()}.", file=sys.stderr)
    if not options.json:
        if not rates.is_like_a_pygamer(spec):
            chip = CHIPS[spec.port]
            print(
                f"Priced for its {chip.name} at {chip.mhz} MHz ({chip.method})"
                f" and its bus at {chip.bus_mhz(spec.lcd.mhz):.3g} MHz."
            )
        print("Inside every budget that was measured." if passed else "Over budget, or failed.")
    return 0 if passed else 1


def _advice(report: Report) -> str:
    """Return a line for each miss that has a usual cure."""
    over, lines = report.over_budget(), []
    if report.trace.rate == 60 and "scroll_ms_p99" in over:
        lines.append("A board scrolls at 30 frames a second: write rate = 30 in game.toml.")
    if "alloc_frames" in over:
        lines.append("To see what allocates, read Staying inside the budgets in docs/engine.md.")
    return "".join(f"  {line}\n" for line in lines)


def _compare_boards(options: Namespace, layout: Layout, games: list[str]) -> int:
    """Print the frames a second of each game on each board, as a table in Markdown."""
    if options.firmware is not None or options.picture or options.board != "pygamer":
        raise UserError("--all-boards goes without --board, --picture and --firmware")
    if not layout.has_lantern():
        raise UserError("--all-boards needs a drive with Lantern")
    if not options.json:
        print(f"| Board | Picture | {' | '.join(games)} |\n{'|---' * (len(games) + 2)}|")
    passed = True
    for board, picture, slowest in rates.every_board(
        layout, games, options.seed or 0, options.frames
    ):
        missed = [g for g, rate in slowest.items() if rate and rate < budgets.FRAMES_A_SECOND]
        passed &= not missed
        if options.json:
            row = {"board": board, "picture": picture, "frames_a_second": slowest}
            print(json.dumps(row | {"over_budget": missed, "method": "modelled"}), flush=True)
        else:
            cells = [f"**{r}**" if g in missed else str(r or "") for g, r in slowest.items()]
            print(f"| `{board}` | {picture or ''} | {' | '.join(cells)} |", flush=True)
    return 0 if passed else 1


def _modelled(options: Namespace, layout: Layout, game: str) -> Iterator[Report]:
    like_a_pygamer = rates.is_like_a_pygamer(rates.spec_on(layout, options.board))
    board, picture, seed = options.board, options.picture, options.seed or 0

    def report(label: str, trace: Trace, progress: Progress) -> Report:
        launcher, memory = vm.find(), None
        if launcher and trace.scripts and not trace.error:
            memory = heap.measure(launcher, layout, options.board, trace, progress)
        return Report(label, trace, memory, like_a_pygamer)

    if layout.has_lantern():
        for bot_run in runs_of(layout, game, options.seed or 0):
            progress = _progress(bot_run.label)
            trace = bot_run.trace(layout, board, seed, options.frames, progress, picture=picture)
            if not (like_a_pygamer or trace.error):
                trace.frames_a_second = rates.frames_a_second(
                    layout, board, bot_run, picture, seed, options.frames
                )
            yield report(bot_run.label, trace, progress)
    else:
        trace = trace_program(layout, options.board, options.frames or PROGRAM_FRAMES)
        yield report(game, trace, _progress(game))


def _emulated(image: Path) -> Callable[[Namespace, Layout, str], Iterator[Report]]:
    from host_sim.bench import emulated  # which needs the emulator's packages
    from host_sim.emulator.firmware import Firmware

    firmware = Firmware(image)
    if not firmware.functions:
        print("Allocations and the costliest functions need an .elf.", file=sys.stderr)

    def reports(options: Namespace, layout: Layout, game: str) -> Iterator[Report]:
        if not layout.has_lantern():
            trace = emulated.trace_program(firmware, layout, options.frames or PROGRAM_FRAMES)
            yield Report(game, trace, None, True)
            return
        for bot_run in runs_of(layout, game, options.seed or 0):
            trace = bot_run.trace(
                layout, seed=options.seed or 0, frames=options.frames, metered=False
            )
            if not trace.error:
                trace = emulated.trace_game(firmware, layout, trace, _progress(bot_run.label))
            else:
                trace = Trace(error="in the simulator, where the bot plays: " + trace.error)
            yield Report(bot_run.label, trace, None, True)

    return reports


def _progress(label: str) -> Progress:
    """On a terminal, keep one line up to date. In a log, write a line for each stage."""
    stages = set()

    def show(words: str) -> None:
        stage = words.split()[0]
        if sys.stderr.isatty():
            print(f"\r{label}: {words}".ljust(70), end="", file=sys.stderr, flush=True)
        elif stage not in stages:
            stages.add(stage)
            print(f"{label}: {words}...", file=sys.stderr, flush=True)

    return show


def _clear_progress() -> None:
    if sys.stderr.isatty():
        print("\r".ljust(70), end="\r", file=sys.stderr, flush=True)
