"""The host or a rival speaks, and time stands still. The box opens first, and then the words."""

from __future__ import annotations

from micropython import const

from lantern.core.pad import DOWN, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..model.run import VISIT, Run
from ..model.speech import Page, remark
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_WORDS = const(8)  # of the wait that is left when the words follow the box


class Host(Scene):
    def __init__(self, game: Game, run: Run) -> None:
        super().__init__(game)
        self.run = run
        self.page: Page | None = None
        self._wait = 12  # ticks in which a press that was meant for the game skips nothing
        self._pages: Iterator[Page] = iter(())
        run.hero.moving = 0
        game.emit("host")

    def step(self, pad: Pad) -> None:
        game, page = self.game, self.page
        if self._wait:
            self._wait -= 1
            if self._wait != _WORDS:
                return
        if not page:
            self._pages = self.speech()
        elif pad.pressed & A:
            game.emit("select")
        elif page.answers and pad.pressed & B:
            game.emit("back")
            page.index = 0
        else:
            if page.answers and pad.repeated & (UP | DOWN):
                game.emit("move")
                page.index = (page.index + (-1 if pad.repeated & UP else 1)) % len(page.answers)
            return
        for page in self._pages:
            self.page = page
            return
        self.close()

    def speech(self) -> Iterator[Page]:
        """Return what there is to be said."""
        if self.run.remark & VISIT:
            from ..model.dealing import visit

            return visit(self.run)
        return remark(self.run)

    def close(self) -> None:
        self.game.pop()

    def snapshot(self) -> object:
        return self.page and (self.page.lines, self.page.index)
