"""Wait for a bite, strike, and then press A each time that the fish darts through the net."""

from micropython import const

from lantern.core.pad import A, B, Pad
from lantern.core.scenes import Scene

from ..model.farm import SEA
from ..rules import Game

WAITING, BITING, FIGHTING, CAUGHT, LOST = range(5)
SPAN = const(128)  # the pixels that the fish swims to and fro
_PULLS = const(3)  # that land it
_SLIPS = const(3)  # that lose it


class Fishing(Scene):
    game: Game

    def __init__(self, game: Game, water: int) -> None:
        super().__init__(game)
        farm = game.farm
        source = "lake" if water != SEA else "far sea" if farm.away else "sea"
        self.item = farm.draw_from(source, game.rng)
        self.is_new = not farm.demand[self.item]
        self.state, self.ticks = WAITING, game.rng.between(25, 70)  # the ticks left of that state
        self.pulls, self.slips = _PULLS, _SLIPS  # left
        # A dearer fish is quicker, and the net must be nearer.
        fight = min(game.items.price[self.item] // 600, 3)
        self._speed, self.reach = 2 + (fight + 1) // 2, 14 - fight // 2 * 3
        self.x, self.net = 0, SPAN // 2
        game.emit("water")

    def step(self, pad: Pad) -> None:
        game, state = self.game, self.state
        self.ticks -= 1
        if state >= CAUGHT:
            if pad.pressed & (A | B) and self.ticks < 0:
                game.pop()
        elif pad.pressed & B:
            game.emit("back")
            game.pop()
        elif state == FIGHTING:
            self._fight(pad)
        elif state == BITING and pad.pressed & A:
            game.emit("select")
            game.farm.casts -= 1
            self.state = FIGHTING
        elif pad.pressed & A or (self.ticks < 0 and (state == BITING or not self.item)):
            self._end(LOST)  # too soon or too late, which costs no cast
        elif self.ticks < 0:
            game.emit("bite")
            self.state, self.ticks = BITING, 24

    def _fight(self, pad: Pad) -> None:
        game = self.game
        if pad.pressed & A and abs(self.x - self.net) <= self.reach:
            game.emit("fill")
            self.pulls -= 1
            # The net goes well away from the fish, so that tapping wildly does not pay.
            self.net = game.rng.between(16, 36) + (0 if self.x > SPAN // 2 else SPAN - 52)
        elif pad.pressed & A:
            game.emit("deny")
            self.slips -= 1
        if not 0 <= self.x + self._speed <= SPAN:
            self._speed = -self._speed
        self.x += self._speed
        if not self.pulls:
            game.farm.give(self.item, 1)
            self._end(CAUGHT)
        elif not self.slips:
            self._end(LOST)

    def _end(self, state: int) -> None:
        self.state, self.ticks = state, 15  # for which a stray press is ignored
        self.game.emit("reward" if state == CAUGHT else "back")

    def snapshot(self) -> object:
        return self.state, self.x, self.net
