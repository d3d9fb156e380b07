"""The backpack's map, which has no buttons of its own."""

from .backpack import Tab


class Map(Tab):
    pass
