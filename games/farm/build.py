"""Put the island's layers and sprites together, bottom first. This is unloaded afterwards."""

from __future__ import annotations

from displayio import Group

from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text, style
from lantern.gfx.world import World

from .ground import painter
from .hud import Hud
from .scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game


def build(game: Game, ground: Sheet, actors: Sheet, icons: Sheet) -> Scene:
    scene, land = Scene(), game.farm.map
    boat = Sheet(game.folder + "boat.bmp")
    rain = Sheet(game.folder + "rain.bmp", 8)
    boat.palette = rain.palette = actors.palette
    scene.game, scene.ground = game, ground
    scene.screen = Group()
    pieces = painter(game.farm)
    scene.world = world = World(
        scene.screen, ground, land.columns, land.rows, pieces, 8, 88, 0x2A1E2E
    )
    scene.outline = world.sprite(actors)
    scene.boat = world.sprite(boat)
    scene.merchant = world.sprite(actors)
    scene.farmer = world.sprite(actors)
    scene.burst = world.sprite(actors)
    scene.held = world.sprite(icons)
    scene.drops = [world.sprite(rain) for _ in range(3)]
    scene.hud = hud = Hud()
    hud.farm, hud.icons = game.farm, icons
    hud.colors = style(0x2A1E2E, 0xFFF8E6, 0xF8CC38)
    hud.left = Text(scene.screen, 1, 0, 17, 1, hud.colors)
    hud.right = Text(scene.screen, 84, 0, 15, 1, hud.colors)
    hud.line = Text(scene.screen, 0, 96, 32, 1, hud.colors)
    hud.hotbar = hud.slots(scene.screen, 104, False)
    return scene
