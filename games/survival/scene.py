"""Draws the island and all on it, with the HUD above and the hint and hotbar below."""

from __future__ import annotations

from micropython import const

from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox
from lantern.gfx.hotbar import Slots
from lantern.gfx.sprites import Sheet, set_tile
from lantern.gfx.text import Text
from lantern.gfx.world import World

from .backpack_view import BackpackView
from .hud import HINTS, Bars
from .state import COLUMNS, DAY, DX, DY, HOUR
from .terrain import Terrain
from .view import COLORS, PAPER
from .wildlife import lag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .play import Play

_FIRE = const(9)  # tiles of actors.bmp
_SHELTER = const(11)
_SPARKLE = const(12)
_SNORE = const(13)
_ALERT = const(14)
_BANG = const(15)
_FLOAT = const(16)
_LIGHTS = (0xFFFFFF, 0xFFC0A0, 0x6870C0)  # day, dusk and night
_HOURS = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\1\1\2\2\2\2\2\2\2\2\1"  # the light, from six o'clock
_FLASHES = (
    ("bitten", _BANG),
    ("hit", _BANG),
    ("clonk", _SPARKLE),
    ("eat", _SPARKLE),
    ("drink", _SPARKLE),
    ("craft", _SPARKLE),
)


class Scene:
    def __init__(self, play: Play) -> None:
        self.play = play
        game, run = play.game, play.run
        self._screen = screen = stage.show()
        self._ground = Sheet(game.folder + "ground.bmp", 8, opaque=True)
        self.icons = Sheet(game.folder + "items.bmp", 16, 12)
        actors = Sheet(game.folder + "actors.bmp", 16)
        name = game.kinds.name[run.hero.kind].decode().lower().replace(" ", "_")
        person = Sheet(game.folder + name + ".bmp", 16)
        self.marks = Sheet(game.folder + "marks.bmp", 8)
        self.stripes = Sheet(game.folder + "bars.bmp", 1, 8)
        pieces = Terrain(game.cells).pieces
        self._world = world = World(screen, self._ground, COLUMNS, 40, pieces, border=PAPER)
        self._shelter, self._fire = world.sprite(actors), world.sprite(actors)
        self._litter = [world.sprite(self.icons) for _ in run.spots]
        self._animals = [world.sprite(actors) for _ in run.animals]
        self._hero, self._sign = world.sprite(person), world.sprite(actors)
        self._prize = world.sprite(self.icons)
        self._bars = Bars(screen, self.marks, self.stripes, 0, 0)
        self._figures = Text(screen, 115, 0, 9, 1, COLORS)
        self._sky = self.marks.sprite(screen, 4, 106, 0)
        self.marks.sprite(screen, 6, 147, 0)
        self._hint = Text(screen, 0, 96, 32, 1, COLORS)
        self._hotbar = self.slots(screen, 104, False)
        self._changes = play.changes
        self._hinted = self._hour = self._flashed = self._gained = -99
        self._light = self._flash = self._flash_at = 0
        self._over: Any = None  # the backpack or the dialogue
        self._part: Any = None  # and what draws it
        self._popup: Any = None

    def slots(self, parent: Any, y: int, whole: bool) -> Slots:
        bag, tiles = self.play.run.bag, self.play.game.items.icon
        return Slots(parent, bag, self.icons, y, whole, tiles, self._figure, COLORS, 0x605878)

    def _figure(self, slot: int) -> int:
        bag = self.play.run.bag
        if self.play.game.items.use[bag.items[slot]] == 2:
            return bag.extras[slot]  # a canteen's sips
        return bag.counts[slot] if bag.counts[slot] > 1 else -1

    def draw(self) -> None:
        play = self.play
        over = play.talk or play.backpack
        if over is not self._over:
            self._cover(over)
        if not play.backpack:
            self._draw_world()
            self._draw_hud()
        if self._part:
            self._part.draw()

    def _cover(self, over: Any) -> None:
        play = self.play
        if self._popup:
            stage.close_popup(self._popup)
        elif self._over:
            stage.show(self._screen)
            self._hotbar.draw(True)
        self._over = over
        self._part = self._popup = None
        if play.talk:
            self._popup = stage.open_popup()
            self._part = DialogueBox(self._popup, play.talk, -1, COLORS, b"The host")
        elif play.backpack:
            self._part = BackpackView(self, play.backpack)

    def _draw_world(self) -> None:
        play, world = self.play, self._world
        run, game = play.run, play.game
        hero, clock = run.hero, run.clock
        world.follow(hero.x, hero.y - 4)
        if play.changes - self._changes > 8:
            world.repaint()
            self._changes = play.changes
        while self._changes < play.changes:
            cell = play.changed[self._changes & 7]
            world.touch(cell % COLUMNS, cell // COLUMNS)
            self._changes += 1
        if run.shelter:
            self._shelter.place(run.shelter % COLUMNS * 16, run.shelter // COLUMNS * 16, _SHELTER)
        if clock < run.fire_until:
            self._fire.place(
                run.fire % COLUMNS * 16, run.fire // COLUMNS * 16, _FIRE + (clock >> 3 & 1)
            )
        else:
            self._fire.hide()
        for slot in range(10):
            item, spot = run.litter.items[slot], run.spots[slot]
            if item:
                arc = run.flight * (14 - run.flight) // 6 if slot == run.aim >> 2 else 0
                self._litter[slot].place(
                    (spot & 1023) - 8, (spot >> 10) - 6 - arc, game.items.icon[item]
                )
            else:
                self._litter[slot].hide()
        for index in range(len(run.animals)):
            animal = run.animals[index]
            if animal.health and world.sees(animal.x - 24, animal.y - 26, 48):
                behind = lag(animal, index, clock)
                x, y = animal.x - DX[animal.facing] * behind, animal.y - DY[animal.facing] * behind
                tile = game.kinds.icon[animal.kind] + (2 if animal.rest else behind >> 3 & 1)
                self._animals[index].place(x - 8, y - 10, tile, animal.facing == 2)
            else:
                self._animals[index].hide()
        self._draw_hero()
        self._draw_signs()

    def _draw_hero(self) -> None:
        play = self.play
        hero = play.run.hero
        stride = play.run.clock >> 2 & 1 if hero.moving else 0
        tile = min(hero.facing, 2) * 2 + stride
        if hero.rest or 0 <= play.ending < 3:
            tile = 7
        elif play.ending == 3 or (hero.facing == 1 and not hero.moving):
            tile = 6
        hop = play.curtain & 4 if play.ending == 3 else 0
        self._hero.place(hero.x - 8, hero.y - 12 - hop, tile, hero.facing == 2)

    def _draw_signs(self) -> None:
        """Show what has just been gained, and one sign: a flash, a snore or the float."""
        game, run = self.play.game, self.play.run
        hero, clock = run.hero, run.clock
        if game.events[0]:
            if "pick" in game.events:
                self._gained = clock
            for event, tile in _FLASHES:
                if event in game.events:
                    self._flashed, self._flash = clock, tile
                    thrown = event == "hit" or event == "clonk"
                    self._flash_at = (
                        run.spots[run.aim >> 2] if thrown else hero.x + (hero.y - 8 << 10)
                    )
                    break
        x, y = hero.x - 8, hero.y - 26
        if clock - self._gained < 14:
            self._prize.place(
                x, y + 4 - (clock - self._gained) // 2, game.items.icon[self.play.goods.gained]
            )
        else:
            self._prize.hide()
        if clock - self._flashed < 8 and not self._over:
            self._sign.place(
                (self._flash_at & 1023) - 8, (self._flash_at >> 10) - 8, self._flash, clock & 2 > 0
            )
        elif hero.rest:
            self._sign.place(x + 4, y + 4 + (clock >> 7 & 1), _SNORE)
        elif 0 < run.cast <= clock:
            self._sign.place(x, y, _ALERT)
        elif run.cast:
            self._sign.place(
                x + DX[hero.facing] * 20, y + 18 + DY[hero.facing] * 20 + (clock >> 4 & 1), _FLOAT
            )
        else:
            self._sign.hide()

    def _draw_hud(self) -> None:
        play = self.play
        run = play.run
        self._bars.draw(run.hero, run.clock & 8)
        self._hotbar.draw()
        if run.clock // HOUR != self._hour:
            self._hour = run.clock // HOUR
            self._figures.number(run.clock // DAY + 1, self._figures.write(b"Day "), 0, 0, True)
            self._figures.number(run.rivals, 8, 0, 1, True)
            light = _HOURS[self._hour % 24]
            set_tile(self._sky, 5 if light == 2 else 4)
            if light != self._light:
                self._light = light
                self._world.tint(self._ground, _LIGHTS[light])
        if play.ending >= 0:
            hint = 30 if play.ending == 3 else 29
        elif run.hero.rest:
            hint = 28
        else:
            hint = play.hint() & 8191 or b"\0\x19\x1a\0\x1b\0\0"[run.lesson]
        if hint != self._hinted:
            self._hinted = hint
            text, words = self._hint, HINTS[hint & 31]
            column = text.write(words, 1)
            if words[-1] == 32:
                column = text.write(play.game.items.name[hint >> 5], column, 0, True)
            text.blank(column)
