"""`lantern import` of Tiled's maps, judged by what the written files draw."""

import base64
import gzip
import json
import struct
from pathlib import Path

import numpy as np
import pytest
import zstandard
from PIL import Image

from lantern.core import toml
from tests import kit
from tests.kit import lantern

H, V, D = 0x80000000, 0x40000000, 0x20000000
PALETTE = np.array([(20 * n, 255 - 20 * n, 9, 255) for n in range(12)], np.uint8)
SHEET = PALETTE[np.random.default_rng(1).integers(0, 12, (128, 128))]
SMALL = '<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="small.png"/>{}</tileset>'
LARGE = '<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="large.png"/></tileset>'
OUTSIDE = '<tileset firstgid="1" source="tiles.tsx"/>'


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.fromarray(SHEET[:8, :8]).save("small.png")
    Image.fromarray(SHEET).save("large.png")


def small(number):
    return SHEET[number // 2 * 4 :, number % 2 * 4 :][:4, :4]


def large(number):
    return SHEET[number // 32 * 4 :, number % 32 * 4 :][:4, :4]


def layer(*gids, name="a", more=""):
    data = ",".join(map(str, gids))
    return f'<layer name="{name}" {more}><data encoding="csv">{data}</data></layer>'


def write(*parts, width=2, height=1, more="", name="m"):
    """As sparse as a map written by hand."""
    head = f'<map width="{width}" height="{height}" tilewidth="4" tileheight="4" {more}>'
    Path(f"{name}.tmx").write_text(head + "".join(parts) + "</map>", "utf-8")
    return f"{name}.tmx"


@pytest.fixture
def take(capsys):
    def take(file, *flags):
        status, out, err = lantern(capsys, "import", file, *flags)
        assert (status, err) == (0, "")
        return out

    return take


def cells(name):
    return np.loadtxt(name, int, delimiter=",", ndmin=2)


def drawn(name="m"):
    level = toml.read(f"{name}.toml")
    image = Image.open(level["tileset"])
    pixels = np.array(image.convert("RGBA"))
    if "background" in level:
        pixels[np.asarray(image) == 0] = 0
    tiles = [
        tile
        for row in np.vsplit(pixels, image.height // 4)
        for tile in np.hsplit(row, image.width // 4)
    ]
    tiles.append(np.zeros_like(tiles[0]))
    result = 0
    for file in level["layers"]:
        over = np.vstack([np.hstack([tiles[n] for n in row]) for row in cells(file)])
        result = np.where(over[:, :, 3:] > 0, over, result)
    return result


def shows(*tiles, name="m"):
    return np.array_equal(drawn(name), np.hstack(tiles))


def test_each_way_of_flipping_is_a_tile_of_its_own(take):
    flips = [0, H, V, H | V, D, D | H, D | V, D | H | V]
    take(write(SMALL.format(""), layer(*[2 | flip for flip in flips]), width=8))
    tile, mirror = small(1), small(1).swapaxes(0, 1)
    turned = [mirror, np.rot90(tile, -1), np.rot90(tile), np.rot90(mirror, 2)]
    assert shows(tile, tile[:, ::-1], tile[::-1], np.rot90(tile, 2), *turned)
    assert sorted(cells("m-a.csv")[0]) == [1, *range(4, 11)]


def test_only_used_tiles_count(take, capsys):
    take(write(LARGE, layer(*range(1000, 745, -1)), width=255))
    assert shows(*map(large, range(999, 744, -1)))
    status, _, err = lantern(capsys, "import", write(LARGE, layer(*range(1, 257)), width=256))
    assert status == 2 and "uses 256 different tiles, and the limit is 255" in err


def test_only_used_colours_count_and_more_can_be_reduced(take, capsys):
    pixels = SHEET[:8, :8].copy()
    pixels[:4, :, 2] = np.arange(32).reshape(4, 8)
    Image.fromarray(pixels).save("small.png")
    take(write(SMALL.format(""), layer(4, 3)))
    assert shows(small(3), small(2)) and cells("m-a.csv").tolist() == [[3, 2]]
    assert "add --colors 16" in lantern(capsys, "import", write(SMALL.format(""), layer(1, 2)))[2]
    assert "from 32 colours to 16" in take("m.tmx", "--colors", 16, "--force")


def test_several_tilesets_a_collection_and_a_transparent_colour(take):
    key = bytes(small(0)[0, 0, :3]).hex()
    keyed = SMALL.format("").replace("<image", f'<image trans="{key}" width="999" height="1"')
    collection = """<tileset firstgid="10" tilewidth="4" tileheight="4" tilecount="2">
        <tile id="7" x="8" y="0" width="4" height="4"><image source=".\\large.png"/></tile>
        <tile id="9"><image source="unused and gone.png"/></tile></tileset>"""
    take(write(keyed, collection, '<tileset firstgid="50" source="gone.tsx"/>', layer(17, 1)))
    assert shows(large(2), np.where((small(0) == small(0)[0, 0]).all(2)[..., None], 0, small(0)))


def test_a_large_tile_and_a_shifted_layer_are_cut_along_the_grid(take):
    tall = SMALL.format("").replace('"4"', '"8"')
    shifted = '<group offsetx="3">' + layer(0, 0, 0, 1, 0, 0, more='offsety="-1"') + "</group>"
    take(write(tall, shifted, width=3, height=2))
    expected = np.zeros((8, 12, 4))
    expected[:7, 3:11] = SHEET[1:8, :8]
    assert np.array_equal(drawn(), expected)


def test_every_layer_has_its_own_file(take):
    names = ["Земля", "Стены", "Wall", "wall", "wall 2", ""]
    layers = [layer(n % 4 + 1, n // 4, name=name) for n, name in enumerate(names)]
    hidden = f'<group visible="0">{layer(4, 4, name="Wall")}</group>'
    take(write(SMALL.format(""), *layers, hidden))
    level = toml.read("m.toml")
    words = ["layer1", "layer2", "wall", "wall_3", "wall_2", "layer6"]
    assert level["layers"] == [f"m-{word}.csv" for word in words]
    assert [cells(name).tolist() for name in level["layers"]] == [
        [[n % 4, n // 4 - 1]] for n in range(6)
    ]
    assert cells(*level["hidden_layers"]).tolist() == [[3, 3]]


PACKED = struct.pack("<2I", 4, 1)


@pytest.mark.parametrize(
    "data",
    [
        '<data><tile gid="4"/><tile gid="1"/></data>',
        '<data encoding="csv">\n4,\n1,\n</data>',
        *(
            f'<data encoding="base64" compression="{name}">{base64.b64encode(data).decode()}</data>'
            for name, data in [
                ("", PACKED),
                ("gzip", gzip.compress(PACKED, mtime=0)),
                ("zstd", zstandard.compress(PACKED)),
            ]
        ),
    ],
    ids=["elements", "csv", "base64", "gzip", "zstd"],
)
def test_every_form_of_a_layer(take, data):
    take(write(SMALL.format(""), f"<layer>{data}</layer>"))
    assert shows(small(3), small(0))


def test_an_infinite_map_is_cropped_with_its_objects(take):
    chunks = '<chunk x="-2" y="6" width="2" height="1">0,2</chunk>'
    chunks += '<chunk x="0" y="6" width="2" height="1">3,0</chunk>'
    things = '<objectgroup><object id="1" x="0" y="25"/></objectgroup>'
    data = (
        f'<layer><data encoding="csv">{chunks}</data></layer><layer><data encoding="csv"/></layer>'
    )
    assert "cell -1, 6" in take(write(SMALL.format(""), data, things, more='infinite="1"'))
    assert shows(small(1), small(2)) and toml.read("m.toml")["object_1"] == {"x": 4, "y": 1}


def test_what_is_visible_and_left_out_gets_a_line(take):
    moving = '<tile id="0"><animation><frame tileid="3" duration="9"/></animation></tile>'
    images = '<imagelayer name="none"/><imagelayer name="sky"><image source="x.png"/></imagelayer>'
    out = take(write(SMALL.format(moving), layer(1, 2, more='opacity="0.5"'), images))
    assert [line for line in out.splitlines() if not line.startswith("Wrote")] == [
        "Left out the opacity and tint of layer 'a'.",
        "Left out the image layer 'sky': import its picture.",
        "Left out the animation of 1 of the tiles: each shows its first frame.",
    ]
    assert shows(small(3), small(1))


def test_objects_and_properties(take):
    values = """<properties><property name="sky" type="color" value=""/>
        <property name="ink" type="color" value="#ff102030"/>
        <property name="été">a "b"\n\\</property>
        <property name="pull" type="float" value="1e-05"/>
        <property name="to" type="object" value="7"/>
        <property name="stats" type="class"><properties><property name="hp" type="int" value="3"/>
        </properties></property></properties>"""
    solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
    base = {"gid": 2, "name": "ann", "width": 4, "height": 4, "properties": {"hp": 1, "mp": 2}}
    Path("t.tj").write_text(
        json.dumps({"tileset": {"firstgid": 1, "source": "tiles.tsx"}, "object": base})
    )
    Path("tiles.tsx").write_text(SMALL.format(f'<tile id="1" class="rock">{solid}</tile>'))
    things = """<objectgroup offsetx="10"><object id="7" type="door"
        x="1.6" y="2" width="8" height="4"
        rotation="90"/><object x="5" y="5"><polygon points="0,0  -2,3 4,-1"/></object>
        <object id="2" template="t.tj" x="0" y="4"><properties><property name="hp" type="int"
        value="9"/></properties></object></objectgroup>"""
    take(write(values, OUTSIDE, layer(2 | H, 0), things, more='backgroundcolor="#5c94fc"'))
    rock = {"type": "rock", "solid": True}
    assert toml.read("m.toml") == {
        "tileset": "tiles.bmp",
        "columns": 2,
        "rows": 1,
        "tile_size": 4,
        "background": 0x5C94FC,
        "layers": ["m-a.csv"],
        "properties": {"ink": 0x102030, "été": 'a "b"\n\\', "pull": 1e-5, "to": 7, "stats.hp": 3},
        "tile_1": rock,
        "tile_4": rock,
        "object_7": {"type": "door", "x": 8, "y": 2, "width": 4, "height": 8},
        "object_8": {"x": 13, "y": 4, "width": 6, "height": 4},
        "object_2": {
            "name": "ann",
            "type": "rock",
            "x": 10,
            "y": 0,
            "width": 4,
            "height": 4,
            "tile": 1,
        },
        "object_2_properties": {"solid": True, "hp": 9, "mp": 2},
    }


def test_json_of_an_old_tiled_as_notepad_saves_it(take):
    size = {"tilewidth": 4, "tileheight": 4}
    tileset = {"firstgid": 1, "image": "small.png", "tileproperties": {"2": {"kind": "ice"}}}
    layers = [{"type": "tilelayer", "name": "a", "data": [3, 1], "encoding": "csv"}]
    whole = {"width": 2, "height": 1, "tilesets": [tileset | size], "layers": layers}
    Path("m.json").write_text(json.dumps(whole | size, indent=1), "utf-8-sig", newline="\r\n")
    take("m.json")
    assert shows(small(2), small(0)) and toml.read("m.toml")["tile_2"] == {"kind": "ice"}


@pytest.mark.parametrize("key", ["height", "offsetx", "x", "data"])
def test_a_word_in_place_of_a_number_is_refused(capsys, key):
    layers = [{"data": [0], key: "nan"}]
    whole = {"width": 1, "height": 1, "tilewidth": 4, "tileheight": 4, "layers": layers}
    Path("m.json").write_text(json.dumps(whole))
    status, _, err = lantern(capsys, "import", "m.json")
    assert status == 2 and err.startswith("lantern: m.json")


@pytest.mark.parametrize(("tileset", "tile"), [(SMALL.format(""), small), (LARGE, large)], ids="SL")
def test_a_later_map_only_adds_to_the_bmp_that_they_share(take, tmp_path, tileset, tile):
    Path("tiles.tsx").write_text(tileset)
    take(write(OUTSIDE, layer(4, 2), name="one"))
    take(write(OUTSIDE, layer(1 | H, 4), name="two"))
    take(write(OUTSIDE, layer(3 | V, 1 | H), name="three"))
    before = kit.contents(tmp_path)
    take("one.tmx")
    assert kit.contents(tmp_path) == before and len(list(tmp_path.glob("*.bmp"))) == 1
    assert shows(tile(3), tile(1), name="one") and shows(tile(0)[:, ::-1], tile(3), name="two")
    assert shows(tile(2)[::-1], tile(0)[:, ::-1], name="three")


def test_a_map_that_the_shared_bmp_cannot_hold_gets_its_own(take):
    Path("tiles.tsx").write_text(LARGE)
    take(write(OUTSIDE, layer(*range(1, 201)), width=200, name="one"))
    assert "two-tiles.bmp" in take(write(OUTSIDE, layer(*range(201, 401)), width=200, name="two"))
    assert shows(*map(large, range(200)), name="one")
    assert shows(*map(large, range(200, 400)), name="two")


def test_a_shared_bmp_that_was_painted_on_needs_force(take, capsys):
    Path("tiles.tsx").write_text(LARGE)
    take(write(OUTSIDE, layer(1, 2), name="one"))
    Path("tiles.bmp").write_bytes(Path("tiles.bmp").read_bytes()[:-4] + bytes(4))
    assert "add --force" in lantern(capsys, "import", write(OUTSIDE, layer(3, 4)))[2]


def test_files_of_the_users_own_are_never_the_output(take):
    Path("tiles.tsx").write_text(SMALL.format(""))
    Image.new("P", (4, 4)).save("tiles.bmp")
    Path("m.toml").write_text("mine = 1")
    before = Path("tiles.bmp").read_bytes()
    take(write(OUTSIDE, layer(1, 2)), "--force")
    assert (Path("tiles.bmp").read_bytes(), Path("m.toml").read_text()) == (before, "mine = 1")
    assert shows(small(0), small(1), name="m-map")


@pytest.mark.parametrize("name", ["level1.tmx", "level2.tmj"])
def test_a_map_of_the_first_release_imports_as_it_did(take, name):
    hopper, stem = Path(kit.__file__).parent / "released/hopper", name[:6]
    Path(f"{stem}-tiles.bmp").write_bytes((hopper / "tiles.bmp").read_bytes())
    assert f"{stem}-tiles.bmp" in take(hopper / "art" / name, "--into", ".")
    assert Path(f"{stem}-ground.csv").read_bytes() == (hopper / f"{stem}-ground.csv").read_bytes()


def test_tiles_that_the_first_release_left_whole_keep_their_numbers(take):
    tall = SMALL.format("").replace('tileheight="4"', 'tileheight="8"')
    Image.new("P", (8, 8)).save("m-tiles.bmp")
    for _ in range(2):
        assert "Kept each tile whole" in take(
            write(tall, layer(2, 1, more='offsetx="1"')), "--force"
        )
        assert cells("m-a.csv").tolist() == [[1, 0]]
        assert np.array_equal(Image.open("m-tiles.bmp").convert("RGBA"), SHEET[:8, :8])
