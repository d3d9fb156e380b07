"""What A would do where the farmer stands, and the hint that says so."""

from __future__ import annotations

from micropython import const

from .farm import (
    APPLES,
    BARN,
    BED,
    BOARD,
    BURIED,
    CARPENTER,
    COOP,
    FIND,
    JETTY,
    MERCHANT,
    PICKED,
    PILLOW,
    PLANTED,
    SEA,
    SHALLOWS,
    SITE,
    SOIL,
    TENDED,
    VILLAGERS,
    WELL,
    WILTED,
    WITHERED,
    fruit_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .farm import Farm
    from .hotbar import Hotbar

_ISBEL = const(2)  # among the villagers


class Gaze:
    """An action is named as its sound is, or as the scene that it opens."""

    def __init__(self, farm: Farm, hotbar: Hotbar) -> None:
        self._farm, self._hotbar = farm, hotbar
        self.action = ""
        self.target = 0  # the seed, the animal, the villager or the water that it is about
        self.hint = self.subject = b""  # the same in words, or why A would do nothing
        self.figure = 0  # to end the hint with

    def offer(self, action: str, hint: bytes, subject: bytes = b"", target: int = 0) -> None:
        self.action, self.target = action, target
        self.hint, self.subject = hint, subject
        self.figure = 0

    def look(self, cell: int) -> None:
        """Work out what A would do. A crop in need comes first, and then what he is facing."""
        farm = self._farm
        land = farm.land
        tile, ahead = land.cells[cell], land.cells[land.beside(cell, farm.facing)]
        self.offer("", b"")
        if tile > PLANTED:
            self._look_at_crop(cell, farm.items.name[fruit_of(tile - PLANTED)])
        elif tile == FIND:
            self.offer("gather", b"\a Pick it up")
        elif tile == JETTY and farm.has_boat:
            self.offer("voyage", b"\a Sail home" if farm.away else b"\a Sail to Star Isle")
        elif BED <= tile <= PILLOW:
            self.offer("night", b"\a Sleep, and save")
        if not self.action and (ahead >= SEA or tile == SHALLOWS):
            self._look_ahead(SHALLOWS if tile == SHALLOWS else ahead)
        if self.hint:
            return
        if tile == SOIL:
            if seed := self._hotbar.seed_for(cell):
                self.offer("plant", b"\a Sow ", farm.items.name[seed], seed)
            else:
                self.hint = b"No seed for this season"
        elif tile <= BURIED:
            self.offer("till", b"\a Till")
        elif tile == WITHERED:
            self.offer("uproot", b"\a Clear the dead plant")

    def _look_at_crop(self, cell: int, name: bytes) -> None:
        farm = self._farm
        land = farm.land
        if not land.nights_left(cell):
            self.offer("harvest", b"\a Pick ", name)
        elif not land.is_thirsty(cell):
            self.offer("", name, b"  Nights to go: ")
            self.figure = land.nights_left(cell)
        elif farm.water < farm.start.pour[0]:
            self.hint = b"The can is empty: to the lake!"
        elif land.looks[cell] & WILTED:
            self.offer("water", b"\a Water the wilting ", name)
        else:
            self.offer("water", b"\a Water ", name)

    def _look_ahead(self, tile: int) -> None:
        farm = self._farm
        if tile == MERCHANT or CARPENTER <= tile < PLANTED:
            who = 0 if tile == MERCHANT else tile - CARPENTER + 1
            self.offer("talk", b"\a Talk to ", VILLAGERS[who], who)
        elif tile == BOARD:
            self.offer("board", b"\a Read the board")
        elif SITE <= tile < WELL:
            self.offer("plans", b"\a See Wren's plans")
        elif tile == WELL:
            self.offer("", b"The well keeps your can full")
        elif COOP <= tile <= BARN:
            if farm.today[TENDED + tile - COOP]:
                self.offer("", b"Fed and content. Love, of 5: ")
                self.figure = farm.love[tile - COOP]
            elif tile == COOP:
                self.offer("hens", b"\a Feed the hens")
            else:
                self.offer("cow", b"\a Brush and milk the cow", b"", 1)
        elif tile == APPLES:
            picked = farm.today[PICKED]
            self.offer("" if picked else "tree", b"More tomorrow" if picked else b"\a Shake it")
        elif tile == SEA or tile == SHALLOWS:  # noqa: SIM109 (a tuple would allocate)
            if not farm.friendship[_ISBEL]:
                self.offer("", b"Fish! Isbel may have a rod")
            elif farm.casts:
                self.offer("fishing", b"\a Cast a line", b"", tile)
            else:
                self.offer("", b"No more will bite today")
