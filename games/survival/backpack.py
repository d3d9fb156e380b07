"""The open backpack and its tabs. Time stands still meanwhile."""

from __future__ import annotations

from micropython import const

from lantern.core.menu import WAITING, Menu
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from . import hands
from .state import COLUMNS, HOUR, Creature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .play import Play

TABS = ("Backpack", "Craft", "Map", "Sleep")
_WIDE_AWAKE = const(85)  # percent


class Backpack:
    def __init__(self, play: Play, tab: int) -> None:
        self._play = play
        self.tab = tab
        self.browsing = False  # whether the arrows move among the slots, and not the tabs
        self.choices: Menu | None = None  # what to do with one item
        self.refusal = 0  # why the last press did nothing: see goods.py
        self.presses = 0  # tells the view when to look again
        game, hero = play.game, play.run.hero
        self.recipes = Menu([game.items.name[recipe[0]] for recipe in game.recipes])
        self._mark_recipes()
        # The sleeper is tried out on a double, by the very rules that will apply.
        self.double = Creature(game.kinds, hero.kind)
        self.double.rest = 2 if (hero.y >> 4) * COLUMNS + (hero.x >> 4) == play.run.shelter else 1
        missing = (100 - hero.share(2)) * hero.recovery // self.double.rest
        self.hours: int = max(1, min(12, missing // (100 * HOUR) + 1))
        self.nap = 0  # the ticks that it would last
        self.waker = -1  # the need that would cut it short
        self._foresee()

    def step(self, pad: Pad) -> bool:
        """Return whether it is closed."""
        if not pad.repeated:
            return False
        game = self._play.game
        self.presses += 1
        self.refusal = 0
        if self.choices:
            return self._choose(self.choices.step(pad, game))
        if self.browsing:
            return self._browse(pad)
        if pad.pressed & B:
            game.emit("back")
            return True
        if pad.pressed & (LEFT | RIGHT):
            self.tab = (self.tab + (-1 if pad.pressed & LEFT else 1)) % 4
            self._mark_recipes()
            self._foresee()
            game.emit("move")
        elif self.tab == 0 and pad.pressed & (DOWN | A):
            self.browsing = True
            game.emit("move")
        elif self.tab == 1 and self.recipes.step(pad, game) >= 0:
            if self._play.goods.obstacle(self.recipes.index):
                game.emit("deny")
            else:
                self._play.goods.craft(self.recipes.index)
                self._mark_recipes()
        elif self.tab == 3:
            return self._step_sleep(pad)
        return False

    def _browse(self, pad: Pad) -> bool:
        game, bag = self._play.game, self._play.run.bag
        if bag.lifted < 0 and pad.pressed & A and bag.items[bag.cursor]:
            self.choices = Menu(("Eat / drink", "Throw", "Drop", "Move"))
            game.emit("select")
        elif bag.lifted < 0 and pad.repeated & UP and bag.cursor < 10:
            self.browsing = False
            game.emit("move")
        else:
            return bag.browse(pad, game)
        return False

    def _choose(self, choice: int) -> bool:
        if choice == WAITING:
            return False
        play, hero = self._play, self._play.run.hero
        bag = play.run.bag
        slot = bag.cursor
        self.choices = None
        if choice == 0:
            self.refusal = play.goods.eat(slot)
            if self.refusal:
                play.game.emit("deny")
        elif choice == 1:
            hands.throw(play, slot)
        elif choice == 2:
            play.goods.lay(bag.items[slot], bag.counts[slot], bag.extras[slot], hero.x, hero.y)
            bag.take(slot, 255)
            play.game.emit("land")
        elif choice == 3:
            bag.lifted = slot
            play.game.emit("select")
        return choice == 1

    def _mark_recipes(self) -> None:
        for recipe in range(len(self.recipes.items)):
            self.recipes.note(recipe, b"" if self._play.goods.obstacle(recipe) else b"\6")

    def _foresee(self) -> None:
        run, double = self._play.run, self.double
        self.nap, self.waker = self.hours * HOUR, -1
        for need in range(3):
            double.levels[need] = level = run.hero.levels[need]
            # Hunger and thirst wake the sleeper when a tenth is left.
            ticks = (level - double.full[need] // 10) // (double.points[need] * 4 >> double.rest)
            if need < 2 and ticks < self.nap:
                self.nap, self.waker = max(0, ticks), need
        if run.hero.share(2) > _WIDE_AWAKE:
            self.nap, self.waker = 0, 2
        double.live(self.nap, run.clock)

    def _step_sleep(self, pad: Pad) -> bool:
        game, run = self._play.game, self._play.run
        if pad.repeated & (UP | DOWN):
            self.hours = (self.hours + (0 if pad.repeated & UP else -2)) % 12 + 1
            self._foresee()
            game.emit("move")
        elif pad.pressed & A:
            game.emit("yawn" if self.nap else "deny")
            if self.nap:
                run.hero.rest, run.wake_at = self.double.rest, run.clock + self.nap
                run.hero.moving = run.cast = 0
                return True
        return False
