"""The games' main screens against stored pictures, and their saves against one budget.

After a change that is meant to show, look at the pictures and keep them:
LANTERN_NEW_PICTURES=1 pytest tests/games/test_together.py
"""

import importlib
import os
from pathlib import Path

import pygame
import pytest

from host_sim.bench.runs import runs_of
from host_sim.budgets import SAVES_BYTES
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.probe import bots
from host_sim.probe.simulator import Simulator
from host_sim.testing import Player
from lantern.core import medals
from lantern.hw.storage.archive import CARD, Archive
from tests import kit

PICTURES = Path(__file__).parent / "pictures"
# For each game, the scenes of its bot's run that are kept, each at its first frame from this one.
MOMENTS = {
    "stars": {"title": 0, "dusk": 0, "play": 1500},
    "asteroids": {"title": 0, "wave": 600, "dock": 1200},
    "valor": {"title": 0, "recruit": 10, "story": 0, "fight": 75, "relics": 0, "camp": 0},
    "farm": {"title": 0, "morning": 0, "talk": 12, "shop": 0, "night": 0, "island": 2500},
    "survival": {
        "title": 0,
        "setup": 0,
        "bar": 0,
        "dawn": 10,
        "host": 10,
        "island": 1500,
        "backpack": 3200,
    },
}


def on_show(sim):
    return "bar" if sim.preparing else sim.game.scene.name


@pytest.mark.parametrize("game", MOMENTS)
def test_the_main_screens_look_as_they_did(game, tmp_path):
    sim = Simulator()
    sim.watchers.append(bots.Pilot(bots.load_bot(sim.layout, game).play))
    sim.start(game)
    for name, frame in MOMENTS[game].items():
        while not sim.in_game or sim.frames < frame or on_show(sim) != name:
            sim.resume()
            assert sim.errors == [] and sim.frames < frame + 1000
        path = PICTURES / f"{game}-{name}.png"
        sim.screenshot(path if os.environ.get("LANTERN_NEW_PICTURES") else tmp_path / path.name)
        stored = pygame.image.tobytes(pygame.image.load(path), "RGB")
        same = stored == pygame.image.tobytes(sim.panel.surface, "RGB")
        assert same, f"{path.name} differs from {tmp_path / path.name}"


def test_the_saves_of_all_the_games_fit_3_kb():
    archive = Archive()
    archive.put(b".", 1, bytes(40))  # the settings, with the longest name of a last game
    for game in MOMENTS:
        saves = [kit.late_save(game), *(run.save for run in runs_of(Layout(), game))]
        version, data = max(saves, key=lambda save: len(save[1]))
        archive.put(game.encode(), version, data)
        table = FIRMWARE / "games" / game / "medals.toml"
        held = [0] * len(medals.read(str(table))) if table.exists() else []
        rules = importlib.import_module(f"games.{game}.rules").Game
        progress = Player(rules, save=data, version=version).progress.encode()
        archive.put(CARD + game.encode(), 1, archive.as_card(game.encode(), held, progress))
    assert archive.length <= SAVES_BYTES
