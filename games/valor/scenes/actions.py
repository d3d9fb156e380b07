"""The menu of a hero's actions, with the likely one first."""

from lantern.core.menu import Menu

from ..model import actions
from ..model.battle import HOME, Battle
from ..model.units import OFF_BOARD
from ..rules import Game
from .question import Question

_ABOUT = {"Teleport": b"Jump to another lane", "Recall": b"Return to your own nexus"}


def _likely(battle: Battle) -> str:
    hero = battle.hero()
    if actions.first_target(battle, "Attack") == OFF_BOARD:
        return "Market" if hero.ground == HOME else "Wait"
    for good in hero.bag:
        if 0 < hero.goods.mana[good] <= hero.mana and hero.force(good) > hero.force(hero.weapon):
            return "Spell"
    return "Attack"


class Actions(Question):
    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game)
        self._battle = battle
        likely = _likely(battle)
        self._actions = [likely] + [a for a in actions.COSTLY + actions.FREE if a != likely]
        self.heading = battle.hero().name()
        self.menu = Menu(self._actions)
        self.explain()

    def explain(self) -> None:
        battle, action = self._battle, self._actions[self.menu.index]
        target = actions.first_target(battle, action)
        objection = actions.objection(battle, action, target)
        if objection:
            battle.log.say(objection)
        elif action == "Attack":
            actions.forecast(battle, action, target, battle.hero().weapon)
        elif action in actions.FREE:
            battle.log.say(b"Does not cost a turn")
        else:
            battle.log.say(_ABOUT.get(action, b"Takes this hero's turn"))

    def choose(self, index: int) -> None:
        game, battle = self.game, self._battle
        action = self._actions[index]
        target, weapon = actions.first_target(battle, action), battle.hero().weapon
        if not game.allows(actions.objection(battle, action, target)):
            return
        game.emit("select")
        game.pop()
        if action == "Market":
            game.push("market", battle.hero())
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
