"""The A button: what it would do now. The hint line says so, and deeds.py does it."""

from __future__ import annotations

from micropython import const

from .state import COLUMNS, DX, DY, LITTER, MEADOW, PLANTS, POND, SEA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play import Act as Play

# A plan is a hint's number + 32 x the item that it names + 8192 x a cell or a slot.
# The hints below _PICK say why A does nothing. Numbers 1 to 5 are those of goods.py.
_DRY = const(6)
_NO_SEA = const(7)
_NO_FISH = const(8)
_NO_ROOM = const(9)
_BARE = const(10)
_WAIT = const(11)
_PICK = const(12)
_TAKE = const(13)
_DRINK = const(14)
_EAT = const(15)
_SIP = const(16)
_FILL = const(17)
_THROW = const(18)
_CAST = const(19)
_REEL = const(20)
_BUILD = const(21)
_COOK = const(22)
_STOKE = const(23)
_SLEEP = const(24)

# An item's `use`, as data.py numbers them.
_USE_SIP = const(2)
_USE_FISH = const(3)
_USE_LIGHT = const(4)
_USE_PITCH = const(5)
_USE_BURN = const(6)


def plan(play: Play) -> int:
    run, goods = play.run, play.goods
    items = goods.items
    if run.cast:
        return _REEL if run.clock >= run.cast else _WAIT
    hero = run.hero
    here = (hero.y >> 4) * COLUMNS + (hero.x >> 4)
    ahead = here + DX[hero.facing] + DY[hero.facing] * COLUMNS
    held = run.bag.items[run.bag.selected]
    found = _forage(play, here, ahead)
    if found & 31 >= _PICK:
        return found
    use, cells = items.use[held], play.game.cells
    water: int = items.water
    if cells[here] == POND or cells[ahead] == POND:
        if use == _USE_SIP and run.bag.extras[run.bag.selected] < items.gives[held]:
            return _FILL | held << 5
        if hero.share(1) < 90 or not goods.edible(held):
            return _DRINK | water << 5
    if held and goods.by_fire(hero.x, hero.y):
        if use == _USE_BURN:
            return _STOKE | held << 5
        for recipe in range(len(play.game.recipes)):
            row = play.game.recipes[recipe]
            if len(row) == 3 and row[1] and row[2] == held:
                return _COOK | held << 5 | recipe << 13
    if here == run.shelter and not goods.edible(held):
        return _SLEEP
    if goods.edible(held):
        return (_EAT if items.food[held] else _SIP) | held << 5
    if found and found != _BARE:
        return found
    return _wield(play, held, here, ahead) or found


def _forage(play: Play, here: int, ahead: int) -> int:
    """Plan to pick up what lies close, or to pick what grows underfoot or ahead."""
    run, items = play.run, play.game.items
    litter, hero = run.litter, run.hero
    for slot in range(LITTER):
        lying, spot = litter.items[slot], run.spots[slot]
        if lying and abs((spot & 1023) - hero.x) < 13 and abs((spot >> 10) - hero.y) < 13:
            if not (run.flight and slot == run.aim >> 2):
                room = play.goods.slot_for(lying, 1, litter.extras[slot])
                return (-room if room < 0 else _TAKE) | lying << 5 | slot << 13
    cells = play.game.cells
    cell = here if cells[here] >= PLANTS and not cells[here] & 1 else ahead
    item: int = items.grows[cells[cell] >> 1]
    if not item:
        return 0
    if cells[cell] & 1:
        return _BARE if cells[cell] < 16 else 0  # the smaller things leave nothing to see
    room = play.goods.slot_for(item, items.gives[item])
    return (-room if room < 0 else _PICK) | item << 5 | cell << 13


def _wield(play: Play, held: int, here: int, ahead: int) -> int:
    """Plan to use the tool in hand."""
    run, cells = play.run, play.game.cells
    use = play.game.items.use[held]
    if use == _USE_SIP:
        return _SIP | held << 5 if run.bag.extras[run.bag.selected] else _DRY
    if use == _USE_FISH:
        if cells[ahead] != SEA:
            return _NO_SEA
        return _NO_FISH if run.picked[ahead >> 3] >> (ahead & 7) & 1 else _CAST | ahead << 13
    if _USE_LIGHT <= use <= _USE_PITCH:
        taken = here == run.shelter or play.goods.by_fire(run.hero.x, run.hero.y, 0)
        if cells[here] > MEADOW or cells[here] == POND or taken:
            return _NO_ROOM
        return _BUILD | held << 5 | here << 13
    return _THROW | held << 5 if use and use != _USE_BURN else 0
