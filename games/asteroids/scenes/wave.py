"""One wave: it sends the foes in, and sees how that ends. model/arena.py has the fight itself."""

from micropython import const

from lantern.core.actors import Actor
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..model.arena import CALM_TICKS, Arena
from ..model.foes import Kind
from ..model.settings import VOYAGE
from ..model.tally import BLINK_TICKS
from ..rules import Game

_STUN_TICKS = const(8)  # for which everything stands still
_ENDING_TICKS = const(170)  # for the last crystals, or for a wreck to burn


class Wave(Scene):
    game: Game
    tune = "voyage"

    def __init__(
        self, game: Game, arena: Arena, title: bytes, hint: bytes, foes: list[Kind]
    ) -> None:
        super().__init__(game)
        self.arena, self.trip = arena, arena.trip
        self.title, self.hint = title, hint
        self._foes, self._entered = foes, 0
        self._stunned = 0
        self.wreck: Actor | None = None

    def step(self, pad: Pad) -> None:
        arena = self.arena
        if self._stunned:
            self._stunned -= 1
            return
        arena.step(pad)
        if arena.ship.blinking == BLINK_TICKS and not arena.ending:  # it has just been hit
            self._stunned = _STUN_TICKS
            arena.blasts.clear()
            arena.blasts.spawn(arena.ship.x, arena.ship.y)
        if arena.ending:
            self._wind_down()
        elif not arena.ship.alive:
            arena.ending, self.game.tune = _ENDING_TICKS, ""
            self.wreck = arena.ship
        elif self._entered < len(self._foes):
            if arena.ticks >= CALM_TICKS and arena.ticks % 12 == 0:
                self._entered += arena.enter(self._foes[self._entered])
        elif not arena.crowd:
            arena.ending = _ENDING_TICKS
            arena.bolts.clear()
            arena.tally.end_wave()
            self.celebrate()

    def celebrate(self) -> None:
        self.game.emit("cleared")

    def move_on(self) -> None:
        self.game.pop()
        self.game.push("dock", self.trip)

    def pause_entries(self) -> tuple[str, ...]:
        return ("End this game",)

    def pause_choice(self, entry: str) -> None:
        self._lose()

    def snapshot(self) -> object:
        arena = self.arena
        motion = [(one.x, one.y) for team in arena.teams for one in team if one.alive]
        return arena.ticks, arena.ship.x, arena.ship.y, arena.ship.charge, motion

    def _wind_down(self) -> None:
        arena, wreck = self.arena, self.wreck
        arena.ending -= 1
        if wreck and arena.ending > 70 and arena.ending % 13 == 0:
            rng = self.game.rng
            arena.blasts.spawn(wreck.x + rng.between(-9, 9), wreck.y + rng.between(-7, 7))
            self.game.emit("medium")
        if not arena.ending:
            if arena.ship.alive:
                self.move_on()
            else:
                self._lose()

    def _lose(self) -> None:
        self.game.go("game_over", VOYAGE, self.trip.score, self.trip.wave)
