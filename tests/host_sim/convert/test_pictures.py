"""`lantern import` of pictures, and a game's BMP as editors save it."""

import itertools
import struct

import numpy as np
import pytest
from PIL import Image

from host_sim.deploy import contents
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.testing import headless
from lantern.core.pad import A
from tests import kit
from tests.kit import lantern

RED, BLUE, MAGENTA = (255, 0, 0), (0, 0, 255), (255, 0, 255)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def row_of(*colors):
    return Image.fromarray(np.array([colors], np.uint8))


def seen(file):
    """Each pixel as 0xRRGGBB, or -1 for colour 0."""
    image = Image.open(file)
    colors = np.asarray(image.convert("RGB")).astype(int) @ (65536, 256, 1)
    return np.where(np.asarray(image) == 0, -1, colors)


@pytest.mark.parametrize("kind", ["png", "gif", "bmp", "tga", "pcx", "tiff"])
def test_magenta_is_transparent_in_any_kind_of_file(capsys, kind):
    row_of(RED, MAGENTA, BLUE).save(f"a.{kind}")
    assert "Took #FF00FF" in lantern(capsys, "import", f"a.{kind}", "--into", "out")[1]
    assert seen("out/a.bmp").tolist() == [[0xFF0000, -1, 0xFF]]


def test_a_key_at_the_end_of_the_palette_changes_places_with_colour_0(capsys):
    image = Image.frombytes("P", (3, 1), bytes([0, 15, 1]))
    image.putpalette([*RED, *BLUE, *[0] * 39, *MAGENTA])
    image.save("a.png")
    lantern(capsys, "import", "a.png")
    assert seen("a.bmp").tolist() == [[0xFF0000, -1, 0xFF]]
    assert Image.open("a.bmp").tobytes() == bytes([15, 0, 1])


@pytest.mark.parametrize("key", ["red", "#FF0000", "ff0000", "0xff0000", "255,0,0", "none"])
def test_a_named_key_takes_the_place_of_magenta(capsys, key):
    row_of(RED, MAGENTA).save("a.png")
    lantern(capsys, "import", "a.png", "--transparent", key)
    assert seen("a.bmp").tolist() == [[0xFF0000 if key == "none" else -1, 0xFF00FF]]


def test_beside_alpha_magenta_is_a_colour(capsys):
    row_of((*RED, 0), (*MAGENTA, 255)).save("a.png")
    lantern(capsys, "import", "a.png")
    assert seen("a.bmp").tolist() == [[-1, 0xFF00FF]]


@pytest.mark.parametrize("most", [4, 16])
def test_fewer_colours_keep_transparency_and_a_rare_bright_one(capsys, most):
    pixels = np.zeros((32, 64, 4), np.uint8)
    pixels[1:] = [(0, 100 + x, 0, 255) for x in range(64)]
    pixels[9, 9] = (*RED, 255)
    Image.fromarray(pixels).save("a.png")
    out = lantern(capsys, "import", "a.png", "--colors", most)[1]
    assert f"from 66 colours to {most}, counting transparency" in out
    result = seen("a.bmp")
    assert np.asarray(Image.open("a.bmp")).max() == most - 1 and result[9, 9] == 0xFF0000
    assert ((result == -1) == (pixels[:, :, 3] == 0)).all()
    assert np.abs((result[20] >> 8) - pixels[20, :, 1]).max() <= 96 // most


def test_rotations_turn_clockwise_and_cut_nothing_off(capsys):
    arrow = Image.new("RGB", (9, 9), BLUE)
    arrow.paste(RED, (3, 0, 6, 2))
    arrow.save("a.png")
    assert "8 frames of 13x13" in lantern(capsys, "import", "a.png", "--rotations", 8)[1]
    frames = np.hsplit(seen("a.bmp"), 8)
    assert (frames[0][2:11, 2:11] == np.asarray(arrow).astype(int) @ (65536, 256, 1)).all()
    for quarter in range(4):
        assert (frames[2 * quarter] == np.rot90(frames[0], -quarter)).all()
    ys, xs = np.nonzero(frames[1] == 0xFF0000)
    assert xs.min() > 6 > ys.max() and 75 <= (frames[1] >= 0).sum() <= 87


def test_an_indexed_sprite_turns_without_its_colour_0(capsys):
    image = Image.new("P", (10, 5))
    image.putpalette([*BLUE, *RED])
    image.putpixel((2, 1), 1)
    image.putpixel((9, 2), 1)
    image.save("a.png")
    assert "8 frames of 5x5" in lantern(capsys, "import", "a.png", "--tile", 5, "--rotations", 4)[1]
    places = [[[1, 2], [2, 8], [2, 16], [3, 12]], [[0, 17], [2, 4], [2, 10], [4, 7]]]
    assert [np.argwhere(row >= 0).tolist() for row in np.vsplit(seen("a.bmp"), 2)] == places


def test_all_256_tiles_of_a_sheet_draw(capsys, drive):
    image = Image.new("RGB", (128, 128), BLUE)
    image.paste(RED, (120, 120, 128, 128))
    image.save("a.png")
    assert lantern(capsys, "import", "a.png", "--tile", 8, "--into", drive)[0] == 0
    source = """
        from lantern.gfx import sprites, stage
        sprites.Sheet("/a.bmp", 8).sprite(stage.show(), 254, 0, 0, 2)[1] = 255
        stage.display.refresh()
    """
    surface = kit.program(drive, source).panel.surface
    assert [surface.get_at((x, 0))[:3] for x in (0, 8)] == [BLUE, RED]


def run_length(image, path):
    """As GIMP saves it with compression."""
    rows = b""
    for row in np.asarray(image)[::-1].tolist():
        rows += b"".join(bytes([len(list(run)), n * 17]) for n, run in itertools.groupby(row))
        rows += b"\0\0"
    table = b"".join(bytes([*color[::-1], 0]) for color in np.reshape(image.getpalette(), (-1, 3)))
    info = struct.pack("<IiiHHIIiiII", 40, *image.size, 1, 4, 2, len(rows) + 2, 0, 0, 16, 0)
    path.write_bytes(b"BM" + struct.pack("<III", 0, 0, 118) + info + table + rows + b"\0\1")


def long_palette(image, path):
    image.putpalette((image.getpalette() + [7] * 768)[:768])
    image.save(path)


def with_alpha(image, path, alpha=None):
    pixels = np.array(image.convert("RGBA"))
    if alpha is None:
        pixels[np.asarray(image) == 0] = (1, 2, 3, 0)
    else:
        pixels[:, :, 3] = alpha
    Image.fromarray(pixels).save(path)


EDITORS = {
    "24 bits": lambda image, path: image.convert("RGB").save(path),
    "32 bits with alpha": with_alpha,
    "32 bits with padding": lambda image, path: with_alpha(image, path, 0),
    "32 bits, opaque": lambda image, path: with_alpha(image, path, 255),
    "run lengths": run_length,
    "a palette of 256": long_palette,
    "a palette of its own": lambda image, path: long_palette(image.convert("RGB").quantize(), path),
}


@pytest.fixture
def game(capsys, tmp_path):
    lantern(capsys, "new", "moth")
    return tmp_path / "moth"


def deployed(game, name, folder):
    layout = Layout()
    data = contents.as_source(layout, [layout.add_game(game)])[f"games/{game.name}/{name}"]
    assert data[28] == 4
    (folder / "deployed.bmp").write_bytes(data)
    return folder / "deployed.bmp"


@pytest.mark.parametrize("editor", EDITORS)
def test_an_edited_sheet_is_deployed_as_it_looked(game, tmp_path, editor):
    path = game / "sprites.bmp"
    before = seen(path)
    EDITORS[editor](Image.open(path).copy(), path)
    saved = path.read_bytes()
    assert (seen(deployed(game, "sprites.bmp", tmp_path)) == before).all()
    assert path.read_bytes() == saved


@pytest.mark.parametrize("alone", [False, True])
def test_a_new_colour_leaves_the_same_pixels_transparent(game, tmp_path, alone):
    expected, image = seen(game / "sprites.bmp"), Image.open(game / "sprites.bmp").convert("RGB")
    expected[0, 0] = 0x010203
    image.putpixel((0, 0), (1, 2, 3))
    image.save(game / "sprites.bmp")
    if alone:
        (game / "icon.bmp").unlink()
    assert (seen(deployed(game, "sprites.bmp", tmp_path)) == expected).all()


def test_colours_get_their_numbers_in_the_games_palette_again(game, tmp_path):
    original = Image.open(game / "icon.bmp").copy()
    original.convert("RGB").save(game / "icon.bmp")
    assert Image.open(deployed(game, "icon.bmp", tmp_path)).tobytes() == original.tobytes()


def test_an_edited_sheet_plays_the_same(game):
    before = headless(game).run(30).panel.surface.get_buffer().raw
    EDITORS["24 bits"](Image.open(game / "sprites.bmp"), game / "sprites.bmp")
    sim = headless(game).run(30)
    assert sim.errors == [] and sim.panel.surface.get_buffer().raw == before


def test_a_board_names_the_file_and_the_remedy_works(capsys, drive):
    icon = kit.add_game(drive) / "icon.bmp"
    Image.open(FIRMWARE / "games/stars/icon.bmp").convert("RGB").save(icon)
    words = kit.words(kit.start(drive).press(A))
    assert "icon.bmp: save it as a 16-colour BMP, or use lantern import" in words
    assert lantern(capsys, "import", icon, "--force")[0] == 0
    assert kit.start(drive).press(A).run(2).in_game
