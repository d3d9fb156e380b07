"""A box of words, over whatever is on show."""

from lantern.core.menu import BACK, WAITING, Dialogue
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Talk(Scene):
    """It tells the passage of tables/story.txt with that `name`, and fills in any `blanks`.

    The merchant's greeting, "hello", goes on with his order and leads to the shop.
    """

    game: Game
    rows = 3
    hint = b"\a Next  \b Back"

    def __init__(
        self, game: Game, name: str, heading: bytes, blanks: dict[str, int] | None = None
    ) -> None:
        super().__init__(game)
        self._greets = name.startswith("hello")
        pages = self.complete(self.read(name, **blanks or {}))
        self.dialogue, self.heading = Dialogue(pages, 30, self.rows), heading

    def read(self, name: str, **blanks: object) -> list[str]:
        from lantern.core.story import Passage

        return Passage(self.game, name).pages(**blanks)

    def complete(self, pages: list[str]) -> list[str]:
        """Return the pages to show, given those of the passage."""
        return pages + self.order_pages() if self._greets else pages

    def order_pages(self) -> list[str]:
        """Return what the merchant wants, if anything."""
        farm = self.game.farm
        if not farm.order:
            return []
        crop = farm.items.name[farm.order].decode()
        return self.read(
            "order", count=farm.order_count, crop=crop, gold=farm.order_pay(), days=farm.order_days
        )

    def step(self, pad: Pad) -> None:
        turned = self.dialogue.step(pad, self.game)
        if turned != WAITING:
            self.close(turned != BACK)

    def close(self, forwards: bool) -> None:
        self.game.pop()
        if forwards and self._greets:
            self.game.push("shop")

    def snapshot(self) -> object:
        return self.dialogue.page
