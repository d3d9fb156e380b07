"""What the campaign's own files in tables/ hold."""

from lantern.core.columns import flag, one_of, text, title
from lantern.core.fields import Field, list_of, row_of, whole
from lantern.core.rules import Rules
from lantern.core.table import Table

_LETTERS = b".,*e^_=G~#OL"  # of a map, in the order of the terrains in terms.py
_STANDS = b"H1234567"  # where a hero starts, and each of the foes
_IN_LINE = ("hit", "shove", "pierce", "hurl", "gust", "charge", "hook")
_AT_MONSTER = ("meteor", "curse", "ice", "fire", "bolt")
_OTHERS = ("warp", "guard", "whirl", "dawn", "healing", "mana", "wait")
_FIGURES = ("hp", "weapon", "spell", "pace", "mana", "shove", "light")
_BOONS = ("guard", "fire", "hurt", "healing", "reach", "gold", "returns")


def place_file(number: int) -> str:
    return "tables/battles/%d.toml" % number


def _read_map(rows: object, game: object) -> bytes:
    """Return a byte for each cell: its terrain, or 16 for a hero and 17 on for the foes."""
    letters = b""
    for row in rows if isinstance(rows, list) else ():
        letters += row.encode() if isinstance(row, str) and len(row) == 7 else b"?"
    cells = [(_LETTERS + b"    " + _STANDS).find(bytes((code,))) for code in letters]
    if len(cells) != 42 or min(cells) < 0 or b" " in letters:
        raise ValueError("must be 6 rows of 7 of " + (_LETTERS + _STANDS).decode())
    return bytes(cells)


class Skills(Table):
    name = title(6)
    who = list_of(text(8), 1, 12, default=())
    good = one_of("ice", "fire", "lightning", "healing", "mana", default="")
    effect = one_of(*(_IN_LINE + _AT_MONSTER + _OTHERS))
    aim = one_of("line", "monster", "anyone", "friend", "self", default="line")
    reach = whole(1, 6, 1)
    mana = whole(0, 9, 0)
    power = whole(0, 9, 0)
    adds = one_of("weapon", "spell", default="")
    about = text(32)

    def check(self, row: int, name: str, game: Rules) -> None:
        effect, aim = self.effect[row], self.aim[row]
        if effect in _IN_LINE and aim != "line":
            raise ValueError("aim must be line for this effect")
        if effect in _AT_MONSTER and aim not in ("line", "monster"):
            raise ValueError("aim must be line or monster for this effect")
        if (effect == "warp") != (aim == "anyone") or (effect == "guard") != (aim == "friend"):
            raise ValueError("aim is anyone for warp, friend for guard, and neither otherwise")


class Foes(Table):
    name = title(12)
    family = one_of("dragon", "exoskeleton", "spirit", "stone", "cart")
    picture = whole(0, 99)
    hp = whole(1, 90)
    damage = whole(0, 9, 0)
    pace = whole(0, 4, 0)
    shape = one_of("line", "row", "cross", "star", default="line")
    reach = whole(1, 6, 1)
    large = flag()
    rises = flag()

    def check(self, row: int, name: str, game: Rules) -> None:
        if row and self.rises[row - 1] and self.large[row] != self.large[row - 1]:
            raise ValueError("large must be as in the row above, which rises as this one")


class Relics(Table):
    name = title(13)
    picture = whole(0, 13)
    effect = one_of(*(_FIGURES + _BOONS))
    power = whole(1, 50, 1)
    about = text(32)


class Place(Table):
    """One battle: its file has a single row."""

    name = title(22)
    goal = one_of("rout", "hold", "break", "escort", "slay")
    rounds = whole(1, 30)
    par = whole(0, 99)
    loot = whole(0, 9999)
    x = whole(0, 159)
    y = whole(0, 63)
    map = Field(_read_map, None, b"")
    foes = list_of(row_of("foes"), 1, 7, make=bytes)
    waves = list_of(list_of(row_of("foes"), 0, 4, make=bytes), 0, 30)
    lessons = list_of(text(32), 0, 24, default=())

    def check(self, row: int, name: str, game: Rules) -> None:
        cells, foes = self.map[row], self.foes[row]
        if sorted([c - 16 for c in cells if c > 15]) != [0, 0] + list(range(len(foes) + 1)):
            raise ValueError("map must have three H, and each of 1 to %d once" % len(foes))
        large = game.foes.large  # type: ignore[attr-defined]
        for number, foe in enumerate(foes, 17):
            at = cells.find(bytes((number,)))
            if large[foe] and (
                at % 7 == 6 or at > 34 or max(cells[at + 1 : at + 2] + cells[at + 7 : at + 9]) > 8
            ):
                raise ValueError("map needs 2 by 2 open cells for a large foe")
        if [foe for wave in self.waves[row] for foe in wave if large[foe]]:
            raise ValueError("waves cannot bring a large foe")
