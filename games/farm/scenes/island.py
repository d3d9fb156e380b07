"""Walking and working on the island, and all that leads away from that."""

from __future__ import annotations

from micropython import const

from lantern.core.pad import B, Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.farm import BUY, TAUGHT
from ..model.farmer import Farmer
from ..model.night import pass_night
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_NO_LESSON = const(-1)


class Island(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.farmer = Farmer(game, game.farm)
        self.nights = 0  # slept since the arrival
        self._told = TAUGHT if game.farm.lesson == TAUGHT else _NO_LESSON  # the last lesson shown

    def prepare(self) -> Iterator[tuple[int, str]]:
        yield 0, "Rowing out to the island..."
        from ..model.map import lay_out, read_map

        farm = self.game.farm
        for percent in read_map(farm.land, self.game.folder + "tables/"):
            yield percent, ""
        count, refund = lay_out(farm) if farm.columns else (0, 0)
        farm.arrive()
        if count:
            self.farmer.look()
            self.game.push("talk", "no room", b"A new map", {"count": count, "gold": refund})
        else:
            self.resume()

    def resume(self) -> None:
        """Tell the player anything that is due."""
        game, farm = self.game, self.game.farm
        game.outcome, game.tune = PLAYING, game.weather()
        self.farmer.look()
        if farm.is_ruined():
            game.emit("reward")
            farm.give(farm.gift, 1)
            farm.learn(BUY)
            game.push("talk", "gift", b"A gift")
        elif farm.lesson != self._told:
            self._told = farm.lesson
            game.push("talk", "lesson%d" % farm.lesson, b"Advice")

    def step(self, pad: Pad) -> None:
        game, farm = self.game, self.game.farm
        if farm.bag.step(pad, game):
            game.push("bag")
            return
        event = self.farmer.step(pad, not pad.held & B)
        if event == "talk":
            game.emit(event)
            mood = 6 if farm.has_boat else 0 if farm.lesson == BUY else 1 + farm.day % 5
            game.push("talk", "hello%d" % mood, b"Merchant")
        elif event == "sleep":
            game.emit(event)
            self.nights += 1
            game.wants_save = True
            game.push("morning", pass_night(farm, game.rng))
        elif event == "treasure":
            game.emit("reward")
            farm.earn(farm.treasure)
            game.push("talk", event, b"+%dg" % farm.treasure)
        elif farm.lesson != self._told:
            self.resume()

    def pause_entries(self) -> tuple[str, ...]:
        return ("Bag", "Advice")

    def pause_choice(self, entry: str) -> None:
        if entry == "Bag":
            self.game.push("bag")
        else:
            self._told = _NO_LESSON
            self.resume()
