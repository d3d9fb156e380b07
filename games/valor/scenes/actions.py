"""What a hero can do now, with the likely action first. Those that are free stand out."""

from lantern.core.menu import Menu

from ..model.classic import actions
from ..model.classic.battle import Battle
from ..model.goods import best_force, describe
from ..model.units import DEFENCE, wound
from ..rules import Game
from .question import Question

_ABOUT = {
    "March": b"Up to three cells in one turn",
    "Teleport": b"Jump to another lane",
    "Recall": b"Return to your own nexus",
}


class Actions(Question):
    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game)
        self._battle = battle
        self.hero = hero = battle.hero()
        self._targets = targets = {"Attack": actions.first_target(battle, "Attack")}
        targets["Spell"] = targets["Attack"]
        able = []
        for action in actions.COSTLY + actions.FREE:
            if action not in targets:
                targets[action] = actions.first_target(battle, action)
            if not actions.objection(battle, action, targets[action]):
                able.append(action)
        spell, blow = best_force(hero, hero.mana), hero.force(hero.weapon)
        likely = ("Spell" if spell > blow else "Attack", "Market", "March", "Wait")
        first = next(action for action in likely if action in able)
        self._actions = [first] + [action for action in able if action != first]
        self.heading = hero.name()
        self.menu = Menu(["`%s`" % a if a in actions.FREE else a for a in self._actions])
        monster = battle.monster_at(targets["Attack"])
        for action, force in (("Attack", blow), ("Spell", spell)):
            if monster and action in able:
                self.menu.note(self._actions.index(action), wound(force, monster.stats[DEFENCE]))
        self.explain()

    def explain(self) -> None:
        battle, action = self._battle, self._actions[self.menu.index]
        if action == "Attack":
            actions.forecast(battle, action, self._targets[action], battle.hero().weapon)
        elif action in actions.FREE:
            battle.log.say(b"Does not cost a turn")
        else:
            battle.log.say(_ABOUT.get(action, b"Takes this hero's turn"))

    def choose(self, index: int) -> None:
        game, battle = self.game, self._battle
        action = self._actions[index]
        target, weapon = self._targets[action], battle.hero().weapon
        game.emit("select")
        game.pop()
        if action == "Market":
            game.push("market", [battle.hero()], describe)
        elif action == "Team":
            game.push("team", battle)
        elif action == "Bag" or action in actions.USES:
            game.push("bag", battle, action)
        elif action in ("Teleport", "Look") or (
            action == "Attack" and actions.seek(battle, action, target, 1) != target
        ):
            game.push("aim", battle, action, target, weapon)
        else:  # there is nothing to pick, and a lone target's forecast is already on show
            actions.perform(battle, action, target, weapon)

    def back(self) -> None:
        self.game.log.say(b"")
        self.game.pop()
