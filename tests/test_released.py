"""What was made with the release still runs and opens. The figures are what the release gave."""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from games.farm.model.farm import PLANTED, WET
from games.farm.rules import Game as Farm
from games.survival.rules import Game as Survival
from host_sim.probe.recording import Recording
from host_sim.testing import Player, headless
from lantern.core.pad import UP, A
from tests import kit
from tests.games.test_contract import soak

RELEASED = Path(__file__).with_name("released")


def stored(name):
    return bytes.fromhex((RELEASED / name).read_text())


def opened(rules, name, saved_again):
    player = Player(rules, save=stored(name), version=1)
    return Player(rules, save=player.game.save()) if saved_again else player


def contents(bag, items):
    return [(items.name[item].decode(), n) for item, n in zip(bag.items, bag.counts) if item]


def test_an_outside_game_plays_tick_for_tick(capsys, tmp_path):
    arguments = ("play", RELEASED / "hopper", "--headless", "--bot", "--seed", 0, "--json")
    status, out, err = kit.lantern(capsys, *arguments, "--record", tmp_path / "run.txt")
    assert (status, err) == (0, "")
    result = kit.last_json(out)
    assert (result["outcome"], result["frames"], result["state_crc"]) == ("won", 734, "538476fe")
    now, then = (path.read_text() for path in (tmp_path / "run.txt", RELEASED / "hopper-run.txt"))
    assert now.partition("\nseed ")[2] == then.partition("\nseed ")[2] != ""


def test_a_recording_of_it_matches_at_every_tick(capsys):
    replay = ("--headless", "--replay", RELEASED / "hopper-run.txt")
    status, out, err = kit.lantern(capsys, "play", RELEASED / "hopper", *replay)
    assert (status, err) == (0, "") and "matches the recording for 734 ticks" in out


def test_an_outside_game_passes_its_own_tests(tmp_path):
    shutil.copytree(RELEASED / "hopper", tmp_path / "hopper")
    command = [sys.executable, "-m", "pytest", "-q", "hopper"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("saved_again", [False, True])
def test_a_farm_on_day_11_opens_whole(saved_again):
    player = opened(Farm, "farm-day11.hex", saved_again)
    game, farm = player.game, player.game.farm
    assert game.rng.state == [62575, 30156, 58329, 67]
    for _ in kit.until(lambda: game.scene.name == "island", 8):
        player.press(A)
    assert (farm.gold, farm.day, farm.water, farm.lesson) == (260, 11, 5, 5)
    assert (farm.x >> 4, farm.y >> 4, farm.facing) == (286 >> 4, 246 >> 4, UP)
    (order,) = farm.orders
    assert (game.items.name[order.needs[0]], order.counts, order.days) == (b"Strawberry", [4], 9)
    stock = {game.items.name_of(item): count for item, count in enumerate(farm.stock) if count}
    assert stock == {"hoe": 1, "can": 1, "wheat seed": 40, "wheat": 30}
    land = farm.land
    planted = [cell for cell, code in enumerate(land.cells) if code >= PLANTED]
    crops = Counter(
        (game.crops.name_of(land.cells[cell] - PLANTED), land.looks[cell] >> 2) for cell in planted
    )
    assert crops == {("radish", 1): 4, ("wheat", 0): 4, ("wheat", 1): 4, ("wheat", 2): 3}
    assert (planted[0], sum(land.looks[cell] & 3 == WET for cell in planted)) == (577, 10)


@pytest.mark.parametrize("saved_again", [False, True])
def test_a_run_on_day_2_opens_whole(saved_again):
    game = opened(Survival, "survival-day2.hex", saved_again).game
    run, hero = game.run, game.run.hero
    assert (run.seed, run.clock, run.lesson, len(run.rivals)) == (12994, 6050, 5, 9)
    assert run.rng.state == [33566, 38364, 20036, 7708]
    assert (game.kinds.name[hero.kind], hero.x, hero.y) == (b"Dot", 246, 442)
    assert hero.levels == [1436000, 1666800, 2251600]
    animals = Counter(game.kinds.name[animal.kind] for animal in run.animals)
    assert animals == {b"Rabbit": 5, b"Crab": 2, b"Boar": 3}
    assert (run.animals[3].x, run.animals[3].temper, run.animals[3].den) == (280, -1, 1212)
    assert contents(run.bag, game.items) == [
        ("Blackberries", 17),
        ("Canteen", 1),
        ("Stick", 5),
        ("Spear", 1),
        ("Stone", 1),
        ("Orange", 2),
        ("Mushroom", 2),
    ]
    assert run.bag.extras[1] == 3
    bits = [int.from_bytes(field).bit_count() for field in (run.land.picked, run.land.seen)]
    assert bits == [71, 380]


@pytest.mark.parametrize(
    ("game", "name"), [("farm", "farm-day11.hex"), ("survival", "survival-day2.hex")]
)
def test_the_console_continues_a_released_save_and_stores_it_anew(game, name):
    sim = headless(game, flash=Recording(game, 0, 1, stored(name)).flash())
    for _ in kit.until(lambda: sim.game.scene.name == "island", 8, sim):
        assert sim.console.save_problem == ""
        sim.press(A)
    saved = sim.game.save()
    kit.quit_game(sim.run(1))
    again = headless(game, flash=sim.flash)
    assert again.console.save_problem == "" and len(again.game.save()) >= len(saved) - 4
    assert (sim.errors, again.errors) == ([], [])


@pytest.mark.parametrize("name", ["farm-day11.hex", "survival-day2.hex"])
@pytest.mark.parametrize("frames", [600, pytest.param(100_000, marks=pytest.mark.slow)])
def test_a_saved_game_stands_random_buttons(vm, name, frames):
    soak(name.partition("-")[0], vm, frames, (1, stored(name)))
