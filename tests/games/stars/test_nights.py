"""The nights: what each brings, how it is graded, and the album."""

import re
import shutil

import pytest

from games.stars import bot
from games.stars.model import finale, things
from games.stars.model.things import STAR, WRECK
from games.stars.rules import GRADES, Game
from host_sim.paths import FIRMWARE
from host_sim.probe.recording import Recording
from host_sim.testing import Player, headless
from lantern.core.pad import DOWN, LEFT, RIGHT, A, B
from tests import kit
from tests.games.stars.rounds import calm, drop, in_air, night, unhurt

FOLDER = FIRMWARE / "games/stars"


def at_dawn(player, stars, missed=0, hits=0, score=0):
    sky = player.scene.sky
    sky.stars, sky.missed, sky.hits, sky.score = stars, missed, hits, score
    sky.ticks = sky.dawn - 1
    return player.run(1)


def test_each_night_lasts_a_minute_or_two_with_its_own_sky_and_something_new():
    nights, seen = Player(Game).game.nights, set()
    for row in range(len(nights)):
        words = {*nights.falls[row].split(), *nights.twists[row]}
        assert words - seen and 60 <= nights.seconds[row] <= 120
        seen |= words
    skies = {(FOLDER / f"art/skies/{nights.name_of(row)}.bmp").read_bytes() for row in range(11)}
    assert len(nights) == len(skies) == len(set(nights.figure)) == 11


def test_a_formation_falls_as_one_shape():
    player = night(2)
    list(unhurt(player, 60))
    column = in_air(player, STAR)
    assert len(column) == 4 and len({star.x for star in column}) == 1


def test_the_wind_turns_and_no_star_lands_out_of_reach():
    player, ways = night(3), set()
    for _ in unhurt(player, 2500):
        for star in in_air(player, STAR):
            ways.add(star.vx > 0)
            assert star.y != 96 or -3 < star.x < 163
    assert ways == {True, False}


def test_a_comet_lands_on_its_mark_and_counts_three():
    player = night(4)
    for _ in kit.until(lambda: any(it.y >= 96 for it in in_air(player, things.COMET)), 400):
        list(unhurt(player, 1, LEFT))
    assert abs(in_air(player, things.COMET)[0].x - in_air(player, things.MARK)[0].x) < 12
    assert drop(calm(night(4)), things.COMET).scene.sky.stars == 3


@pytest.mark.parametrize(("lantern", "caught"), [(81, 0), (110, 1)])
def test_a_lantern_knocks_a_star_aside(lantern, caught):
    sky = (player := calm(night(5))).scene.sky
    sky.spawn(things.LANTERN, lantern, 50, 0, -16)
    sky.spawn(STAR, 80, 20, 0, 85)
    assert player.run(120).scene.sky.stars == caught


def test_a_hulk_splits_and_it_is_safe_only_underneath():
    lives = []
    for x in (80, 98):
        sky = (player := calm(night(7))).scene.sky
        sky.spawn(things.HULK, x, 30, 0, 100)
        assert len(in_air(player.run(20), WRECK)) == 2
        lives.append(player.run(70).scene.sky.lives)
    assert lives == [3, 2]


def test_the_current_drags_the_boat_one_way_and_then_the_other():
    player = night(8)
    places = [player.scene.sky.boat.x for _ in unhurt(player, 600)]
    assert (places[300], places[-1]) == (9, 151)


@pytest.mark.parametrize(("held", "lives"), [(0, 2), (LEFT, 3)])
def test_lightning_strikes_where_the_boat_was(held, lives):
    player = night(9)
    for _ in kit.until(lambda: in_air(player, things.LIGHTNING), 300):
        list(unhurt(player, 1))
    sky = player.scene.sky
    sky.direct = lambda pad: None
    for wreck in sky.of_kind[WRECK]:
        wreck.alive = False
    assert player.run(things.WARNING - 2, held).scene.sky.lives == 3
    assert player.run(2).scene.sky.lives == lives


def test_a_firework_bursts_into_five_stars():
    (player := calm(night(10))).scene.sky.spawn(things.ROCKET, 20, 84, 0, -150)
    assert len({star.x for star in in_air(player.run(70), STAR)}) == 5


def test_b_throws_only_what_was_caught_and_only_the_dragons_head_feels_it():
    player = night(11)
    sky = player.scene.sky
    assert player.press(B).events[-1] == "tired"
    assert drop(player, STAR, STAR, STAR).scene.sky.heap() == 3
    head = in_air(player, finale.HEAD)[0]
    assert player.press(B).run(40).scene.sky.stings == 0 and head.x > sky.boat.x + 20
    assert player.run(18, RIGHT).press(B).run(30).scene.sky.stings == 1


def test_too_few_stars_by_dawn_lose_the_night_and_a_plays_it_again():
    player = at_dawn(night(2), 99)
    assert (player.game.outcome, player.game.grades[1]) == ("lost", 0)
    assert player.press(A).scene.name == "result"
    assert (player.run(60).press(A, A).scene.sky.row, player.game.outcome) == (1, "playing")


@pytest.mark.parametrize(
    ("stars", "hits", "grade"),
    [(95, 0, "S"), (100, 1, "A"), (90, 0, "A"), (93, 1, "B"), (80, 0, "B"), (79, 0, "C")],
)
def test_a_night_is_graded_against_its_par(stars, hits, grade):
    player = at_dawn(night(1), stars, 100 - stars, hits)
    assert chr(GRADES[Player(Game, save=player.saved).game.grades[0]]) == grade
    assert player.medals == ["first_light"] + ["clear_sky"] * (grade == "S")


def test_a_worse_night_replaces_nothing_and_play_goes_on_from_the_furthest():
    player = at_dawn(night(3), 100, score=900).run(60).press(B)
    player = at_dawn(player.press(A, A), 100, 50, score=800)
    assert (player.game.grades[2], player.game.night_scores[2]) == (4, 900)
    assert player.run(60).press(A, A).scene.sky.row == 3
    assert Player(Game, save=player.saved).press(A, A).scene.sky.row == 3
    assert player.progress == "3 of 11 constellations"


def test_the_album_opens_only_nights_that_were_reached():
    player = Player(Game, save=bot.save_after(4)[1]).press(DOWN, DOWN, A)
    assert (player.press(RIGHT, A).scene.name, player.events[-1]) == ("album", "deny")
    assert player.press(*[DOWN] * 3).scene.row == 10
    assert player.press(*[LEFT] * 9, A, A).scene.sky.row == 1


def test_the_finale_leads_to_the_ending_and_its_medals():
    player = night(11)
    player.game.grades[:10] = [3] * 10
    player.scene.sky.stings = 45
    at_dawn(player, 50).run(60).press(A)
    assert {"far_shore", "moon_keeper", "star_atlas"} < set(player.medals)
    assert (player.scene.name, player.game.outcome) == ("story", "playing")
    assert (player.press(A, A, A).scene.name, player.game.outcome) == ("album", "won")


def test_every_night_is_drawn_and_its_catches_draw_the_constellation():
    sim = headless("stars", flash=Recording("stars", 0, *bot.save_after(11)).flash())
    sim.press(A)
    for row in range(11):
        assert sim.game.nights.place[row].decode() in sim.text()
        sky = sim.press(A).game.scene.sky
        lines = []
        for stars in (0, sky.goal):
            sky.stars = stars
            picture = sim.run(20).panel.surface
            area = [picture.get_at((x, y))[:3] for x in range(50, 111) for y in range(13, 31)]
            lines.append(sum(abs(r - 88) + abs(g - 120) + abs(b - 184) < 16 for r, g, b in area))
        assert row == 10 or lines[0] == 0 < lines[1]
        sky.stings, sky.ticks = sky.goal, sky.dawn
        assert sim.game.nights.sign[row].decode() in sim.run(65).text()
        sim.press(A)
    assert (sim.errors, sim.modules["lantern.gfx.text"].clipped) == ([], b"")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"a2 d1', '"a2 z1', "line 7: [pier] figure must be points from a0 to p9"),
        ('"a2 d1', '"a2  d1', "line 7: [pier] figure must be points from a0 to p9"),
        ('"one"', '"one two"', "[pier] falls must be words from: one column"),
        ('"one"', '" "', "[pier] falls must be words from: one column"),
        ('["wind"]', '["hail"]', "[bamboo] twists must be one of wind,"),
    ],
)
def test_a_mistake_in_the_table_is_named(tmp_path, old, new, message):
    folder = shutil.copytree(FOLDER, tmp_path / "stars", ignore=shutil.ignore_patterns("art"))
    table = folder / "tables/nights.toml"
    table.write_text(table.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=re.escape(message)):
        Player(Game, folder=folder)
