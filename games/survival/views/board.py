"""The backpack's tab with the board of rivals."""

from displayio import Group

from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from ..model.run import Run
from ..view import ART, CLEAR, COLORS, EMPTY, LOW, MARKS, STRIPES


def draw_board(run: Run, text: Text, page: Group) -> None:
    heads = Sheet(ART + "heads.bmp", 8).sprite(page, 0, 5, 32, 1, len(run.cast))
    bars = STRIPES.sprite(page, CLEAR, 82, 32, 72, len(run.cast))
    text.write(b"Rivals", 2, 0, True)
    for need in range(3):
        MARKS.sprite(page, need, 88 + 24 * need, 24)
    for seat in range(len(run.cast)):
        is_in, trust = seat in run.rivals, run.trust[seat]
        heads[seat] = seat
        text.write(run.cast.name_of(seat), 2, seat + 1)
        text.write(b"\5" if trust > 0 else b"x" if trust < 0 else b" ", 14, seat + 1, True)
        for at in range(60 if is_in else 0):
            level = run.levels[seat * 3 + at // 20]
            tile = at // 20 if at % 20 * 5 < level else LOW if level <= 25 else EMPTY
            bars[seat * 72 + at + at // 20 * 4] = tile
        if not is_in:
            Text(page, 100, 32 + 8 * seat, 9, 1, COLORS).write(b"went home")
