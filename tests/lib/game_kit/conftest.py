import pytest

from lantern.core.level import Level

# Tile 0 is a wall, 1 a platform, 2 a coin and 3 a bridge. A letter is a tile of the upper layer.
GROUND = {"#": 0, "-": 1, "b": 0, "c": 4, ",": 4}
THINGS = {"o": 2, "b": 3, "c": 2}
TILES = """
[tile_0]
solid = true
[tile_1]
platform = true
[tile_2]
coin = 5
[tile_3]
solid = false
"""


@pytest.fixture
def make_level(tmp_path):
    """Write a map from rows of text, as `lantern import` would, and read it."""

    def make(picture, size=16, more="", folder=tmp_path, name="map"):
        rows = picture.split()
        for layer, legend in (("ground", GROUND), ("things", THINGS)):
            lines = [",".join(str(legend.get(cell, -1)) for cell in row) for row in rows]
            (folder / f"{name}-{layer}.csv").write_text("\n".join(lines))
        (folder / f"{name}.toml").write_text(
            f'tileset = "tiles{size}.bmp"\ntile_size = {size}\nbackground = 0x4080F8\n'
            f"columns = {len(rows[0])}\nrows = {len(rows)}\n"
            f'layers = ["{name}-ground.csv", "{name}-things.csv"]\n{TILES}{more}'
        )
        return Level(f"{folder}/{name}.toml")

    return make
