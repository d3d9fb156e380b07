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


class Body:
    def __init__(self, i):
        self.x = i * 100
        self.y = i * 70
        self.vx = 3 + i
        self.vy = 0

    def near(self, other):
        return abs(self.x - other.x) < 128 and abs(self.y - other.y) < 128

    def move(self, other):
        self.vy = min(self.vy + 3, 60)
        self.x = (self.x + self.vx) % 2560
        self.y += self.vy
        if self.y > 2000 or self.near(other):
            self.vy = -40


bodies = [Body(i) for i in range(40)]


def step(frame):
    first = bodies[0]
    for body in bodies:
        body.move(first)


frame = 0
while True:
    step(frame)
    display.refresh()
    frame += 1
