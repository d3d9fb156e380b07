"""Set out a battle from its map and the party."""

from __future__ import annotations

from lantern.core.rng import Random

from .board import Board
from .pieces import Kind, Setting, Skill
from .terms import DONE, FIRST, FLOOR, HEROES, PLAN, ROAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .party import Campaign

_HERO = 16  # in a map. The foes follow it
_LOOKS = {  # of the effects that have no sound and picture of their own name
    "whirl": "hit",
    "pierce": "hit",
    "hurl": "shove",
    "gust": "dodge",
    "meteor": "fire",
    "curse": "warp",
    "charge": "shove",
    "hook": "hit",
    "dawn": "level",
    "healing": "drink",
    "mana": "drink",
    "wait": "step",
}


def muster(campaign: Campaign) -> Board:
    """Return the board of the next battle, on which the monsters are about to take aim."""
    table, place = campaign.place, Setting()
    place.stage, place.goal, place.rounds = campaign.stage, table.goal[0], table.rounds[0]
    place.par, place.loot, place.lessons = table.par[0], table.loot[0], table.lessons[0]
    place.boons = {name: campaign.bonus(name) for name in ("shove", "fire", "hurt", "healing")}
    place.kinds = [_hero(campaign, slot) for slot in range(HEROES)]
    known: dict[int, Kind] = {}
    foes = [_foe(campaign, row, known) for row in table.foes[0]]
    place.waves = [[_foe(campaign, row, known) for row in wave] for wave in table.waves[0]]
    place.kinds += [known[row] for row in sorted(known)]

    board = Board(place)
    board.rng = Random(campaign.seed << 14 | campaign.defeats << 4 | campaign.stage)
    board.phase, board.returns = PLAN, campaign.returns
    board.light = min(9, (6, 4, 3)[campaign.difficulty] + campaign.bonus("light"))
    heroes = board.units[:HEROES]
    for index, code in enumerate(table.map[0]):
        cell = FIRST + index // 7 * 8 + index % 7
        if code < _HERO:
            board.terrain[cell] = code
            continue
        if code == _HERO:
            unit = heroes.pop(0)
            unit.become(place.kinds[unit.slot])
            unit.shield = min(1, campaign.bonus("guard"))
        else:
            unit = board.units[HEROES + code - _HERO - 1]
            unit.become(foes[code - _HERO - 1])
        board.terrain[cell] = ROAD if unit.kind.family == "cart" else FLOOR
        unit.state, unit.cell = DONE, cell
        board.fill(unit, unit)
    return board


def _foe(campaign: Campaign, first: int, known: dict[int, Kind]) -> Kind:
    """Return the kind of the row `first`. It and all that it rises as become `known`."""
    foes, row = campaign.foes, first
    while row not in known:
        kind = known[row] = Kind()
        for key in ("name", "picture", "family", "pace", "damage", "shape", "reach", "large"):
            setattr(kind, key, getattr(foes, key)[row])
        kind.is_monster = kind.family != "cart"
        more = (campaign.difficulty - 1) * kind.is_monster * (foes.hp[row] // 8 + 1)
        kind.hp = max(1, min(99, foes.hp[row] + more))
        row = min(row + foes.rises[row], len(foes) - 1)
    for row in sorted(known):
        if foes.rises[row]:
            known[row].rises = known.get(row + 1)
    return known[first]


def _hero(campaign: Campaign, slot: int) -> Kind:
    """Return a hero's figures and skills, with the best good of each effect in its bag."""
    hero, table, kind = campaign.heroes[slot], campaign.skills, Kind()
    rank = hero.goods.rank
    campaign.outfit(hero)
    kind.name, kind.picture = hero.name(), hero.roster.picture[hero.row]
    kind.hp, kind.mana = min(99, campaign.health(hero)), campaign.mana(hero)
    kind.pace = campaign.pace() + rank[campaign.best(hero, "agility")]
    adds = {
        "weapon": campaign.blow(hero, hero.weapon) + rank[campaign.best(hero, "strength")],
        "spell": campaign.magic(hero) + rank[campaign.best(hero, "dexterity")],
    }
    skills = []
    for row in campaign.skills_of(hero):
        good = campaign.best(hero, table.good[row])
        if good or not table.good[row]:
            skill = Skill()
            for key in ("name", "about", "effect", "aim", "reach", "mana", "power"):
                setattr(skill, key, getattr(table, key)[row])
            skill.looks = _LOOKS.get(skill.effect, skill.effect)
            skill.power += rank[good] + adds.get(table.adds[row], 0)
            skill.reach += campaign.bonus("reach") * (skill.reach > 1)
            if hero.goods.kind[good] == "potion":
                skill.potion = 2 * slot + (table.good[row] == "mana")
            skills.append(skill)
    kind.skills = skills
    return kind
