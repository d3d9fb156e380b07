"""What happens while the farmer sleeps."""

from lantern.core.rng import Random

from .farm import LAST_DAY, SLEEP, TAUGHT, Farm


def pass_night(farm: Farm, rng: Random) -> int:
    """Start the next day. Return how many crops are ripe."""
    farm.day = min(farm.day + 1, LAST_DAY)
    if farm.lesson == SLEEP:
        farm.lesson = TAUGHT
    # No rain falls until the farmer has learned to water.
    farm.raining = int(farm.lesson == TAUGHT and rng.below(100) < farm.rain_chance)
    ripe = farm.land.pass_night(farm.raining)
    farm.order_days -= 1
    if farm.order_days <= 0 or not farm.order:
        _post_order(farm, rng)
    return ripe


def _post_order(farm: Farm, rng: Random) -> None:
    """Ask for a crop within the farmer's means, with time to grow it from seed."""
    crops = farm.crops
    every = list(range(1, len(crops)))
    choice = [crop for crop in every if crops.seed[crop] <= 600 * farm.day] or every
    crop = choice[rng.below(len(choice))]
    farm.order = farm.items.fruit_of[crop]
    farm.order_count = crops.yield_[crop] * max(1, min(500 * farm.day // crops.seed[crop], 4))
    farm.order_days = len(crops.growth[crop]) + 3
