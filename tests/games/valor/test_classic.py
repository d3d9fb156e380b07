"""The rules of Classic's board, by buttons."""

from collections import Counter

import pytest

from games.valor.model.units import wound
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.words import encode
from tests import kit


def test_a_battle_starts_with_one_of_each_in_every_lane(table):
    assert [hero.cell for hero in table.battle.heroes] == [56, 59, 62]
    assert (table.cells(), table.battle.round) == ([1, 4, 7], 1)
    assert "Market" in table.log


def test_terrain_is_two_fifths_plain(table):
    counts = Counter()
    for _ in range(100):
        table.battle.begin(table.battle.heroes, 1)
        counts.update(table.battle.terrain[8:56])
    assert [round(counts[kind] / 480) for kind in range(4)] == [2, 2, 2, 4]


@pytest.mark.parametrize("stat", range(3))
def test_a_bonus_lasts_only_while_the_hero_stands_there(table, stat):
    hero = table.battle.hero()
    base = list(hero.stats)
    table.battle.terrain[48] = stat
    table.press(UP).settle().wait(2)
    assert [hero.bonus(s) for s in range(3)] == [base[s] // 10 * (s == stat) for s in range(3)]
    table.press(UP)
    assert (hero.stats, hero.bonus(stat)) == (base, 0)


@pytest.mark.parametrize(
    ("cell", "monsters", "ward", "button", "reason"),
    [
        (56, (), 8, LEFT, "edge"),
        (56, (), 8, DOWN, "edge"),
        (57, (), 8, RIGHT, "impassable"),
        (32, (33,), 8, UP, "cannot pass"),
        (8, (), 1, UP, "ward"),
        (8, (1,), 0, UP, "Clear this lane"),
        (51, (), 8, DOWN, "Another hero"),
    ],
)
def test_an_illegal_move_costs_nothing_and_says_why(table, cell, monsters, ward, button, reason):
    table.monsters(*monsters)
    table.battle.ward = ward
    hero = table.hero(0, cell)
    table.press(button)
    assert (hero.cell, table.battle.turn, table.events[-1]) == (cell, 0, "deny")
    assert reason in table.log


def test_the_menu_has_only_what_can_be_done_with_the_damage_to_expect(table):
    assert table.offered() == ["Market", "March", "Teleport", "Wait", "Team", "Look"]
    monster = table.monsters(24, defence=25)
    table.hero(0, 32)
    table.give(0, "Ember", "Tonic")
    assert table.offered() == [
        "Spell",
        "Attack",
        "Teleport",
        "Recall",
        "Wait",
        "Team",
        "Bag",
        "Look",
    ]
    spell, blow = table.press(A).game.scene.menu.notes[:2]
    table.pick("Attack").settle().wait(2).act("Spell", "Ember").press(A)
    assert (monster.hp, blow < spell) == (500 - blow - spell, True)


@pytest.mark.parametrize(("monster", "end"), [(1, 32), (17, 32), (25, 40), (33, None)])
def test_a_march_is_up_to_three_cells_and_stops_short_of_a_monster(table, monster, end):
    table.monsters(monster)
    if end:
        assert (table.act("March").battle.heroes[0].cell, table.battle.turn) == (end, 1)
    else:
        assert "March" not in table.offered()


def test_a_hero_may_share_a_cell_with_a_monster_and_strike_it(table):
    monster, hero = table.monsters(24), table.hero(0, 32)
    table.press(UP).settle().wait(2).act("Attack")
    assert hero.cell == monster.cell == 24
    assert monster.hp < 500


def test_the_likely_action_comes_first(table):
    assert table.press(A).game.scene.menu.items[0] == encode("`Market`")
    table.press(B).hero(0, 32)
    assert table.press(A).game.scene.menu.items[0] == b"March"
    table.press(B).hero(0, 24)
    assert table.press(A).game.scene.menu.items[0] == b"Wait"
    table.press(B).monsters(25)
    assert table.press(A).game.scene.menu.items[0] == b"Attack"
    table.press(B).give(0, "Ember")
    assert table.press(A).game.scene.menu.items[0] == b"Spell"


def test_the_player_picks_the_target_and_the_forecast_holds(table):
    far = table.monsters(24, 33, 16, defence=25)
    hero = table.hero(0, 32)
    damage = hero.stats[0] * 14 // 100 * 100 // 125
    table.act("Attack")
    assert table.battle.target == 33
    assert table.press(LEFT, LEFT, LEFT).battle.target == 24  # 16 is out of range
    assert f"{damage} damage, 100% hit" in table.log
    table.press(A)
    assert (far.hp, table.battle.monsters[1].hp) == (500 - damage, 500)


def test_a_hit_always_wounds_and_dodging_is_capped(table):
    hero = table.battle.hero()
    hero.stats[2] = 999
    assert (wound(1, 999), wound(100, 100), hero.dodge()) == (1, 50, 40)


@pytest.mark.parametrize(("name", "stat"), [("Frost Dart", 0), ("Ember", 1), ("Spark", 2)])
def test_a_spell_costs_mana_and_cuts_its_stat(table, name, stat):
    monster = table.monsters(24, damage=50, defence=30, dodge=10)
    table.hero(0, 32)
    hero = table.give(0, name)
    table.act("Spell", name).press(A)
    expected = [50, 30, 10]
    expected[stat] = expected[stat] * 9 // 10
    assert (monster.stats, hero.mana) == (expected, hero.full_mana - 20)
    power = table.game.goods.power[hero.bag[0]]
    assert monster.hp == 500 - hero.stats[1] * power // 100 * 100 // 130
    hero.mana = 19
    assert "Spell" not in table.settle().wait(2).offered()


def test_a_monster_attacks_in_range_and_otherwise_advances(table):
    table.monsters(24, 27, damage=20)
    hero = table.hero(0, 33)
    hero.stats[2] = 1
    hero.equip(table.give(0, "Leather Coat").bag[0])
    table.wait(3)
    assert (table.cells(), hero.hp) == ([24, 35], 100 - 16)


def test_only_those_who_fought_are_rewarded(table):
    table.monsters(24, hp=1)
    first, second = table.hero(0, 32), table.hero(1, 33)
    first.hp, first.mana, first.level, first.full = 50, 0, 3, 300
    gold = first.gold, second.gold
    table.act("Attack").settle()
    assert (first.gold, second.gold) == (gold[0] + 300, gold[1])
    assert (first.experience, first.hp, first.mana) == (15, 80, first.full_mana // 10)
    assert (second.experience, table.cells(), table.battle.ward) == (0, [], 8)


@pytest.mark.parametrize(("place", "gains"), [(0, [10, 5, 10]), (3, [5, 10, 10]), (6, [10, 10, 5])])
def test_the_second_fight_brings_a_level(new_table, place, gains):
    table = new_table(party=(place, 1, 2))
    hero = table.hero(0, 32)
    hero.stats[:], hero.full_mana = [100, 100, 100], 100
    for level in (1, 2):
        table.monsters(24, hp=1)
        table.act("Attack").settle().wait(2)
        assert hero.level == level
    assert hero.stats == [100 + gain for gain in gains]
    assert (hero.full, hero.full_mana, hero.experience) == (200, 110, 0)


def test_ten_is_the_last_level(table):
    hero = table.hero(0, 32)
    hero.level = 10
    for _ in range(3):
        table.monsters(24, hp=1)
        table.act("Attack").settle().wait(2)
    assert (hero.level, table.battle.ward) == (10, 6)


@pytest.mark.parametrize(("others", "cell"), [((59, 62), 56), ((56, 62), 57), ((56, 57), -1)])
def test_the_fallen_return_where_there_is_room(table, others, cell):
    monster = table.monsters(24, damage=999)
    hero = table.hero(0, 32)
    hero.stats[2] = 1
    table.hero(1, others[0])
    table.hero(2, others[1])
    table.wait(3)
    assert (hero.cell, any(monster.fought), table.battle.round) == (cell, False, 2)
    if cell >= 0:
        assert (hero.hp, hero.mana) == (50, hero.full_mana // 2)


@pytest.mark.parametrize(
    ("blockers", "cells"), [((), [1, 4, 7]), ((1,), [0, 1, 4, 7]), ((0, 1), [0, 1, 4, 7])]
)
def test_a_wave_comes_after_eight_rounds_and_saves(table, blockers, cells):
    table.monsters(*blockers, damage=1)
    table.hero(0, 8).level = 4
    table.wait(23)
    saved = table.saved
    assert table.cells() == sorted(blockers)
    table.wait(1)
    assert (table.cells(), table.battle.owed[0]) == (cells, len(blockers) // 2)
    assert (table.battle.monster_at(4).level, table.saved != saved) == (2, True)


def test_a_teleport_stays_behind_the_front(table):
    table.monsters(44)
    table.battle.reached[:] = 2, 2, 5
    table.act("Teleport")
    seen = {table.press(RIGHT).battle.target for _ in range(20)}
    assert seen == {43, 51, 52, 60, 46, 47, 54, 55, 63}
    assert {table.press(UP).battle.target for _ in range(20)} == seen
    cell = table.battle.target
    assert table.press(A).battle.heroes[0].cell == cell


@pytest.mark.parametrize(("others", "cell"), [((59, 62), 56), ((56, 62), 57), ((56, 57), 35)])
def test_recall_goes_to_the_heros_own_nexus(table, others, cell):
    hero = table.hero(0, 35)
    table.hero(1, others[0])
    table.hero(2, others[1])
    if cell == 35:
        assert "Recall" not in table.offered()
    else:
        table.act("Recall")
    assert hero.cell == cell


def test_stepping_on_their_nexus_wins(table):
    table.monsters(4)
    table.hero(0, 8)
    table.battle.ward = 0
    assert table.press(UP).settle().game.outcome == "won"


def test_a_monster_on_our_nexus_loses(table):
    table.monsters(48)
    table.hero(0, 60)
    assert (table.wait(3).game.outcome, table.log) == ("lost", "Your nexus fell in round 1")


def test_three_heroes_down_loses(table):
    table.monsters(48, 51, 54, damage=999)
    for hero in table.battle.heroes:
        hero.stats[2] = 1
    assert (table.wait(3).game.outcome, table.log) == ("lost", "All three fell in round 1")


def test_conceding_asks_first(table):
    table.choose("Concede")
    assert table.pick("Fight on").run(5).game.outcome == "playing"
    table.choose("Concede")
    assert table.pick("Give up").run(5).game.outcome == "lost"


def test_a_teleport_never_stays_in_the_heros_lane(table):
    table.monsters()
    table.battle.reached[:] = 6, 6, 6
    for start, lane in ((56, 0), (49, 0), (51, 1), (52, 1), (54, 2), (55, 2)):
        table.hero(0, start)
        table.act("Teleport")
        lanes = {table.press(RIGHT).battle.target % 8 // 3 for _ in range(12)}
        assert lanes == {0, 1, 2} - {lane}
        while table.game.scene.name != "battle":
            table.press(B)


def test_a_monster_can_fall_in_the_first_cell(table):
    table.monsters(0, hp=1)
    table.hero(0, 8)
    assert (table.act("Attack").settle().cells(), table.battle.ward) == ([], 8)


def test_a_cave_adds_to_the_chance_of_a_dodge(table):
    hero = table.battle.hero()
    hero.stats[2], table.battle.terrain[48] = 160, 2
    assert hero.dodge() == 20
    assert table.press(UP).settle().battle.heroes[0].dodge() == 22


@pytest.mark.parametrize(("before", "after"), [(4, 4), (5, 4), (14, 13), (15, 13)])
def test_a_spells_tenth_is_rounded_to_the_nearest(table, before, after):
    monster = table.monsters(24, damage=before)
    table.hero(0, 32)
    table.give(0, "Frost Dart")
    table.act("Spell", "Frost Dart").press(A)
    assert monster.stats[0] == after


def test_the_first_wave_to_follow_is_called_the_second(table):
    table.monsters()
    table.wait(23).act("Wait")
    for _ in kit.until(lambda: "Wave" in table.log, 200):
        table.run(1)
    assert table.log == "Wave 2 is here!"


def test_a_monster_with_no_dodge_never_dodges(table, monkeypatch):
    monster = table.monsters(24, dodge=0)
    table.hero(0, 32)
    monkeypatch.setattr(table.game.rng, "below", lambda limit: 0)
    assert table.act("Attack").settle() and monster.hp < 500
