"""From the title to the ending, and what the screen shows on the way."""

import itertools

import pytest

from games.valor import bot
from games.valor.bots import menus, skirmish
from games.valor.model.log import Log
from games.valor.rules import Game
from host_sim.bench.frames import trace_game
from host_sim.bench.heap import LARGEST_KB, Rerun
from host_sim.budgets import BOARD_HEAP_KB
from host_sim.device.layout import Layout
from host_sim.probe import bots
from host_sim.probe.recording import Recording
from host_sim.testing import Player, headless, tap
from lantern.core.pad import DOWN, RIGHT, START, UP, A, B


def drive(player, buttons):
    for held in buttons:
        player.run(1, held)
    return player


def test_the_title_plays_three_tunes_and_quits():
    player = Player(Game).press(DOWN, DOWN)
    assert [player.press(A).game.tune for _ in range(3)] == ["vigil", "reel", "banners"]
    assert Player(Game, save=player.press(A).game.save()).game.tune == "vigil"
    assert player.press(DOWN, A).game.wants_quit


def test_picks_differ_and_b_goes_back_to_the_title():
    player = Player(Game).press(A, A)
    assert player.press(A, UP, A).events[-1] == "deny"
    assert [player.press(B).scene.name for _ in range(2)] == ["recruit", "title"]


def test_the_title_starts_on_continue_and_asks_before_it_replaces_a_campaign():
    save = bot.finale_save()[1]
    player = Player(Game, save=save)
    assert player.scene.menu.items[player.scene.menu.index] == b"Continue"
    assert player.press(DOWN, A).scene.heading == b"Battle 9 of 9"
    assert player.press(A).scene.name == "camp"
    player = Player(Game, save=save).press(DOWN, A, DOWN, A, A, A, A)
    assert (player.scene.name, player.game.save()) == ("recruit", save)
    assert Player(Game, save=player.press(A).run(3).saved).game.progress() == "Battle 1 of 9"


def test_a_result_ignores_the_buttons_for_a_second(table, field):
    for player, name in ((table, "result"), (field("0"), "defeat")):
        player.choose("Concede").press(DOWN, A, *[A] * 14)
        assert player.scene.name == name
        assert player.press(A, A, A).scene.name != name


def test_a_victory_brings_a_grade_loot_levels_and_one_relic_in_three(field):
    player = field("G0", goal="break", goods=["Ox Broth", "Tonic"]).do("Wait", walk=(0, 0)).run(40)
    campaign = player.game.campaign
    assert (player.scene.name, player.scene.grade, campaign.stage) == ("spoils", "A", 1)
    assert [(hero.level, hero.gold) for hero in campaign.heroes] == [
        (2, 690),
        (1, 640),
        (1, 790),
    ]  # one was on the board
    assert [player.game.goods.name[good] for good in campaign.heroes[0].bag if good] == [b"Tonic"]
    offer = drive(player, menus.read_on(player.game)).run(20).scene.rows
    assert Player(Game, save=player.saved).press(A, A).scene.rows == offer
    assert (len(set(offer)), player.press(RIGHT, A).game.campaign.bag[0]) == (3, offer[1])


def test_a_whole_campaign_has_medals_and_an_ending_that_is_not_continued(monkeypatch):
    ends = set()
    put = Log._put
    monkeypatch.setattr(Log, "_put", lambda log, at, code: ends.add(at) or put(log, at, code))
    player = Player(Game)
    assert (player.play(bot.play), max(ends) < 32) == ("won", True)
    assert {"bell", "ironjaw", "queen", "dawn"} <= set(player.medals)
    assert drive(player, menus.read_on(player.game)).scene.name == "title"
    again = Player(Game, save=player.saved)
    assert (again.game.progress(), again.scene.menu.items[0]) == ("Campaign won", b"Campaign")


def test_the_first_battle_teaches_and_shows_the_damage_beside_hp_and_mana():
    sim = headless("valor").press(A, A)
    assert all(word in sim.text() for word in ("Bram", "Warrior", "Shove, Whirl", "Sefa"))
    assert "Red cells are struck next" in sim.press(*[A] * 5).run(40).text()
    sim.press(START, DOWN, DOWN, A).run(5)
    assert "How to play" in sim.text()
    sim.press(B).run(10)
    sim.press(UP, A)
    assert all(word in sim.run(8).text() for word in ("5/5", "MP  2/2", "Strike 2", "Shove  1"))
    assert sim.errors == []


def test_classic_shows_the_hero_the_wave_and_the_market():
    sim = headless("valor").press(DOWN, *[A] * 7)
    assert all(word in sim.text() for word in ("Bram", "Warrior", "Strength", "Sefa"))
    assert "Wave in 8" in sim.press(A, A, A, A).run(40).text()
    assert "MP 60/60" in sim.press(A).text()
    sim.press(A).run(5).press(A, DOWN, A)
    assert "Bram takes up Short Sword" in sim.text()
    sim.press(B, B, START, DOWN, DOWN, A).run(5)
    assert "How to play" in sim.text()
    assert (sim.press(B).game.scene.name, sim.errors) == ("battle", [])
    hero = sim.game.battle.hero()
    hero.ground = 0
    for held in menus.choose(sim.press(A).game, b"Team"):
        sim.run(1, held)
    assert f"{hero.stats[0]} +{hero.stats[0] // 10}" in sim.run(1).text()


@pytest.mark.parametrize(
    ("run", "screens"),
    [
        ("classic", {"team", "bag", "look", "aim", "market", "stall", "wave"}),
        ("finale", {"company", "relics", "market", "stall", "story", "fight"}),
    ],
)
def test_the_largest_figures_fit_every_screen(run, screens):
    play, save = bot.BENCH[run]
    sim = headless("valor", flash=Recording("valor", 0, *save()).flash())
    sim.prices_refresh = False
    pilot = bots.Pilot(play)
    pilot.game_started(sim)
    sim.watchers.append(pilot)
    assert {sim.step() and sim.game.scene.name for _ in range(700)} >= screens
    assert (sim.errors, sim.modules["lantern.gfx.text"].clipped) == ([], b"")


@pytest.mark.parametrize("heap_kb", [143, 10])
def test_a_battle_lends_its_view_to_the_pause_menu_only_in_a_full_heap(heap_kb):
    sim = headless("valor").press(*[A] * 7).run(40)
    sim.heap_kb = heap_kb
    assert ("Slay all" in sim.press(START).text()) == (heap_kb == 143)
    assert ("Red cells" in sim.press(B).run(5).text(), sim.errors) == (True, [])


@pytest.mark.slow
def test_a_copy_of_the_source_has_room_for_both_modes_in_one_sitting(vm):
    """A board keeps every name that it has met, so the second mode has the first one's too."""

    def play(game):
        yield from menus.new_game(game, b"Classic", b"Normal", (0, 3, 6))
        yield from itertools.islice(skirmish.fight(game), 500)
        while game.scene.name != "battle":
            yield from tap(B)
        yield from (*tap(START, DOWN, DOWN, DOWN, DOWN, A), *[0] * 12)  # to the title
        yield from (*tap(DOWN, A, A), *[0] * 4)  # keep the campaign, and go on with it
        yield from menus.browse_market(game)
        yield from bot.make_camp(game)
        yield from itertools.islice(bot.fight(game), 300)
        yield from (*tap(START, DOWN, DOWN, A, 0, B), *[0] * 24)  # read the rules
        assert game.scene.name == "fight"

    layout = Layout()
    layout.compiles = False
    start = Recording("valor", 0, *bot.finale_save())
    trace = trace_game(layout, "pygamer", start, play, 3000, metered=False, paints=False)
    assert trace.error == "" and trace.quit_ms is not None
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        for heap_kb in (LARGEST_KB, BOARD_HEAP_KB):  # the first run counts the names
            assert rerun.run(trace.scripts[-1], heap_kb, lock=False).error == ""
