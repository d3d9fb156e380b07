"""What tables/nights.toml holds."""

from lantern.core.columns import one_of, read_table, text
from lantern.core.fields import list_of, whole
from lantern.core.rules import Rules
from lantern.core.table import Table

_FALLS = b"one column stairs wave zigzag comet firework".split()
_TWISTS = one_of("wind", "lanterns", "mist", "hulks", "current", "lightning", "dragon")
_ALBUM_PLACES = 12


class Nights(Table):
    place = text(16)
    hint = text(28)
    sign = text(14)
    figure = text(80)
    tune = one_of("lake", "waltz", "storm", default="lake")
    seconds = whole(20, 300)
    goal = whole(1, 999)
    par = whole(1, 95)
    speed = whole(50, 150)
    pause = whole(20, 200)
    leap = whole(30, 130)
    wreckage = whole(15, 9999)
    falls = text(100)  # a board reads words in one string sooner than a list of them
    twists = list_of(_TWISTS, 0, 3, default=())

    def check(self, row: int, name: str, game: Rules) -> None:
        if row == _ALBUM_PLACES:
            raise ValueError("the album has room for %d nights" % _ALBUM_PLACES)
        falls = self.falls[row].split()
        if not falls or [word for word in falls if word not in _FALLS]:
            raise ValueError("falls must be words from: " + b" ".join(_FALLS).decode())
        figure = self.figure[row]
        is_whole = len(figure) % 3 == 2
        for at in range(0, len(figure) if is_whole else 0, 3):
            is_whole = is_whole and 97 <= figure[at] <= 112 and 48 <= figure[at + 1] <= 57
        if not is_whole:
            raise ValueError("figure must be points from a0 to p9, with a space between them")


def read_nights(game: Rules) -> Nights:
    nights = read_table(game, "tables/nights.toml", Nights)
    if not len(nights):
        raise ValueError(game.folder + "tables/nights.toml: there must be a night")
    return nights
