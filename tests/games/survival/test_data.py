import tarfile

import pytest

from games.survival.bot import fruit_and_sleep
from games.survival.rules import Game
from host_sim.paths import FIRMWARE
from host_sim.testing import Player
from lantern.core.pad import A


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("items.toml", "food = 7", 'food = "7"', r"line 6: \[blackberries\] food must be a whole"),
        ("items.toml", "food = 7", "fod = 7", r"\[blackberries\] fod is not one of crushing, "),
        ("items.toml", "icon = 2\n", "", r"\[orange\] icon is missing"),
        ("items.toml", "icon = 2\n", "icon = 31\n", "icon must be a tile of .* 0 to 30, not 31"),
        ("items.toml", "weight = 0.2", "weight = -1", "weight must be a number from 0 to 25"),
        ("items.toml", "weight = 0.2", "weight = 0,2", "line 13: expected the end of the line"),
        ("items.toml", '"tree"', '"bramble"', "another item already grows there"),
        ("items.toml", "[water]", "[juice]", r"needs a table \[water\]"),
        ("items.toml", "[skewer]", "[mushroom_skewer]", "name must be 1 to 12 letters"),
        ("creatures.toml", "[100, 200]", "[100]", r"\[dot\] hunger must be a list of 2"),
        ("creatures.toml", "[100, 200]", "[100, 0]", "from 1 to 3600, not 0"),
        ("creatures.toml", "[100, 200]", "[100, 4]", "hunger must be .* 5 to 3600 seconds"),
        ("creatures.toml", "[100, 200]", "[251, 9]", "hunger must be 1 to 250 points"),
        ("creatures.toml", "[dot]", "[dash]", "needs the picture art/dash.bmp"),
        ("creatures.toml", "carry = 5.0", "", "give a contestant carry, or an animal home"),
        ("creatures.toml", "count = 3", "count = 12", "more than 12 animals"),
        (
            "recipes.toml",
            '"stone"',
            '"flint"',
            r"\[spear\] needs must be one of .* not 'flint'",
        ),
        ("recipes.toml", '["stick", "stone"]', "[]", "needs must be a list of 1 to 20"),
        ("recipes.toml", '"stone"', '"stone", "vine", "water"', "at most 3 different items"),
        ("recipes.toml", "[spear]", "[axe]", r"\[axe\] must be one of the items"),
        ("items.toml", 'stack = 1\nuse = "sip"', 'use = "sip"', r"\[canteen\] stack must be 1"),
        ("items.toml", "gives = 3", "gives = 3\nstack = 2", "gives is more than stack"),
        ("rivals.toml", '"hydration"', '"fear"', r"\[Gavin\] weakness must be one of"),
        ("episodes.toml", '"gather"', '"sing"', r"\[harvest\] deed must be one of"),
        ("recipes.toml", "fire = true", "fire = 1", "fire must be true or false"),
    ],
)
def test_a_mistake_is_named(castaway, edited, file, old, new, message):
    with pytest.raises(ValueError, match=f"{file}.*{message}"):
        castaway(folder=edited(file, old, new))


def test_files_saved_on_windows_read_the_same(castaway, edited):
    folder = edited("items.toml", "", "")
    for path in folder.glob("tables/*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    windows, plain = castaway(folder=folder), castaway()
    assert windows.hear() == plain.hear() != ""
    assert windows.quiet().run(300).game.save() == plain.quiet().run(300).game.save()


def test_a_new_item_and_recipe_need_no_code(castaway, edited):
    edited("items.toml", "[water]", "[jam]\nicon = 1\nfood = 30\n\n[water]")
    folder = edited("recipes.toml", "[spear]", '[jam]\nneeds = ["blackberries"]\n\n[spear]')
    player = castaway(folder=folder).alone().give("Blackberries").open(1).press(A)
    assert player.count("Jam") == 1


def test_a_table_may_reach_each_limit(castaway, edited):
    edited("creatures.toml", "[100, 200]", "[250, 5]")
    game = castaway(folder=edited("recipes.toml", '"stone"', '"stone", "vine"')).game
    assert (game.kinds.points[1][0], len(game.items.needs.split(b"\0")[0])) == (250, 3)


@pytest.mark.parametrize("file", ["items.toml", "creatures.toml", "recipes.toml"])
def test_a_table_of_the_first_release_still_plays(edited, file):
    with tarfile.open(FIRMWARE / "tests/released/drive.tar.xz") as drive:
        text = drive.extractfile(f"./games/survival/{file}").read().decode()
    folder = edited(file, "", "")
    (folder / "tables" / file).write_text(text.replace("[canteen]", "[canteen]\nstack = 1"))
    player = Player(Game, folder=folder)
    player.play(fruit_and_sleep, 6000)
    assert player.game.run.day == 2
