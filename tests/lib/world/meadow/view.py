from lantern.gfx import stage
from lantern.gfx.hotbar import Slots
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text
from lantern.gfx.world import World, prepare

prepare()  # before any art is loaded, as in the games


class View:
    def __init__(self, game):
        self.game = game
        self.screen = stage.show()
        self.ground = Sheet(game.folder + "ground.bmp", 8, opaque=True)
        self.people = Sheet(game.folder + "people.bmp", 16)
        # As much more art as a real game has, so that the buffers run short before compiling does.
        self.ballast = [bytearray(100) for _ in range(64)]
        self.corners = bytearray(4)
        self.world = World(self.screen, self.ground, 40, 32, self.pieces)
        self.rock = self.world.sprite(self.people)
        self.spark = self.world.sprite(Sheet(game.folder + "people.bmp", 5, 8))
        self.hero = self.world.sprite(self.people)
        Text(self.screen, 0, 0, 32).line(b"Meadow")
        self.hotbar = Slots(self.screen, game.bag, self.people)
        self.popup = self.slots = None
        self.chores = []  # functions that a test wants called in the next frame
        game.view = self

    def pieces(self, column, row):
        assert 0 <= column < 40 and 0 <= row < 32
        for corner in range(4):
            self.corners[corner] = self.game.map.cells[row * 40 + column] * 4 + corner
        return self.corners

    def draw(self):
        game = self.game
        while self.chores:
            self.chores.pop(0)()
        if "dig" in game.events:
            self.world.touch(game.x >> 4, game.y >> 4)
        self.world.follow(game.x, game.y)
        self.rock.place(235, 171, 1, True)
        self.spark.place(game.x + 5, game.y - 14, 20 + game.ticks % 3)
        self.hero.place(game.x - 8, game.y - 12, 2 + (game.ticks >> 2 & 1), game.ticks & 16 > 0)
        self.hotbar.draw()
        if game.in_bag and not self.popup:
            self.popup = stage.open_popup()
            self.slots = Slots(self.popup, game.bag, self.people, 32, True)
        elif self.popup and not game.in_bag:
            stage.close_popup(self.popup)
            self.popup = self.slots = None
        if self.slots:
            self.slots.draw()
