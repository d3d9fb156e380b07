"""The rules of the campaign's board, by buttons. A place on it is (column, row)."""

import pytest

from games.valor.model.campaign import terms
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

BRAM, YSOLDE, KORRIN, WREN, OSRIC, NIM, ALDITH, TOBIAH, SEFA = range(9)


def led_by(hero):
    return (hero, *[other for other in range(3) if other != hero][:2])


def test_each_family_marks_its_own_cells(field):
    board = field(".d..b.. ....... .0.w... ....... 1")
    assert board.marked() == {(1, 1), (1, 2), (1, 3), (4, 1), (2, 2), (4, 2)}


def test_a_wall_stops_a_breath(field):
    assert field("d . # 0").marked() == {(0, 1)}


def test_the_marks_come_true_and_the_forecast_foretold_it(field):
    board = field("d.d 0.b L.L")
    trial = board.aim("Wait").scene.trial
    foretold = [unit.hp for unit in trial.units if unit.state], trial.light
    board.run(1, A).settle()
    assert ([unit.hp for unit in board.board.units if unit.state], board.board.light) == foretold
    assert (board.heroes[0].hp, board.foes[2].hp, board.board.light) == (3, 3, 1)


@pytest.mark.parametrize(("walk", "hp"), [((1, 2), 5), ((0, 1), 3), ((1, 0), 3)])
def test_a_shell_blocks_only_from_the_front(field, walk, hp):
    board = field(". 0b").aim("Strike", (1, 1), walk)
    assert board.scene.is_blocked == (hp == 5)
    assert board.run(1, A).foes[0].hp == hp


def test_a_spirit_changes_lane_when_struck_and_in_each_round(field):
    board = field(".w .0 . . . 1")
    wisp = board.do("Strike", (1, 0)).foes[0]
    assert (board.where(wisp), board.settle().marked()) == ((2, 0), {(1, 0), (3, 0)})
    assert board.where(board.do("Wait").settle().foes[0])[0] != 2


def test_a_pushed_monster_takes_its_marks_along_and_may_slay_its_friend(field):
    board = field("0d ...w")
    board.foes[1].hp = 2
    assert (3, 1) in board.aim("Shove", (1, 0)).marked()
    assert board.run(1, A).settle().where(board.foes[1]) is None
    assert "crossfire" in board.medals


@pytest.mark.parametrize(
    ("rows", "hps", "place"),
    [("0d~", [0], (2, 0)), ("0w~~", [2], (3, 0)), ("0d#", [2], (1, 0)), ("0db", [2, 4], (1, 0))],
)
def test_a_push_drowns_what_walks_and_hurts_on_a_collision(field, rows, hps, place):
    board = field(rows).do("Shove", (1, 0))
    assert ([foe.hp for foe in board.foes], board.where(board.foes[0])) == (hps, place)


def test_a_sorcerer_swaps_and_a_paladin_shields_a_lamp(field):
    board = field("d.d .... L.0.1", (WREN, ALDITH, BRAM)).do("Swap", (2, 0))
    assert (board.where(board.heroes[0]), board.where(board.foes[1])) == ((2, 0), (2, 2))
    board.settle().do("Guard", (0, 2), (3, 2)).settle()
    assert (board.board.light, board.heroes[1].shield) == (4, 1)


@pytest.mark.parametrize(
    ("hero", "skill", "rows", "target", "after"),
    [
        (BRAM, "Whirl", ". .d0d", None, [((0, 1), 2), ((4, 1), 2)]),
        (YSOLDE, "Pierce", "d d b 0", (0, 2), [((0, 0), 1), ((0, 1), 1), ((0, 2), 2)]),
        (KORRIN, "Hurl", ".0d", (2, 0), [((0, 0), 2)]),
        (WREN, "Gust", "0.dd", (2, 0), [((3, 0), 2), ((4, 0), 2)]),
        (OSRIC, "Meteor", "0.dd", (2, 0), [((2, 0), 1), ((4, 0), 4)]),
        (ALDITH, "Charge", "0...d", (4, 0), [((5, 0), 2)]),
        (TOBIAH, "Hook", "0...d", (4, 0), [((1, 0), 2)]),
        (SEFA, "Dawn", "0.dd", None, [((2, 0), 2), ((3, 0), 4)]),
    ],
)
def test_each_hero_has_a_skill_of_its_own(field, hero, skill, rows, target, after):
    board = field(rows, led_by(hero)).do(skill, target)
    assert [(board.where(foe), foe.hp) for foe in board.foes] == after
    assert board.heroes[0].mana < board.heroes[0].kind.mana


def test_a_hex_turns_a_breath(field):
    board = field("...d . ...0", led_by(NIM)).aim("Hex", (3, 0))
    assert board.marked() == {(0, 0), (1, 0), (2, 0)}


def test_ice_stops_a_blow_and_bridges_water(field):
    board = field("d~ 0", led_by(WREN), goods=["Frost Dart"]).do("Ice", (0, 0)).settle()
    assert (board.heroes[0].hp, board.board.terrain[board.cell(1, 0)]) == (3, terms.ICE)


def test_fire_burns_on_where_it_fell_but_not_a_dragon(field):
    board = field("0.bb ..d", led_by(WREN), goods=["Ember"])
    board.foes[0].facing = 0
    board.do("Fire", (2, 0)).settle()
    assert [foe.hp for foe in board.foes] == [1, 4, 4]
    assert board.board.terrain.count(terms.EMBERS) == 4


def test_lightning_leaps_through_all_who_touch_but_the_caster(field):
    board = field("0b.b.b ..b .1", (WREN, BRAM, ALDITH), goods=["Spark"]).do("Bolt", (1, 0))
    assert [unit.hp for unit in board.foes + board.heroes[:2]] == [2, 2, 5, 2, 3, 2]


@pytest.mark.parametrize(("rows", "furthest"), [("0 . . b", 3), ("0 . . . b", 5)])
def test_a_hero_walks_further_with_no_monster_near(field, rows, furthest):
    board = field(rows).press(*[RIGHT] * 6)
    assert board.where(board.heroes[0]) == (furthest, 0)
    assert (board.press(A).events[-1], board.scene.refusal) == ("deny", b"Too far")


def test_b_takes_back_a_walk_and_then_picks_the_next_hero(field):
    board = field("0..1 . 2").press(DOWN, A, B, B)
    assert (board.where(board.heroes[0]), board.scene.hero.slot) == ((0, 0), 0)
    assert [board.press(B).scene.hero.slot for _ in range(3)] == [1, 2, 0]
    assert board.press(UP, LEFT, DOWN, DOWN, A).scene.hero.slot == 2


def test_the_menu_has_only_what_can_be_done_and_a_on_a_monster_aims_at_it(field):
    board = field("d.0.d", goods=["Tonic"]).press(A)
    names = [skill.name for skill in board.scene.options[: board.scene.count]]
    assert (names, board.scene.index) == ([b"Whirl", b"Wait"], 1)
    assert board.press(B, RIGHT, RIGHT, A, A).foes[1].hp == 2


def test_a_potion_is_drunk_once_a_battle(field):
    board = field("0", goods=["Tonic", "Tonic"])
    board.heroes[0].hp = 2
    assert board.do("Heal").settle().heroes[0].hp == 5
    board.heroes[0].hp = 2
    assert b"Heal" not in [s.name for s in board.press(A).scene.options[: board.scene.count]]


def test_standing_on_a_crack_shuts_it_at_the_cost_of_a_blow(field):
    board = field("0 . . d..d")
    for foe, place in zip(board.foes, ((1, 0), (5, 0))):
        board.board.fill(foe, None)
        foe.state, foe.cell = terms.COMING, board.cell(*place)
    board.do("Wait", walk=(1, 0)).settle()
    assert (board.heroes[0].hp, [foe.state for foe in board.foes]) == (3, [0, terms.READY])


@pytest.mark.parametrize("returns", [0, 1])
def test_the_fallen_return_only_while_the_party_has_returns(field, returns):
    board = field("d 0.....1")
    board.heroes[0].hp, board.board.returns = 1, returns
    board.do("Wait").settle().do("Wait").settle()
    assert (board.heroes[0].hp, board.board.returns, board.board.fallen) == (3 * returns, 0, 1)


def test_a_boss_is_not_moved_and_rises_once_changed(field):
    board = field("0I. ... 1", (BRAM, YSOLDE, WREN), goal="slay")
    boss = board.foes[0]
    boss.hp = 1
    board.do("Shove", (1, 0)).settle()
    assert (board.where(boss), boss.kind.name, board.marked()) == ((1, 0), b"Mad Ironjaw", set())
    boss.hp = 1
    assert board.do("Strike", (1, 1), (0, 1)).settle().board.result == terms.VICTORY


@pytest.mark.parametrize(
    ("goal", "rows", "rounds", "result"),
    [
        ("hold", "0", 1, terms.VICTORY),
        ("break", "G0", 2, terms.VICTORY),
        ("break", "G0.S", 1, terms.LATE),
        ("escort", ".0 CG", 2, terms.VICTORY),
        ("escort", ".0 C.G", 1, terms.LATE),
        ("hold", ".0.dddd ...LLLL", 1, terms.DARK),
    ],
)
def test_each_goal_has_its_own_end(field, goal, rows, rounds, result):
    board = field(rows, goal=goal)
    board.board.place.rounds = rounds
    assert board.do("Wait", walk=(0, 0)).settle().board.result == result


@pytest.mark.parametrize(
    ("relic", "rows", "skill", "foe", "hero"),
    [
        ("Whetstone", "0b", "Strike", 2, 5),
        ("Ram Horn", "0b#", "Shove", 1, 5),
        ("Oak Heart", "b 0", "Wait", 5, 6),
        ("Aegis", "b 0", "Wait", 5, 5),
        ("Briar", "b 0", "Wait", 3, 3),
    ],
)
def test_relics_tell_on_the_board(field, relic, rows, skill, foe, hero):
    board = field(rows, relics=[relic]).do(skill, None if skill == "Wait" else (1, 0)).settle()
    assert (board.foes[0].hp, board.heroes[0].hp) == (foe, hero)


def test_any_button_hurries_a_beat(field):
    board = field("0d").do("Strike", (1, 0))
    assert board.run(1).scene.timer > 10 and board.run(1, DOWN).scene.timer == 0
