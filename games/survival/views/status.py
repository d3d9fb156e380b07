"""Draws what lies round the island: the bars and the day above, the hint and hotbar below."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.sprites import set_tile
from lantern.gfx.text import Text

from ..model.creatures import NO_NEED
from ..model.run import DAY, HOUR, OUTLASTED, TO_DRINK, TO_EAT, TO_SLEEP
from ..scenes.island import Island
from ..view import COLORS
from . import hud

_REMINDERS = {
    TO_DRINK: b"Walk to the pond for a drink",
    TO_EAT: b"Find some blackberries to eat",
    TO_SLEEP: b"Tired? \b+\3, then \1 to Sleep",
}


class Status:
    def __init__(self, screen: Group, scene: Island) -> None:
        self._scene = scene
        self._run = run = scene.run
        self._bars = hud.Bars(screen, 0, 0)
        self._figures = Text(screen, 115, 0, 9, 1, COLORS)
        self._figures.write(b"Day")
        self._sky = hud.MARKS.sprite(screen, hud.SUN, 106, 0)
        hud.MARKS.sprite(screen, hud.PERSON, 147, 0)
        self._hint = Text(screen, 0, 96, 32, 1, COLORS)
        self._hotbar = hud.slots(screen, run, 104, False)
        self.light = 0  # by day, 1 at twilight and 2 at night
        self._hour, self._item, self._words = -1, 0, b""  # as they were drawn

    def draw(self) -> None:
        self._draw_figures()
        self._draw_hint()

    def _draw_figures(self) -> None:
        run = self._run
        self._bars.draw(run.hero, run.clock & 8)
        self._hotbar.draw(stage.in_transition)
        if run.clock // HOUR != self._hour:
            self._hour = run.clock // HOUR
            self._figures.number(run.clock // DAY + 1, 4, 0, 0, True)
            self._figures.number(run.rivals, 8, 0, 1, True)
            hour = self._hour % 24  # from six in the morning
            self.light = light = 0 if hour < 13 else 2 if 15 <= hour < 23 else 1
            set_tile(self._sky, hud.MOON if light == 2 else hud.SUN)

    def _draw_hint(self) -> None:
        run, action = self._run, self._scene.action
        item = 0
        if run.ending != NO_NEED:
            words = b"Still standing!" if run.ending == OUTLASTED else b"Down you go"
        elif run.hero.rest:
            words = b"Asleep...   \b Wake up"
        else:
            action.plan()
            words = action.hint or _REMINDERS.get(run.lesson, b"\b Next item   \b+\3 Backpack")
            item = action.item
        if words is not self._words or item != self._item:
            self._words, self._item = words, item
            text = self._hint
            text.blank(text.write(run.items.name[item], text.write(words, 1), 0, True))
