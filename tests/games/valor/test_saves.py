"""Saving and resuming, and the data files that owners edit."""

import random
import shutil
from pathlib import Path

import pytest

from games.valor import bot
from games.valor.rules import Game
from games.valor.scenes.tale import Tale
from host_sim.testing import Player
from lantern.core.pad import A
from lantern.core.rng import Random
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
    return tmp_path / "tables"


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def start(folder, save=b"", version=1):
    game = Game(Random(0), f"{folder.parent}/")
    if save:
        game.load(save, version)
    return game


def resume(save, version=2):
    player = Player(Game, 99, save, version).press(A, A).run(3)
    assert player.game.scene.name == "battle"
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
    game = start(FOLDER / "tables")
    for save in history[::5]:
        game.load(save, 2)
        assert game.save() == save


def test_the_end_of_a_battle_is_saved(table):
    table.choose("Concede")
    table.pick("Give up").run(5)
    assert Player(Game, save=table.saved).press(A).game.scene.name == "result"


def test_a_released_save_opens():
    battle = resume(SAVE, 1).game.battle
    assert (battle.stage, battle.round) == (1, 12)
    assert [hero.name() for hero in battle.heroes] == [b"Bram", b"Wren", b"Aldith"]
    assert battle.game.goods.name[battle.heroes[0].weapon] == b"Short Sword"


def test_the_largest_save_is_small():
    assert len(bot.siege_save()[1]) <= 700


def test_a_save_outlives_edits_to_the_tables(folder):
    saved = start(folder, SAVE).save()
    for file in ("heroes.toml", "goods.toml", "monsters.toml"):
        rows = (folder / file).read_text().split("\n[")
        rows.insert(2, "Extra]" + rows[-1].split("]", 1)[1])
        (folder / file).write_text("\n[".join(rows))
    assert start(folder, SAVE).save() == start(folder, saved, 2).save() == saved
    edit(folder / "goods.toml", "Short Sword", "Long Sword")
    for game in (start(folder, SAVE), start(folder, saved, 2)):
        assert (game.battle.heroes[0].weapon, game.lacking) == (0, ("Short Sword",))
        assert start(FOLDER / "tables", game.save(), 2).save() == saved


@pytest.mark.parametrize("version", [1, 2])
def test_a_damaged_save_is_refused_or_playable(version):
    whole = SAVE if version == 1 else start(FOLDER / "tables", SAVE).save()
    rng, refused = random.Random(1), 0
    for _ in range(60):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            player = Player(Game, save=bytes(data), version=version)
        except kit.REFUSALS:
            refused += 1
        else:
            assert player.press(A, A).run(60).game.scene.name in (
                "battle",
                "wave",
                "result",
                "briefing",
            )
    assert refused > 10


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
        pages = Tale(game, "welcome", "", "lesson").dialogue.pages
        return vars(game.roster), vars(game.breeds), vars(game.goods), pages

    assert read(start(folder)) == read(start(FOLDER / "tables"))
