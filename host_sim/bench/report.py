"""A run's figures beside their budgets, as a table or as JSON."""

import math
import statistics
from dataclasses import dataclass
from typing import Any

from host_sim.bench.frames import HEAP_KB, SCROLL_HEAP_KB, Trace
from host_sim.bench.heap import HeapReport

SCROLL_TARGET_MS = 22


@dataclass
class Figure:
    key: str
    label: str
    value: float | None
    budget: float | None = None
    target: float | None = None  # an aim, not a budget: a miss is shown, but does not fail

    def over(self) -> bool:
        return self.value is not None and self.budget is not None and self.value > self.budget


def percentile_99(values: list[float]) -> float | None:
    return sorted(values)[math.ceil(len(values) * 0.99) - 1] if values else None


class Report:
    """`timed` is False on a screen other than a PyGamer's, where its time budgets do not apply."""

    def __init__(self, name: str, trace: Trace, heap: HeapReport | None, timed: bool) -> None:
        self.name = name
        self.trace = trace
        self.heap = heap
        self._frame_budget = 15 if trace.rate == 60 else 30
        self.error = trace.error
        self.note = ""
        if heap and heap.error:
            # Any other program may use what a board has and MicroPython lacks.
            if trace.rate is None:
                self.note, heap = "No heap figures: " + heap.error, None
            else:
                self.error = heap.error
        plain = [frame for frame in trace.frames if not frame.transition]
        cuts = [frame for frame in trace.frames if frame.transition]
        times = [frame.ms for frame in plain]
        pixels = [frame.pixels for frame in plain]
        game = trace.rate is not None  # any other program has no budgets

        def timing(key: str, label: str, value: float | None, budget: float) -> Figure:
            return Figure(key, label, value, budget if game and timed else None)

        def memory(key: str, label: str, value: float | None, budget: float) -> Figure:
            return Figure(key, label, value, budget if game else None)

        slowest = max((frame.ms for frame in cuts), default=0)
        slowest_refresh = max((frame.refresh_ms for frame in cuts), default=0)
        self.figures = [
            Figure("frames", "Frames", len(trace.frames)),
            Figure("frame_ms_mean", "Frame, mean (ms)", statistics.fmean(times) if times else None),
            timing(
                "frame_ms_p99",
                "Frame, 99th percentile (ms)",
                percentile_99(times),
                self._frame_budget,
            ),
            Figure(
                "pixels_mean", "Pixels a frame, mean", statistics.fmean(pixels) if pixels else None
            ),
            Figure("transitions", "Transitions", len(cuts)),
            timing("transition_refresh_ms_max", "Transition, refresh (ms)", slowest_refresh, 150),
            timing("transition_ms_max", "Transition, in all (ms)", slowest, 400),
            timing("boot_ms", "Power-on to launcher (ms)", trace.boot_ms, 2500),
            timing("launch_ms", "Launch to first screen (ms)", trace.launch_ms, 2500),
            timing(
                "dark_ms", "Wait for a first picture (ms)", trace.dark_ms if game else None, 1000
            ),
            memory("heap_peak_kb", "Heap peak (KB)", heap.peak_kb if heap else None, HEAP_KB),
            Figure("heap_game_kb", "  without the launcher", heap.game_kb if heap else None),
            Figure("stand_ins_kb", "  stand-ins, apart", heap.stand_ins_kb if heap else None),
            memory("alloc_frames", "Frames that allocated", heap.alloc_frames if heap else None, 0),
            Figure("save_bytes", "Save (bytes)", len(trace.save[1]) if game else None),
        ]

    def add_scrolling(self, trace: Trace | None, heap: HeapReport | None) -> None:
        """Add the same run's figures with smooth scrolling, if it has any.

        The time budgets hold here too. Short of heap it pages, so that figure is only an aim.
        """
        frames = trace.frames if trace else []
        # While the camera moves, 20 or 21 columns are sent whole.
        whole = max((frame.sent for frame in frames), default=0) * 20 // 21
        moving = [frame.ms for frame in frames if frame.sent >= whole > 0 and not frame.transition]
        slowest = max((frame.ms for frame in frames if frame.transition), default=None)
        self.figures += [
            Figure(
                "scroll_ms_mean",
                "Scrolling, mean (ms)",
                statistics.fmean(moving) if moving else None,
            ),
            Figure(
                "scroll_ms_p99",
                "  99th percentile (ms)",
                percentile_99(moving),
                self._frame_budget,
                target=SCROLL_TARGET_MS,
            ),
            Figure("scroll_transition_ms_max", "  transition (ms)", slowest, 400),
            Figure(
                "scroll_heap_kb",
                "  heap to scroll always (KB)",
                heap.game_kb if heap else None,
                target=SCROLL_HEAP_KB,
            ),
            Figure(
                "scroll_alloc_frames",
                "  frames that allocated",
                heap.alloc_frames if heap else None,
                0,
            ),
        ]
        error = (trace.error if trace else "") or (heap.error if heap else "")
        self.error = self.error or (error and "while scrolling, " + error)

    def passed(self) -> bool:
        return not self.error and not any(figure.over() for figure in self.figures)

    def table(self) -> str:
        rate = f" at {self.trace.rate} Hz" if self.trace.rate else ""
        lines = [f"{self.name + rate:<34}{'modelled':>9}{'budget':>8}"]
        for figure in self.figures:
            if figure.value is not None:
                budget = "" if figure.budget is None else figure.budget
                mark = "  OVER" if figure.over() else ""
                if figure.target is not None and figure.value > figure.target:
                    mark += f"  MISSES the target of {figure.target}"
                lines.append(
                    f"  {figure.label:<32}{round(figure.value, 1):>9}{budget:>8}{mark}".rstrip()
                )
        count = sum(not frame.transition for frame in self.trace.frames)
        if count:
            lines.append("  A mean frame: " + _costliest(self.trace.total, count))
        for transition, (frame, cost) in sorted(self.trace.worst.items()):
            kind = "transition" if transition else "frame"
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


def _costliest(cost: dict[str, int], frames: int) -> str:
    ranked = sorted(cost.items(), key=lambda item: (-item[1], item[0]))[:5]
    return "".join(f"\n    {spent / frames / 1e6:7.2f} ms  {where}" for where, spent in ranked)


def as_json(game: str, reports: list[Report]) -> dict[str, Any]:
    """Give one game's runs as one record, which holds the worst of each figure."""
    record: dict[str, Any] = {"game": game, "rate": reports[0].trace.rate}
    for figures in zip(*(report.figures for report in reports), strict=True):
        values = [figure.value for figure in figures if figure.value is not None]
        record[figures[0].key] = round(max(values), 3) if values else None
    over = {figure.key for report in reports for figure in report.figures if figure.over()}
    record["over_budget"] = sorted(over)
    record["error"] = next((report.error for report in reports if report.error), None)
    return record
