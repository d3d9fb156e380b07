"""The merchant's greeting and his order, which lead to the shop."""

from ..model.farm import BUY
from ..rules import Game
from .talk import Talk


class Greeting(Talk):
    def __init__(self, game: Game) -> None:
        farm = game.farm
        mood = 6 if farm.has_boat else 0 if farm.lesson == BUY else 1 + farm.day % 5
        super().__init__(game, "hello%d" % mood, b"Merchant")

    def complete(self, pages: list[str]) -> list[str]:
        return pages + self.order_pages()

    def close(self, forwards: bool) -> None:
        self.game.pop()
        if forwards:
            self.game.push("shop")
