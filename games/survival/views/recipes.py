"""The backpack's tab of recipes."""

from displayio import Group
from micropython import const

from lantern.gfx.text import Text

from ..scenes.backpack import Backpack
from ..view import ICONS
from .card import describe

_LINES = const(6)
_LAST = const(9)


def draw_recipes(scene: Backpack, text: Text, card: Group) -> None:
    """Write a page of them in `text`, and put the icons of the chosen one on `card`."""
    run = scene.run
    names, makes = run.items.name, run.items.makes
    first = scene.index - scene.index % _LINES
    for row in range(_LINES):
        text.blank(0, row)
    for row, recipe in enumerate(range(first, min(first + _LINES, len(makes)))):
        chosen = first + row == scene.index
        text.write(b"\2" if chosen else b" ", 0, row, True)
        text.write(names[makes[recipe]], 1, row, chosen)
        text.write(b" " if scene.refusal(recipe) else b"\6", 13, row, True)
    text.write("%2d/%d" % (scene.index + 1, len(scene.recipes)), 24, _LAST + 1)
    recipe, needs = scene.index, scene.recipes[scene.index]
    for row, item in enumerate(sorted(set(needs))):
        have, want = run.bag.count(item), needs.count(item)
        ICONS.sprite(card, run.items.icon[item], 79, 26 + 16 * row)
        text.write(names[item], 18, row * 2)
        text.write("%d (have %d)" % (want, min(have, 99)), 18, row * 2 + 1, have >= want)
    describe(run, makes[recipe], text, 7, card)
    text.line(scene.news or scene.refusal(recipe), _LAST, 0, True)
