"""The merchant's wares and prices. A trade returns why it was refused, or b"" if it was not."""

from .farm import BUY, Farm
from .items import NO_ITEM

ORDER = NO_ITEM  # in a list of wares


def for_sale(farm: Farm) -> list[int]:
    items = farm.items
    return [item for item in range(len(items)) if items.price[item] and items.kind[item] != "fruit"]


def to_sell(farm: Farm) -> list[int]:
    """Return the order, then the fruit in the bag, then the rest of it."""
    held = [item for item in range(1, len(farm.items)) if farm.bag.count(item)]
    fruit = [item for item in held if farm.items.kind[item] == "fruit"]
    return ([ORDER] if farm.order else []) + fruit + [item for item in held if item not in fruit]


def cost(farm: Farm, item: int) -> int:
    """Return what the merchant asks, or 0 if the farmer has that or better."""
    items = farm.items
    kind, price = items.kind[item], items.price[item]
    if kind == "seed":
        return price
    owned = farm.has_boat if kind == "boat" else items.price[farm.tool(kind)] >= price
    return 0 if owned else price


def offer(farm: Farm, item: int) -> int:
    """Return what the merchant pays, or 0 if he does not want it."""
    if item == ORDER:
        return farm.order_pay()
    kind, price = farm.items.kind[item], farm.items.price[item]
    return price if kind == "fruit" else price + 1 >> 1 if kind == "seed" else 0


def buy(farm: Farm, item: int) -> bytes:
    kind, price = farm.items.kind[item], cost(farm, item)
    if not price:
        return b"You have that, or better"
    if price > farm.gold:
        return b"Not enough gold"
    if kind == "seed":
        if not farm.bag.add(item):
            return b"Your bag is full"
        farm.learn(BUY)
    elif kind == "boat":
        farm.has_boat = 1
    else:
        old = farm.tool(kind)
        for slot in range(len(farm.bag.items)):
            if farm.bag.items[slot] == old:
                farm.bag.items[slot] = item
        if kind == "can":
            farm.water = farm.items.holds[item]
    farm.gold -= price
    return b""


def sell(farm: Farm, item: int, most: int) -> bytes:
    price = offer(farm, item)
    if not price:
        return b"That order is filled" if item == ORDER else b"Tools cannot be sold"
    if item != ORDER:
        count = min(most, farm.bag.count(item))
        if not count:
            return b"You have none left"
        farm.bag.remove(item, count)
        price *= count
    elif farm.bag.remove(farm.order, farm.order_count):
        farm.order = NO_ITEM
    else:
        return b"You have too few for the order"
    farm.earn(price)
    farm.restock()
    return b""
