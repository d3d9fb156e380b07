"""One tick of island time: needs, animals, fish, plants, spoilage and the rivals."""

from __future__ import annotations

from micropython import const

from . import missiles, wildlife
from .state import CELLS, DAY, HOUR, PLANTS, RIVALS, SEA, learn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.bag import Bag

    from .play import Act as Play

_NIBBLE = const(24)  # ticks in which a fish can be reeled in
_TURN = const(12)  # see wildlife.py


def tick(play: Play) -> None:
    run, game = play.run, play.game
    ending = run.hero.live(1, run.clock)
    run.clock = clock = run.clock + 1
    if clock % _TURN < len(run.animals):
        wildlife.take_turn(play, run.animals[clock % _TURN])
    if run.flight:
        missiles.fly(play)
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
        _pass_second(play)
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


def _pass_second(play: Play) -> None:
    run, hero = play.run, play.run.hero
    if run.rot:
        _age(play, run.bag, run.rot == 2)
        _age(play, run.litter, False)
    lowest = min(hero.share(0), hero.share(1), hero.share(2))
    if not hero.rest and (lowest <= 10 or (lowest <= 25 and run.clock % 120 == 0)):
        play.game.emit("low")
    if 1 < run.lesson < 4 and hero.share(2) <= 50 and not run.remark:
        run.lesson = 3  # the lesson on sleep cannot wait for the one on eating
        learn(run, 3)


def _age(play: Play, bag: Bag, spreads: bool) -> None:
    """Spoil what is due. Where rot spreads, each spoiled neighbour takes two more seconds."""
    rotten = play.game.items.spoiled_food
    items, extras = bag.items, bag.extras
    for slot in range(len(items)):
        if extras[slot] >= 4096:  # see goods.py
            if spreads:
                near = int(items[(slot + 10) % 20] == rotten)
                near += slot % 10 > 0 and items[slot - 1] == rotten
                near += slot % 10 < 9 and items[slot + 1] == rotten
                extras[slot] -= near * 2 << 12
            if extras[slot] >> 12 <= play.run.clock // 30:
                items[slot], extras[slot] = rotten, 0
                play.game.emit("spoil")
