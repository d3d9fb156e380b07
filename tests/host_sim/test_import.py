import base64
import json
import os
import struct
import zlib

import pytest
from PIL import Image

from host_sim.convert import stale
from tests import kit
from tests.kit import lantern

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (9, 9, 9, 0)
TMX = """<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down"
 width="3" height="2" tilewidth="8" tileheight="8" infinite="0" nextlayerid="3" nextobjectid="1">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="2"
  columns="2"><image source="tiles.png" width="20" height="10"/></tileset>
 <layer id="1" name="Low Ground" width="3" height="2">{}</layer>
 <objectgroup id="2" name="spawns"/>
</map>"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tiles = Image.new("RGBA", (20, 10), (0, 255, 0, 255))
    tiles.paste(RED, (1, 1, 9, 9))
    tiles.paste(BLUE, (11, 1, 19, 9))
    tiles.save("tiles.png")


def on_the_board(drive, path):
    """Return the top row of a BMP as the firmware draws it over white."""
    (drive / "x.bmp").write_bytes(path.read_bytes())
    source = """
        from lantern.gfx import sprites, stage, text
        screen = stage.show()
        text.Text(screen, 0, 0, 8, 1, text.style(0xFFFFFF, 0, 0))
        sprites.Sheet("/x.bmp").sprite(screen)
        stage.display.refresh()
    """
    sim = kit.program(drive, source)
    assert sim.errors == []
    return [tuple(sim.panel.surface.get_at((x, 0))) for x in range(16)]


@pytest.mark.parametrize("indexed", [False, True])
def test_a_sheet_keeps_its_colours_and_transparency(capsys, drive, tmp_path, indexed):
    image = Image.new("RGBA", (3, 1))
    image.putdata([RED, CLEAR, BLUE])
    if indexed:  # with the transparent colour not first, and the others far down the palette
        image = Image.frombytes("P", (3, 1), bytes([40, 1, 200]))
        image.putpalette([0, 0, 0] * 40 + [255, 0, 0] + [0, 0, 0] * 159 + [0, 0, 255])
        image.info["transparency"] = 1
    image.save("hero.png")
    assert lantern(capsys, "import", "hero.png")[0] == 0
    assert on_the_board(drive, tmp_path / "hero.bmp")[:3] == [RED, (255, 255, 255, 255), BLUE]


def test_an_indexed_sheet_keeps_its_numbers(capsys):
    image = Image.frombytes("P", (3, 1), bytes([7, 0, 3]))
    image.putpalette(range(48))
    image.save("a.png")
    lantern(capsys, "import", "a.png")
    assert Image.open("a.bmp").tobytes() == bytes([7, 0, 3])


def test_sixteen_bit_greys_stay_grey(capsys):
    Image.frombytes("I;16", (3, 1), struct.pack("<3H", 0, 0x4000, 0xFFFF)).save("a.png")
    lantern(capsys, "import", "a.png")
    assert Image.open("a.bmp").convert("L").tobytes() == bytes([0, 64, 255])


@pytest.mark.parametrize("encoding", ["csv", "zlib", "json"])
def test_a_tiled_map(capsys, drive, tmp_path, encoding):
    numbers, name = [1, 2, 0, 0, 2, 2], "isle.tmx"
    if encoding == "csv":
        text = TMX.format('<data encoding="csv">\n1,2,0,\n0,2,2\n</data>')
    elif encoding == "zlib":
        packed = base64.b64encode(zlib.compress(struct.pack("<6I", *numbers))).decode()
        text = TMX.format(f'<data encoding="base64" compression="zlib">{packed}</data>')
    else:
        size = {"tilewidth": 8, "tileheight": 8}
        shape = {"width": 3, "height": 2}
        tileset = {
            "firstgid": 1,
            "name": "t",
            "spacing": 2,
            "margin": 1,
            "tilecount": 2,
            "columns": 2,
            "image": "tiles.png",
            "imagewidth": 20,
            "imageheight": 10,
        }
        layer = {
            "type": "tilelayer",
            "id": 1,
            "name": "Low Ground",
            "data": numbers,
            "opacity": 1,
            "visible": True,
            "x": 0,
            "y": 0,
        }
        head = {
            "version": "1.10",
            "tiledversion": "1.10",
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "infinite": False,
            "nextlayerid": 2,
            "nextobjectid": 1,
        }
        name, text = (
            "isle.tmj",
            json.dumps(
                head | size | shape | {"tilesets": [tileset | size], "layers": [layer | shape]}
            ),
        )
    (tmp_path / name).write_text(text)
    assert lantern(capsys, "import", name, "--into", "out")[::2] == (0, "")
    assert (tmp_path / "out/isle-low_ground.csv").read_text() == "0,1,-1\n-1,1,1\n"
    assert on_the_board(drive, tmp_path / "out/isle-tiles.bmp") == [RED] * 8 + [BLUE] * 8


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("many.png", "has 20 colours, and the limit is 16: add --colors 16"),
        ("large.png --tile 8x4", "has 512 tiles, and the limit is 256"),
        ("many.png --colors 17", "--colors 17: expected a number from 2 to 16"),
        ("many.png --transparent teel", "expected a colour such as"),
        ("many.png --transparent 123456", "many.png has no such colour"),
        ("large.png --tile 16 --rotations 8", "would have 512 frames, and the limit is 256"),
        ("isle.tmx --rotations 8", "--rotations is for a picture"),
        ("large.png --tile 24x8", "not a grid of 24x8"),
        ("large.png --tile big", "expected a size"),
        ("large.png", "large.bmp is already there: add --force"),
        ("tiles.png --force", "tiles.bmp is there already and is not a BMP"),
        ("isle.tmx --force", "isle-low_ground.csv is there already and is not a map"),
        ("gone.png", "cannot read gone.png"),
        ("notes.png", "it is not a picture"),
        ("notes.tmx", "not a Tiled map"),
        ("beyond.tmx", "the tile at 1, 0 of layer 'Low Ground' is not in the tileset"),
        ("short.tmx", "layer 'Low Ground' does not hold 3x2 tiles"),
        ("isometric.tmx", "isometric.tmx is isometric, and only an orthogonal map"),
        ("hexagonal.tmx", "hexagonal.tmx is hexagonal"),
        ("staggered.tmx", "staggered.tmx is isometric (staggered)"),
    ],
)
def test_what_will_not_fit_is_refused_and_nothing_is_written(capsys, tmp_path, arguments, message):
    Image.frombytes("L", (20, 1), bytes(range(20))).save("many.png")
    Image.new("RGB", (128, 128)).save("large.png")
    Image.new("P", (8, 8)).save("large.bmp")
    for name in ("tiles.bmp", "isle-low_ground.csv", "notes.png", "notes.tmx"):
        (tmp_path / name).write_text("mine")
    (tmp_path / "beyond.tmx").write_text(TMX.format('<data encoding="csv">1,3,0,0,2,2</data>'))
    (tmp_path / "short.tmx").write_text(TMX.format('<data encoding="csv">1,2,0,1</data>'))
    whole = TMX.format('<data encoding="csv">1,2,0,0,2,2</data>')
    (tmp_path / "isle.tmx").write_text(whole)
    for kind in ("isometric", "hexagonal", "staggered"):
        (tmp_path / f"{kind}.tmx").write_text(whole.replace("orthogonal", kind))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, _, err = lantern(capsys, "import", *arguments.split())
    assert status == 2 and message in err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def packed_layer(cells):
    packed = base64.b64encode(zlib.compress(bytes(4 * cells))).decode()
    return TMX.format(f'<data encoding="base64" compression="zlib">{packed}</data>')


def test_force_replaces_an_earlier_import_and_the_largest_map_is_taken(capsys, tmp_path):
    (tmp_path / "isle.tmx").write_text(packed_layer(6))
    assert lantern(capsys, "import", "isle.tmx")[0] == 0
    (tmp_path / "isle.tmx").write_text(
        packed_layer(512 * 512).replace('width="3" height="2"', 'width="512" height="512"')
    )
    assert lantern(capsys, "import", "isle.tmx", "--force")[0] == 0
    assert (tmp_path / "isle-low_ground.csv").read_text() == ("-1," * 511 + "-1\n") * 512


def png_that_claims(side):
    """It has no pixels, so only a refusal by its header can give its size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\0IDAT"


SMALL = TMX.format('<data encoding="csv">1,2,0,0,2,2</data>')
CHUNK = '<chunk x="{}" y="0" width="1" height="1">1</chunk>'
FAR_APART = TMX.replace('infinite="0"', 'infinite="1"').format(
    f'<data encoding="csv">{CHUNK.format(0)}{CHUNK.format(900_000)}</data>'
)
PAST_A_LIMIT = [
    ("a.png", png_that_claims(2048), "is 2048x2048, and the limit is 2047 a side"),
    ("a.png", png_that_claims(10_000), "is 10000x10000, and the limit is 2047 a side"),
    ("a.png", png_that_claims(100_000), "far too large: the limit is 2047 a side"),
    ("a.png", 65, "the limit for a picture is 64 MB"),
    ("a.tmx", 17, "the limit for a Tiled map is 16 MB"),
    ("a.tmx", SMALL.replace('width="3"', 'width="513"'), "513x2 tiles, and the limit is 512"),
    ("a.tmj", '{"orientation": "orthogonal", "width": 9, "height": 900}', "9x900 tiles"),
    ("a.tmx", FAR_APART, "is 900001x1 tiles, and the limit is 512"),
    ("a.tmx", TMX.format("<data/></layer><layer>" * 32), "33 tile layers, and the limit is 32"),
    ("a.tmx", packed_layer(513 * 513), "a layer holds more than its 3x2 tiles"),
    ("a.tmx", SMALL.replace('name="t"', 'source="huge.tsx"'), "huge.tsx is too large"),
    ("a.tmx", SMALL.replace('tilewidth="8"', 'tilewidth="99999"'), "the limit is 2047 a side"),
    ("a.tmx", SMALL.replace('tilewidth="8"', 'tilewidth="0"'), "its tiles have no size"),
    ("a.tmx", SMALL.replace('"t" tilewidth="8"', '"t" tilewidth="0"'), "tileset has no tiles"),
]


@pytest.mark.parametrize(("name", "data", "message"), PAST_A_LIMIT, ids=range(len(PAST_A_LIMIT)))
def test_past_a_limit_the_refusal_gives_it(capsys, tmp_path, name, data, message):
    for path, held in ((name, data), ("huge.tsx", 17)):
        with open(path, "wb") as file:
            if isinstance(held, int):
                file.truncate(held << 20)
            else:
                file.write(held.encode() if isinstance(held, str) else held)
    status, _, err = lantern(capsys, "import", name)
    assert (status, err.count("\n")) == (2, 1) and message in err


def test_several_files_are_imported_at_once_and_a_star_needs_no_shell(capsys, tmp_path):
    for name in ("a1", "a2", "b", "c"):
        Image.new("RGBA", (8, 8), RED).save(f"{name}.png")
    assert lantern(capsys, "import", "a*.png", "b.png")[0] == 0
    assert sorted(path.stem for path in tmp_path.glob("*.bmp")) == ["a1", "a2", "b"]
    assert "cannot read d*.png" in lantern(capsys, "import", "d*.png")[2]


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ("maps/level2.tmx", ["level2.tmx"]),
        ("maps/tiles.tsx", ["level1.tmx", "level2.tmx"]),
        ("maps/tiles.png", ["level1.tmx", "level2.tmx"]),
        ("actors.png", ["actors.png"]),
        ("sketch.png", []),
        ("maps/level1-ground.csv", []),
    ],
)
def test_what_was_edited_since_its_import_is_found(capsys, tmp_path, edited, expected):
    lantern(capsys, "new", "fox", "--from", "platformer")
    assert stale.sources(tmp_path / "fox") == []
    edit_later(tmp_path / "fox" / edited)
    assert [path.name for path in stale.sources(tmp_path / "fox")] == expected


@pytest.mark.parametrize("own", ["isle.toml", "game.toml", "medals.toml"])
def test_a_map_that_is_named_as_a_games_own_file_is_judged_by_its_import(capsys, tmp_path, own):
    source = (tmp_path / own).with_suffix(".tmx")
    source.write_text(SMALL)
    if own == "isle.toml":
        (tmp_path / own).write_text("mine = 1")
    assert f"{source.stem}-map.toml" in lantern(capsys, "import", source)[1]
    (tmp_path / own).write_text("mine = 1")
    os.utime(own, (0, 0))
    assert stale.sources(tmp_path) == []
    edit_later(source)
    assert stale.sources(tmp_path) == [source]


def edit_later(path):
    path.touch()
    later = path.stat().st_mtime + 60
    os.utime(path, (later, later))


def test_check_and_play_say_how_to_import_an_edited_picture(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("host_sim.cli.check.TICKS", 0)
    monkeypatch.chdir(kit.add_game(tmp_path))
    Image.new("RGBA", (32, 32), RED).save("icon.png")
    os.utime("icon.bmp", (0, 0))
    play = ("play", "--headless", "--frames", "1")
    assert "icon.png:1: warning: this has changed" in lantern(capsys, "check")[1]
    _, out, err = lantern(capsys, *play)
    assert out.startswith("counter: playing") and "icon.png has changed" in err
    assert lantern(capsys, *err.split("run: lantern ")[1].split())[0] == 0
    assert lantern(capsys, *play)[2] == ""
