"""The hint line: what A would do, or else the weather's remedy or the day's goal."""

from displayio import Group

from lantern.core.words import ACCENT
from lantern.gfx.text import Text

from ..model.items import weight
from ..model.land import COLUMNS
from ..model.plan import HEAVY, TALK
from ..model.run import NO_NEED, REMEDIES
from ..model.wildlife import way_to
from ..scenes.island import Island
from ..view import COLORS


class Hints:
    def __init__(self, screen: Group, scene: Island) -> None:
        self._scene, self._run = scene, scene.run
        self._hint = Text(screen, 0, 96, 32, 1, COLORS)
        self._words, self._detail = b"", -1  # as they were drawn

    def draw(self) -> None:
        run, plan = self._run, self._scene.plan
        detail = 0  # an item, a seat, a weight, a count or an arrow
        if run.ending != NO_NEED:
            words = b"Down you go" if run.rivals else b""
        elif run.hero.rest:
            words = b"\b Wake up"
        else:
            words = b""
            if not run.hero.moving:  # or it would flicker with all that goes by
                plan.update()
                words, detail = plan.hint, plan.item
            if run.exposed and not (words and plan.verb):
                words, detail = REMEDIES[run.exposed], 0
            elif words is TALK:
                detail = run.near[plan.target].seat
            elif words is HEAVY:
                detail = weight(run) * 100 // run.kinds.carry[run.hero.kind]
            elif run.left and not words:
                words, detail = run.goal, run.left
                if run.crate:
                    across = run.crate % COLUMNS - (run.hero.x >> 4)
                    down = run.crate // COLUMNS - (run.hero.y >> 4)
                    detail = b"\3\4\1\2"[way_to(across, down)]
            elif not words:
                words = b"\b Next item   \b+\3 Backpack"
        if words is not self._words or detail != self._detail:
            self._words, self._detail = words, detail
            text = self._hint
            column = text.write(words, 1)
            if words is HEAVY:
                column = text.write(b"% full", text.number(detail, column, 0, 0, True))
            elif words is TALK:
                column = text.write(run.cast.name[detail], column, 0, True)
            elif words is not run.goal:
                column = text.write(run.items.name[detail], column, 0, True)
            else:
                column = text.number(detail, text.write(b": ", column), 0, 0, True)
                if run.crate:
                    text.grid[column - 1] = detail + ACCENT  # an arrow
            text.blank(column)
