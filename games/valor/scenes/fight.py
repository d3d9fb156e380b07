"""A battle of the campaign: its beats, and the buttons of the heroes' turn.

The active hero follows the cursor wherever it can walk. Nothing is final until an action is chosen,
and until then `trial` shows how the round would end.
"""

from __future__ import annotations

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..model.campaign.effects import perform
from ..model.campaign.foes import mark
from ..model.campaign.phases import advance, awaits, foresee, settle
from ..model.campaign.skills import stride, targets
from ..model.campaign.terms import DONE, EDGE, END, FIRST, HEROES, READY, VICTORY, distance
from ..rules import SAVED, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..model.campaign.pieces import Unit


WATCH, WALK, CHOOSE = range(3)
MENU_ROWS = 9
_TUNES = {"slay": "boss", "break": "reel", "escort": "reel"}
_TICKS = {"step": 2, "march": 7, "slay": 12, "wave": 30, "fall": 24}  # other beats take 16


class Fight(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert game.board
        self.board, self.trial = game.board, game.board.twin()
        self.hero = self.board.units[self.board.active]
        self._walk_back()
        self.mode = WATCH
        self.cursor = 0
        self.timer = self.age = 0  # the ticks that the beat has left, and has had
        self.options = [self.hero.kind.skills[0]] * MENU_ROWS  # those it can use from here
        self.count = self.index = 0
        self.marks = bytearray(64)  # by cell, what the monsters will do there
        self.spots = bytearray(64)  # where the hero can walk, or where its action puts someone
        self._walks = bytearray(64)
        self._thinking = 0  # a forecast is made in two ticks, to keep each frame short
        self.worked = False  # whether this tick was a long one, so that the view should do little
        self.is_blocked = False  # whether a shell would turn the blow that is being aimed
        self.refusal = b""
        self.revision = 0  # counts changes, for the view
        game.tune = _TUNES.get(self.board.place.goal, "banners")

    def prepare(self) -> Iterator[tuple[int, str]]:
        yield 50, "To arms!"

    def is_foreseen(self) -> bool:
        """Return whether `trial` has the end of the round, as it would be after this order."""
        return self.mode != WATCH and not self._thinking

    def is_first(self) -> bool:
        """Return whether no hero has acted in this round."""
        units = self.board.units
        return units[0].state != DONE and units[1].state != DONE and units[2].state != DONE

    def step(self, pad: Pad) -> None:
        board = self.board
        self.worked = not self.timer and (self.mode == WATCH or self._thinking > 0)
        if self.timer:
            self.age += 1
            self.timer = 0 if pad.pressed else self.timer - 1  # any button hurries a beat
        elif board.result:
            self.game.go("campaign", SAVED)
        elif self.mode == WATCH:
            self._watch()
        elif pad.repeated & (UP | DOWN | LEFT | RIGHT) or pad.pressed & (A | B):
            self.refusal = b""
            self.worked = self.mode == CHOOSE or pad.pressed & (A | B) > 0
            if self.mode == WALK:
                self._walk(pad)
            else:
                self._choose(pad)
            self._thinking = 2
            self.revision += 1
        elif self._thinking:
            self._think()

    def _watch(self) -> None:
        board = self.board
        if advance(board):
            self._show_beat()
        elif board.result:
            self.timer, board.count = 30, 0
            board.striker = None
            self.game.tune = "won" if board.result == VICTORY else "lost"
        elif awaits(board):
            self._select(self._next_ready(-1 if self.is_first() else self.hero.slot))
        self.revision += 1

    def _show_beat(self) -> None:
        board = self.board
        self.game.emit(board.effect)
        if board.medal:
            self.game.award(board.medal)
        self.timer, self.age = _TICKS.get(board.effect, 16), 0
        mark(board, self.marks)

    def _next_ready(self, slot: int) -> Unit:
        while self.board.units[(slot + 1) % HEROES].state != READY:
            slot += 1
        return self.board.units[(slot + 1) % HEROES]

    def _walk_back(self) -> None:
        if self.board.home:
            self.board.move(self.hero, self.board.home)
        self.board.home = 0

    def _select(self, hero: Unit) -> None:
        board, walks = self.board, self._walks
        self._walk_back()
        self.hero, self.mode = hero, WALK
        self.cursor = board.home = hero.cell
        board.active = hero.slot
        board.spread(hero, stride(board, hero))
        for cell in range(FIRST, END):
            walks[cell] = board.reached[cell] > 0 and (not board.at[cell] or cell == hero.cell)
        self._thinking = 2

    def _walk(self, pad: Pad) -> None:
        game = self.game
        board, hero = self.board, self.hero
        other, keys = board.at[self.cursor], pad.repeated
        if pad.pressed & B:
            game.emit("back")
            self._select(self._next_ready(hero.slot) if self.cursor == board.home else hero)
        elif not pad.pressed & A:
            step = -8 if keys & UP else 8 if keys & DOWN else -1 if keys & LEFT else 1
            cell = self.cursor + step
            if board.terrain[cell] != EDGE:
                self.cursor = cell
            if self._walks[cell]:
                board.move(hero, cell)
            game.emit("step" if self._walks[cell] else "move")
        elif other and other is not hero and other.slot < HEROES and other.state == READY:
            game.emit("select")
            self._select(other)
        elif other is hero or (other and other.kind.is_monster):
            self._open_menu(other)
        else:
            game.emit("deny")
            self.refusal = b"That one has acted" if other and other.slot < HEROES else b"Too far"

    def _open_menu(self, wanted: Unit) -> None:
        """List what the hero can do, starting at a skill that reaches the `wanted` monster."""
        board = self.board
        self.count, self.index = 0, -1
        for skill in self.hero.kind.skills:
            found = targets(board, self.hero, skill)
            if found:
                self.count = min(self.count, MENU_ROWS - 1)  # the last, to wait, always has a row
                for at in range(found):
                    if self.index < 0 and board.at[board.cells[at]] is wanted is not self.hero:
                        self.index = self.count
                self.options[self.count] = skill
                self.count += 1
        if self.index < 0 and wanted is not self.hero:
            self.game.emit("deny")
            self.refusal = b"Out of reach from here"
            return
        if self.index < 0:  # a plain blow if there is one, and otherwise nothing rash
            strikes = self.options[0].effect == "hit"
            self.index = 0 if strikes else self.count - 1
        self.game.emit("select")
        self.mode = CHOOSE
        self._aim(0)

    def _aim(self, turn: int) -> None:
        """Put the cursor on the nearest target, and then `turn` so many further."""
        cells, count = self.board.cells, targets(self.board, self.hero, self.options[self.index])
        nearest = 0
        for at in range(count):
            if distance(cells[at], self.cursor) < distance(cells[nearest], self.cursor):
                nearest = at
        self.cursor = cells[(nearest + turn) % count]

    def _choose(self, pad: Pad) -> None:
        game = self.game
        board, keys = self.board, pad.repeated
        if pad.pressed & A:
            perform(board, self.hero, self.options[self.index], self.cursor)
            self.mode, board.home = WATCH, 0
            for cell in range(FIRST, END):
                self.spots[cell] = 0
            self._show_beat()
        elif pad.pressed & B:
            game.emit("back")
            self.mode, self.cursor = WALK, self.hero.cell
        else:
            game.emit("move")
            if keys & (UP | DOWN):
                self.index = (self.index + (-1 if keys & UP else 1)) % self.count
            self._aim(-1 if keys & LEFT else 1 if keys & RIGHT else 0)

    def _think(self) -> None:
        board = self.board
        trial, spots = self.trial, self.spots
        self._thinking -= 1
        if not self._thinking:
            foresee(trial)
            self.revision += 1
            return
        trial.copy(board)
        for cell in range(FIRST, END):
            spots[cell] = self._walks[cell] if self.mode == WALK else 0
        if self.mode == CHOOSE:
            skill = self.options[self.index]
            perform(trial, trial.units[self.hero.slot], skill, self.cursor)
            self.is_blocked = trial.effect == "clang"
            for unit in trial.units:
                if unit.state and unit.cell != board.units[unit.slot].cell:
                    spots[unit.cell] = 1
            while not trial.result and settle(trial):
                pass
        mark(trial, self.marks)

    def snapshot(self) -> object:
        return self.mode, self.cursor, self.index
