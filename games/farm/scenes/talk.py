"""A box of words, over whatever is on show."""

from micropython import const

from lantern.core.menu import BACK, WAITING, Dialogue
from lantern.core.pad import RIGHT, Pad
from lantern.core.scenes import Scene

from ..model.farm import GREETED, VILLAGERS
from ..rules import Game

_SAYINGS = const(3)  # that each villager has for each season
# By villager: the scene to which a greeting leads, and the hint that says so.
_COUNTERS = ("shop", "plans", "gifts")
_HINTS = (b"\a Trade  \2 Give  \b Back", b"\a Plans  \2 Give  \b Back", b"\a Give  \b Back")


class Talk(Scene):
    """It tells the passage of tables/story.txt with that `name`, and fills in any `blanks`.

    Under a villager's name as its `heading` it shows that face. With no `name` it is then his or
    her greeting, which leads on to business.
    """

    game: Game
    rows = 3
    needed = True  # whether the story must have the passage
    hint = b"\a Next  \b Back"

    def __init__(
        self, game: Game, name: str, heading: bytes, blanks: dict[str, int] | None = None
    ) -> None:
        from lantern.core.story import Passage

        super().__init__(game)
        self.face = heading.lower().decode() if heading in VILLAGERS else ""
        self._who = -1 if name else VILLAGERS.index(heading)
        self.last_hint = self.hint if name else _HINTS[self._who]
        passage = Passage(game, name or self._greeting(heading.decode()), self.needed)
        self.dialogue = Dialogue(self.complete(passage.pages(**blanks or {})), 30, self.rows)
        hearts = game.farm.friendship[VILLAGERS.index(heading)] // 10 if self.face else 0
        self.heading = heading + b" " + b"\5" * hearts if hearts else heading

    def _greeting(self, name: str) -> str:
        """Return the name of what a villager says today. The first word of a day makes friends."""
        farm, who = self.game.farm, self._who
        wish, points = farm.wishes[who], farm.friendship[who]
        farm.friendship[who] = min(points + 1 - farm.today[GREETED + who], 50)
        farm.today[GREETED + who] = 1
        self.game.emit("talk")
        if not points:
            return name + " is met"
        if wish and farm.wants_a_word(who):
            farm.asked[who] = farm.granted[who] + 1
            return wish.name
        if farm.has_boat and farm.day % 2:
            return name + " after the voyage"
        return "%s chats %d" % (name, farm.season() * _SAYINGS + farm.day % _SAYINGS + 1)

    def complete(self, pages: list[str]) -> list[str]:
        """Return the pages to show, given those of the passage."""
        return pages

    def step(self, pad: Pad) -> None:
        game, dialogue = self.game, self.dialogue
        if pad.pressed & RIGHT and self._who >= 0 and dialogue.page == len(dialogue.pages) - 1:
            game.emit("select")
            game.pop()
            game.push("gifts", self._who)
        elif (turned := dialogue.step(pad, game)) != WAITING:
            self.close(turned != BACK)

    def close(self, forwards: bool) -> None:
        self.game.pop()
        if forwards and self._who >= 0:
            self.game.push(_COUNTERS[self._who], self._who)

    def snapshot(self) -> object:
        return self.dialogue.page
