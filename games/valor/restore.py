"""Reads a save. It is unloaded as soon as it has."""

from __future__ import annotations

from lantern.core.pack import unpack

from .battle import LANES, Battle
from .saves import key
from .units import NOTHING, POTION, Hero

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .rules import Game
    from .units import Row


def _check(values: Any, *limits: int) -> None:
    if len(values) != len(limits) or not all(0 <= v <= top for v, top in zip(values, limits)):
        raise ValueError("damaged save")


def _find(rows: list[Row], wanted: int) -> Row:
    for row in rows:
        if key(row[0]) == wanted:
            return row
    raise ValueError("the save has a hero or a monster that the tables lack")


def restore(game: Game, data: bytes) -> None:
    """Undo `Game.save`. A good that has left goods.toml leaves the bag."""
    music, *rest = unpack(data)
    _check([music], 2)
    game.music = music
    if not rest:
        return
    progress, state, rows, heroes, monsters = rest
    _check(progress, 6, 2, 1 << 29, 3, 4, 9, 7, 7, 7, 1 << 29, 1 << 29, 1 << 29)
    _check(state + rows + [len(monsters)], *[0xFFFF] * 10 + [9])
    roster = game.roster()
    first, second, third = [Hero(_find(roster, values[0])) for values in heroes]
    battle = Battle(game, [first, second, third], progress[0], progress[1])
    for cell in range(48):
        battle.terrain[8 + cell] = rows[cell >> 3] >> 2 * (cell & 7) & 3
    goods = {key(good.name): good for good in game.goods}
    for hero, values in zip(battle.heroes, heroes):
        _check(values[1:13], 64, 10, 100 * values[2], 999, 999, 200, 99999, 999, 999, 999, 8, 8)
        _, cell, hero.level, hero.hp, hero.mana, hero.full_mana, hero.experience, hero.gold = (
            values[:8]
        )
        if not hero.level or (hero.hp and not cell) or len(values) != 21:
            raise ValueError("damaged save")
        hero.full = 100 * hero.level
        hero.stats = values[8:11]
        hero.bag = [goods.get(wanted, NOTHING) for wanted in values[13:]]
        for slot in values[11:13]:
            if slot < 8 and hero.bag[slot].kind > POTION:
                hero.equip(hero.bag[slot])
        if cell:
            _check([LANES[cell - 1 & 7]], 2)
            battle.place(hero, cell - 1)
    for monster, values in zip(battle.monsters, monsters):
        if not values:
            continue
        _check(values[1:] + [LANES[values[1] & 7]], 63, 10, values[4], 9999, 7, 1, 9999, 999, 60, 2)
        monster.become(_find(game.breeds, values[0]), values[2], battle.might)
        monster.cell, monster.stats = values[1], values[7:]
        monster.hp, monster.full, monster.fought, monster.ready = values[3:7]
        if not monster.full:
            raise ValueError("damaged save")
    battle.round, battle.turn, battle.result, battle.ward = progress[2:6]
    battle.reached, battle.owed = progress[6:9], progress[9:]
    game.rng.state = state
    game.battle = battle
