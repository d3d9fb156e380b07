"""The merchant's wares and prices."""

from __future__ import annotations

from micropython import const

from .farm import BUY, Farm, crop_of

_LOWEST = const(25)  # the percent of its price below which nothing falls
_DEPTH = const(450)  # each sale lowers a price by a point, and by one more for so much gold
_IMPORTED = const(3)  # how many times its price he asks for what is out of season


def for_sale(farm: Farm) -> list[int]:
    """Return seed that would grow, better tools, the boat, and requested goods out of season."""
    items, wares = farm.items, []
    wished: list[int] = []
    for who in range(len(farm.wishes)):
        if wish := farm.wish(who):
            wished.extend(wish.needs)
    for item in range(1, len(items)):
        if items.kind[item] == "seed":
            grows = farm.in_season(item) or farm.has("greenhouse")
            offered = grows and (farm.has_boat or not farm.crops.rare[crop_of(item)])
        elif items.kind[item] in ("hoe", "can", "boat"):
            offered = cost(farm, item)
        else:
            offered = item in wished and not farm.in_season(item)
        if offered:
            wares.append(item)
    return wares


def cost(farm: Farm, item: int) -> int:
    """Return what the merchant asks, or 0 if the farmer has that or better."""
    kind, price = farm.items.kind[item], farm.items.price[item]
    if kind in ("hoe", "can"):
        return price if price > farm.items.price[farm.hoe if kind == "hoe" else farm.can] else 0
    if kind == "boat":
        return 0 if farm.has_boat else price
    return price if kind == "seed" else _IMPORTED * price


def offer(farm: Farm, item: int) -> int:
    """Return what the merchant pays for the next one. Seed goes back at half price."""
    percent = 50 if farm.items.kind[item] == "seed" else farm.demand[item]
    return (farm.items.price[item] * percent + 99) // 100


def buy(farm: Farm, item: int) -> bytes:
    """Return why that was refused, or b"" if it was not."""
    kind, price = farm.items.kind[item], cost(farm, item)
    if not price:
        return b"You have that, or better"
    if price > farm.gold:
        return b"Not enough gold"
    if kind == "seed" and farm.stock[item] >= farm.start.stack[0]:
        return b"You can carry no more of that"
    farm.gold -= price
    if kind == "boat":
        farm.has_boat = 1
        return b""
    farm.give(item, 1)
    if kind == "can":
        farm.water = farm.items.holds[item]
    elif kind == "seed":
        farm.learn(BUY)
    return b""


def sell(farm: Farm, item: int) -> None:
    farm.stock[item] -= 1
    farm.earn(offer(farm, item))
    if farm.demand[item]:
        farm.demand[item] = max(farm.demand[item] - 1 - farm.items.price[item] // _DEPTH, _LOWEST)
