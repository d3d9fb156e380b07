"""What the A button would do now."""

from micropython import const

from .items import DRY, NEW, TOO_HEAVY, edible, slot_for, wants
from .land import COLUMNS, DX, DY, MEADOW, PLANTS, POND, SEA
from .run import LITTER, THIRST, Run

TALK = b"\a Talk to "
HEAVY = b"Too heavy: pack "
_BARE = b"Bare. It regrows slowly"
_SMALL_PLANTS = const(16)  # from this kind of cell on, picking leaves nothing to see


class Plan:
    """After `update`, `verb` is what A would do, to `item` or at `target`, and `hint` says so.

    With no verb, `hint` says why not, or is empty. The name of any `item` ends the hint. The
    target is a cell, but for picking up a slot of litter, and for talking one of those near.
    `x` and `y` are its pixel, or `y` is 0.
    """

    def __init__(self, run: Run) -> None:
        self._run = run
        self._set("", b"")

    def _set(self, verb: str, hint: bytes, item: int = 0, target: int = 0) -> None:
        self.verb, self.hint = verb, hint
        self.item, self.target = item, target
        self.x, self.y = target % COLUMNS * 16 + 8, target and target // COLUMNS * 16 + 8

    def update(self) -> None:
        run, hero = self._run, self._run.hero
        self._set("", b"")
        if run.bite and run.clock >= run.bite:
            self._set("reel", b"\a Reel in!")
        elif run.bite:
            self._set("", b"Wait for it...")
        else:
            here = hero.cell()
            ahead = here + DX[hero.facing] + DY[hero.facing] * COLUMNS
            held = run.bag.items[run.bag.selected]
            self._forage(here, ahead)
            if not self.verb:
                self._live(held, here, ahead)
            if not self.hint or self.hint is _BARE:
                self._wield(held, here, ahead)

    def _forage(self, here: int, ahead: int) -> None:
        """Pick up what lies close, pick what grows underfoot or ahead, or else talk."""
        run = self._run
        litter, hero = run.litter, run.hero
        cells = run.land.cells
        for index in range(2):
            rival = run.near[index]
            if rival.away(hero.x + DX[hero.facing] * 12, hero.y + DY[hero.facing] * 12) < 13:
                if not rival.rest:
                    self._set("talk", TALK, 0, index)
                    self.x, self.y = rival.x, rival.y - 3
        if run.crate == here or run.crate == ahead:
            self._set("open", b"\a Open", 0, run.crate)
            return
        for slot in range(LITTER):
            item = litter.items[slot]
            if item and abs(run.litter_x[slot] - hero.x) < 13 > abs(run.litter_y[slot] - hero.y):
                if not (run.flight and slot == run.thrown):
                    self._set("take", b"\a Pick up ", item, slot)
                    self.x, self.y = run.litter_x[slot], run.litter_y[slot] + 2
                    self._weigh(1, litter.extras[slot])
                    return
        cell = here if cells[here] >= PLANTS and not cells[here] & 1 else ahead
        item = run.items.on_cell[cells[cell] >> 1]
        if item and not cells[cell] & 1:
            self._set("gather", b"\a Gather ", item, cell)
            self._weigh(run.items.gives[item], NEW)
        elif item and cells[cell] < _SMALL_PLANTS and not self.verb:
            self._set("", _BARE)

    def _weigh(self, count: int, extra: int) -> None:
        slot = slot_for(self._run, self.item, count, extra)
        if slot < 0:
            self._set("", HEAVY if slot == TOO_HEAVY else b"No free slot: ", self.item)

    def _live(self, held: int, here: int, ahead: int) -> None:
        """Drink, cook, eat or sleep."""
        run, table = self._run, self._run.items
        use, is_edible = table.use[held], edible(run, held)
        pond = ahead if run.land.cells[ahead] == POND else here
        if run.land.cells[pond] == POND:
            if use == "sip" and run.bag.extras[run.bag.selected] < table.gives[held]:
                return self._set("fill", b"\a Fill ", held, pond)
            if run.hero.share(THIRST) < 90 or not is_edible:
                return self._set("drink", b"\a Drink ", table.water, pond)
        if held and run.by_fire(run.hero.x, run.hero.y):
            if use == "burn":
                return self._set("stoke", b"\a Burn a ", held, run.fire)
            if table.cooks[held]:
                return self._set("cook", b"\a Cook ", held, run.fire)
        if is_edible and wants(run, held):
            self._set("eat", b"\a Eat " if table.food[held] else b"\a Sip ", held)
        elif here == run.shelter and not run.unrest():
            self._set("sleep", b"\a Sleep", 0, here)
        elif is_edible and not self.hint:
            self._set("", b"Too full for ", held)
        return None

    def _wield(self, held: int, here: int, ahead: int) -> None:
        run, cells = self._run, self._run.land.cells
        use = run.items.use[held]
        if use == "sip" and not run.bag.extras[run.bag.selected]:
            self._set("", DRY)
        elif use == "sip" and wants(run, run.items.water):
            self._set("eat", b"\a Sip ", held)
        elif use == "sip":
            self._set("", b"Not thirsty")
        elif use == "fish" and cells[ahead] != SEA:
            self._set("", b"Face the sea to fish")
        elif use == "fish" and run.land.is_picked(ahead):
            self._set("", b"No fish here. Try further on")
        elif use == "fish":
            self._set("cast", b"\a Cast the line", 0, ahead)
        elif use in ("light", "pitch", "trap"):
            taken = here == run.shelter or run.by_fire(run.hero.x, run.hero.y, 0)
            if cells[here] > MEADOW or cells[here] == POND or taken:
                self._set("", b"Needs clear, dry ground")
            else:
                self._set(use, b"\a Set up ", held, here)
        elif use == "throw":
            self._set("throw", b"\a Throw ", held)
