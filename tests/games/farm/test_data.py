import re
import shutil
from pathlib import Path

import pytest

from games.farm.model.farm import BOARD, PLANTED, SHALLOWS, SITE, SOIL
from lantern.core.pad import A
from lantern.core.story import Passage
from lantern.core.words import wrap

FIRST = Path(__file__).parent / "first_release"
MORE = {
    "crops.toml": "[beet]\nseed = 100\nprice = 90\nyield = 5\ngrowth = [4, 5]\nicon = 10\n",
    "goods.toml": '[eel]\nsource = "lake"\nprice = 10\nchance = 100\n',
    "story.txt": "== eel_pie\nEel, please.\n== eel_pie granted\nSlippery!\n",
}


def test_a_crop_a_fish_and_a_request_take_no_code(farmhand, folder, edit):
    for name, text in MORE.items():
        with (folder / "tables" / name).open("a") as file:
            file.write(text)
    request = '[eel_pie]\nwho = "Isbel"\nneeds = ["eel", "beet"]\ncounts = [1, 5]\n'
    edit("requests.toml", "[prove_it]", request + "[prove_it]")
    hand = farmhand(folder=folder).start().visit(0).pick("beet seed").close()
    assert hand.sow("beet").ripen() == 1
    hand.press(A).visit(2).close().do(hand.hands.walk(hand.land.where(SHALLOWS)))
    hand.do(hand.hands.fish()).do(hand.hands.fish())
    assert "Slippery" in hand.visit(2, True).pick(0).words()


def test_the_first_releases_files_still_make_a_whole_game(farmhand, folder):
    new = farmhand().start()
    shutil.copytree(FIRST, folder, dirs_exist_ok=True)
    hand = farmhand(folder=folder).start()
    old = [cell for cell, tile in enumerate(hand.cells) if tile <= SOIL]
    assert len(old) > 300 and {new.cells[cell] for cell in old} <= {0, 1}
    assert (hand.skip_to(11).game.tune, hand.farm.gold) == ("sunny", 3500)
    assert hand.sow("pumpkin").cells[hand.plot] > PLANTED
    for who in range(3):
        hand.visit(who).close()
    assert hand.do(hand.hands.use(SITE)).listed() == ["Well", "Hen coop", "Cow shed"]
    assert hand.close().do(hand.hands.use(BOARD)).scene.name == "board"


def test_every_passage_and_picture_that_may_be_asked_for_is_there(farmhand, folder):
    game = farmhand().game
    names = [f"{season} fair" for season in ("Spring", "Summer", "Autumn", "Winter")]
    for who in ("Tobin", "Wren", "Isbel"):
        names += [f"{who} is met", f"{who} after the voyage"]
        names += [f"{who} chats {n}" for n in range(1, 13)]
        names += [f"{who} confides {n}" for n in range(1, 6)]
    for table, endings in (("requests", ("", " granted")), ("buildings", (" is built",))):
        rows = re.findall(r"^\[(\w+)", (folder / f"tables/{table}.toml").read_text(), re.M)
        names += [row + ending for row in rows for ending in endings]
    for name in [*names, "advice", "ending"]:  # and no sentence runs over to the next page
        assert max(len(wrap(page, 30)) for page in Passage(game, name).pages()) <= 3, name
    for season in ("spring", "summer", "autumn", "winter"):
        assert len(list(folder.glob(f"art/{season}*.bmp"))) == 3  # dry, wet, and its fair
    for item in range(game.items.first_good, len(game.items)):
        assert (folder / f"art/{game.items.name_of(item)}.bmp").exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("crops.toml", "seed = 450", "seed = 9.5", r"line 10: \[wheat\] seed must be a whole"),
        ("crops.toml", "price = 450\n", "", r"line 9: \[wheat\] price is missing"),
        ("crops.toml", "luck", "lukc", r"\[potato\] lukc is not one of again, growth,"),
        ("crops.toml", "5, 6]", "5, 48]", r"\[wheat\] growth must be .* 0 to 47, not 48"),
        ("crops.toml", "icon = 11\n", "", r"\[wheat\] icon must be given"),
        ("crops.toml", "again = 2", "again = 6", r"\[strawberry\] again must be from 0 to 5"),
        ("crops.toml", "spring autumn", "spring fall", r"\[wheat\] seasons must be some of"),
        ("items.toml", "[boat]", "[wheat]", r"\[wheat\] a save would take it for another row"),
        ("items.toml", "icon = 1", "icon = 24", r"\[hoe\] icon must be a tile of .* 0 to 23"),
        ("items.toml", "holds = 60\n", "", r"\[can\] holds must be given for a can"),
        ("goods.toml", '"lake"', '"pond"', r"\[perch\] source must be one of lake,"),
        ("requests.toml", '"radish"', '"radsh"', r"needs must be one of the items, not 'radsh'"),
        ("requests.toml", '"radish"', '"hoe"', r"needs must name crops and goods, not hoe"),
        ("buildings.toml", "[2]", "[2, 1]", r"\[coop\] counts must have a number for each"),
        ("start.toml", '"hoe", ', '"can", ', r"bag must hold one hoe"),
        ("start.toml", "wheat seed", "wheat", r"gift must name a seed"),
        ("start.toml", "pour = 5", "pour = 65", r"line 5: \[start\] pour must be at most 60"),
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
