"""From the title to the ending, and what the screen shows on the way."""

from games.valor import bot
from games.valor.model.log import Log
from games.valor.rules import Game
from host_sim.probe import bots
from host_sim.probe.recording import Recording
from host_sim.testing import Player, headless
from lantern.core.pad import DOWN, START, UP, A, B


def test_the_title_plays_three_tunes_and_quits():
    player = Player(Game).press(DOWN, A)
    assert (player.game.scene.name, player.events[-1]) == ("title", "deny")  # nothing to continue
    player.press(DOWN)
    assert [player.press(A).game.tune for _ in range(3)] == ["vigil", "reel", "banners"]
    assert Player(Game, save=player.press(A).game.save()).game.tune == "vigil"
    assert player.press(DOWN, A).game.wants_quit


def test_picks_differ_and_b_goes_back_to_the_title():
    player = Player(Game).press(*[A] * 8)
    assert player.game.scene.name == "party"
    assert player.press(A, UP, A).events[-1] == "deny"
    screens = [player.press(B).game.scene.name for _ in range(5)]
    assert screens == ["party", "welcome", "difficulty", "mode", "title"]


def test_a_campaign_keeps_its_party_through_a_defeat_to_the_ending(new_table):
    table = new_table(mode=b"Campaign")
    heroes = table.battle.heroes
    table.choose("Concede")
    table.pick("Give up").run(5).pick("Try again").press(A).settle()
    mights = []
    for stage in range(1, 7):
        battle = table.battle
        assert (battle.stage, battle.heroes, table.game.outcome) == (stage, heroes, "playing")
        mights.append(battle.might())
        table.monsters()
        battle.ward = 0
        table.hero(0, 8)
        table.press(UP).settle().pick("March on")
        if stage < 6:
            table.press(A).settle()
    assert mights == sorted(set(mights))
    assert (table.game.scene.name, table.game.outcome) == ("ending", "won")
    assert table.press(A, A, A).game.scene.name == "title"


def test_the_screen_shows_the_hero_the_wave_and_the_market():
    sim = headless("valor").press(*[A] * 8)
    assert all(word in sim.text() for word in ("Bram", "Warrior", "Strength", "Sefa"))
    sim.press(A, A, A, A).run(40)
    assert "Wave in 8" in sim.text()
    sim.press(A, A).run(5).press(A, DOWN, A)
    assert "Bram takes up Short Sword" in sim.text()
    sim.press(B, B, START, DOWN, DOWN, A).run(5)
    assert "How to play" in sim.text()
    assert (sim.press(B).game.scene.name, sim.errors) == ("battle", [])


def test_no_message_of_a_campaign_overruns_the_log(monkeypatch):
    ends = set()
    put = Log._put
    monkeypatch.setattr(Log, "_put", lambda log, at, code: ends.add(at) or put(log, at, code))
    assert Player(Game).play(bot.campaign) == "won"
    assert max(ends) < 32


def test_the_largest_figures_fit_every_screen():
    sim = headless("valor", flash=Recording("valor", 0, *bot.siege_save()).flash())
    sim.prices_refresh = False
    pilot = bots.Pilot(bot.siege)
    pilot.game_started(sim)
    sim.watchers.append(pilot)
    screens = set()
    for _ in range(900):
        sim.step()
        screens.add(sim.game.scene.name)
    assert screens >= {"team", "bag", "look", "aim", "market", "stall", "wave"}
    assert (sim.errors, sim.modules["lantern.gfx.text"].clipped) == ([], b"")


def test_the_team_sheet_shows_the_bonus_of_the_ground():
    sim = headless("valor").press(*[A] * 12).run(40)
    hero = sim.game.battle.hero()
    hero.ground = 0
    for held in bot.choose(sim.press(A).game, b"Team"):
        sim.run(1, held)
    assert f"{hero.stats[0]} +{hero.stats[0] // 10}" in sim.run(1).text()
