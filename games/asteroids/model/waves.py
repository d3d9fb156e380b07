"""The voyage's waves. Each sector has a table of five."""

from lantern.core.columns import one_of, read_table, text
from lantern.core.fields import list_of
from lantern.core.rules import Rules
from lantern.core.table import Table

from .foes import DART, FOES, HIVE, PHANTOM, SAUCER, Kind
from .trip import SECTOR_WAVES, Trip

_NAMES = [kind.name for kind in FOES]
_VETERANS = (SAUCER, DART, PHANTOM, DART, SAUCER, HIVE)  # who join each wave of the endless run


class Waves(Table):
    title = text(14)
    hint = text(32)
    foes = list_of(one_of(*_NAMES), 0, 30, ())

    def check(self, row: int, name: str, game: Rules) -> None:
        if self.foes[row] and row == SECTOR_WAVES - 1:
            raise ValueError("foes must be left out: a boss comes alone")


def read_waves(game: Rules, trip: Trip) -> list[tuple[bytes, bytes, list[Kind]]]:
    """Return the title, hint and foes of each wave that a `trip` has left in its sector."""
    file = "tables/sector%d.toml" % (trip.sector() + 1)
    table = read_table(game, file, Waves)
    if len(table) != SECTOR_WAVES:
        raise ValueError("%s%s must have %d waves" % (game.folder, file, SECTOR_WAVES))
    waves = []
    for row in range((trip.wave - 1) % SECTOR_WAVES, SECTOR_WAVES):
        foes = [FOES[_NAMES.index(name)] for name in table.foes[row]]
        for at in range(len(_VETERANS) if trip.lap() else 0):
            foes.insert(2 * at, _VETERANS[at])
        waves.append((table.title[row], table.hint[row], foes))
    return waves
