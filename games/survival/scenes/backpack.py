"""The open backpack, in which time stands still. Its last three tabs are the scene `chart`."""

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..model.items import eat, edible, lay, stow, throw
from ..model.run import Run
from ..rules import BED, CRAFT, MAP, POCKETS, Game

EAT, THROW, DROP, MOVE = 0, 1, 2, 3  # what can be done with an item
NOTHING = -1


class Backpack(Scene):
    def __init__(self, game: Game, run: Run, tab: int = POCKETS) -> None:
        super().__init__(game)
        self.run, self.tab = run, tab
        self.browsing = False  # whether the arrows move among the slots, and not the tabs
        self.verb = NOTHING  # the one that is marked, once an item has been chosen
        self.recipes = [list(needs) for needs in run.items.needs.split(b"\0") if needs]
        self.index = 0  # among those, each of which is the items that it needs
        self.news = b""  # how the last press went
        self.presses = 0  # tells the view when to look again
        run.bag.cursor, run.hero.moving = run.bag.selected, 0

    def step(self, pad: Pad) -> None:
        game = self.game
        if not pad.repeated:
            return
        self.presses += 1
        self.news = b""
        turn = -1 if pad.repeated & (LEFT | UP) else 1
        if self.verb != NOTHING:
            self._choose(pad, turn)
        elif self.browsing:
            self._browse(pad)
        elif pad.pressed & B:
            game.emit("back")
            game.pop()
        elif pad.repeated & (LEFT | RIGHT):
            self.tab = (self.tab + turn) % (BED + 1)
            game.emit("move")
            if self.tab >= MAP:
                game.pop()
                game.push("chart", self.run, self.tab)
        elif self.tab == POCKETS and pad.pressed & (DOWN | A):
            self.browsing = True
            game.emit("move")
        elif self.tab == CRAFT and self.recipes and pad.repeated & (UP | DOWN):
            self.index = (self.index + turn) % len(self.recipes)
            game.emit("move")
        elif self.tab == CRAFT and self.recipes and pad.pressed & A:
            if self._allow(self.refusal(self.index)):
                self._craft(self.index)

    def _craft(self, recipe: int) -> None:
        run = self.run
        for item in self.recipes[recipe]:
            run.bag.remove(item)
        stow(run, run.items.makes[recipe], 1)
        run.film("cook" if run.items.fire[recipe] else "craft")
        self.game.emit("craft")
        self.news = b"Made!"

    def refusal(self, recipe: int) -> bytes:
        """Return why that `recipe` cannot be made now. Empty means that it can."""
        run = self.run
        needs = self.recipes[recipe]
        for item in needs:
            if run.bag.count(item) < needs.count(item):
                return b"You lack some of what it needs"
        cold = run.items.fire[recipe] and not run.by_fire(run.hero.x, run.hero.y)
        return b"Needs a campfire beside you" if cold else b""

    def _allow(self, refusal: bytes) -> bool:
        self.news = refusal
        if refusal:
            self.game.emit("deny")
        return not refusal

    def _browse(self, pad: Pad) -> None:
        from lantern.core.open_bag import browse

        game, bag = self.game, self.run.bag
        item = bag.items[bag.cursor]
        if bag.lifted < 0 and pad.pressed & A and item:
            self.verb = EAT if edible(self.run, item) or bag.extras[bag.cursor] else DROP
            game.emit("select")
        elif bag.lifted < 0 and pad.repeated & UP and bag.cursor < 10:
            self.browsing = False
            game.emit("move")
        elif browse(bag, pad, game):
            game.pop()

    def _choose(self, pad: Pad, turn: int) -> None:
        game, run, verb = self.game, self.run, self.verb
        bag, slot = run.bag, run.bag.cursor
        if not pad.pressed & (A | B):
            self.verb = (verb + turn) % (MOVE + 1)
            game.emit("move")
            return
        self.verb = NOTHING
        if pad.pressed & B:
            game.emit("back")
        elif verb == EAT:
            self._allow(eat(run, slot))
        elif verb == THROW:
            throw(run, slot)
            game.pop()
        elif verb == DROP:
            lay(run, bag.items[slot], bag.counts[slot], bag.extras[slot], run.hero.x, run.hero.y)
            bag.take(slot, 255)
            game.emit("land")
        else:
            bag.lifted = slot
            game.emit("select")

    def snapshot(self) -> object:
        return self.tab, self.browsing, self.verb, self.index, self.run.bag.cursor
