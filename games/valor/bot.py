"""Plays Valor's campaign from the title by buttons. bots/tactics.py decides each order."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from .bots import campaigns, skirmish
from .bots.menus import browse_market, choose, new_game, read_on, trade
from .bots.tactics import Order, Tactic, errands, favourite, reading
from .rules import Game
from .scenes.fight import WALK, Fight

if TYPE_CHECKING:
    from .scenes.relics import Relics

FRAME_CAP = 40_000


def _press(button: int) -> list[int]:
    return [button, 0, 0, 0, 0]  # as a quick player would, with time for the forecast


def _point(scene: Fight, cell: int) -> Iterator[int]:
    while scene.cursor != cell:
        down, across = (cell >> 3) - (scene.cursor >> 3), (cell & 7) - (scene.cursor & 7)
        yield from _press(UP if down < 0 else DOWN if down else LEFT if across < 0 else RIGHT)


def aim(game: Game, order: Order) -> Iterator[int]:
    """Press all the buttons of an order but the last A."""
    scene = cast(Fight, game.scene)
    while scene.hero.slot != order.slot:
        yield from _press(B)
    yield from _point(scene, order.cell)
    yield from _press(A)
    while scene.options[scene.index] != order.skill:
        yield from _press(DOWN)
    while scene.cursor != order.target:
        yield from _press(RIGHT)


def fight(game: Game, tactic: Tactic = reading) -> Iterator[int]:
    """Play the battle on the board to its end."""
    scene = cast(Fight, game.scene)
    while game.scene is scene:
        if scene.mode == WALK:
            yield from aim(game, tactic(scene.board))
            yield A
        yield 0


def make_camp(game: Game) -> Iterator[int]:
    """From a victory's relic, by way of the market, to the next battle."""
    campaign = game.campaign
    assert campaign
    while game.scene.name == "relics":
        scene = cast("Relics", game.scene)
        yield from [0] * scene.wait
        yield from tap(*[RIGHT] * scene.rows.index(favourite(campaign)), A)
    yield from [0] * 4
    yield from choose(game, b"Market")
    for hero in campaign.heroes:
        for selling, good in errands(hero):
            yield from trade(game, selling, good)
        yield from tap(RIGHT)
    yield from tap(B, 0, 0)
    yield from choose(game, b"March on")
    yield from read_on(game)


def march(game: Game) -> Iterator[int]:
    """From the board to the ending, trying again after a defeat."""
    while game.scene.name != "ending":
        yield from fight(game)
        if game.scene.name == "defeat":
            yield from choose(game, b"Try again")
            continue
        yield from read_on(game)
        if game.scene.name != "ending":
            yield from make_camp(game)


def play(game: Game) -> Iterator[int]:
    yield from new_game(game, b"Campaign", b"Normal", (0, 3, 6))
    yield from march(game)


def finale(game: Game) -> Iterator[int]:
    """Continue `finale_save`, open each of the camp's screens, and fight the last battle."""
    yield 0
    yield from choose(game, b"Continue")
    for screen in (b"Party", b"Relics"):
        yield from [0] * 4
        yield from choose(game, screen)
        yield from tap(DOWN, DOWN, B)
    yield from [0] * 4
    yield from browse_market(game)
    yield from make_camp(game)
    yield from march(game)


def finale_save() -> tuple[int, bytes]:
    """At camp before the last battle, with eight relics."""
    game = campaigns.start(1, (2, 4, 8), stage=8)
    return game.SAVE_VERSION, game.save()


BENCH = {
    "campaign": play,
    "finale": (finale, finale_save),
    "classic": (skirmish.siege, skirmish.siege_save),
}
