"""The menus, the three festivals and the save."""

import pytest

from games.stars import bot
from games.stars.model.festival import FULL_AT
from games.stars.model.things import FOOD, STAR, WRECK
from games.stars.rules import CLASSIC, ENDLESS, FESTIVAL, Game
from host_sim.probe.recording import Recording
from host_sim.testing import Player, headless
from lantern.core.pad import DOWN, LEFT, START, UP, A, B
from tests import kit
from tests.games.stars.rounds import begin, calm, drop, in_air, unhurt

# What the release's game saved for the mode Classic, and the records 1:53, 0:41 and 250.
RELEASED = bytes.fromhex("6201639cd3019c4c9a07")


def most_in_air(player, ticks):
    player.scene.sky.goal = 0
    counts = [[len(in_air(player, k)) for k in (STAR, FOOD, WRECK)] for _ in unhurt(player, ticks)]
    return tuple(map(max, zip(*counts, strict=True)))


def test_one_press_starts_a_newcomers_first_night():
    player = Player(Game).press(A).run(210)
    assert (player.scene.name, player.scene.sky.row, player.scene.in_round) == ("play", 0, True)
    assert player.events.count("go") == 1


def test_b_goes_back_from_every_screen_and_from_any_page_of_the_story():
    for way_in in ((A,), (DOWN, DOWN, A), (UP, UP, A), (UP, UP, A, A, A), (UP, A)):
        player = Player(Game).press(*way_in)
        assert player.scene.name != "title" and player.press(B).scene.name == "title"


def test_every_text_screen_has_the_gold_frame_and_nothing_is_clipped():
    sim = headless("stars", flash=Recording("stars", 0, *bot.save_after(7)).flash())

    def has_frame():
        picture = sim.panel.surface
        gold = [(239, 170, 16)] * 8  # 237, 168, 17 on a 16-bit screen
        places = [(x, y) for x in (25, 74) for y in range(120)]
        return gold in ([picture.get_at((x + n, y))[:3] for n in range(8)] for x, y in places)

    for way in ((), (DOWN, DOWN, A), (B, DOWN, A), (A, A, A), (B, DOWN, A), (B, DOWN, A)):
        sim.press(*way)
        assert has_frame(), sim.text()
    sim.press(A).game.scene.sky.lives = 0
    assert sim.run(62).game.scene.name == "result" and has_frame()
    sky = sim.press(A, A).game.scene.sky
    sky.stars, sky.ticks = sky.goal, sky.dawn
    assert sim.run(3).game.scene.name == "dawn" and has_frame()
    assert (sim.errors, sim.modules["lantern.gfx.text"].clipped) == ([], b"")


def test_a_nights_card_says_that_a_starts_it():
    sim = headless("stars").press(A)
    assert "Ⓐ Start" in sim.text() and sim.press(A).game.scene.name == "play"


def test_festival_starts_briskly_and_builds_up_to_classic():
    player = begin(FESTIVAL)
    assert most_in_air(player, 120) == (6, 2, 4)
    most_in_air(player, FULL_AT)
    assert most_in_air(player, 1200)[::2] == (10, 15)
    assert most_in_air(begin(CLASSIC), 120) == (10, 5, 15)


def test_things_fall_at_their_speeds_anywhere_on_the_screen():
    player, seen = begin(ENDLESS), {STAR: set(), FOOD: set(), WRECK: set()}
    for _ in unhurt(player, 6000):
        for kind, speeds in seen.items():
            speeds.update(thing.vy for thing in in_air(player, kind))
    for kind, low, high in ((STAR, 31, 109), (FOOD, 16, 78), (WRECK, 94, 156)):
        assert low <= min(seen[kind]) < low + 8 and high - 8 < max(seen[kind]) <= high


@pytest.mark.parametrize(("kind", "outcome"), [(STAR, "won"), (WRECK, "lost")])
def test_the_result_ignores_the_buttons_for_a_second_and_can_restart(kind, outcome):
    player = calm(begin(CLASSIC))
    player.scene.sky.stars, player.scene.sky.lives = 65, 1
    for _ in kit.until(lambda: player.scene.name != "play", 3):
        drop(player, kind)
    assert (player.press(A, B, A).game.outcome, player.game.tune) == (outcome, outcome)
    assert player.medals == ["old_ways"] * (outcome == "won")
    assert (player.run(60).press(A, A).game.outcome, player.scene.sky.stars) == ("playing", 0)


def test_only_a_quicker_win_is_a_record():
    player = begin(FESTIVAL)
    assert player.play(bot.play) == "won" and "still_water" in player.medals
    best, score = player.scene.sky.ticks, player.scene.sky.score
    sky = calm(player.run(60).press(A, A)).scene.sky
    sky.ticks, sky.stars = 2 * best, 65
    assert drop(player, STAR).game.outcome == "won" and not player.game.new_record
    again = Player(Game, save=player.saved).game
    assert (again.records, again.scores) == ([best, 0, 0], [score, 0, 0])
    assert player.progress == f"Best time 0:{best // 60}"


def test_endless_goes_past_66_and_leaving_keeps_the_record():
    sim = headless("stars").press(LEFT, A, A)
    sim.game.scene.sky.stars = 70
    sim.run(2).press(START, DOWN, DOWN, A)
    assert sim.game.outcome == "playing"
    assert "Most stars 70" in headless("stars", flash=sim.flash).text()


def test_a_save_of_the_release_opens_whole_and_earns_its_medals():
    player = Player(Game, save=RELEASED, version=1).run(1)
    assert player.medals == ["still_water", "old_ways", "deep_basket"]
    for game in (player.game, Player(Game, save=player.game.save()).game):
        assert (game.mode, game.records) == (CLASSIC, [6780, 2460, 250])
    assert (
        "Best time 0:41"
        in headless("stars", flash=Recording("stars", 0, 1, RELEASED).flash()).text()
    )


def test_the_fullest_save_fits_its_share():
    game = Player(Game).press(A).game
    game.records, game.scores, game.night_scores = [10**6] * 3, [999_999] * 3, [999_999] * 12
    assert len(game.save()) <= 110


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("data", [b"\x62\x09\x63\0\0\0", b"\x62\0\x63\x40\0\0", b"\x05"])
def test_a_save_that_makes_no_sense_is_refused(data, version):
    with pytest.raises((ValueError, TypeError)):
        Player(Game, save=data, version=version)
