from displayio import Group

from lantern.core.actors import Actor
from lantern.core.animation import Animation
from lantern.gfx.effects import fade
from lantern.gfx.figures import Figures
from lantern.gfx.hotbar import Slots
from lantern.gfx.level_world import LevelWorld
from lantern.gfx.text import Text

from ..scenes.room import Room, Thing
from ..view import COLORS, ICONS, PEOPLE

STRIDE, FLAP = Animation((0, 1, 0, 2), 4), Animation((17, 18), 6)
FIRST_TILES = (3, 6, 0)  # of the hero, going up, across and down


class RoomView:
    def __init__(self, screen: Group, scene: Room) -> None:
        self.scene, self.game = scene, scene.game
        self.world = world = LevelWorld(screen, height=80)
        self.figures = (
            Figures(world, PEOPLE, scene.things.actors, self.thing_look, feet=True),
            Figures(world, PEOPLE, [scene.hero], self.hero_look, feet=True),
            Figures(world, PEOPLE, scene.bats.actors, lambda bat: FLAP.at(bat.age)),
        )
        self.slots = Slots(screen, self.game.bag, ICONS, colors=COLORS)
        self.label, self.words = Text(screen, 4, 4, 16, 1, COLORS), b""

    def hero_look(self, hero: Actor) -> int:
        return FIRST_TILES[self.scene.dy + 1] + STRIDE.at(self.scene.steps)

    def thing_look(self, thing: Thing) -> int:
        things, row = self.game.things, thing.row
        return (self.game.done[row] and things.tile_after[row]) or things.tile[row]

    def draw(self) -> None:
        game, hero = self.game, self.scene.hero
        self.world.show(self.scene.level, hero.x, hero.y)
        for figures in self.figures:
            figures.draw()
        self.slots.draw()
        near = self.scene.near
        words = game.things.name[near.row] if near else game.rooms.name[game.room]
        if words is not self.words:
            self.words = words
            start = self.label.write(b"\a " if near else b"", 0, 0, True)
            self.label.blank(self.label.write(words, start))
        if not self.scene.is_covered():
            fade(10 - hero.age, 10)
