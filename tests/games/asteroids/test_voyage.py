"""The voyage: its ship, foes, bosses and dock, what it saves, and how hard it is."""

import cmath
import math
import shutil
from functools import partial
from pathlib import Path

import pytest

from games.asteroids import bot
from games.asteroids.bots import habits
from games.asteroids.bots.pilot import GOOD, WEAK
from games.asteroids.model import foes
from games.asteroids.model.flyers import Flyer
from games.asteroids.model.settings import VOYAGE
from games.asteroids.model.trip import UPGRADES
from games.asteroids.rules import Game
from host_sim.bench.heap import Rerun
from host_sim.bench.runs import Run
from host_sim.budgets import HEAP_KB
from host_sim.device.layout import Layout
from host_sim.testing import Player, headless, tap
from lantern.core.fixed import ONE
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B

FOLDER = Path(bot.__file__).parent


def save_with(**trip):
    game = Player(Game).game
    for name, value in trip.items():
        setattr(game.checkpoint, name, value)
    return game.save()


def start(**trip):
    """Begin a wave. The ship is at 80, 84 and points up."""
    player = Player(Game, save=save_with(**trip)).press(A)
    return player, player.scene.arena


def alone(**trip):
    """Begin a wave that no foe enters, and that does not end."""
    player, arena = start(**trip)
    arena.enter = lambda kind: False
    return player, arena


def put(arena, kind, x, y, angle=0):
    foe = arena.add(kind, Flyer(x, y), angle)
    foe.vx = foe.vy = 0
    return foe


def to_dock(**trip):
    player, arena = start(**trip)
    arena.enter = lambda kind: True
    while player.scene.name != "dock":
        player.run(1)
    return player


def test_a_bearing_is_within_a_degree():
    for x in range(-60, 61, 3):
        for y in range(-59, 61, 3):
            angle = Flyer().bearing(Flyer(x, y)) * math.tau / ONE
            assert abs(cmath.phase(cmath.rect(1, angle) / complex(x, y))) < math.radians(1)


def test_the_ship_turns_round_in_half_a_second_and_comes_to_rest():
    player, arena = alone()
    ship = arena.ship
    player.run(30, RIGHT)
    assert ship.angle / ONE == pytest.approx(0.25, abs=0.01)
    player.run(60, UP)
    assert 100 < ship.vy < 200 and ship.y < 84  # it has wrapped
    player.run(90)
    assert (ship.vx, ship.vy) == (0, 0)


def test_fire_repeats_and_an_early_tap_is_kept():
    player, _ = alone()
    assert player.run(140, A).events.count("laser") == 10
    player.run(20).events.clear()
    assert player.press(A, A).run(14).events.count("laser") == 2


def test_no_shot_goes_missing_with_every_gun():
    player, arena = alone(rapid=2, fork=1, tail_gun=1)
    fired = 0
    for _ in range(13 * 20):
        player.run(1, A)
        fired += sum(shot.alive and shot.age == 1 for shot in arena.ship.shots.actors)
    assert fired == 20 * 2 + 10


def test_a_boulder_breaks_into_rocks_and_a_rock_into_pebbles():
    for kind, halves in ((foes.BOULDER, foes.ROCK), (foes.ROCK, foes.PEBBLE)):
        player, arena = alone()
        foe = put(arena, kind, 80, 50)
        while foe.alive:
            player.run(1, A)
        assert [one.kind for one in arena.pools[halves.size].actors if one.alive] == [halves] * 2
        assert arena.trip.score == kind.points


def test_a_foe_takes_one_more_shot_each_time_round():
    player, arena = alone(wave=31)
    pebble = put(arena, foes.PEBBLE, 80, 60)
    assert [player.press(A).run(20) and pebble.alive for _ in range(3)] == [True, True, False]


def test_a_saucer_hits_a_ship_that_stays_and_misses_one_that_goes():
    for held, hull in ((0, 3), (UP, 4)):
        player, arena = alone()
        put(arena, foes.SAUCER, 20, 84).wait = 2
        assert player.run(6).run(25, held).run(75).scene.trip.hull == hull


@pytest.mark.parametrize(("held", "bolts"), [(A, False), (0, True)])
def test_a_mine_bursts_unless_it_is_shot_from_afar(held, bolts):
    player, arena = alone()
    mine = put(arena, foes.MINE, 80, 30)
    player.run(200, held)
    assert not mine.alive and ("bolt" in player.events) == bolts


@pytest.mark.parametrize(("facing", "breaks"), [(ONE // 4, False), (3 * ONE // 4, True)])
def test_armour_gives_only_from_behind(facing, breaks):
    player, arena = alone()
    foe = put(arena, foes.IRONCLAD, 80, 50, facing)
    player.run(30, A)
    assert (foe.alive, "clink" in player.events) == (not breaks, not breaks)


def test_the_shield_rams_armour_and_then_has_to_charge():
    player, arena = alone()
    player.press(DOWN)
    put(arena, foes.IRONCLAD, 80, 74, ONE // 4)
    assert (player.run(4).medals, arena.trip.hull) == (["can_opener"], 4)
    for pool in arena.pools:
        pool.clear()
    assert player.run(60).press(DOWN).events[-1] == "deny"
    assert player.run(600).press(DOWN).events[-2:] == ["charged", "shield"]


def test_a_dart_charges_at_where_the_ship_was():
    for held, hull in ((0, 3), (UP, 4)):
        player, arena = alone()
        dart = put(arena, foes.DART, 30, 84)
        while dart.wait > 1:
            player.run(1)
        assert player.run(20, held).run(30).scene.trip.hull == hull


def test_a_phantom_cannot_be_hit_while_faded_and_comes_back_behind():
    player, arena = alone()
    foe = put(arena, foes.PHANTOM, 80, 60)
    foe.wait, arena.ship.y = 95, 70
    assert player.run(40, A).run(20) and foe.hits == foes.PHANTOM.hits
    assert foe.y == pytest.approx(70 + 44, abs=2)


def test_a_hive_breeds_gnats_that_find_the_ship():
    player, arena = alone()
    put(arena, foes.HIVE, 30, 30)
    assert "hatch" in player.run(500).events and arena.trip.hull < 4


def test_a_crystal_pays_if_it_is_fetched_and_fades_if_not():
    for y, magnet, crystals in ((74, 0, 1), (44, 0, 0), (44, 2, 1)):
        player, arena = alone(magnet=magnet)
        arena.crystals.spawn(80, y)
        player.run(430)
        assert (arena.trip.crystals, arena.trip.score) == (crystals, 50 * crystals)
        assert arena.crystals.count() == 0


def kill(player, arena, count):
    for _ in range(count):
        put(arena, foes.PEBBLE, 80, 70)
        player.run(14, A)
        arena.crystals.clear()


@pytest.mark.parametrize(("flywheel", "top"), [(0, 5), (1, 8)])
def test_quick_kills_raise_the_combo_and_a_wait_ends_it(flywheel, top):
    player, arena = alone(flywheel=flywheel)
    kill(player, arena, 32)
    assert (arena.tally.combo, player.medals) == (top, ["on_a_roll"])
    assert player.run(240).scene.arena.tally.combo == 1


def test_a_hit_costs_one_heart_and_the_combo():
    player, arena = alone()
    kill(player, arena, 4)
    for _ in range(3):
        arena.bolts.spawn(80, 84)
    player.run(20)
    assert (arena.trip.hull, arena.tally.combo) == (3, 1)


@pytest.mark.parametrize(
    ("upgrade", "button", "kind", "places"),
    [
        ("tail_gun", A, foes.PEBBLE, [(80, 110)]),
        ("fork", A, foes.PEBBLE, [(73, 10), (87, 10)]),
        ("pierce", A, foes.PEBBLE, [(80, 60), (80, 40)]),
        ("seeker", A, foes.PEBBLE, [(100, 35)]),
        ("shrapnel", A, foes.ROCK, [(80, 50), (100, 50)]),
        ("nova", DOWN, foes.PEBBLE, [(80, 50), (80, 115)]),
    ],
)
def test_an_upgrade_reaches_what_one_plain_press_does_not(upgrade, button, kind, places):
    for level in (0, 1):
        player, arena = alone(**{upgrade: level})
        targets = [put(arena, kind, x, y) for x, y in places]
        player.press(button).run(24)
        assert all(not foe.alive for foe in targets) == bool(level)


def test_heavy_shot_and_the_battery():
    player, arena = alone(heavy=2, battery=2)
    boulder = put(arena, foes.BOULDER, 80, 20)
    assert player.press(A).run(20) and not boulder.alive
    player, arena = alone(battery=2)
    assert "charged" in player.press(DOWN).run(360).events


def test_only_the_wyrms_tail_can_be_hurt():
    player, arena = start(wave=10)
    arena.ship.blinking = 9999
    player.run(330)
    coils = [coil for coil in arena.pools[foes.MEDIUM].actors if coil.alive]
    assert len(coils) == 5
    for part, hurts in ((arena.boss, False), (coils[2], False), (coils[-1], True)):
        before = arena.boss.hits
        arena.ship.shots.spawn(part.x, part.y).hits = 2
        assert (player.run(2) and arena.boss.hits < before) == hurts
        arena.ship.shots.clear()


def test_the_eye_pulls_while_it_is_shut_and_can_be_hurt_while_it_is_open():
    player, arena = start(wave=15)
    arena.ship.blinking = 9999
    while "pull" not in player.events:
        player.run(1)
    arena.ship.x, arena.ship.y, arena.ship.angle = 10, 60, 0
    whole = arena.boss.hits
    assert player.run(100, A) and arena.ship.x > 30 and arena.boss.hits == whole
    assert player.run(200, A) and arena.boss.hits < whole


def test_the_dock_is_deaf_to_a_last_shot_and_then_fits_what_is_chosen():
    player = to_dock().press(*[A] * 14)
    dock = player.scene
    assert (dock.name, len(set(dock.offers)), dock.trip.score) == ("dock", 3, 100)
    name = UPGRADES[dock.offers[1]][0]
    trip = player.run(2).press(DOWN, A).run(1).scene.trip
    assert (player.scene.name, trip.wave) == ("wave", 2)
    assert [key for key, _ in UPGRADES if getattr(trip, key)] == [name]


def test_crystals_buy_hearts_and_other_offers_and_a_refusal_says_why():
    player = to_dock(hull=3, crystals=17).run(30)
    dock, trip = player.scene, player.scene.trip
    assert player.press(UP, UP, A) and (trip.hull, trip.crystals) == (4, 7)
    assert player.press(A) and (dock.news, trip.crystals) == (b"The hull is whole", 7)
    first = set(dock.offers)
    assert player.press(DOWN, A) and not first & set(dock.offers)
    assert player.press(A) and (dock.news, trip.crystals) == (b"Not enough crystals", 3)


def test_a_ship_with_every_upgrade_can_still_leave_the_dock():
    player = to_dock(crystals=9, **dict(UPGRADES)).run(30).press(UP, A)
    assert (player.scene.news, player.scene.trip.crystals) == (b"There are no others", 9)
    assert player.press(DOWN, A).run(1).scene.trip.wave == 2


def beat_boss(player):
    player.run(120).scene.arena.boss.hits = 0
    while player.scene.name == "boss":
        player.run(1)
    return player


def test_a_sector_is_saved_and_its_points_count_once():
    player = beat_boss(start(wave=5, hull=1)[0]).run(30).press(A)
    assert (player.scene.name, player.progress) == ("chart", "Wave 6")
    assert player.medals == ["last_heart", "warden", "untouched"]
    player = Player(Game, save=player.saved).press(A)
    trip = player.scene.trip
    assert (trip.wave, trip.score, trip.hull >= 3) == (6, 2500, True)
    player.choose("End this game").run(60).press(A, A, A, A)
    assert (player.scene.trip.wave, player.scene.trip.score) == (6, 0)
    assert Player(Game, save=player.saved).progress == "Wave 6, best 2500"


def test_a_save_with_too_many_hearts_is_refused():
    with pytest.raises(ValueError, match="more hearts"):
        Player(Game, save=save_with(hull=5))


def test_a_new_voyage_asks_before_it_replaces_the_saved_one():
    player = Player(Game, save=save_with(wave=11)).press(DOWN, A, B)
    assert player.press(A, DOWN, UP, A).game.checkpoint.wave == 11
    assert player.press(A).scene.trip.wave == 1


def test_the_ending_leads_to_the_endless_run_or_to_the_scores():
    player = beat_boss(start(wave=15)[0]).press(*[A] * 30).run(1)
    assert (player.scene.name, player.game.outcome) == ("ending", "won")
    assert player.press(A).scene.trip.wave == 16 and player.game.outcome == "playing"
    assert player.progress == "Endless 16"
    player = beat_boss(start(wave=15)[0]).run(60).press(B)
    assert player.game.records.score(VOYAGE) == 9500
    assert "deep_space" in beat_boss(start(wave=20)[0]).medals


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('["boulder"', '["bolder"', r"sector1.toml line 6: \[1\] foes must be one of pebble"),
        ('"THE WARDEN"', '"X"\nfoes = ["mine"]', r"\[5\] foes must be left out"),
        ("[5]", '[x]\ntitle = "X"\nhint = "X"\n[5]', "sector1.toml must have 5 waves"),
    ],
)
def test_a_mistake_in_a_sector_is_named(tmp_path, old, new, message):
    shutil.copytree(FOLDER / "tables", tmp_path / "tables")
    shutil.copy(FOLDER / "game.toml", tmp_path)
    table = tmp_path / "tables/sector1.toml"
    table.write_text(table.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(ValueError, match=message):
        Player(Game, folder=tmp_path).press(A)


def test_quitting_a_wave_asks_first():
    with headless("asteroids").press(A).run(3) as sim:
        assert "WAVE 1" in sim.text()
        assert sim.press(START, UP, A).run(2).in_game and sim.game.scene.name == "wave"


def pause_and_store(game):
    """Change the volume in the thick of a fight, so that the pause menu has to save."""
    yield from tap(0, DOWN, A, B, *[DOWN] * 4, A, 0)  # past each line of the title's menu
    yield from [A | LEFT] * 240
    yield from tap(START, DOWN, DOWN, DOWN, LEFT, B)
    yield from [A] * 10


@pytest.mark.parametrize("wave", [14, 15])
def test_the_pause_menu_can_save_over_a_fight(vm, wave):
    run = Run("asteroids", "pause", pause_and_store, 420, (2, save_with(wave=wave)))
    trace = run.trace(Layout(), metered=False)
    assert trace.error == ""
    with Rerun(vm, Layout(), "pygamer", trace) as rerun:
        assert rerun.run(trace.scripts[-1], HEAP_KB, lock=True).error == ""


def waves_cleared(play, seeds):
    cleared = []
    for seed in range(seeds):
        player = Player(Game, seed)
        outcome = player.play(play, bot.FRAME_CAP)
        assert outcome != "playing"
        cleared.append(15 if outcome == "won" else player.scene.wave - 1)
    return cleared


def share(cleared, least):
    return sum(waves >= least for waves in cleared) / len(cleared)


@pytest.mark.parametrize("seeds", [2, pytest.param(50, marks=pytest.mark.slow)])
def test_a_good_pilot_finishes_and_a_weak_one_gets_a_third_of_the_way(seeds):
    good, weak = (waves_cleared(partial(bot.play, skill=skill), seeds) for skill in (GOOD, WEAK))
    for name, cleared in (("good", good), ("weak", weak)):
        print(name, [share(cleared, least) for least in (5, 10, 15)])
    assert share(good, 15) >= (0.75 if seeds > 2 else 0.5)
    assert share(weak, 5) >= (0.75 if seeds > 2 else 0.5) and share(weak, 15) < 0.1


@pytest.mark.parametrize("seeds", [2, pytest.param(50, marks=pytest.mark.slow)])
@pytest.mark.parametrize("habit", [habits.spin, habits.sweep, habits.stand])
def test_no_simple_habit_beats_the_first_boss(habit, seeds):
    cleared = waves_cleared(partial(bot.voyage, fly=habit), seeds)
    print(habit.__name__, "clears at most", max(cleared))
    assert share(cleared, 5) < 0.1
