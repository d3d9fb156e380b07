"""The A button: what it would do now, and doing it."""

from micropython import const

from . import items
from .creatures import HUNGER, THIRST
from .land import COLUMNS, DX, DY, MEADOW, PLANTS, POND, SEA
from .run import DAY, LITTER, Run

_BURNS = const(2400)  # ticks, for a new fire. A stick adds half as many
_BARE = b"Bare. It regrows slowly"
_SMALL_PLANTS = const(16)  # from this kind of cell on, picking leaves nothing to see


class Action:
    """After `plan`, `verb` is what A would do, to `item` or at `target`, and `hint` says so.

    With no verb, `hint` says why not, or is empty. The name of any `item` ends the hint.
    """

    def __init__(self, run: Run) -> None:
        self._run = run
        self._set("", b"")

    def _set(self, verb: str, hint: bytes, item: int = 0, target: int = 0) -> None:
        self.verb, self.hint = verb, hint
        self.item, self.target = item, target

    def plan(self) -> None:
        run, hero = self._run, self._run.hero
        self._set("", b"")
        if run.cast and run.clock >= run.cast:
            self._set("reel", b"\a Reel in, now!")
        elif run.cast:
            self._set("", b"Wait for a bite...")
        else:
            here = hero.cell()
            ahead = here + DX[hero.facing] + DY[hero.facing] * COLUMNS
            held = run.bag.items[run.bag.selected]
            self._plan_to_forage(here, ahead)
            if not self.verb:
                self._plan_to_live(held, here, ahead)
            if not self.hint or self.hint is _BARE:
                self._plan_to_wield(held, here, ahead)

    def _plan_to_forage(self, here: int, ahead: int) -> None:
        """Pick up what lies close, or pick what grows underfoot or ahead."""
        run = self._run
        litter, hero = run.litter, run.hero
        cells = run.land.cells
        for slot in range(LITTER):
            item = litter.items[slot]
            if item and abs(run.litter_x[slot] - hero.x) < 13 > abs(run.litter_y[slot] - hero.y):
                if not (run.flight and slot == run.thrown):
                    self._set("take", b"\a Pick up ", item, slot)
                    self._weigh(1, litter.extras[slot])
                    return
        cell = here if cells[here] >= PLANTS and not cells[here] & 1 else ahead
        item = run.items.on_cell[cells[cell] >> 1]
        if item and not cells[cell] & 1:
            self._set("gather", b"\a Gather ", item, cell)
            self._weigh(run.items.gives[item], items.NEW)
        elif item and cells[cell] < _SMALL_PLANTS:
            self._set("", _BARE)

    def _weigh(self, count: int, extra: int) -> None:
        slot = items.slot_for(self._run, self.item, count, extra)
        if slot < 0:
            self._set(
                "", b"Too heavy: " if slot == items.TOO_HEAVY else b"No free slot: ", self.item
            )

    def _plan_to_live(self, held: int, here: int, ahead: int) -> None:
        """Drink, cook, sleep or eat."""
        run, table = self._run, self._run.items
        recipes = run.recipes
        use, edible = table.use[held], items.edible(run, held)
        if run.land.cells[here] == POND or run.land.cells[ahead] == POND:
            if use == "sip" and run.bag.extras[run.bag.selected] < table.gives[held]:
                return self._set("fill", b"\a Fill ", held)
            if run.hero.share(THIRST) < 90 or not edible:
                return self._set("drink", b"\a Drink ", table.water)
        if held and run.by_fire(run.hero.x, run.hero.y):
            if use == "burn":
                return self._set("stoke", b"\a Feed the fire a ", held)
            for recipe in range(len(recipes)):
                needs = recipes.needs[recipe]
                if recipes.fire[recipe] and len(needs) == 1 and needs[0] == held:
                    return self._set("cook", b"\a Cook ", held, recipe)
        if table.food[held] and run.hero.share(HUNGER) > 96:
            self._set("", b"Too full for ", held)
        elif edible:
            self._set("eat", b"\a Eat " if table.food[held] else b"\a Sip ", held)
        elif here == run.shelter:
            self._set("sleep", b"\a Sleep in the shelter")
        return None

    def _plan_to_wield(self, held: int, here: int, ahead: int) -> None:
        run, cells = self._run, self._run.land.cells
        use = run.items.use[held]
        if use == "sip" and run.bag.extras[run.bag.selected]:
            self._set("eat", b"\a Sip ", held)
        elif use == "sip":
            self._set("", items.DRY)
        elif use == "fish" and cells[ahead] != SEA:
            self._set("", b"Face the sea to fish")
        elif use == "fish" and run.land.is_picked(ahead):
            self._set("", b"No fish here. Try further on")
        elif use == "fish":
            self._set("cast", b"\a Cast the line")
        elif use in ("light", "pitch"):
            taken = here == run.shelter or run.by_fire(run.hero.x, run.hero.y, 0)
            if cells[here] > MEADOW or cells[here] == POND or taken:
                self._set("", b"Needs clear, dry ground")
            else:
                self._set(use, b"\a Set up ", held, here)
        elif use == "throw":
            self._set("throw", b"\a Throw ", held)

    def perform(self) -> None:
        """Carry out the plan. Opening the backpack for "sleep" is left to the scene."""
        run, bag = self._run, self._run.bag
        hero = run.hero
        verb, item = self.verb, self.item
        target = self.target
        if verb == "gather":
            items.stow(run, item, run.items.gives[item])
            run.land.set_picked(target, 1)
        elif verb == "take":
            extra, count = run.litter.extras[target], run.litter.counts[target]
            while items.slot_for(run, item, count, extra) < 0:
                count -= 1
            items.stow(run, item, run.litter.take(target, count), extra)
        elif verb == "drink":
            items.consume(run, item)
        elif verb == "eat":
            items.eat(run, bag.selected)
        elif verb == "fill":
            bag.extras[bag.selected] = run.items.gives[item]
            run.game.emit("splash")
        elif verb == "throw":
            items.throw(run, bag.selected)
        elif verb == "cast":
            run.cast = run.clock + 30 + run.rng.below(60 + run.clock // DAY * 15)
            run.game.emit("splash")
        elif verb == "reel":
            run.cast = 0
            run.land.set_picked(hero.cell() + DY[hero.facing] * COLUMNS + DX[hero.facing], 1)
            items.stow(run, run.items.raw_fish, 1)
        elif verb == "cook":
            items.craft(run, target)
        elif verb:
            bag.take(bag.selected)
            if verb == "stoke":
                run.fire_until = min(run.fire_until + _BURNS // 2, run.clock + DAY)
            elif verb == "light":
                run.fire, run.fire_until = target, run.clock + _BURNS
            else:
                run.shelter = target
            run.game.emit("craft")
        else:
            run.cast = 0  # a line reeled in too early comes back empty
            run.game.emit("deny")
