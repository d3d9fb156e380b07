"""Draws the finale: two poles in the surf, the beach behind them, and the grips below."""

from displayio import Group
from micropython import const

from lantern.gfx.sprites import picture, set_tile
from lantern.gfx.text import CENTER, Text

from ..model.contest import EDGE, MOST, STEADY, WAVE
from ..scenes.finale import Finale
from ..view import ACTORS, ART, COLORS, EMPTY, LOW, MARKS, RIVAL, STANDING, STRIPES, person

_TOP = const(28)  # of those who stand on the poles
_BEACH = (0, 16, 52, 65, 79, 92, 128, 144)  # where the others stand
_NEEDLE, _HEART, _CROSS = 15, 16, 17  # in marks.bmp
_LENGTH = const(60)
_REACH = const(60)  # pixels from the middle of the gauge to each end


class FinaleView:
    def __init__(self, screen: Group, scene: Finale) -> None:
        self._scene = scene
        run, seat = scene.run, scene.run.rivals[0]
        picture(screen, ART + "finale.bmp")
        for place, other in enumerate([other for other in range(len(run.cast)) if other != seat]):
            x, trust = _BEACH[place], run.trust[other]
            ACTORS.sprite(screen, RIVAL + other, x, 17)
            if trust:
                MARKS.sprite(screen, _HEART if trust > 0 else _CROSS, x + 4, 10)
        self._people = [Group(scale=2, x=x, y=_TOP) for x in (28, 100)]
        name = run.kinds.name[run.hero.kind]
        person(name).sprite(self._people[0], STANDING)
        self._rival = ACTORS.sprite(self._people[1], RIVAL + seat)
        for one in self._people:
            screen.append(one)
        names = Text(screen, 0, 80, 32, 4, COLORS)
        names.write(name, 2, 0, True)
        names.write(run.cast.name_of(seat), 18, 0, True)
        self._grips = [STRIPES.sprite(screen, EMPTY, x, 88, _LENGTH) for x in (10, 90)]
        self._lengths = [0, 0]
        gauge = STRIPES.sprite(screen, LOW, 80 - _REACH, 102, 2 * _REACH)
        for at in range(-STEADY * _REACH // EDGE, STEADY * _REACH // EDGE):
            gauge[_REACH + at] = 1
        self._needle = MARKS.sprite(screen, _NEEDLE, 76, 99)
        self._hint = Text(screen, 0, 112, 32, 1, COLORS)
        self._words = b""

    def draw(self) -> None:
        scene, contest = self._scene, self._scene.contest
        for side in range(2):
            length = max(0, contest.grips[side] * _LENGTH // MOST)
            for at in range(min(length, self._lengths[side]), max(length, self._lengths[side])):
                set_tile(self._grips[side], 2 if at < length else 4, at)
            self._lengths[side] = length
        self._needle.x = 76 + contest.lean * _REACH // EDGE
        self._people[0].x = 28 + (contest.lean * 5 + EDGE // 2) // EDGE
        if self._rival.flip_x != bool(contest.ticks & 32):
            self._rival.flip_x = not self._rival.flip_x
        words = b"\1\2 Keep to the middle  \a Start"
        if scene.curtain:
            won = contest.grips[0] > 0
            self._people[won].y = _TOP + min(6, scene.curtain // 2) ** 2
            self._people[won].hidden = scene.curtain > 14
            words = b"Still standing!" if won else b"Splash!"
        elif scene.begun and contest.ticks % WAVE > WAVE // 2:
            words = b"A wave! \2\2\2" if contest.coming > 0 else b"\1\1\1 A wave!"
        elif scene.begun:
            words = b""
        if words is not self._words:
            self._words = words
            self._hint.line(words, 0, CENTER)
