from itertools import chain

from games.farm.bots.hands import Hands
from games.farm.bots.tour import full_field, tour
from games.farm.model.land import BED
from host_sim.probe.recording import Recording
from host_sim.testing import headless
from lantern.core.pad import DOWN, START, UP, A, B

BLUE, YELLOW, WET_SOIL = 0x78C8E8, 0xF8CC38, 0x5A3626


def pixels(sim):
    """Count those three colours in the view of the island, to the panel's precision."""
    surface = sim.panel.surface
    seen = [int(surface.get_at((x, y))) >> 8 & 0xF8FCF8 for x in range(160) for y in range(8, 96)]
    return {color: seen.count(color & 0xF8FCF8) for color in (BLUE, YELLOW, WET_SOIL)}


def do(sim, moves):
    for held in moves:
        sim.run(1, held)
    return sim


def on_the_island():
    sim = headless("farm")
    hands = Hands(sim.game)
    return do(sim, hands.start()), hands, sim.game.farm


def test_hud_hint_and_pause_menu():
    sim, _, _ = on_the_island()
    for words in ("3500g", "Day 1", "Buy seed", "Nothing will grow here"):
        assert words in sim.text()
    assert "Water 20/20" in sim.press(B).text()
    assert "top row is the hotbar" in sim.press(START, DOWN, A).text()


def test_the_soil_darkens_and_the_outline_tells_wet_from_ripe():
    sim, hands, farm = on_the_island()
    plot, wheat = farm.land.plot[0], farm.crops.find("wheat")
    farm.land.plant(plot, wheat)
    do(sim, hands.walk([plot]))
    do(sim, hands.pick(farm.tool("can"))).run(5)
    dry = pixels(sim)
    wet = pixels(sim.press(A).run(20))
    assert "Water 15/20" in sim.text()
    assert wet[WET_SOIL] > dry[WET_SOIL] + 50
    assert wet[BLUE] > dry[BLUE] + 30
    farm.land.plant(plot, wheat, 3)
    ripe = pixels(sim.run(2))
    assert "Harvest Wheat" in sim.text()
    assert ripe[YELLOW] > wet[YELLOW] + 30


def test_quitting_saves_and_continue_restores():
    sim, hands, farm = on_the_island()
    do(sim, hands.work([farm.land.plot[0] + 5]))
    before = repr(farm.snapshot())
    sim.press(START, UP, A).run(3)
    assert not sim.in_game
    sim.start("farm").step()
    assert "Day 1" in sim.press(A).text()
    farm = sim.press(A, A).game.farm
    assert repr(farm.snapshot()) == before


def test_every_screen_of_a_full_farm_fits():
    sim = headless("farm", flash=Recording("farm", 0, *full_field()).flash())
    assert "The boat is yours" in do(sim, tour(sim.game)).text()
    assert (sim.errors, sim.modules["lantern.gfx.text"].clipped) == ([], b"")


def test_a_save_in_a_full_heap_takes_the_scrollers_code_and_gives_it_back():
    pictures = []
    for is_short in (False, True):
        sim, hands, farm = on_the_island()
        for held in chain(hands.work([farm.land.cells.index(BED)]), hands.read()):
            sim.run(1, held)
            sim.heap_kb = 10 if is_short and sim.game.wants_save else 143
            if sim.game.scene.name == "morning":
                loaded = "lantern.gfx.scroller.sender" in sim.modules
        assert loaded != is_short
        do(sim, [DOWN] * 20)
        assert farm.day == 2 and sim.panel.sent and sim.errors == []
        pictures.append(sim.panel.surface.get_buffer().raw)
    assert pictures[0] == pictures[1]
