"""`lantern bench`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from host_sim.bench import heap, vm
from host_sim.bench.frames import Progress, trace_program
from host_sim.bench.report import Report, as_json
from host_sim.bench.runs import runs_of
from host_sim.bench.trace import WARM_UP, Trace
from host_sim.circuitpython._boards import BOARDS
from host_sim.cli.options import firmware_path, open_drive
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
                print(report.table(), flush=True)
        if options.json:
            print(json.dumps(as_json(name, reports)), flush=True)
    if not (image or vm.find()):
        print(f"Heap and allocation were not measured: {vm.why_missing()}.", file=sys.stderr)
    if not options.json:
        if not _timed(options.board):
            print("Times use a PyGamer's costs; its time budgets are not held to this screen.")
        print("Inside every budget that was measured." if passed else "Over budget, or failed.")
    return 0 if passed else 1


def _timed(board: str) -> bool:
    return (BOARDS[board].width, BOARDS[board].height) == (160, 128)


def _modelled(options: Namespace, layout: Layout, game: str) -> Iterator[Report]:
    def report(label: str, trace: Trace, progress: Progress) -> Report:
        launcher, memory = vm.find(), None
        if launcher and trace.scripts and not trace.error:
            memory = heap.measure(launcher, layout, options.board, trace, progress)
        return Report(label, trace, memory, _timed(options.board))

    if layout.has_lantern():
        for bot_run in runs_of(layout, game, options.seed or 0):
            progress = _progress(bot_run.label)
            trace = bot_run.trace(
                layout, options.board, options.seed or 0, options.frames, progress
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
