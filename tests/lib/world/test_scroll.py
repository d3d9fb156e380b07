import itertools
import re

import numpy as np
import pygame
import pytest

from host_sim.bench.heap import HeapReport, Rerun
from host_sim.bench.report import Report, as_json
from host_sim.bench.runs import runs_of
from host_sim.bench.trace import Frame, Trace
from host_sim.budgets import BOARD_HEAP_KB, HEAP_KB
from host_sim.device.layout import Layout
from host_sim.probe import bots
from host_sim.probe.simulator import Simulator
from host_sim.screen import painter
from host_sim.screen.panel import Panel
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B
from tests.lib.world.conftest import make_meadow, write_bmp

VIEW = 160 * 88
PAGING_KB = HEAP_KB - 1


def pixels(areas):
    return sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in areas)


def start(meadow, board="pygamer", heap_kb=BOARD_HEAP_KB, **options):
    layout = Layout()
    name = layout.add_game(meadow)
    sim = Simulator(layout, board, **options)
    sim.heap_kb = heap_kb
    sim.start(name).step()
    scrolls = heap_kb >= HEAP_KB and sim.panel.window[2] == 160
    assert bool(sim.game.view.world.scrolling) == scrolls
    return sim


def do(sim, function, *arguments):
    """Call a function in the view's next `draw`."""
    sim.game.view.chores.append(lambda: function(*arguments))


def expected(sim):
    """Work out the view from the game's own state, with none of the World's drawing."""

    def colors(sheet):
        table = np.array([sheet.palette[index] for index in range(16)])
        return table >> 8 & 0xF800 | table >> 5 & 0x7E0 | table >> 3 & 0x1F

    game, world = sim.game, sim.game.view.world
    ys, xs = np.mgrid[world.y : world.y + world.height, world.x : world.x + 160]
    kinds = np.array(game.map.cells)[(ys >> 4) * 40 + (xs >> 4)]
    piece = kinds * 4 + (ys >> 3 & 1) * 2 + (xs >> 3 & 1)
    art = painter.read(world.sheet.bitmap)
    view = colors(world.sheet)[art[piece // 8 * 8 + ys % 8, piece % 8 * 8 + xs % 8]]
    for sprite in world.sprites:
        if sprite.look >= 0:
            sheet = sprite.sheet
            top, left = divmod((sprite.look >> 1) * sheet.width, sheet.bitmap.width)
            x, y = xs - sprite.x, ys - sprite.y
            inside = (x >= 0) & (x < sheet.width) & (y >= 0) & (y < sheet.height)
            x = sheet.width - 1 - x if sprite.look & 1 else x
            art = painter.read(sheet.bitmap)
            index = art[(top * sheet.height + y) * inside, (left + x) * inside]
            view = np.where(inside & (index > 0), colors(sheet)[index], view)
    return view.astype(">u2").tobytes()


def shown(sim):
    world = sim.game.view.world
    return sim.panel.rgb565()[world.top * 320 : (world.top + world.height) * 320]


def by_displayio(sim):
    """Return the whole screen as displayio's layers now stand, drawn afresh."""
    fresh = Panel(160, 128)
    sim.display._full = True
    fresh.refresh(sim.display)
    return fresh.rgb565()


@pytest.mark.parametrize("heap_kb", [PAGING_KB, HEAP_KB], ids=["paging", "scrolling"])
def test_every_frame_is_right_under_random_buttons(meadow, heap_kb):
    sim = start(meadow, heap_kb=heap_kb)
    direct = 0
    for held in itertools.islice(bots.monkey(3), 500):
        sim.run(1, held)
        direct += bool(sim.panel.sent)
        assert sim.errors == []
        if not sim.game.in_bag:
            assert shown(sim) == expected(sim), sim.ticks
    assert direct > 100 if heap_kb == HEAP_KB else direct == 0


@pytest.fixture
def rich_meadow(tmp_path):
    """It has 64 kinds of cell, of which its map uses four."""
    meadow = make_meadow(tmp_path / "meadow")
    write_bmp(meadow / "ground.bmp", 64, 256, lambda x, y: (x * y + y // 8) % 16)
    rules = meadow / "rules.py"
    rules.write_text(
        rules.read_text().replace("(16)", "(64)").replace("below(10)", "below(4) * 21")
    )
    return meadow


@pytest.mark.parametrize("heap_kb", [PAGING_KB, BOARD_HEAP_KB], ids=["paging", "scrolling"])
def test_the_ground_may_use_all_256_pieces(rich_meadow, heap_kb):
    sim = start(rich_meadow, heap_kb=heap_kb)
    assert 63 in sim.game.map.cells
    for _ in range(40):
        assert shown(sim.run(1, RIGHT | DOWN)) == expected(sim)


def test_both_paths_give_the_same_pixels_at_every_offset(meadow):
    sim = start(meadow)
    stage = sim.modules["lantern.gfx.stage"]
    for y, x in itertools.product(range(200, 208), repeat=2):
        sim.game.x, sim.game.y = x, y
        sim.run(1)
        assert (sim.game.view.world.x, sim.game.view.world.y) == (x - 80, y - 44)
        assert pixels(sim.panel.sent) >= VIEW or x == y == 200
        direct = shown(sim)
        do(sim, stage.open_popup)  # an empty one, which hands the view to displayio
        assert sim.run(1).panel.redrawn == [(0, 0, 160, 128)] and sim.panel.sent == []
        assert shown(sim) == direct
        do(sim, stage.close_popup, stage.popups[0])
        assert shown(sim.run(1)) == direct == shown(sim.run(21))  # by displayio, then the scroller
        assert pixels(sim.panel.sent) >= VIEW


@pytest.mark.parametrize("held", [LEFT | UP, RIGHT | DOWN])
def test_walks_into_the_corners_with_frames_dropped(meadow, held):
    sim = start(meadow, device_speed=True)
    sim.prices_refresh = False
    for _ in range(45):
        sim.pass_time(140_000_000)
        sim.run(1, held)
        assert not sim.in_transition
        assert shown(sim) == expected(sim)
    world = sim.game.view.world
    assert (world.x, world.y) == ((0, 0) if held & UP else (480, 424))


def test_at_rest_only_the_columns_that_changed_are_sent(meadow):
    sim = start(meadow).run(7, RIGHT | DOWN).run(2)
    assert sim.panel.areas == []
    sim.run(1, A)
    assert 16 * 88 <= pixels(sim.panel.sent) <= 24 * 88
    assert shown(sim) == expected(sim)
    sim.game.view.world.touch(sim.game.x >> 4, sim.game.y >> 4)  # nothing has changed
    assert sim.run(1).panel.sent == []


@pytest.mark.parametrize("steps", [0, 1, 5])
def test_large_sprites_cross_every_edge_of_a_resting_view(meadow, steps):
    sim = start(meadow).run(steps, RIGHT | DOWN)
    world = sim.game.view.world
    make_sheet = type(world.sheet)
    do(sim, world.sprite, make_sheet("/games/meadow/ground.bmp", 32))
    boat = sim.run(1).game.view.world.sprites[-1]
    for step in range(-38, 170, 5):
        boat.place(world.x + step, world.y + step * 5 // 8 - 10, step & 3, step & 4)
        sim.run(1)
        assert pixels(sim.panel.sent) < VIEW / 3
        assert shown(sim) == expected(sim), step
    boat.place(world.x + 150, world.y + 3)
    sim.run(1)
    boat.hide()
    assert shown(sim.run(1)) == expected(sim)


@pytest.mark.parametrize("width", [5, 12, 20])
def test_sprites_of_any_width_leave_by_either_side_at_every_offset(tmp_path, width):
    meadow = make_meadow(tmp_path / "meadow")
    write_bmp(meadow / "odd.bmp", 120, 8, lambda x, y: (x + y) % 16)
    sim = start(meadow)
    world = sim.game.view.world
    do(sim, lambda: world.sprite(type(world.sheet)("/games/meadow/odd.bmp", width, 8)))
    sprite = sim.run(1).game.view.world.sprites[-1]
    for shift, beyond in itertools.product(range(8), (-1, 0, 1, 7)):
        sim.game.x = 280 + shift
        for x in (-width - beyond, 160 + beyond):
            sprite.place(200 + shift + x, world.y + 20, 1, shift & 1)
            assert shown(sim.run(1)) == expected(sim) and sim.errors == []


@pytest.mark.parametrize("opening", [(START,), (B, B | UP)], ids=["pause", "bag"])
def test_a_popup_opens_and_closes_with_no_stale_pixel(meadow, opening):
    sim = start(meadow).run(21, RIGHT | DOWN)
    before = shown(sim)
    for held in opening:
        sim.run(1, held)
    assert shown(sim) != before
    assert sim.panel.rgb565() == by_displayio(sim)
    assert sim.run(1).run(1, DOWN).panel.sent == []
    assert shown(sim.press(B)) == before
    assert pixels(sim.run(1, LEFT).panel.sent) >= VIEW
    assert shown(sim) == expected(sim)


@pytest.mark.parametrize("heap_kb", [PAGING_KB, HEAP_KB], ids=["paging", "scrolling"])
def test_tint_jump_repaint_and_another_screen(meadow, heap_kb):
    sim = start(meadow, heap_kb=heap_kb).run(9, RIGHT)
    view, stage = sim.game.view, sim.modules["lantern.gfx.stage"]
    day = shown(sim)
    do(sim, view.world.tint, view.ground, 0x6070C0)
    do(sim, view.world.tint, view.people, 0)  # true black, which must not turn transparent
    assert day != shown(sim.run(1)) == expected(sim)
    assert shown(sim.run(1, RIGHT)) == expected(sim)
    do(sim, view.world.tint, view.ground, 0xFFFFFF)
    do(sim, view.world.tint, view.people, 0xFFFFFF)
    sim.game.ticks -= 2
    assert shown(sim.run(1, LEFT)) == day

    sim.game.x += 300
    assert sim.run(1).in_transition and shown(sim) == expected(sim)
    assert view.world.sees(sim.game.x, sim.game.y, 1)
    sim.game.map.cells[:] = bytes(1280)
    do(sim, view.world.repaint)
    assert shown(sim.run(1)) == expected(sim)

    do(sim, stage.show)
    assert set(shown(sim.run(5, UP))) == {0}
    do(sim, stage.show, view.screen)
    assert shown(sim.run(1)) == expected(sim)
    assert bool(sim.run(1, UP).panel.sent) == (heap_kb == HEAP_KB)


def test_pages_while_memory_is_short_and_then_scrolls_again(meadow):
    sim = start(meadow).run(5, RIGHT)
    sim.heap_kb = 3
    assert "lantern.gfx.scroller.sender" not in sim.press(START).modules  # the menu has its memory
    sim.press(B)
    for _ in range(40):
        assert sim.run(1, RIGHT).panel.sent == []
        assert shown(sim) == expected(sim)
    assert sim.game.view.world.sees(sim.game.x, sim.game.y, 1)
    sim.heap_kb = BOARD_HEAP_KB
    assert sim.press(START, B).run(2, LEFT).panel.sent
    assert shown(sim) == expected(sim)


def test_a_save_in_a_full_heap_has_the_scrollers_memory(meadow):
    sim = start(meadow).run(5, RIGHT)
    first = sim.modules["lantern.gfx.scroller.sender"]
    for heap_kb, is_kept in ((143, True), (3, False)):
        sim.heap_kb, sim.game.wants_save = heap_kb, True
        assert not sim.run(1).run(1).game.wants_save
        assert (sim.modules.get("lantern.gfx.scroller.sender") is first) == is_kept


def test_pages_while_more_is_in_view_than_the_cache_holds(rich_meadow):
    sim = start(rich_meadow)
    for cell in range(1280):
        if cell % 40 > 19:
            sim.game.map.cells[cell] = cell * 7 // 3 % 64
    frames = [(sim.run(1, RIGHT).panel.sent, shown(sim) == expected(sim)) for _ in range(120)]
    assert all(right for _, right in frames)
    assert frames[0][0] and sum(bool(sent) for sent, _ in frames[-30:]) <= 1
    assert sim.run(150, LEFT).run(1, RIGHT).panel.sent


@pytest.mark.parametrize("board", ["pimoroni_picosystem", "hack_club_sprig", "deshipu_ugame_s3"])
def test_only_a_canvas_at_its_own_size_scrolls_and_the_rules_do_not_notice(meadow, board):
    sim, paging = (
        start(meadow, board).run(40, RIGHT),
        start(meadow, heap_kb=PAGING_KB).run(40, RIGHT),
    )
    assert sim.errors == []
    assert ("lantern.gfx.scroller.sender" in sim.modules) == (board != "deshipu_ugame_s3")
    if board != "deshipu_ugame_s3":
        view = sim.panel.surface.subsurface(sim.panel.window).subsurface((0, 0, 160, 120))
        reference = start(meadow).run(40, RIGHT).panel.surface.subsurface((0, 0, 160, 120))
        assert (
            sim.panel.sent and len({pygame.image.tobytes(s, "RGB") for s in (view, reference)}) == 1
        )
    assert sim.state_crc() == paging.state_crc()


def test_a_run_on_micropython_scrolls_without_allocating(meadow, vm):
    layout = Layout()
    run = runs_of(layout, layout.add_game(meadow))[0]
    trace = run.trace(layout, metered=False)
    assert sum(frame.sent >= VIEW for frame in trace.frames) > 200
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        assert rerun.run(trace.scripts[-1], HEAP_KB, lock=True).error == ""


def test_no_shortage_of_memory_is_fatal_on_micropython(meadow, vm):
    """From too little for the buffers to just enough, the game plays on with the same state."""
    layout = Layout()
    run = runs_of(layout, layout.add_game(meadow))[0]
    trace = run.trace(layout, frames=130, metered=False)
    assert sum(frame.sent >= VIEW for frame in trace.frames) > 30
    script = trace.scripts[-1]
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        enough = rerun.smallest_heap(script, lambda words: None)
        assert enough <= HEAP_KB
        assert "pixels to the bus" in rerun.run(script, enough - 4, False, ticks=130).error
        rerun.may_page = True
        # The buffers ask for 10.3 KB. With 7.5 less, this game's own bag no longer fits.
        for size in range(enough - 7, enough):
            assert rerun.run(script, size, False, ticks=130).error == "", size
        assert rerun.run(script, enough - 2, lock=False).error == ""  # and it pauses and quits


def open_settings(sim):
    """Settings is the launcher's last entry, wherever its cursor starts."""
    sim.run(2)
    games = sim.layout.cards()
    first = games.index(sim.console.settings.last_game) if sim.console.settings.last_game else 0
    return sim.press(*[RIGHT] * (len(games) - first), A)


def test_it_is_on_until_the_setting_turns_it_off_and_that_is_kept(meadow):
    layout = Layout()
    name = layout.add_game(meadow)
    sim = Simulator(layout).start(name).run(5, RIGHT)
    assert sim.panel.sent
    assert re.search("Smooth scrolling +on", open_settings(sim.run(1).start()).text())
    for setting, scrolls in (("off", False), ("on", True)):
        open_settings(sim.start()).press(DOWN, DOWN, DOWN, A)
        assert re.search(f"Smooth scrolling +{setting}", sim.text())
        sim.press(B).start(name).run(5, RIGHT)
        assert bool(sim.panel.sent) == ("lantern.gfx.scroller.sender" in sim.modules) == scrolls
        sim.run(1)  # let go of the stick, which is measured at start-up
    other = open_settings(Simulator(None, "deshipu_ugame_s3").start()).press(*[DOWN] * 4, A)
    assert re.search("Smooth scrolling +if sharp", other.text())


def test_the_bench_reports_it(meadow):
    layout = Layout()
    run = runs_of(layout, layout.add_game(meadow))[0]
    report = Report("meadow", run.trace(layout, frames=60), None, True)
    wire = VIEW * 16 / 24_000
    assert wire < as_json("meadow", [report])["scroll_ms_p99"] <= 30


@pytest.mark.parametrize(
    ("frame_ms", "heap_kb", "allocating", "error", "passes"),
    [
        (30, 135, 0, "", True),
        (31, 135, 0, "", False),
        (30, 136, 0, "", False),
        (30, 135, 1, "", False),
        (30, 135, 0, "MemoryError", False),
    ],
)
def test_a_missed_target_is_shown_and_a_missed_budget_fails(
    frame_ms, heap_kb, allocating, error, passes
):
    trace = Trace([Frame(1, frame_ms, 0, VIEW, False, VIEW)], rate=30)
    report = Report("meadow", trace, HeapReport(heap_kb, heap_kb, allocating, 0, error=error), True)
    assert re.findall(r"MISSES the target of (\d+)", report.table()) == ["22"]
    assert report.passed() == passes
