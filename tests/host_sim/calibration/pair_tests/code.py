import board
import displayio

display = board.DISPLAY
display.auto_refresh = False
root = displayio.Group()
display.root_group = root
solid = displayio.Palette(16)
clear = displayio.Palette(16)
for i in range(16):
    solid[i] = clear[i] = i * 0x0F0D0B
clear.make_transparent(0)


def ground(tile, group=root, width=160, height=128):
    sheet = displayio.Bitmap(tile * 4, tile, 16)
    sheet.fill(2)
    grid = displayio.TileGrid(
        sheet,
        pixel_shader=solid,
        tile_width=tile,
        tile_height=tile,
        width=width // tile,
        height=height // tile,
    )
    group.append(grid)
    return grid


def ball(size, group=root):
    image = displayio.Bitmap(size, size, 16)
    for y in range(size):
        for x in range(size):
            if (2 * x - size + 1) ** 2 + (2 * y - size + 1) ** 2 < size * size:
                image[x, y] = 9
    sprite = displayio.TileGrid(image, pixel_shader=clear)
    group.append(sprite)
    return sprite


xs = [i * 53 % 150 for i in range(32)]
ys = [i * 37 % 120 for i in range(32)]
marker = ball(4)


def step(frame):
    hits = 0
    for i in range(32):
        x = xs[i] = (xs[i] + 1) % 160
        y = ys[i]
        for j in range(8):
            if -9 < xs[j] - x < 9 and -9 < ys[j] - y < 9:
                hits += 1
    marker.x = hits


frame = 0
while True:
    step(frame)
    display.refresh()
    frame += 1
