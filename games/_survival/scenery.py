"""Sets the scene: loads the island's art and makes its sprites. It is unloaded afterwards."""

from displayio import Group

from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from .hints import HINTS
from .hud import Bars, slots
from .rules import forget
from .scene import Scene
from .terrain import Terrain
from .view import COLORS, View


def show(screen: Group, view: View) -> Scene:
    game, icons = view.game, view.icons
    scene = Scene()
    scene.play = play = game.play
    scene.ground = view.ground
    name = game.kinds.name[play.run.hero.kind].decode().lower().replace(" ", "_")
    sheets = []
    for file, width in (("actors", 16), (name, 16), ("marks", 8), ("bars", 1)):
        sheets.append(Sheet(game.folder + file + ".bmp", width, max(8, width)))
        sheets[-1].palette = icons.palette  # they all have the same colours
    actors, person, marks, stripes = sheets

    # A World tints a palette from the colours that it first finds, so those must be daylight's.
    view.ground.load(game.folder + "ground.bmp")
    scene.world = world = Terrain(screen, view.ground, game.cells).world
    scene.actors = [world.sprite(actors) for _ in range(5)]
    scene.hero, scene.sign = world.sprite(person), world.sprite(marks)
    scene.things = [world.sprite(icons) for _ in range(4)]

    scene.bars = Bars(screen, marks, stripes, 0, 0)
    scene.figures = Text(screen, 115, 0, 9, 1, COLORS)
    scene.figures.write(b"Day")
    scene.sky = marks.sprite(screen, 4, 106, 0)
    marks.sprite(screen, 6, 147, 0)
    scene.hint = Text(screen, 0, 96, 32, 1, COLORS)
    scene.hints = HINTS
    scene.hotbar = slots(screen, play.goods, icons, 104)

    scene.changes = play.changes
    scene.hinted = scene.hour = scene.flashed = scene.gained = -99
    scene.light = scene.flash = 0
    scene.box = None
    forget("scenery")
    return scene
