"""Draws the line of figures at the top, and the name of a food's power over the boat."""

from displayio import Group
from micropython import const

from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import CENTER, Text, style

from ..model.boat import NO_POWER
from ..model.sky import LIVES
from ..scenes.play import Play
from ..view import COLORS, NIGHT

_WORDS = {"shield": b"Shield", "haste": b"Speed!", "magnet": b"Magnet"}
_WORD_TICKS = const(50)


class Hud:
    """Letters are dear, so each frame looks at only one of its parts."""

    def __init__(self, screen: Group, scene: Play, foods: Sheet) -> None:
        self._game, self._sky = scene.game, scene.sky
        sky = scene.sky
        # Several Texts, because two changes in one would redraw everything between them.
        self._stars = Text(screen, 0, 0, 9, 1, COLORS)
        self._score = Text(screen, 45, 0, 9, 1, COLORS)
        self._clock = Text(screen, 90, 0, 8, 1, COLORS)
        self._hearts = Text(screen, 130, 0, 6, 1, style(NIGHT, 0x3A3480, 0xF03C3C))
        self._food = foods.sprite(screen, 0, 118, 0)
        self._word = Text(screen, 0, 78, 6, 1, style(None, 0xFFD860, 0))
        self._word.grid.hidden = True
        self._word_due, self._word_until = b"", 0
        self._stars.write(b"\6", 0, 0, True)
        if sky.goal:
            self._stars.write("/%d" % sky.goal, 5)
        self._progress = self._points = self._multiplier = self._seconds = self._lives = -1
        self._parts = (self._draw_stars, self._draw_score, self._draw_state, self._draw_clock)
        self._turn = 0
        for part in self._parts:
            part()

    def draw(self) -> bool:
        """Return whether a word came or went, which takes much of a frame."""
        for event in self._game.events:
            if not event:
                break
            self._word_due = _WORDS.get(event, self._word_due)
        word, sky = self._word, self._sky
        if self._word_until and (self._word_due or sky.ticks >= self._word_until):
            word.grid.hidden, self._word_until = True, 0
        elif self._word_due:
            word.line(self._word_due, 0, CENTER)
            word.grid.x, word.grid.hidden = min(max(sky.boat.x - 15, 1), 129), False
            self._word_due, self._word_until = b"", sky.ticks + _WORD_TICKS
        else:
            if not self._game.events[0]:  # a frame in which something happens has enough to draw
                self._turn = (self._turn + 1) % 4
                self._parts[self._turn]()
            return False
        return True

    def _draw_stars(self) -> None:
        sky = self._sky
        if sky.progress() != self._progress:
            self._progress = progress = sky.progress()
            is_enough = progress >= sky.goal if sky.goal else self._game.new_record
            self._stars.number(min(progress, 999) if sky.goal else progress, 2, 0, 3, is_enough)

    def _draw_score(self) -> None:
        sky = self._sky
        if sky.score != self._points:
            self._points = sky.score
            self._score.number(sky.score, 0, 0, 6)

    def _draw_state(self) -> None:
        sky, boat = self._sky, self._sky.boat
        if sky.multiplier != self._multiplier:
            self._multiplier = sky.multiplier
            if sky.multiplier > 1:
                self._score.number(sky.multiplier, self._score.write(b"x", 7, 0, True), 0, 0, True)
            else:
                self._score.blank(7)
        if sky.lives != self._lives:
            self._lives = sky.lives
            for heart in range(LIVES):
                self._hearts.write(
                    b"\5" if heart < sky.lives else b"-", 2 * heart, 0, heart < sky.lives
                )
        set_visible(self._food, boat.power_left > 60 or boat.power_left & 8 > 0)
        if boat.power != NO_POWER:
            set_tile(self._food, boat.power)

    def _draw_clock(self) -> None:
        """A night counts down to dawn, and the other modes count up."""
        sky, text = self._sky, self._clock
        seconds = (sky.dawn - sky.ticks + 59) // 60 if sky.dawn else sky.ticks // 60
        if seconds != self._seconds:
            self._seconds = seconds
            is_late = sky.dawn > 0 and seconds <= 10
            text.number(min(seconds // 60, 99), 0, 0, 2, is_late)
            text.write(b":", 2, 0, is_late)
            text.number(seconds % 60 // 10, 3, 0, 0, is_late)
            text.number(seconds % 10, 4, 0, 0, is_late)
