"""Draws the words before a battle, under a picture in which the party faces its foes."""

from displayio import Group

from lantern.gfx.sprites import Sheet

from ..scenes.story import Story
from ..view import ART
from .tale import TaleView


class StoryView(TaleView):
    def __init__(self, screen: Group, scene: Story) -> None:
        super().__init__(screen, scene)
        campaign = scene.campaign
        for index, hero in enumerate(campaign.heroes):
            sheet = Sheet("%spupils/%d.bmp" % (ART, hero.roster.picture[hero.row]), 16)
            sheet.sprite(screen, 0, 38 - 16 * index, 44 + 2 * (index & 1))
        foes, present = campaign.foes, campaign.place.foes[0]
        is_boss = foes.large[present[0]]
        for index, foe in enumerate(present[:1] if is_boss else present[-3:]):
            size = 32 if foes.large[foe] else 16
            sheet = Sheet("%sfoes/%d.bmp" % (ART, foes.picture[foe]), size)
            sheet.sprite(screen, 0, 106 + 16 * index, 60 - size + 2 * (index & 1))
