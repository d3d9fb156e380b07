"""Draw pickled layers with Blinka's displayio, in a process where no stand-in is loaded."""

import pickle
import sys
from array import array

import displayio
from displayio._area import Area
from displayio._structs import ColorspaceStruct, TransformStruct


def build(layer):
    if "members" in layer:
        built = displayio.Group(scale=layer["scale"])
        for member in layer["members"]:
            built.append(build(member))
    else:
        rows = layer["pixels"]
        bitmap = displayio.Bitmap(len(rows[0]), len(rows), 16)
        for y, row in enumerate(rows):
            for x, value in enumerate(row):
                bitmap[x, y] = value
        palette = displayio.Palette(len(layer["colors"]))
        for index, (color, clear) in enumerate(layer["colors"]):
            palette[index] = color
            if clear:
                palette.make_transparent(index)
        built = displayio.TileGrid(bitmap, pixel_shader=palette, **layer["shape"])
        for index, tile in enumerate(layer["tiles"]):
            built[index] = tile
        built.flip_x, built.flip_y = layer["flips"]
    built.x, built.y, built.hidden = layer["x"], layer["y"], layer["hidden"]
    return built


def draw(root):
    root._update_transform(TransformStruct())
    space = ColorspaceStruct(depth=16, bytes_per_cell=1, reverse_bytes_in_word=True)
    screen = b""
    for y in range(128):
        row, mask = array("I", bytes(320)), array("I", bytes(24))
        root._fill_area(space, Area(0, y, 160, y + 1), memoryview(mask), memoryview(row))
        screen += row.tobytes()
    return screen


if __name__ == "__main__":
    pickle.dump([draw(build(root)) for root in pickle.load(sys.stdin.buffer)], sys.stdout.buffer)
