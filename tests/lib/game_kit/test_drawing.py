"""What reaches the panel, with either camera."""

import random
import textwrap

import numpy as np
import pytest
from PIL import Image

from host_sim.bench.heap import Rerun
from host_sim.bench.runs import runs_of
from host_sim.budgets import HEAP_KB
from host_sim.device.layout import Layout
from host_sim.probe.simulator import Simulator
from host_sim.screen.dirty import pixels_in
from host_sim.testing import headless
from lantern.core.pad import START, A
from tests import kit

RULES = """
from lantern.core.actors import Actor
from lantern.core.level import Level
from lantern.core.rules import Rules

class Game(Rules):
    def __init__(self, rng, folder):
        super().__init__(rng, folder)
        self.levels = [Level(folder + name + ".toml") for name in ("large", "small", "fine")]
        self.level, self.hero, self.shake = self.levels[0], Actor(40, 20), 0
        self.tile = -1

    def step(self, pad):
        pass
"""
VIEW = """
from lantern.gfx import stage
from lantern.gfx.figures import Figures
from lantern.gfx.level_world import LevelWorld
from lantern.gfx.sprites import Sheet

class View:
    def __init__(self, game):
        self.game = game
        self.world = game.world = LevelWorld(stage.show(), 8, 112)
        sheet = Sheet(game.folder + "tiles16.bmp", 16)
        self.hero = Figures(self.world, sheet, [game.hero], lambda hero: game.tile, True, True)

    def draw(self):
        game = self.game
        self.world.show(game.level, game.hero.x, game.hero.y, game.shake)
        self.hero.draw()
"""
SKY = (0x40, 0x80, 0xF8)


def noise(path, size):
    """Write six tiles of noise with holes, in colours that the panel shows exactly."""
    rng = np.random.default_rng(size)
    colors = np.c_[rng.integers(1, 31, (15, 3)) * 8, [0] + [255] * 14].astype(np.uint8)
    indices = rng.integers(-7, 15, (size * 2, size * 3)).clip(0).astype(np.uint8)
    image, art = Image.fromarray(indices), colors[indices]
    image.putpalette(colors[:, :3].tobytes())
    image.save(path)
    return [art[n // 3 * size :, n % 3 * size :][:size, :size] for n in range(6)]


def paste(picture, tile, x, y):
    part = picture[y : y + len(tile), x : x + len(tile)]
    part[tile[:, :, 3] > 0] = tile[tile[:, :, 3] > 0][:, :3]


def shown(sim):
    return np.frombuffer(sim.panel.rgb565(), ">u2").reshape(128, 160)[8:120]


@pytest.mark.parametrize("scrolls", [True, False], ids=["scrolling", "paging"])
def test_levels_of_any_size_are_drawn_as_tiled_draws_them(tmp_path, make_level, scrolls):
    folder, rng = kit.add_game(tmp_path), random.Random(1)
    (folder / "rules.py").write_text(RULES)
    (folder / "view.py").write_text(VIEW)
    tiles = {size: noise(folder / f"tiles{size}.bmp", size) for size in (8, 16)}
    for name, size, columns, rows in (
        ("large", 16, 14, 9),
        ("small", 16, 5, 3),
        ("fine", 8, 25, 9),
    ):
        picture = " ".join("".join(rng.choices("#-bco..,", k=columns)) for _ in range(rows))
        make_level(picture, size, folder=folder, name=name)
    layout = Layout()
    sim = Simulator(layout, "pygamer")
    sim.heap_kb = HEAP_KB if scrolls else HEAP_KB - 1
    sim.start(layout.add_game(folder)).step()
    game = sim.game

    def check():
        sim.run(1)
        level, world, hero, size = game.level, game.world, game.hero, 1 << game.level.shift
        picture = np.full((600, 600, 3), SKY)
        for cell, kind in enumerate(level.cells):
            for tile in level.stacks[kind]:
                row, column = divmod(cell, level.columns)
                paste(picture, tiles[size][tile], 100 + column * size, 100 + row * size)
        if game.tile >= 0:
            sprite = tiles[16][game.tile & 255][:, :: hero.facing].copy()
            sprite[:, :, :3] |= np.uint8(255 * (game.tile > 255))
            paste(picture, sprite, 100 + hero.x - 8, 100 + hero.y + 4 - 16)
        view = picture[100 + world.y :, 100 + world.x :][:112, :160]
        wanted = view[:, :, 0] >> 3 << 11 | view[:, :, 1] >> 2 << 5 | view[:, :, 2] >> 3
        assert sim.errors == [] and bool(world.scrolling) == scrolls
        assert np.argwhere(shown(sim) != wanted).tolist() == [], (game.tile, hero.x, hero.y)
        return world.x, world.y

    corners = []
    for level in [*game.levels, game.levels[0]]:
        game.level = level
        for game.tile in (1, 257, 2, -1, 258, 2):
            game.hero.x, game.hero.y = rng.randrange(level.width), rng.randrange(level.height)
            game.hero.facing = -game.hero.facing
            check()
            level.take(game.hero.x + 9, game.hero.y)
            check()
        level.put(game.hero.x, game.hero.y, 5)
        check()
        for x in range(0, 80, 4):  # more changes at once than the level lists
            level.take(x, 20)
        game.hero.x, game.hero.y = level.width - 1, level.height - 1
        corners.append(check())
        game.shake = 3
        assert check()[0] == corners[-1][0] + 3 * scrolls
        game.shake = 0
    assert corners == [(64, 32), (-40, -32), (40, -20), (64, 32)]


def small_game(tmp_path, make_level, rules=RULES, view=VIEW):
    folder = kit.add_game(tmp_path)
    (folder / "rules.py").write_text(rules)
    (folder / "view.py").write_text(view)
    noise(folder / "tiles16.bmp", 16)
    for name in ("large", "small", "fine"):
        make_level("#co#", folder=folder, name=name)
    return folder


def test_text_that_was_made_before_the_world_still_shows(tmp_path, make_level):
    first = """from lantern.gfx.text import Text, style
        screen = stage.show()
        Text(screen, 0, 0, 2, 1, style(0xFF0000, 0, 0))
        self.world = game.world = LevelWorld(screen"""
    view = VIEW.replace("self.world = game.world = LevelWorld(stage.show()", first)
    sim = headless(small_game(tmp_path, make_level, view=view)).run(1)
    assert np.frombuffer(sim.panel.rgb565(), ">u2")[0] == 0xF800


def test_a_changed_cell_is_sent_whatever_it_looks_like(tmp_path, make_level):
    rules = RULES.replace("pass", "self.level.take(40, 0), self.level.put(40, 0, 2)")
    sim = headless(small_game(tmp_path, make_level, rules)).run(3)
    assert pixels_in(sim.panel.sent) == 16 * 112


@pytest.mark.slow
def test_the_bench_passes_a_tile_that_changes_while_the_camera_rests(tmp_path, make_level, vm):
    rules = RULES.replace("pass", "self.level.take(40, 0)")
    layout = Layout()
    run = runs_of(layout, layout.add_game(small_game(tmp_path, make_level, rules)))[0]
    trace = run.trace(layout, frames=3, metered=False)
    assert 0 < trace.frames[0].sent < 160 * 112
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        assert rerun.run(trace.scripts[-1], 512, lock=False).error == ""


def drawing(tmp_path, lines):
    return headless(kit.add_game(tmp_path, draw=textwrap.dedent(lines)))


def test_a_fade_follows_the_owners_brightness_and_never_darkens_the_pause_menu(tmp_path):
    sim = drawing(tmp_path, "from lantern.gfx.effects import fade\nfade(self.game.count, 6)")
    sim.console.settings.brightness = 3
    assert [sim.press(A).brightness for _ in range(4)] == [0.25, 0.1, 0.03, 0]
    assert sim.press(START).brightness == 0.45
    assert sim.press(START).brightness == 0


def test_a_shake_dies_away(tmp_path):
    sim = drawing(tmp_path, "from lantern.gfx import effects")
    shake = sim.modules["lantern.gfx.effects"].shake
    assert [shake(left) for left in range(9, -2, -1)] == [3, 3, 0, 0, 3, 2, 0, 0, 1, 0, 0]


@pytest.mark.parametrize(("text", "scale"), [("HHHH", 3), ("H" * 16, 2), ("H" * 24, 1)])
def test_a_banner_is_centred_and_as_large_as_fits(tmp_path, text, scale):
    lines = f"from lantern.gfx.banner import banner\nbanner(self.screen, {text!r}, 40, 0xFF0000, 3)"
    columns = np.flatnonzero((shown(drawing(tmp_path, lines)) == 0xF800).any(axis=0))
    width = len(text) * 5 * scale
    assert (columns[0], columns[-1]) == (80 - width // 2, 80 + width // 2 - scale - 1)
