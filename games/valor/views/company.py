"""Draws a list of heroes, with each one's figures and skills in the campaign."""

from ..model.units import Hero
from .sheet import SheetView, write_figure


class CompanyView(SheetView):
    def write(self, hero: Hero) -> None:
        text, game = self.text, self.scene.game
        campaign, names = game.campaign, hero.goods.name
        assert campaign
        self.write_top(hero)
        write_figure(text, 4, b"HP", b"%d" % campaign.health(hero))
        write_figure(text, 5, b"Mana", b"%d" % campaign.mana(hero))
        write_figure(text, 6, b"Blow", b"%d" % campaign.blow(hero, hero.weapon))
        write_figure(text, 7, b"Spells", b"+%d" % campaign.magic(hero))
        skills = campaign.skills
        own = [row for row in campaign.skills_of(hero) if skills.who[row]][-2:]
        write_figure(text, 8, b"Can", b", ".join([skills.name[row] for row in own]))
        write_figure(text, 9, b"Gold", b"%d" % hero.gold)
        write_figure(text, 10, b"Wield", names[hero.weapon] or b"none")
        write_figure(text, 11, b"Wear", names[hero.armour] or b"none")
        game.log.say(skills.about[own[-1]] if own else b"")
