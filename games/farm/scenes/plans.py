"""What Wren can build."""

from __future__ import annotations

from ..model.farm import BUILDINGS
from ..model.sites import SITES, put_up
from .ledger import Ledger, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Game

_NAMES = (b"Well", b"Hen coop", b"Cow shed", b"Sprinklers", b"Greenhouse", b"Bridge")  # by kind
_USES = (
    b"Fills your can, near home",
    b"With hens: eggs every day",
    b"With a cow: milk every day",
    b"Water 3 tiles off the path",
    b"Any seed, and no watering",
    b"To new ground, and apples",
)


class Build(Page):
    """Its rows are those of the farm's plans."""

    title, hint = b"Wren's plans", b"\a Build"
    empty = b"All is built. Well done!"

    def open(self) -> list[int]:
        farm = self.farm
        self._kinds = kinds = [BUILDINGS.index(plan.name) for plan in farm.plans]
        return [row for row in range(len(kinds)) if farm.land.where(SITES[kinds[row]][0][0])]

    def label(self, row: int) -> bytes:
        return _NAMES[self._kinds[row]]

    def note(self, row: int) -> bytes | int:
        plan = self.farm.plans[row]
        return b"Later" if plan.day > self.farm.day else plan.gold

    def describe(self, row: int) -> int:
        plan = self.farm.plans[row]
        self.say(0, _USES[self._kinds[row]])
        if plan.day > self.farm.day:
            self.say(1, b"Days until it is drawn: ", plan.day - self.farm.day)
        else:
            self.say_needs(1, plan)
        return 0

    def choose(self, row: int, streak: int) -> bytes:
        game, farm = self.game, self.farm
        plan = farm.plans[row]
        if plan.day > farm.day:
            return self.refuse(b"Wren is still drawing that one")
        if farm.gold < plan.gold:
            return self.refuse(b"Not enough gold")
        if not self.hand_over(plan):
            return self.refuse(b"You do not have it all yet")
        game.pop()
        game.push("talk", plan.name + " is built", b"Wren")
        game.emit("reward")
        farm.gold -= plan.gold
        put_up(farm, self._kinds[row])
        return b""


class Plans(Ledger):
    def __init__(self, game: Game, who: int = 1) -> None:
        super().__init__(game, [Build(game, who)])
