"""The menu of a hero's actions: which are open, what they would do, and choosing one."""

from __future__ import annotations

from . import actions, shelf
from .actions import BAG, LOOK, MARKET, RECALL, TEAM, TELEPORT, cell_objection, seek
from .battle import HOME
from .units import ARMOUR, ATTACK, SPELL, wound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .battle import Battle
    from .rules import Game

ACTIONS: tuple[str, ...] = (
    "Attack",
    "Spell",
    "Potion",
    "Weapon",
    "Armour",
    "Teleport",
    "Recall",
    "Wait",
)
ACTIONS += ("Market", "Team", "Bag", "Look")


def open_actions(game: Game, battle: Battle) -> None:
    """List the actions, with the likely one first."""
    hero = battle.hero
    likely = actions.WAIT
    if seek(battle, ATTACK, 0, -1) >= 0:
        likely = ATTACK
        for good in hero.bag:
            if 0 < good.mana <= hero.mana and hero.force(good) > hero.force(hero.weapon):
                likely = SPELL
    elif hero.ground == HOME:
        likely = MARKET
    items = (ACTIONS[likely],) + ACTIONS[:likely] + ACTIONS[likely + 1 :]
    game.ask("actions", hero.name.decode(), items)
    game.likely = likely
    explain(game, battle)


def _objection(game: Game, battle: Battle) -> bytes:
    """Take up the action under the cursor, aim it, and say why it cannot be done."""
    hero, index = battle.hero, game.menu.index
    action = game.action = index - (index <= game.likely) if index else game.likely
    game.good = hero.weapon
    if SPELL <= action <= ARMOUR:
        for good in hero.bag:
            if good.kind == action:
                break
        else:
            return b"You have none: see the market"
    if action <= SPELL or action in (5, 11):  # those, TELEPORT and LOOK take a cell
        game.cursor = seek(battle, action, 64, 1 if action == TELEPORT else -1)
        if game.cursor < 0:
            return cell_objection(battle, action, hero.cell)
    elif action == RECALL:
        game.cursor = battle.home(hero)
        if hero.ground == HOME and (hero.cell - 56) // 3 == battle.turn:
            return b"You are at your nexus"
        if game.cursor < 0:
            return b"Your nexus is full: wait"
    elif action == MARKET and hero.ground != HOME:
        return b"The market is on the bottom row"
    return b""


def explain(game: Game, battle: Battle) -> None:
    objection = _objection(game, battle)
    action = game.action
    if objection:
        game.log.say(objection)
    elif action == ATTACK:
        forecast(game, battle)
    elif action == TELEPORT:
        game.log.say(b"Jump to another lane")
    elif action == RECALL:
        game.log.say(b"Return to your own nexus")
    else:
        game.log.say(b"Takes this hero's turn" if action < MARKET else b"Does not cost a turn")


def forecast(game: Game, battle: Battle) -> None:
    monster = battle.monster_at(game.cursor)
    if not monster:
        game.log.say(b"Teleport to which cell?")
    elif game.action == LOOK:
        game.log.say(b"#, level #, \5#", monster.name, monster.level, monster.hp)
    else:
        damage = wound(battle.hero.force(game.good), monster.stats[1])
        game.log.say(b"#: # damage, #% hit", monster.name, damage, 100 - monster.stats[2])


def choose(game: Game, battle: Battle) -> None:
    if not game.allows(_objection(game, battle)):
        return
    game.emit("select")
    action = game.action
    if MARKET <= action <= TEAM:
        game.go("indoors")
    elif action == BAG or SPELL <= action <= ARMOUR:
        shelf.show(
            game,
            battle.hero,
            "bag",
            ACTIONS[action],
            battle.hero.bag,
            0 if action == BAG else action,
        )
    elif action in (5, 11) or (
        action == ATTACK and seek(battle, action, game.cursor, 1) != game.cursor
    ):
        aim(game, battle)
    else:  # there is nothing to pick, and a lone target's forecast is already on show
        commit(game, battle)


def aim(game: Game, battle: Battle) -> None:
    game.ask("aim", "", ())
    forecast(game, battle)


def commit(game: Game, battle: Battle) -> None:
    game.ask("board", "", ())
    actions.perform(battle, game.action, game.cursor, game.good)
