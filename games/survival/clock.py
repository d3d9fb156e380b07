"""One tick of island time: needs, animals, fish, plants and the rivals."""

from __future__ import annotations

from micropython import const

from .seconds import pass_second
from .state import CELLS, DAY, HOUR, PLANTS, RIVALS, SEA
from .wildlife import take_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import Act as Play

_NIBBLE = const(24)  # ticks in which a fish can be reeled in
_TURN = const(12)  # see wildlife.py


def tick(play: Play) -> None:
    run, game = play.run, play.game
    ending = run.hero.live(1, run.clock)
    run.clock = clock = run.clock + 1
    if clock % _TURN < len(run.animals):
        take_turn(play, run.animals[clock % _TURN])
    if run.flight:
        play.fly(play)
    if run.cast == clock:
        game.emit("nibble")
    elif run.cast and clock > run.cast + _NIBBLE:
        run.cast = 0
        game.emit("splash")
    # One cell a tick may regrow or wither, fish included. Both get worse by the day.
    cell = clock * 77 % CELLS
    if game.cells[cell] >= PLANTS or game.cells[cell] == SEA:
        if run.picked[cell >> 3] >> (cell & 7) & 1:
            if not run.rng.below(6 + clock // DAY * 3):
                play.set_picked(cell, 0)
        elif run.rng.bits() & 63 < clock // DAY * 6:
            play.set_picked(cell, 1)
    if clock % 30 == 0:
        pass_second(play)
    if ending < 0 and clock % HOUR == 0:
        game.tune = "night" if clock % DAY >= 15 * HOUR else "day"
        # From the second day on, one rival drops out each day, between ten and five.
        out = RIVALS + 1 - run.rivals
        if clock == out * DAY + (4 + (run.seed + out * 5) % 8) * HOUR:
            run.rivals -= 1
            run.remark = 10 + out
            ending = -1 if run.rivals else 3
    if ending >= 0:
        play.ending = ending
        run.hero.moving = run.hero.rest = run.cast = 0
        game.tune = "won" if ending == 3 else "lost"
