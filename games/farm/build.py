"""Put the island's layers and sprites together, bottom first. This is unloaded afterwards."""

from __future__ import annotations

from displayio import Group

from lantern.gfx.sprites import Sheet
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
    boat.palette = actors.palette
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
    scene.drops = [world.sprite(actors), world.sprite(actors)]
    scene.hud = Hud(scene.screen, game.farm, icons)
    return scene
