import pytest

from games.survival.rules import Game
from lantern.core.pad import A
from lantern.core.rng import Random


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("items.toml", "food = 7", 'food = "7"', r"line 3: \[blackberries\] food must be a whole"),
        ("items.toml", "food = 7", "fod = 7", r"\[blackberries\] fod is not one of crushing, "),
        ("items.toml", "icon = 2\n", "", r"\[orange\] icon is missing"),
        ("items.toml", "icon = 2\n", "icon = 23\n", "items.bmp has no tile 23"),
        ("items.toml", "weight = 0.2", "weight = -1", "weight must be kilograms from 0 to 25"),
        ("items.toml", "weight = 0.2", "weight = 0,2", "line 13: expected the end of the line"),
        ("items.toml", '"tree"', '"bramble"', "another item already grows there"),
        ("items.toml", "[water]", "[juice]", r"needs a table \[water\]"),
        ("items.toml", "[skewer]", "[mushroom_skewer]", "1-12 small letters"),
        ("creatures.toml", "[100, 200]", "[100]", r"\[dot\] hunger must be a list of 2"),
        ("creatures.toml", "[100, 200]", "[100, 0]", "from 5 to 3600, not 0"),
        ("creatures.toml", "[dot]", "[dash]", "needs the picture dash.bmp"),
        ("creatures.toml", "carry = 5.0", "", "give a contestant carry, or an animal home"),
        ("creatures.toml", "count = 5", "count = 9", "at most 12 animals"),
        ("recipes.toml", '"stone"', '"flint"', r"\[spear\] flint is not in items.toml"),
        ("recipes.toml", '["stick", "stone"]', "[]", "1 to 3 different items"),
        ("recipes.toml", "fire = true", "fire = 1", "fire must be true or false"),
    ],
)
def test_a_mistake_is_named(edited, file, old, new, message):
    with pytest.raises(ValueError, match=f"{file}.*{message}"):
        Game(Random(0), f"{edited(file, old, new)}/")


def test_files_saved_on_windows_read_the_same(castaway, edited):
    folder = edited("items.toml", "", "")
    for path in [*folder.glob("*.toml"), folder / "host.txt"]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    windows, plain = castaway(folder=folder), castaway()
    assert windows.game.play.talk.pages == plain.game.play.talk.pages
    assert windows.quiet().run(300).game.save() == plain.quiet().run(300).game.save()


def test_a_new_item_and_recipe_need_no_code(castaway, edited):
    edited("items.toml", "[water]", "[jam]\nicon = 1\nfood = 30\n\n[water]")
    folder = edited("recipes.toml", "[spear]", '[jam]\nneeds = ["blackberries"]\n\n[spear]')
    player = castaway(folder=folder).alone().give("Blackberries").open(1).press(A)
    assert player.count("Jam") == 1
