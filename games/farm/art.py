"""Load the sheets, and check that they have what the tables name. This is unloaded afterwards."""

from lantern.gfx.sprites import Sheet

from .farm import BOAT, Farm, Item


def load_sheets(farm: Farm, folder: str) -> tuple[Sheet, ...]:
    ground = Sheet(folder + "ground.bmp", 8, opaque=True, shared=True)
    actors = Sheet(folder + "actors.bmp", 16)
    icons = Sheet(folder + "items.bmp", 16, 12)
    icons.palette = actors.palette  # its own would take 272 bytes
    for crop in farm.crops:
        if max(crop.growth) >= 32:  # the lower half of the sheet
            raise _lacks("crops.toml", crop.fruit, "ground.bmp", max(crop.growth))
    for item in farm.items:
        icon = farm.icons[item.number]
        if icon >= icons.bitmap.width // 16 * (icons.bitmap.height // 12):
            raise _lacks(
                "crops.toml" if item.kind > BOAT else "items.toml", item, "items.bmp", icon
            )
    return ground, actors, icons


def _lacks(file: str, item: Item, sheet: str, tile: int) -> ValueError:
    return ValueError("%s: %s: %s has no picture %d" % (file, item.name.decode(), sheet, tile))
