"""Draws the words before a battle, under the top of its ground and its foes at twice the size."""

from displayio import Group

from lantern.gfx.sprites import Sheet

from ..scenes.story import Story
from ..view import ART
from .tale import TaleView


class StoryView(TaleView):
    def __init__(self, screen: Group, scene: Story) -> None:
        campaign = scene.campaign
        place, foes = campaign.place, campaign.foes
        large = Group(scale=2)
        screen.append(large)
        tiles = Sheet("%splaces/%d.bmp" % (ART, campaign.stage + 1), 16, opaque=True)
        ground = tiles.sprite(large, 0, 0, 0, 5, 2)
        for index, tile in enumerate((9, 1, 13, 0, 9, 10, 0, 13, 1, 11)):
            ground[index] = tile
        first = place.foes[0][0]
        shown = place.foes[0][:1] if foes.large[first] else place.foes[0][1:4] or place.foes[0]
        for index, foe in enumerate(shown):
            size = 32 if foes.large[foe] else 16
            x, y = (24, 0) if foes.large[foe] else ((32, 14), (15, 7), (49, 7))[index]
            Sheet("%sfoes/%d.bmp" % (ART, foes.picture[foe]), size).sprite(large, 0, x, y)
        super().__init__(screen, scene)
