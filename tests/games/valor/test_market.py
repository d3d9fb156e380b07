"""Buying, selling and using goods."""

import pytest

from lantern.core.pad import DOWN, A, B


def test_buying_and_selling_are_free_and_pay_half(table):
    hero = table.battle.hero()
    gold = hero.gold
    table.act("Market", "Weapons", "Short Sword")
    assert (hero.gold, table.named(hero.weapon)) == (gold - 250, b"Short Sword")
    table.press(B).pick("Sell")
    assert table.game.scene.menu.notes == [125]
    table.press(A, A, B, B)
    assert (hero.gold, table.named(hero.weapon)) == (gold - 125, b"")
    assert (table.game.scene.name, table.battle.turn) == ("battle", 0)


def test_after_a_sale_the_cursor_stays_where_it_was(table):
    hero = table.give(0, "Short Sword", "Tonic", "Tonic", "Tonic")
    table.act("Market", "Sell", "Tonic").press(DOWN, A, A)
    assert [table.named(good) for good in hero.bag if good] == [b"Short Sword"]


@pytest.mark.parametrize(
    ("gold", "bag", "name", "reason"),
    [
        (249, [], "Short Sword", "Not enough gold"),
        (9999, [], "War Axe", "higher level"),
        (9999, ["Oak Staff"], "Oak Staff", "already"),
        (9999, ["Tonic"] * 8, "Oak Staff", "bag is full"),
    ],
)
def test_a_refused_purchase_says_why(table, gold, bag, name, reason):
    hero = table.give(0, *bag)
    hero.gold = gold
    table.act("Market", "Weapons", name)
    assert hero.gold == gold
    assert reason in table.log


def test_a_stall_marks_what_is_locked_or_owned_and_compares_with_what_is_worn(table):
    menu = table.act("Market", "Weapons", "Oak Staff").game.scene.menu
    assert list(zip(menu.items, menu.notes))[:3] == [
        (b"Oak Staff", b"have"),
        (b"Short Sword", 250),
        (b"x Boar Spear", b"Lv2"),
    ]
    assert table.press(DOWN).log == "Lv1  Blow 49 (now 33)"
    assert table.press(B).pick("Spells").log == "34 (now 0) 20MP cuts damage"


def test_the_market_is_only_on_the_nexus(table):
    table.hero(0, 48)
    assert "Market" not in table.offered()


def test_changing_gear_takes_the_turn(table):
    hero = table.give(0, "Oak Staff", "School Robe")
    table.act("Weapon", "Oak Staff").settle()
    assert (table.named(hero.weapon), table.battle.turn) == (b"Oak Staff", 1)
    table.wait(2).act("Armour", "School Robe").settle()
    assert (table.named(hero.armour), table.battle.turn) == (b"School Robe", 1)


def test_a_potion_works_once_and_is_not_wasted(table):
    table.monsters()
    hero = table.give(0, "Tonic", "Blue Tea", "Ox Broth")
    assert "Already full" in table.act("Potion", "Tonic").log
    table.press(B, B)
    hero.hp, hero.mana, strength = 10, 0, hero.stats[0]
    for name in ("Tonic", "Blue Tea", "Ox Broth"):
        table.act("Potion", name).settle().wait(2)
    assert (hero.hp, hero.mana, hero.stats[0]) == (80, hero.full_mana, strength + 10)
    assert not any(hero.bag)


def test_every_hero_can_afford_a_first_weapon_or_spell(table):
    game = table.game
    dearest = max(price for price, level in zip(game.goods.price, game.goods.level) if level == 1)
    assert len(game.goods) >= 24
    assert [gold >= dearest for gold in game.roster.gold] == [True] * 9
