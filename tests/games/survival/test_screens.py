"""The whole firmware, with what the screen says."""

import ast
from pathlib import Path

import pytest

from games.survival.bots.tour import tour
from games.survival.model import items, plan
from host_sim.device.layout import Layout
from host_sim.probe.bots import Pilot
from host_sim.testing import headless
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B
from tests import kit


def assert_sound(sim):
    assert (sim.errors, sim.modules["lantern.gfx.text"].clipped) == ([], b"")


@pytest.fixture
def sim():
    sim = headless("survival").press(A, DOWN, UP, UP, RIGHT, DOWN, A).run(20)
    assert "Welcome to" in sim.text()
    sim.game.run.remark, sim.game.run.lesson = 0, 5
    while sim.game.scene.name == "dawn":
        sim.press(A)
    sim.game.run.left = 0
    sim.game.run.animals.clear()
    yield sim
    assert_sound(sim)


def test_the_hint_says_what_a_will_do(sim):
    assert "Backpack" in sim.run(1).text()
    assert "Drink Water" in sim.run(20, RIGHT).run(1).text()
    assert "Fill Canteen" in sim.press(B).text()
    assert "Empty: fill it" in sim.run(14, LEFT).run(1).text()


def test_what_a_will_act_on_is_marked(sim):
    def marks():
        surface = sim.run(2).panel.surface
        pixels = [surface.get_at((x, y)) for x in range(84, 104) for y in range(30, 56)]
        return sum(pixel.r > 230 and 130 < pixel.g < 160 for pixel in pixels)

    assert marks() == 0
    assert "Drink Water" in sim.run(16, RIGHT).run(1).text() and marks() > 8


def test_every_hint_fits_with_the_longest_name():
    source = ast.parse(Path(plan.__file__).read_text())
    hints = [n.value for n in ast.walk(source) if isinstance(getattr(n, "value", 0), bytes)]
    assert 25 < max(1 + len(hint) + 12 * hint.endswith(b" ") for hint in hints) <= 32


def test_the_bars_have_their_colours(sim):
    colours = [sim.panel.surface.get_at((20 + 32 * need, 3))[:3] for need in range(3)]
    wanted = [(139, 127, 89), (140, 190, 178), (198, 168, 201)]
    for shown, colour in zip(colours, wanted, strict=True):
        assert shown == pytest.approx(colour, abs=8)  # the panel has 16-bit colour


def test_the_tabs_show_freshness_needs_seed_and_sleep(sim):
    game = sim.game
    items.stow(game.run, game.items.raw_fish, 1)
    game.run.clock = 900
    sim.press(START, DOWN, A).run(2)
    life = game.run.bag.extras[0]
    assert "Raw fish" in sim.text()
    assert f"{-((30 - life) * 100 // 120)}% left" in sim.text()
    assert "You lack some" in sim.press(RIGHT).text()
    assert f"{game.run.seed:05}" in sim.press(RIGHT).text()
    assert "Marguerite" in sim.press(RIGHT).text()
    assert "Sleep on the ground" in sim.press(RIGHT).text()


def test_the_last_screen_names_the_need(sim):
    sim.game.run.hero.levels[1] = 1
    assert "fainted from thirst" in sim.run(100).text()
    assert "Thirst" in sim.run(30).press(A).text()
    assert "Continue" not in sim.press(B).text()


def test_the_tour_visits_every_screen_and_nothing_is_clipped():
    sim = headless("survival")
    pilot = Pilot(tour)
    pilot.game_started(sim)
    sim.watchers.append(pilot)
    seen = set()
    for _ in kit.until(lambda: pilot.finished, 20_000, sim):
        sim.step()
        seen |= {scene.name for scene in sim.game.scenes}
    assert seen >= {"help", "records", "setup", "dawn", "host", "backpack", "chart"}
    assert "Continue" in sim.text()
    assert_sound(sim)


def test_after_a_failed_save_the_run_plays_on(sim):
    sim.run(10, RIGHT)
    place = sim.game.run.hero.x, sim.game.run.clock
    sim.flash.failing = True
    assert "Quit anyway?" in kit.words(sim.press(START, UP, A))
    assert (sim.game.run.hero.x, sim.game.run.clock) == place
    sim.press(B)
    assert sim.run(5, LEFT).game.run.hero.x == place[0] - 10


def test_a_kill_in_ones_sleep_with_spoilage_on_is_not_too_deep_for_a_board(sim):
    game, run = sim.game, sim.game.run
    rabbit = type(run.hero)(game.kinds, game.kinds.find("rabbit"))
    rabbit.x, rabbit.y, rabbit.health = run.hero.x, run.hero.y + 8, 1
    run.animals.append(rabbit)
    items.stow(run, game.items.find("stone"), 1)
    items.throw(run, 0)
    run.hero.rest, run.hero.levels[2] = 1, run.hero.full[2] // 2
    sim.run(1)
    assert run.rot and run.litter.count(game.items.raw_meat) == 1


def test_closing_the_backpack_shows_the_island_at_once(sim):
    sim.press(START, DOWN, A).run(2).run(1, B)
    assert len({tuple(sim.panel.surface.get_at((x, 50))) for x in range(160)}) > 2


@pytest.mark.parametrize("seat", [0, 4, 8])
def test_a_rival_is_met_and_the_finale_is_drawn(sim, seat):
    run = sim.game.run
    rival = run.near[0]
    run.rivals[:], rival.seat, rival.x, rival.y = [seat], seat, run.hero.x, run.hero.y + 16
    assert "Talk to " + run.cast.name_of(seat) in sim.run(1).text()
    assert "Next" in sim.press(A).run(5).text()
    run.clock = 4800
    for _ in kit.until(lambda: sim.game.scene.name == "finale", 60, sim):
        sim.press(A)
    assert "Keep to the middle" in sim.text()


@pytest.mark.parametrize("compiles", [True, False])
def test_a_medal_is_stored_at_dawn_at_the_latest_with_or_without_sound(compiles):
    layout = Layout()
    layout.compiles = compiles
    sim = headless("survival", layout=layout).press(A, A)
    for _ in kit.until(
        lambda: sim.game.scene.name == "island" and not sim.game.run.remark, 60, sim
    ):
        sim.press(A)
    sim.game.award("matador")
    run = sim.run(3).game.run
    run.clock, run.lesson = 4799, 5
    assert sim.run(5).game.scene.name == "dawn"
    assert "1/10" in headless(flash=sim.flash).text()
