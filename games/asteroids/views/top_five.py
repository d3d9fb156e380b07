"""The page that the scores and the initials are both written on."""

from displayio import Group

from lantern.gfx.text import CENTER, Text

from ..rules import Game
from ..view import COLORS, PRESET_NAMES, ROCKS


def draw_top_five(screen: Group, game: Game, own_rank: int) -> Text:
    text = Text(screen, 5, 4, 28, 12, COLORS, True)
    text.line(PRESET_NAMES[game.preset], 1, CENTER)
    for rank, entry in enumerate(game.top_fives[game.preset]):
        own = rank == own_rank
        text.number(rank + 1, 7, 3 + rank, 0, own)
        text.write(entry.initials, 10, 3 + rank, own)
        text.number(entry.score, 15, 3 + rank, 6, own)
    for size, x, y in ((0, 14, 20), (1, 24, 46), (2, 14, 62), (0, 126, 46), (2, 131, 26)):
        ROCKS[size].sprite(screen, y % 4, x, y)
    return text
