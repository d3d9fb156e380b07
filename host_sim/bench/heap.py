"""Repeat a run on 32-bit MicroPython: its heap, its allocations and its checksums."""

import ast
import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from host_sim.bench.frames import Progress
from host_sim.bench.trace import Script, Trace
from host_sim.circuitpython._described import spec_of
from host_sim.deploy.contents import as_source
from host_sim.device import mpy, sounds
from host_sim.device.compiler import Compiler
from host_sim.device.flash import SAVE_FILE, SAVE_FILE_SIZE
from host_sim.device.layout import Layout
from host_sim.device.splice import spliced
from host_sim.device.tables import table_of
from host_sim.paths import FIRMWARE

LARGEST_KB = 512  # a run that fails in this much has no figure

_RUNNER = Path(__file__).with_name("on_micropython.py")
_SAMPLE_TICKS = 300
_SCRATCH_LENGTH = 80
# CircuitPython collects garbage after each import (py/builtinimport.c). MicroPython does not.
_AFTER_IMPORT = b"\n_collect()\n"
# These may catch a MemoryError. The scroller is then given away by what it does not send, and the
# other only claims less.
_FALLS_BACK = "lib/lantern/gfx/scroller/sender.py", "lib/lantern/shell/takeover.py"


@dataclass
class Outcome:
    error: str  # empty if the run completed, with the same checksums
    alloc_frames: int = 0
    stand_ins_kb: float = 0
    kept_kb: float = 0  # what is alive after the last tick, if the run was cut short there


@dataclass
class HeapReport:
    peak_kb: int | None  # of the launcher and the game together
    game_kb: int | None
    alloc_frames: int | None
    stand_ins_kb: float
    first_allocation: str = ""
    error: str = ""


class Rerun:
    """A scratch copy of the drive, on which a trace's scripts can be run again and again."""

    def __init__(self, vm: Path, layout: Layout, board: str, trace: Trace) -> None:
        # The VM's heap holds this path, so it has the same length on every computer.
        prefix = "lantern-vm-".ljust(_SCRATCH_LENGTH - len(tempfile.gettempdir()), "-")
        self._scratch = tempfile.TemporaryDirectory(prefix=prefix)
        self._folder = Path(self._scratch.name)
        self._trace = trace
        self.may_page = not trace.compiled  # whether a World may stop scrolling for want of memory
        self._name_tables: dict[str, int] = {}  # bytes by main file, learned from the first run
        # The collector takes any number that looks like an address for a pointer. With addresses
        # that do not move from run to run, the result does not either.
        # Nor may they move with the length of the checkout's path, so the VM is given links.
        links = {"vm": vm, "host_sim": _RUNNER.parents[1], "lib": FIRMWARE / "lib"}
        for name, target in links.items():
            (self._folder / name).symlink_to(target.absolute())
        runner = f"host_sim/bench/{_RUNNER.name}"
        self._command = ["./vm", "-X", "heapsize=900k", runner, "job.json"]
        fixed = ["setarch", "-R"]
        if (
            shutil.which("setarch")
            and not subprocess.run([*fixed, "true"], check=False, capture_output=True).returncode
        ):
            self._command[:0] = fixed
        table = table_of(layout, board)
        self._job = {
            "imports": ["", "lib"],
            "board": board,
            "table": table,
            "told_heap": spec_of(board, table).heap_kb * 1024,
            "seed": trace.recording.seed if trace.recording else 0,
            "lantern": layout.has_lantern(),
            **{name: str(self._folder / name) for name in ("drive", "script", "nvm")},
        }
        (self._folder / "nvm").write_bytes(trace.nvm.ljust(8192, b"\xff"))
        files = as_source(layout)
        compiler = Compiler(files)
        for path, data in files.items():
            if path.endswith(".py"):
                edit = partial(_as_on_a_board, reports=path not in _FALLS_BACK)
                if layout.compiled_form(path):
                    path, data = mpy.compiled_path(path), b"M" + compiler.build(path, edit)[1:]
                else:
                    data = edit(data)
            elif built := sounds.beside(path):
                with contextlib.suppress(OSError):  # a copy of the source has none
                    self._put(built, layout.read(built))
            self._put(path, data)
        # Folders are listed in the simulator's order, and not in that of this computer's disk.
        self._put(SAVE_FILE, b"")
        drive = self._folder / "drive"
        self._job["folders"] = {
            folder.removeprefix(str(drive)) or "/": "/".join(sorted(folders + names)[::-1])
            for folder, folders, names in sorted(os.walk(drive))
        }

    def __enter__(self) -> "Rerun":
        return self

    def __exit__(self, *details: object) -> None:
        self._scratch.cleanup()

    def _put(self, path: str, data: bytes) -> None:
        target = self._folder / "drive" / path.lstrip("/")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)

    def run(self, script: Script, heap_kb: int, lock: bool, ticks: int | None = None) -> Outcome:
        """Run once. With `lock`, a frame that may not allocate runs with the heap locked."""
        if script.main_file not in self._name_tables:
            self._name_tables[script.main_file] = 0
            self.run(script, LARGEST_KB, False, _SAMPLE_TICKS)
        ticks = min(ticks or len(script.buttons), len(script.buttons))
        self._put(SAVE_FILE, bytes(SAVE_FILE_SIZE))
        (self._folder / "script").write_bytes(script.buttons[:ticks] + script.may_allocate[:ticks])
        free = max(1024, heap_kb * 1024 - self._name_tables.get(script.main_file, 0))
        job = {"main": script.main_file, "ticks": ticks, "heap": free, "lock": lock}
        (self._folder / "job.json").write_text(json.dumps(self._job | job))
        # The limit is on processor time, so that a busy computer is no cause of failure.
        limit = ["sh", "-c", f'ulimit -t {60 + ticks // 50} && exec "$@"', "sh"]
        done = subprocess.run(
            limit + self._command,
            capture_output=True,
            text=True,
            errors="replace",
            cwd=self._folder,
        )
        if done.returncode in (-signal.SIGKILL, -signal.SIGXCPU):
            return Outcome("MicroPython did not finish")
        lines = done.stdout.splitlines()
        if not (lines and lines[-1].startswith("result ")):
            return Outcome("MicroPython failed: " + (done.stderr or done.stdout)[-600:])
        result = json.loads(lines[-1].removeprefix("result "))
        error = self._judge(script, ticks, result, lines)
        if abs(result["free"] - free) > 512:
            error = f"the heap had {result['free']} bytes free, not {free}"
        before, after = map(int, re.findall(r"n_qstr=(\d+)", done.stdout))
        known = self._name_tables.get(script.main_file, 0)
        self._name_tables[script.main_file] = max(known, _name_table_bytes(after - before))
        if known and self._name_tables[script.main_file] > known:  # it was given too much heap
            return self.run(script, heap_kb, lock, ticks)
        kept = (result["kept"] + known) / 1024
        return Outcome(error, result["alloc_frames"], result["stand_ins"] / 1024, kept)

    def _judge(self, script: Script, ticks: int, result: dict[str, Any], lines: list[str]) -> str:
        if result["error"]:
            report = [line for line in result["error"].splitlines() if _RUNNER.name not in line]
            return "\n".join([f"at tick {result['ticks']}:", *report]).replace('.mpy"', '.py"')
        if result["ticks"] != ticks:
            return f"it ended at tick {result['ticks']} of {ticks}"
        recording = self._trace.recording
        if recording and script is self._trace.scripts[-1]:
            marks = [line.split() for line in lines if line.startswith("crc ")]
            seen = {int(tick): int(crc) for _, tick, crc in marks}
            for tick, crc in recording.checksums.items():
                # A run that ends by quitting draws no frame after its last tick.
                if (tick in seen or tick < ticks) and seen.get(tick) != crc:
                    return f"the state differs from CPython's by tick {tick}"
            sent = sum(frame.sent for frame in self._trace.frames if frame.number <= ticks)
            if result["sent"] != sent and not self.may_page:
                return f"it sent {result['sent']} pixels to the bus itself, and on CPython {sent}"
        elif recording and result["next_file"] != self._trace.scripts[-1].main_file:
            return "the launcher did not start the game"
        return ""

    def smallest_heap(self, script: Script, progress: Progress) -> int:
        """Search on the first ticks, which is quick, then go up until the whole run fits."""

        def fits(size: int, ticks: int | None) -> bool:
            progress(f"heap of {size} KB")
            return not self.run(script, size, False, ticks).error

        def bisect(low: int, high: int, ticks: int | None) -> int:
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (low, middle) if fits(middle, ticks) else (middle, high)
            return high

        high = bisect(0, LARGEST_KB, _SAMPLE_TICKS)
        low, step = high - 1, 2
        while high < LARGEST_KB and not fits(high, None):
            low, high, step = high, min(high + step, LARGEST_KB), step * 2
        return bisect(low, high, None)


def measure(vm: Path, layout: Layout, board: str, trace: Trace, progress: Progress) -> HeapReport:
    report = HeapReport(None, None, 0, 0)
    sizes = []
    with Rerun(vm, layout, board, trace) as rerun:
        for script in trace.scripts:
            progress("heap locked")
            outcome = rerun.run(script, LARGEST_KB, lock=True)
            if "MemoryError" in outcome.error:
                # The lock stops at the first allocation, so count them in a run without it.
                report.first_allocation = report.first_allocation or outcome.error
                outcome = rerun.run(script, LARGEST_KB, lock=False)
                report.alloc_frames = (report.alloc_frames or 0) + max(1, outcome.alloc_frames)
            report.stand_ins_kb = outcome.stand_ins_kb
            if outcome.error:
                report.error = "on MicroPython, " + outcome.error
                return report
            sizes.append(rerun.smallest_heap(script, progress))
    report.peak_kb, report.game_kb = max(sizes), sizes[-1]
    return report


def _name_table_bytes(names: int) -> int:
    """Return what a board spends on indexing interned names: pools that double, 6 bytes a name.

    On the VM the stand-ins have already doubled the pools several times, so the next one would
    be far too large. It is made beforehand, and this is taken off the heap instead.
    """
    room, pool = 0, 20
    while room < names:
        room += pool
        pool *= 2
    return 6 * room


@cache  # each run copies the whole drive
def _as_on_a_board(source: bytes, reports: bool = True) -> bytes:
    """Edit a source file for the VM, leaving its line numbers as they are.

    Each `except` reports what it catches. `a, b, c = x, y, z` is made to build its tuple, as it
    does on a board, where only the form with two names is optimised. A memoryview gets a `cast`.
    `pack_into(..., *values)` may use the heap for its arguments, which a board keeps on its stack.
    """
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source + _AFTER_IMPORT
    edits = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and not reports:
            continue
        if isinstance(node, ast.ExceptHandler) and node.type:
            edits.append((node.type.lineno, node.type.col_offset, b"_caught() or ("))
            edits.append((node.type.end_lineno or 0, node.type.end_col_offset or 0, b")"))
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
            if isinstance(node.value, ast.Tuple) and len(node.value.elts) == 3:
                edits.append((node.value.lineno, node.value.col_offset, b"(("))
                edits.append(
                    (node.value.end_lineno or 0, node.value.end_col_offset or 0, b") or 0)")
                )
        elif isinstance(node, ast.Call) and ast.unparse(node).endswith(".cast('H')"):
            end = (node.end_lineno or 0, node.end_col_offset or 0)
            edits += [(node.lineno, node.col_offset, b"_Castable(")]
            edits += [(end[0], end[1] - len('.cast("H")'), b")")]
        elif isinstance(node, ast.Call) and re.match(r"pack_into\(.*\*\w", ast.unparse(node)):
            edits += [(node.lineno, node.col_offset, b"_lock_again(_unlock(), ")]
            edits += [(node.end_lineno or 0, node.end_col_offset or 0, b")")]
        elif isinstance(node, ast.ExceptHandler):
            edits.append(
                (node.lineno, node.col_offset + len("except"), b" _caught() or BaseException")
            )
    inserted = [(number, column, column, text) for number, column, text in edits]
    return spliced(source, inserted) + _AFTER_IMPORT
