"""Saving and resuming, and the data files that owners edit."""

import random
import shutil
from pathlib import Path

import pytest

from games.valor import bot
from games.valor.bots import menus, skirmish
from games.valor.rules import BOARD, PARTY, SKIRMISH, Game
from games.valor.saves.v1 import to_version_2
from host_sim.testing import Player
from lantern.core.pack import pack, unpack
from lantern.core.pad import DOWN, LEFT, A
from tests import kit

FOLDER = Path(bot.__file__).parent
# Round 12 of a campaign's first battle, in version 1.
SAVE = bytes.fromhex(
    "66006c01010c000004010102000000648cb5018ad40e9ccb0983036685e40b9eb7099ff30c98d70b9e920298d70f"
    "63758d7409028c058202820200880689059f02840400028d1f8e6b88358e6b89478947894789477580650c028d04"
    "980184040088069f0285058f0408088a768e6b95098e6b8947894789478947759e76170190029a029a0205880694"
    "048a04880300028d1f894788358e6b89478947894789476960606a97620f019b0198020401169c01056060606060"
    "60"
)


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(FOLDER / "tables", tmp_path / "tables")
    shutil.copy(FOLDER / "game.toml", tmp_path)
    return tmp_path / "tables"


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def drive(player, buttons):
    for held in buttons:
        player.run(1, held)
    return player


def resume(save, version=0, folder=FOLDER):
    """Choose Continue."""
    return Player(Game, 99, save, version, folder).press(A)


def to_board(save):
    player = resume(save)
    return drive(player, menus.read_on(player.game))


def party_of(game):
    return [
        (hero.name(), hero.level, hero.gold, game.goods.name[hero.weapon], list(hero.bag))
        for hero in (game.campaign or game.battle).heroes
    ]


def as_version_2(stage, result=0):
    music, battle = unpack(to_version_2(Player(Game).game, SAVE))
    battle[0], battle[4] = stage, result
    return pack((music, battle))


def test_a_skirmish_resumed_at_any_beat_goes_on_as_if_it_had_not_stopped(table):
    history, beats = [], -1
    for held in skirmish.fight(table.game):
        if table.battle.beats != beats and not table.battle.result:
            beats = table.battle.beats
            if beats % 37 == 1:
                history.append(table.game.save())
        table.run(1, held)
    assert table.battle.round > 16 and len(history) > 3
    for save in history:
        assert resume(save).game.save() == save
        player = to_board(save)
        battle = drive(player, skirmish.fight(player.game)).game.battle
        assert battle.snapshot() == table.battle.snapshot()


def test_a_battle_of_the_campaign_resumed_at_any_tick_ends_the_same():
    player = resume(bot.finale_save()[1]).run(3)
    drive(player, menus.choose(player.game, b"March on"))
    board = drive(player, menus.read_on(player.game)).game.board
    history = []
    for tick, held in enumerate(bot.fight(player.game)):
        if tick % 247 == 90 and not board.result:
            history.append(player.game.save())
        player.run(1, held)
    assert len(history) > 3 and max(map(len, history)) <= 650
    for save in history:
        again = to_board(save)
        twin = again.game.board
        drive(again, bot.fight(again.game))
        assert (twin.snapshot(), twin.slain) == (board.snapshot(), board.slain)


def test_a_walk_that_was_not_settled_is_taken_back_by_a_save():
    player = Player(Game)
    drive(player, menus.new_game(player.game, b"Campaign", b"Normal", (0, 3, 6))).run(30)
    home = player.scene.hero.cell
    assert player.press(LEFT).scene.hero.cell == home - 1
    assert to_board(player.game.save()).run(3).scene.hero.cell == home


def test_a_finished_skirmish_leaves_nothing_to_continue(table):
    table.choose("Concede").pick("Give up").run(5)
    assert b"Continue" not in Player(Game, save=table.saved).scene.menu.items


def test_a_skirmish_and_a_campaign_are_kept_side_by_side():
    player = Player(Game, save=bot.finale_save()[1])
    party = player.game.stored[PARTY]
    drive(player, menus.new_game(player.game, b"Classic", b"Easy", (0, 1, 2)))
    player.choose("Title screen").run(7)
    assert player.scene.name == "title"
    game = Player(Game, save=player.saved).game
    assert (game.stored[PARTY], game.progress()) == (party, "Battle 9 of 9")
    assert resume(player.saved).scene.name == "briefing"


def test_a_released_campaign_goes_on_with_its_party_and_goods():
    game = resume(SAVE, 1).game
    assert (game.scene.name, game.campaign.stage) == ("camp", 0)
    assert party_of(game) == party_of(resume(as_version_2(0), 2).game)
    assert [hero[0] for hero in party_of(game)] == [b"Bram", b"Wren", b"Aldith"]
    assert party_of(game)[0][1:4] == (2, 200, b"Short Sword")


@pytest.mark.parametrize(("stage", "result", "won"), [(2, 0, 1), (3, 1, 5), (4, 2, 5), (6, 1, 8)])
def test_a_campaign_of_version_2_is_as_far_along_and_is_owed_its_relics(stage, result, won):
    player = resume(as_version_2(stage, result), 2)
    assert (player.game.progress(), player.scene.name) == (f"Battle {won + 1} of 9", "camp")
    player.press(A)
    for _ in range(won):
        assert player.run(20).scene.name == "relics"
        player.press(A)
    assert (player.scene.name, sum(map(bool, player.game.campaign.bag))) == ("camp", won)


def test_a_skirmish_of_version_2_goes_on_in_its_round():
    assert resume(as_version_2(0), 2).game.battle.round == 12


@pytest.mark.parametrize("save", [bot.finale_save, skirmish.siege_save])
def test_no_renaming_loses_a_row_or_goes_untold(folder, save):
    whole = resume(save()[1]).game.save()
    held = b"".join(unpack(whole)[3])
    rng = random.Random(1)
    for file in ("heroes.toml", "goods.toml", "relics.toml"):
        text = (folder / file).read_text()
        rows = text.split("\n[")
        names = [row.split("]")[0].strip('"') for row in rows[1:]]
        (folder / file).write_text("\n[".join(rows[:1] + rows[:0:-1]))
        assert resume(whole, folder=folder.parent).game.save() == whole
        used = [name for name in names if name.encode() in held]
        for name in rng.sample(used, min(2, len(used))):
            (folder / file).write_text(text.replace(name, "X" + name[1:]))
            player = resume(whole, folder=folder.parent)
            assert (player.scene.name, player.game.lacking) == ("notice", (name,))
            back = resume(player.game.save()).game
            assert (party_of(back), back.lacking) == (party_of(resume(whole).game), ())
            assert name.encode() in back.save()
        (folder / file).write_text(text)


@pytest.mark.parametrize("part", [PARTY, SKIRMISH, BOARD])
def test_a_damaged_part_is_playable_or_is_refused_and_left_as_it_is(part):
    player = resume((skirmish.siege_save if part == SKIRMISH else bot.finale_save)()[1]).run(3)
    if part == BOARD:
        player.press(*[A] * 3).run(60)
    *head, parts = unpack(player.game.save())
    rng, refused = random.Random(part), 0
    for _ in range(15):
        data = bytearray(parts[part])
        data[rng.randrange(len(data))] = rng.randrange(256)
        save = pack([*head, [data if at == part else parts[at] for at in range(3)]])
        player = resume(save)
        if player.scene.name == "notice" and not player.game.lacking:
            refused += 1
            assert (player.press(A, A).game.stored, player.saved) == (unpack(save)[3], save)
        else:
            assert player.press(*[A] * 4).run(60).scene.name != "title"
    assert refused > 3 or part == BOARD  # a battle that cannot be read begins again


def test_a_damaged_released_save_is_refused_or_opens():
    rng, refused = random.Random(1), 0
    for _ in range(20):
        data = bytearray(SAVE)
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            player = resume(bytes(data), 1)
        except kit.REFUSALS:
            refused += 1
        else:
            assert player.scene.name in ("camp", "notice", "briefing")
    assert refused > 3


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("goods", "price = 250", "price = -5", r"line 6: \[Frost Dart\] price must be a whole"),
        ("goods", "power = 38\n", "", r"line 3: \[Frost Dart\] power is missing"),
        ("goods", '"ice"', '"healing"', "effect of this kind must be one of ice, fire, lightning"),
        ("goods", "mana = 20\n", "", "mana must be given for a spell"),
        ("goods", "Short Sword", "Oak Staff", "Oak Staff"),
        ("goods", '"armour"', '"armor"', "kind must be one of spell, potion, weapon, armour"),
        ("goods", "level =", "hats =", "hats is not one of"),
        ("heroes", "Bram", "Bartholomew", "name must be 1 to 8 letters"),
        ("heroes", '"warrior"', "warrior", "line 4"),
        ("monsters", "first_level = 1", "first_level = 0", "from 1 to 10, not 0"),
        ("monsters", "first_level = 1", "first_level = 4", "last_level is below first_level"),
        ("skills", '"hit"', '"tickle"', "effect must be one of hit, shove"),
        ("skills", '"anyone"', '"self"', "aim is anyone for warp"),
        ("foes", "hp = 4", "hp = 0", r"\[Cinderling\] hp must be"),
        ("relics", '"hp"', '"luck"', "effect must be one of hp"),
        ("battles/1", "#,...,#", "#,..,#", "map must be 6 rows of 7"),
        ("battles/1", "H,H", "H,.", "map must have three H"),
        ("battles/1", "Wisp", "Wasp", "must be one of the foes"),
        ("battles/1", "Wisp", "Ironjaw", "waves cannot bring a large foe"),
    ],
)
def test_a_bad_table_is_named_with_its_cause(folder, name, old, new, message):
    edit(folder / f"{name}.toml", old, new)
    player = Player(Game, folder=folder.parent)
    with pytest.raises(ValueError, match=f"{name}.toml.*{message}"):
        player.press(*[DOWN] * (name == "monsters"), A, A)


def test_files_from_a_windows_editor_read_the_same(folder):
    for file in folder.rglob("*.*"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))

    def read(root):
        player = Player(Game, folder=root).press(*[A] * 5)
        campaign, game = player.game.campaign, player.game
        tables = game.roster, game.goods, game.foes, game.relics, campaign.skills, campaign.place
        return [vars(table) for table in tables], player.scene.dialogue.pages

    assert read(folder.parent) == read(FOLDER)
