"""What is looked at only once a second: spoilage, low bars and the lesson on sleep."""

from __future__ import annotations

from .state import learn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.bag import Bag

    from .play import Act as Play


def pass_second(play: Play) -> None:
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
                other = slot + 10 if slot < 10 else slot - 10
                near = 1 if items[other] == rotten else 0
                near += slot % 10 > 0 and items[slot - 1] == rotten
                near += slot % 10 < 9 and items[slot + 1] == rotten
                extras[slot] -= near * 2 << 12
            if extras[slot] >> 12 <= play.run.clock // 30:
                items[slot], extras[slot] = rotten, 0
                play.game.emit("spoil")
