"""Set out the campaign's battle, or resume it. The camp's tables are then of no more use."""

from __future__ import annotations

from lantern.core.scenes import Scene

from ..rules import BOARD, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Muster(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        if not game.is_stored:
            game.put_away()

    def prepare(self) -> Iterator[tuple[int, str]]:
        game = self.game
        assert game.campaign
        yield 10, "To arms!"
        from ..model.campaign.muster import muster

        board = muster(game.campaign)
        if game.stored[BOARD]:
            yield 70, ""
            from lantern.core.pack import unpack

            from ..saves.board import read

            try:
                read(game, board, unpack(game.stored[BOARD]))
            except (ValueError, TypeError, LookupError):
                board = muster(game.campaign)  # the party is whole, so the battle begins again
        game.board, game.campaign = board, None
        game.drop_tables("roster", "goods", "foes", "relics")
        game.go("fight")
