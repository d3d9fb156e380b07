"""The base of the campaign's own scene and of Classic's. All their others lie over it."""

from __future__ import annotations

from lantern.core.scenes import Scene

from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Mode(Scene):
    game: Game

    def __init__(self, game: Game, difficulty: int) -> None:
        super().__init__(game)
        self.difficulty = difficulty
        game.lacking = ()

    def read_tables(self) -> Iterator[tuple[int, str]]:
        """As part of `prepare`, read the tables that both modes use."""
        yield 8, ""
        from ..model.tables import read_goods, read_roster

        yield 16, ""
        self.game.roster = read_roster(self.game)
        yield 22, ""
        self.game.goods = read_goods(self.game)
        yield 36, ""

    def refuse(self, error: Exception) -> None:
        """Tell the player why the save cannot be read, and leave it as it is."""
        game = self.game
        game.campaign = game.board = game.battle = None
        game.push("notice", "unreadable", str(error)[:80])

    def start(self, name: str, *details: object) -> None:
        """Push the first scene, and over it a word about any rows that the tables now lack."""
        self.game.push(name, *details)
        if self.game.lacking:
            self.game.push("notice", "lacking", ", ".join(self.game.lacking))

    def resume(self) -> None:
        self.game.to_title()
