"""The menu before a new run: the contestant, the island's number and spoilage."""

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad

from .front import Act
from .newrun import new_run
from .rules import Game
from .state import Creature, Run

_PLACES = (10000, 1000, 100, 10, 1)
_ROT = (b"\1Off\2", b"\1On\2", b"\1Spreads\2")


def choose(front: Act, pad: Pad, choice: int) -> None:
    game, row = front.game, front.menu.index
    turn = -1 if pad.repeated & LEFT else 1 if pad.repeated & RIGHT or choice > 0 else 0
    if choice == 0:
        game.emit("select")
        game.run = new_run(game, front.seed)
        _cast_off(game, game.run)
        game.switch("interval")
    elif choice == 2:
        game.emit("select")
        front.digit = 0
    elif turn and row:
        game.emit("move")
        if row == 1:
            cast = game.kinds.cast
            game.kind = cast[(cast.index(game.kind) + turn) % len(cast)]
        elif row == 2:
            front.seed = game.rng.below(100000)
        else:
            game.rot = (game.rot + turn) % 3
        note(front)


def note(front: Act) -> None:
    front.menu.note(1, front.names[front.game.kind])
    front.menu.note(3, _ROT[front.game.rot])


def edit_seed(front: Act, pad: Pad) -> None:
    if pad.pressed & (A | B):
        front.digit = -1
    elif pad.repeated & (LEFT | RIGHT):
        front.digit = (front.digit + (-1 if pad.repeated & LEFT else 1)) % 5
    elif pad.repeated & (UP | DOWN):
        place = _PLACES[front.digit]
        figure = front.seed // place % 10
        front.seed += ((figure + (1 if pad.repeated & UP else -1)) % 10 - figure) * place
    else:
        return
    front.game.emit("move" if front.digit >= 0 else "select")


def _cast_off(game: Game, run: Run) -> None:
    """Make the animals, and hand over an empty canteen."""
    for kind in range(len(game.kinds.count)):
        for _ in range(game.kinds.count[kind]):
            run.animals.append(Creature(game.kinds, kind))
    run.bag.items[1], run.bag.counts[1] = game.items.canteen, 1
