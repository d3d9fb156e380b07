"""Sets the scene: makes the island's sprites and its HUD. It is unloaded afterwards."""

from displayio import Group

from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from .hud import Bars, slots
from .rules import forget
from .scene import Scene
from .terrain import Terrain
from .view import COLORS, View


def show(screen: Group, view: View) -> Scene:
    game = view.game
    icons, marks, stripes, actors = view.sheets
    scene = Scene()
    scene.play = play = game.play
    name = game.kinds.name[play.run.hero.kind].decode().lower().replace(" ", "_")
    person = Sheet(game.folder + name + ".bmp", 16)
    person.palette = icons.palette
    # Held meanwhile, so that the small objects leave gaps for the boxes of the host and the pause.
    gaps = [bytearray(288), bytearray(288)]
    scene.ground = Sheet(game.folder + "ground.bmp", 8, opaque=True, shared=True)
    scene.world = world = Terrain(screen, scene.ground, game.cells).world
    scene.actors = [world.sprite(actors) for _ in range(5)]
    scene.hero, scene.sign = world.sprite(person), world.sprite(marks)
    scene.things = [world.sprite(icons) for _ in range(3)]

    scene.bars = Bars(screen, marks, stripes, 0, 0)
    scene.figures = Text(screen, 115, 0, 9, 1, COLORS)
    scene.figures.write(b"Day")
    scene.sky = marks.sprite(screen, 4, 106, 0)
    marks.sprite(screen, 6, 147, 0)
    scene.hint = Text(screen, 0, 96, 32, 1, COLORS)
    scene.hotbar = slots(screen, play.goods, icons, 104)

    scene.changes = play.changes
    scene.hinted = scene.hour = scene.flashed = scene.gained = -99
    scene.light = scene.flash = 0
    scene.box = None
    gaps.clear()
    forget("scenery")
    return scene
