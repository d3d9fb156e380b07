import pytest

from games.farm.bot import play
from lantern.core.pad import A, B
from lantern.core.rules import WON

LEEK = """
[leek]
name = "Leek"
seed = 100
price = 90
yield = 5
growth = [4, 5]
icons = [10, 11]
"""


def test_a_crop_takes_only_a_table(farmhand, folder):
    with (folder / "tables/crops.toml").open("a") as file:
        file.write(LEEK)
    hand = farmhand(folder=folder).start().shop().trade("Leek seed").press(B)
    assert hand.do(hand.hands.read()).use("Leek seed").ripen() == 1
    assert hand.press(A).shop(selling=True).trade("Leek").run(30, A).farm.gold == 3400 + 450


def test_one_crop_is_enough(farmhand, folder):
    (folder / "tables/crops.toml").write_text(LEEK.replace("leek", "wheat"))
    assert farmhand(folder=folder).start().sow("Leek").ripen() == 1


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("crops.toml", "seed = 1000", "seed = 1,000", r"line 13: expected the end"),
        ("crops.toml", "seed = 1000", "seed = 9.5", r"line 13: \[wheat\] seed must be a whole"),
        ("crops.toml", "price = 500\n", "", r"line 11: \[wheat\] price is missing"),
        ("crops.toml", "luck", "lukc", r"\[potato\] lukc is not one of again, growth,"),
        ("crops.toml", "5, 6]", "5, 32]", r"\[wheat\] growth must be .* 0 to 31, not 32"),
        ("crops.toml", "[10, 11]", "[10]", r"\[wheat\] icons must be a list of 2"),
        ("crops.toml", "again = 2", "again = 6", r"\[strawberry\] again must be from 0 to 5"),
        ("crops.toml", '"Wheat"', '"Winter wheat"', r"\[wheat\] name must be 1 to 10"),
        ("crops.toml", '"Wheat"', '"Рожь"', r"\[wheat\] name has a letter that the font lacks"),
        ("crops.toml", "[radish]\n", "", r"rows with a \[name\]"),
        ("items.toml", "[boat]", "[wheat]", r"\[wheat\] a save would take it for another row"),
        ("items.toml", 'kind = "boat"', 'kind = "ship"', r"\[boat\] kind must be one of hoe, can,"),
        ("items.toml", "wide = true", "wide = 1", r"\[wide_hoe\] wide must be true or false"),
        ("items.toml", "icon = 1", "icon = 18", r"\[hoe\] icon must be a tile of .* 0 to 17"),
        ("items.toml", "holds = 20\n", "", r"\[can\] holds must be given for a can"),
        ("start.toml", '"hoe", ', '"can", ', r"bag must hold one hoe"),
        ("start.toml", '"hoe", ', '"wheat", ', r"bag must hold one hoe"),
        ("start.toml", '"hoe"', '"ho"', r"bag must be one of the items, not 'ho'"),
        ("start.toml", "wheat seed", "wheat", r"gift must name a seed"),
        ("start.toml", "pour = 5", "pour = 25", r"line 5: \[start\] pour must be at most 20"),
        ("ground.csv", "\n24,", "\n99,", r"line 2: column 1: '99' is not a tile"),
        ("paths.csv", "\n-1,", "\n", r"line 2: 39 columns"),
        ("things.csv", ",26,", ",-1,", r"one merchant \(tile 26\), not 0"),
        ("things.csv", "-1,", "4,", r"one bed \(tile 4\), not 2"),
    ],
)
def test_a_mistake_names_file_place_and_cause(farmhand, folder, edit, name, old, new, message):
    edit(name, old, new)
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        farmhand(folder=folder).start()


@pytest.mark.parametrize(("columns", "rows"), [(9, 6), (10, 5)])
def test_a_map_smaller_than_the_screen_is_refused(farmhand, folder, columns, rows):
    (folder / "tables/ground.csv").write_text((",".join("0" * columns) + "\n") * rows)
    with pytest.raises(ValueError, match="the map must be at least 10x6"):
        farmhand(folder=folder).start()


def test_files_saved_by_windows_and_a_spreadsheet_read_the_same(farmhand, folder):
    for file in folder.glob("tables/**/*.*"):
        text = file.read_bytes()
        if file.suffix == ".csv":
            text = text.replace(b",", b";") + b";" * 39 + b"\n\n"
        file.write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
    clean, saved = farmhand().start(), farmhand(folder=folder).start()
    clean.choose("Advice")
    saved.choose("Advice")
    assert (saved.game.snapshot(), saved.words()) == (clean.game.snapshot(), clean.words())


def days_to_the_boat(farmhand, seed):
    hand = farmhand(seed=seed)
    assert hand.play(play, 60_000) == WON
    return hand.farm.day


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_buys_the_boat_in_20_to_40_days(farmhand, seed):
    assert 20 <= days_to_the_boat(farmhand, seed) <= 40


@pytest.mark.slow
def test_the_bot_does_so_on_many_seeds(farmhand):
    days = sorted(days_to_the_boat(farmhand, seed) for seed in range(200))
    print(f"days to the boat: {days[0]} to {days[-1]}, median {days[100]}")
    assert days[0] >= 20
    assert days[-1] <= 40
