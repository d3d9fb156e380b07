"""The A button: carry out the plan that hands.py has made."""

from __future__ import annotations

from micropython import const

from .hands import plan
from .state import COLUMNS, DAY, DX, DY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import Act as Play

# As in hands.py. A private constant takes no heap, but cannot be imported.
_PICK = const(12)
_TAKE = const(13)
_DRINK = const(14)
_EAT = const(15)
_SIP = const(16)
_FILL = const(17)
_THROW = const(18)
_CAST = const(19)
_REEL = const(20)
_BUILD = const(21)
_COOK = const(22)
_STOKE = const(23)
_SLEEP = const(24)
_USE_LIGHT = const(4)

_BURNS = const(2400)  # ticks, for a new fire. A stick adds half as many


def act(play: Play) -> None:
    run, goods = play.run, play.goods
    game, bag = play.game, run.bag
    planned = plan(play)
    verb, item = planned & 31, planned >> 5 & 255
    target = planned >> 13
    if verb == _PICK:
        goods.stow(item, game.items.gives[item])
        play.set_picked(target, 1)
    elif verb == _TAKE:
        extra, count = run.litter.extras[target], run.litter.counts[target]
        while goods.slot_for(item, count, extra) < 0:
            count -= 1
        goods.stow(item, run.litter.take(target, count), extra)
    elif verb == _DRINK:
        goods.consume(item)
    elif _EAT <= verb <= _SIP:
        goods.eat(bag.selected)
    elif verb == _FILL:
        bag.extras[bag.selected] = game.items.gives[item]
        game.emit("splash")
    elif verb == _THROW:
        goods.throw(bag.selected)
    elif verb == _CAST:
        run.cast = run.clock + 30 + run.rng.below(60 + run.clock // DAY * 15)
        game.emit("splash")
    elif verb == _REEL:
        run.cast = 0
        hero = run.hero
        here = (hero.y >> 4) * COLUMNS + (hero.x >> 4)
        play.set_picked(here + DY[hero.facing] * COLUMNS + DX[hero.facing], 1)
        goods.stow(game.items.raw_fish, 1)
    elif verb == _COOK:
        goods.craft(target)
    elif verb == _SLEEP:
        play.pause_choice("Sleep")
    elif verb >= _BUILD:
        bag.take(bag.selected)
        if verb == _STOKE:
            run.fire_until = min(run.fire_until + _BURNS // 2, run.clock + DAY)
        elif game.items.use[item] == _USE_LIGHT:
            run.fire, run.fire_until = target, run.clock + _BURNS
        else:
            run.shelter = target
        game.emit("craft")
    else:
        run.cast = 0  # a line reeled in too early comes back empty
        game.emit("deny")
