import pytest

from games.farm.bots.hands import Hands
from games.farm.bots.tour import full_farm, tour
from games.farm.model.farm import PLANTED
from host_sim.probe.recording import Recording
from host_sim.testing import headless
from lantern.core.pad import DOWN, RIGHT, START, UP, A, B

BLUE, YELLOW, WET_SOIL = 0x78C8E8, 0xF8CC38, 0x5A3626
PLOT = 14 * 40 + 17


def pixels(sim):
    """Count those three colours in the view of the island, to the panel's precision."""
    surface = sim.panel.surface
    seen = [int(surface.get_at((x, y))) >> 8 & 0xF8FCF8 for x in range(160) for y in range(8, 88)]
    return {color: seen.count(color & 0xF8FCF8) for color in (BLUE, YELLOW, WET_SOIL)}


def do(sim, moves):
    for held in moves:
        sim.run(1, held)
    return sim


def on_the_island():
    sim = headless("farm")
    hands = Hands(sim.game)
    return do(sim, hands.start()), hands, sim.game.farm


def test_the_hud_the_hint_and_the_outline_follow_the_work():
    sim, hands, farm = on_the_island()
    for words in ("2500g", "Spring 1", "Till the grass"):
        assert words in sim.text()
    do(sim, hands.walk([PLOT - 1])).run(2, RIGHT)
    assert "Sow Radish" in sim.text()  # before he is there
    dry = pixels(sim.run(5).press(A).run(20))
    wet = pixels(sim.press(A).run(20))
    assert "11" in sim.text().split()
    assert wet[WET_SOIL] > dry[WET_SOIL] + 30 and wet[BLUE] > dry[BLUE] + 20
    farm.land.cells[PLOT + 1], farm.land.looks[PLOT + 1] = PLANTED + 1, 8
    assert pixels(sim.press(RIGHT).run(9))[YELLOW] > wet[YELLOW] + 20
    assert "Pick Radish" in sim.text()


def test_the_shop_points_down_only_while_there_is_more_below():
    sim, hands, _ = on_the_island()
    assert "↓" in do(sim, hands.visit(0)).text()
    assert "↓" not in sim.press(*[DOWN] * 7).text() and "The boat" in sim.text()


def test_an_empty_list_offers_nothing_to_do():
    sim, hands, farm = on_the_island()
    do(sim, hands.visit(0, True))
    assert "nothing to give" in sim.text() and "Ⓐ" not in sim.text() and "Ⓑ Close" in sim.text()
    farm.give(farm.items.find("shell"), 1)
    assert "Ⓐ Give" in do(sim.press(B), hands.visit(0, True)).text()


def test_quitting_saves_and_continue_restores():
    sim, hands, farm = on_the_island()
    do(sim, hands.work([PLOT + 5]))
    before = repr(farm.snapshot())
    assert not sim.press(START, UP, A).run(3).in_game
    sim.start("farm").step()
    assert "Spring 1" in sim.run(1).press(A).text()
    assert repr(do(sim, Hands(sim.game).start()).game.farm.snapshot()) == before


@pytest.mark.parametrize(("presses", "hint"), [(0, "Sow Radish"), (1, "Water Radish")])
def test_a_farm_that_was_left_in_the_field_continues_there(farmhand, presses, hint):
    hand = farmhand().start().go().press(*[A] * presses)
    sim = headless(
        "farm", flash=Recording("farm", 0, hand.game.SAVE_VERSION, hand.game.save()).flash()
    )
    assert hint in do(sim, Hands(sim.game).start()).run(2).text()


def test_every_screen_of_a_full_farm_fits():
    sim = headless("farm", flash=Recording("farm", 0, *full_farm()).flash())
    do(sim, tour(sim.game))
    assert (sim.game.farm.has_boat, sim.game.farm.away, sim.errors) == (1, 0, [])
    assert sim.modules["lantern.gfx.text"].clipped == b""
