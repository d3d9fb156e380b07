"""Saving and resuming, and the data files that owners edit."""

import random
import shutil
from pathlib import Path

import pytest

from games.valor import bot
from games.valor.rules import Game
from host_sim.testing import Player
from lantern.core.pad import A
from lantern.core.rng import Random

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
    for file in [*FOLDER.glob("*.toml"), FOLDER / "story.txt"]:
        shutil.copy(file, tmp_path)
    return tmp_path


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def start(folder, save=b""):
    game = Game(Random(0), f"{folder}/")
    if save:
        game.load(save, 1)
    return game


def resume(save):
    player = Player(Game, 99, save).press(A, A).run(3)
    assert player.game.screen == "board"
    return player


def test_a_battle_resumed_at_any_beat_goes_on_as_if_it_had_not_stopped(table):
    history = [table.game.save()]
    beats = table.battle.beats
    for held in bot.fight(table.game):
        table.run(1, held)
        if table.battle.beats != beats and not table.battle.result:
            beats = table.battle.beats
            history.append(table.game.save())
    assert table.battle.round > 16
    for save in history[::37]:
        player = resume(save)
        for held in bot.fight(player.game):
            player.run(1, held)
        assert player.game.save() == table.game.save()
    game = start(FOLDER)
    for save in history[::5]:
        game.load(save, 1)
        assert game.save() == save


def test_the_end_of_a_battle_is_saved(table):
    table.game.pause_choice("Concede")
    table.pick("Give up").run(5)
    assert Player(Game, save=table.saved).press(A).game.screen == "result"


def test_a_released_save_opens():
    battle = resume(SAVE).game.battle
    assert (battle.stage, battle.round) == (1, 12)
    assert [hero.name for hero in battle.heroes] == [b"Bram", b"Wren", b"Aldith"]
    assert battle.heroes[0].weapon.name == b"Short Sword"


def test_the_largest_save_is_small():
    assert len(bot.siege_save()[1]) <= 400


def test_a_save_outlives_edits_to_the_tables(folder):
    edit(folder / "heroes.toml", "warriors = [", 'warriors = [["Ulf", 0, 9, 9, 9, 9, 9],')
    edit(folder / "goods.toml", "weapons = [", 'weapons = [["Twig", 1, 5, 15],')
    edit(folder / "monsters.toml", "dragons = [", 'dragons = [["Newt", 0, 1, 1, 9, 9, 9, 9],')
    assert start(folder, SAVE).save() == SAVE
    edit(folder / "goods.toml", "Short Sword", "Long Sword")
    assert start(folder, SAVE).battle.heroes[0].weapon.name == b"none"


def test_a_damaged_save_is_refused_or_playable():
    rng, refused = random.Random(1), 0
    for _ in range(60):
        data = bytearray(SAVE)
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            player = Player(Game, save=bytes(data))
        except ValueError:
            refused += 1
        else:
            assert player.press(A, A).run(60).game.screen in ("board", "wave", "result", "briefing")
    assert refused > 10


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("goods", "1, 120, 22", "1, -5, 22", "weapons, row 1: price must be a whole number"),
        ("goods", "1, 120, 22", "1, 120", r"weapons, row 1: expected \[name, level, price, power"),
        ("goods", '"ice"', '"mud"', "spells, row 1: effect must be one of ice, fire, lightning"),
        ("goods", "Short Sword", "Oak Staff", "row 2: .* Oak Staff .* rename it"),
        ("goods", "armour =", "armor =", "expected armour ="),
        ("goods", "armour =", "hats = []\narmour =", "hats is none of"),
        ("heroes", "Bram", "Bartholomew", "warriors, row 1: the name must be 1 to 8"),
        ("heroes", '"Bram"', "Bram", "line 3"),
        ("monsters", "0, 1, 3,", "0, 3, 1,", "Cinderling's last level is below its first"),
    ],
)
def test_a_bad_table_is_named_with_its_cause(folder, name, old, new, message):
    edit(folder / f"{name}.toml", old, new)
    with pytest.raises(ValueError, match=f"{name}.toml.*{message}"):
        start(folder)


def test_files_from_a_windows_editor_read_the_same(folder):
    for file in folder.iterdir():
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))

    def read(game):
        game.module("story").tell(game, "welcome", "", "welcome")
        return game.roster(), game.breeds, [vars(good) for good in game.goods], game.tale.pages

    assert read(start(folder)) == read(start(FOLDER))
