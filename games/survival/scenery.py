"""Sets the scene: loads the island's art and makes its sprites. It is unloaded afterwards."""

from displayio import Group

from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from .hud import Bars, Hint, slots
from .rules import forget
from .scene import Scene
from .terrain import Terrain
from .view import COLORS, View


def show(screen: Group, view: View) -> Scene:
    game = view.game
    icons = view.icons = view.icons or Sheet(game.folder + "items.bmp", 16, 12)
    scene = Scene()
    scene.play = play = game.play
    scene.ground = view.ground
    name = game.kinds.name.split(b"|")[play.run.hero.kind].decode().lower().replace(" ", "_")
    sheets = []
    for file, width in (("actors", 16), (name, 16), ("marks", 8), ("bars", 1)):
        sheets.append(Sheet(game.folder + file + ".bmp", width, max(8, width)))
        sheets[-1].palette = icons.palette  # they all have the same colours
    actors, person, marks, stripes = sheets

    # A World tints a palette from the colours that it first finds, so those must be daylight's.
    view.ground.load(game.folder + "ground.bmp")
    scene.world = world = Terrain(screen, view.ground, game.cells).world
    scene.litter = [world.sprite(icons) for _ in play.run.spots]
    scene.actors = [world.sprite(actors) for _ in range(6)]
    scene.hero, scene.sign = world.sprite(person), world.sprite(marks)
    scene.prize = world.sprite(icons)

    scene.bars = Bars(screen, marks, stripes, 0, 0)
    scene.figures = Text(screen, 115, 0, 9, 1, COLORS)
    scene.figures.write(b"Day")
    scene.sky = marks.sprite(screen, 4, 106, 0)
    marks.sprite(screen, 6, 147, 0)
    scene.hint = Hint(screen, 96, game.items.name)
    scene.hotbar = slots(screen, play.goods, icons, 104)

    scene.changes = play.changes
    scene.hour = scene.flashed = scene.gained = -99
    scene.light = scene.flash = 0
    scene.box = None
    forget("scenery")
    return scene
