"""Loading, the title's menus, and a new farm. This is unloaded once play begins."""

from __future__ import annotations

from lantern.core import unload
from lantern.core.bag import Bag
from lantern.core.menu import BACK, WAITING, Dialogue, Menu
from lantern.core.pad import DOWN, LEFT, RIGHT

from .farm import BURIED, CAN, GRASS, PLANTED, SEED, SOIL, Farm
from .rules import PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad
    from lantern.core.rng import Random

    from .rules import Game

_MENUS = (("Play", "Credits", "???"), ("Continue", "New game"), ("Keep my farm", "Start over"))


def read_farm(rng: Random, folder: str) -> Farm:
    """Run the loaders, and unload them."""
    farm = Farm()
    farm.rng = rng
    from .data import read_tables

    read_tables(farm, folder)
    del read_tables  # so that the next loader is compiled in its place
    unload(PACKAGE + "data")
    from .island import read_map

    read_map(farm, folder)
    unload(PACKAGE + "island")
    unload("lantern.core.csv")
    return farm


class Opening:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._shift = 0  # of the riddle's letters
        _begin(game.farm)
        self._show(0, 0)

    def _show(self, depth: int, cursor: int) -> None:
        game = self._game
        self._depth = depth  # which of _MENUS
        game.heading = (b"", b"Play", b"Erase your farm?")[depth]
        game.panel = self._menu = Menu(_MENUS[depth], cursor)
        if depth == 1:
            self._menu.note(0, b"Day %d" % game.farm.day if game.started else b"no save")

    def step(self, pad: Pad) -> None:
        game = self._game
        if isinstance(game.panel, Dialogue):
            self._read(game.panel, pad)
            return
        choice = self._menu.step(pad, game)
        if choice == BACK and self._depth:
            self._show(self._depth - 1, self._depth - 1)
        elif choice == 0 and self._depth == 1 and not game.started:
            game.emit("deny")
        elif choice >= 0:
            game.emit("select")
            self._choose(choice)

    def _choose(self, choice: int) -> None:
        game = self._game
        if self._depth == 0:
            if choice == 0:
                self._show(1, 0 if game.started else 1)
            elif choice == 1:
                game.say(game.pages("credits"), b"Credits")
            else:
                self._show_riddle()
        elif choice and game.started and self._depth == 1:
            self._show(2, 0)
        else:
            if choice:
                _clear(game.farm)
                _begin(game.farm)
            self._start()

    def _start(self) -> None:
        game = self._game
        game.opening = None
        unload(PACKAGE + "opening")
        game.started = True
        game.taught = 5 if game.farm.lesson == 5 else -1  # an unfinished lesson is told again
        game.sail("Rowing out to the island...")

    def _read(self, dialogue: Dialogue, pad: Pad) -> None:
        game = self._game
        if dialogue.step(pad, game) != WAITING:
            self._show(0, self._menu.index)
        elif self._menu.index == 2 and pad.repeated & (LEFT | RIGHT):
            game.emit("move")
            self._shift = (self._shift + (1 if pad.repeated & RIGHT else -1)) % 26
            self._show_riddle()

    def _show_riddle(self) -> None:
        codes = bytearray(self._game.pages("riddle")[0].encode())
        for at in range(len(codes)):
            if 64 < codes[at] < 91:
                codes[at] = (codes[at] - 65 + self._shift) % 26 + 65
        self._game.say([bytes(codes).decode()], b"???", 5)


def _clear(farm: Farm) -> None:
    """Put the land back as the map's layers have it."""
    cells = farm.map.cells
    for cell in range(len(cells)):
        if cells[cell] == SOIL or cells[cell] >= PLANTED:
            cells[cell] = GRASS
    for cell in farm.plot:
        cells[cell] = SOIL
    cells[farm.chest] = BURIED


def _begin(farm: Farm) -> None:
    farm.bag = Bag(20, bytes([farm.stack if item.kind >= SEED else 1 for item in farm.items]))
    farm.spare = [0] * len(farm.items)
    for number in farm.kit:
        farm.bag.add(number)
    farm.gold = farm.purse
    farm.water = farm.tool(CAN).holds
    farm.day = 1
    farm.lesson = farm.raining = farm.has_boat = 0
    farm.order = farm.order_count = farm.order_days = 0
    farm.x = farm.home % farm.map.columns * 16 + 8
    farm.y = farm.home // farm.map.columns * 16 + 8
    farm.facing = DOWN
