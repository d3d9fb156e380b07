"""A run's figures beside their budgets, as a table or as JSON."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from host_sim import budgets
from host_sim.bench.heap import HeapReport
from host_sim.bench.trace import Trace, Transition


@dataclass
class Figure:
    key: str
    label: str  # with none, it is only in the JSON
    value: float | None
    budget: float | None = None
    target: float | None = None  # an aim, not a budget: a miss is shown, but does not fail
    at_least: bool = False  # whether the budget is a floor

    def over(self) -> bool:
        if self.value is None or self.budget is None:
            return False
        return self.value < self.budget if self.at_least else self.value > self.budget


def percentile_99(values: list[float]) -> float | None:
    return sorted(values)[math.ceil(len(values) * 0.99) - 1] if values else None


def _mean(values: Sequence[float]) -> float | None:
    return statistics.fmean(values) if values else None


class Report:
    """Unless the board is `like_a_pygamer`, it is held to the budgets of the other boards."""

    def __init__(
        self, name: str, trace: Trace, heap: HeapReport | None, like_a_pygamer: bool
    ) -> None:
        self.name = name
        self.trace = trace
        self.heap = heap
        self._like_a_pygamer = like_a_pygamer
        self.error = trace.error
        self.note = ""
        if heap and heap.error:
            # Any other program may use what a board has and MicroPython lacks.
            if trace.rate is None:
                self.note, heap = "No heap figures: " + heap.error, None
            else:
                self.error = heap.error
        if trace.quit_by_reset:
            self.note = "Quitting is slow after a save, as the board resets to keep its drive safe."
        times, memory = self._times(), self._memory(heap)
        self.figures = times + memory
        if not like_a_pygamer:
            for figure in times:
                figure.target = None
        if trace.rate is None:  # it is no game of Lantern's
            for figure in self.figures:
                figure.budget = None

    def _times(self) -> list[Figure]:
        trace = self.trace
        plain = [frame for frame in trace.frames if not frame.transition]
        times = [frame.ms for frame in plain]
        # While the camera moves, 20 or 21 columns are sent whole.
        whole = max((frame.sent for frame in plain), default=0) * 20 // 21
        moving = [frame.ms for frame in plain if frame.sent >= whole > 0]
        per_frame = budgets.FRAME_MS.get(trace.rate or 0) if self._like_a_pygamer else None
        cuts = trace.transitions()
        longest = max(cuts, key=lambda cut: cut.ms, default=Transition())
        per_cut = budgets.TRANSITION_WITH_SAVE_MS if longest.saved else budgets.TRANSITION_MS
        unsaved = max((cut.ms for cut in cuts if not cut.saved), default=0)
        refresh = max((frame.refresh_ms for frame in trace.frames if frame.transition), default=0)

        def loading(budget: int, more: int = 0) -> int | None:
            if not self._like_a_pygamer:
                budget = budget * budgets.SLOWER_LOADING + more
            return budget if trace.compiled else None  # source may load slowly

        return [
            Figure("frames", "Frames", len(trace.frames)),
            Figure(
                "frames_a_second",
                "Frames drawn a second",
                trace.frames_a_second and round(trace.frames_a_second),
                budgets.FRAMES_A_SECOND,
                at_least=True,
            ),
            Figure("frame_ms_mean", "Frame, mean (ms)", _mean(times)),
            Figure("frame_ms_p99", "Frame, 99th percentile (ms)", percentile_99(times), per_frame),
            Figure("scroll_ms_mean", "Scrolling, mean (ms)", _mean(moving)),
            Figure(
                "scroll_ms_p99",
                "  99th percentile (ms)",
                percentile_99(moving),
                per_frame,
                budgets.SCROLL_AIM_MS,
            ),
            Figure("pixels_mean", "Pixels a frame, mean", _mean([frame.pixels for frame in plain])),
            Figure("transitions", "Transitions", len(cuts)),
            Figure("transition_ms_max", "Transition, longest (ms)", longest.ms, loading(per_cut)),
            Figure(
                "transition_no_save_ms_max",
                "  with no save",
                unsaved,
                loading(budgets.TRANSITION_MS),
            ),
            Figure("transition_refresh_ms_max", "  its refresh alone", refresh),
            Figure("scroll_transition_ms_max", "", longest.ms if moving else None),
            Figure(
                "boot_ms",
                "code.py to launcher (ms)",
                trace.boot_ms,
                loading(budgets.BOOT_MS, budgets.PANEL_MS),
            ),
            Figure(
                "launch_ms",
                "Launch to first screen (ms)",
                trace.launch_ms,
                loading(budgets.LAUNCH_MS),
            ),
            Figure("dark_ms", "Wait for a first picture (ms)", trace.dark_ms or None),
            Figure(
                "quit_ms",
                "Quit to launcher (ms)",
                trace.quit_ms,
                None if trace.quit_by_reset else loading(budgets.QUIT_MS),
            ),
        ]

    def _memory(self, heap: HeapReport | None) -> list[Figure]:
        trace = self.trace
        room = trace.heap_kb - (budgets.BOARD_HEAP_KB - budgets.HEAP_KB if trace.compiled else 0)
        game_kb = heap.game_kb if heap else None
        free_kb = None if trace.free_heap is None else trace.free_heap / 1024
        allocating = heap.alloc_frames if heap else trace.alloc_frames
        scrolls = any(frame.sent for frame in trace.frames)
        return [
            Figure("heap_peak_kb", "Heap peak (KB)", heap.peak_kb if heap else None, room),
            Figure("heap_game_kb", "  without the launcher", game_kb),
            Figure("scroll_heap_kb", "", game_kb if scrolls else None),
            Figure("stand_ins_kb", "  stand-ins, apart", heap.stand_ins_kb if heap else None),
            Figure(
                "free_heap_kb", "Least free heap (KB)", free_kb, budgets.FREE_HEAP_KB, at_least=True
            ),
            Figure("alloc_frames", "Frames that allocated", allocating, 0),
            Figure("scroll_alloc_frames", "", allocating if scrolls else None),
            Figure("repeated_sound", "Sound buffers played twice", trace.repeated_sound, 0),
            Figure("save_bytes", "Save (bytes)", len(trace.save[1]) if trace.rate else None),
        ]

    def over_budget(self) -> set[str]:
        return {figure.key for figure in self.figures if figure.over()}

    def passed(self) -> bool:
        return not (self.error or self.over_budget())

    def table(self) -> str:
        trace = self.trace
        rate = f" at {trace.rate} Hz" if trace.rate else ""
        lines = [f"{self.name + rate:<34}{_method(trace):>9}{'budget':>8}"]
        for figure in self.figures:
            if figure.value is not None and figure.label:
                budget = "" if figure.budget is None else figure.budget
                mark = ("  UNDER" if figure.at_least else "  OVER") if figure.over() else ""
                if figure.target is not None and figure.value > figure.target:
                    mark += f"  MISSES the target of {figure.target}"
                lines.append(f"  {figure.label:<32}{round(figure.value, 1):>9}{budget:>8}{mark}")
        # The emulator's functions are the firmware's, and it counts them over the whole run.
        count = sum(trace.emulated or not frame.transition for frame in trace.frames)
        if count:
            lines.append("  A mean frame: " + _costliest(trace.total, count))
        for transition, (frame, cost) in sorted(trace.worst.items()):
            kind = "frame of a transition" if transition else "frame"
            lines.append(
                f"  Costliest {kind}: number {frame.number}, {frame.ms:.1f} ms, "
                f"{frame.pixels} pixels" + _costliest(cost, 1)
            )
        if self.heap and self.heap.first_allocation:
            lines.append("  First allocation " + self.heap.first_allocation.replace("\n", "\n    "))
        if self.note:
            lines.append("  " + self.note.replace("\n", "\n    "))
        if self.error:
            lines.append("  FAILED: " + self.error.strip().replace("\n", "\n    "))
        return "\n".join(line.rstrip() for line in "\n".join(lines).split("\n")) + "\n"


def _method(trace: Trace) -> str:
    return "emulated" if trace.emulated else "modelled"


def _costliest(cost: dict[str, int], frames: int) -> str:
    ranked = sorted(cost.items(), key=lambda item: (-item[1], item[0]))[:5]
    return "".join(f"\n    {spent / frames / 1e6:7.2f} ms  {where}" for where, spent in ranked)


def as_json(game: str, reports: list[Report]) -> dict[str, Any]:
    """Give one game's runs as one record, which holds the worst of each figure."""
    record: dict[str, Any] = {"game": game, "rate": reports[0].trace.rate}
    for figures in zip(*(report.figures for report in reports), strict=True):
        values = [figure.value for figure in figures if figure.value is not None]
        worst = min if figures[0].at_least else max
        record[figures[0].key] = round(worst(values), 3) if values else None
    record["method"] = _method(reports[0].trace)
    record["over_budget"] = sorted({key for report in reports for key in report.over_budget()})
    record["error"] = next((report.error for report in reports if report.error), None)
    return record
