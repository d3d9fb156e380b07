"""vectorio, stage and rotation give the pixels of CircuitPython 10.2.1 in the emulator."""

import textwrap
import zlib

import pygame
import pytest
from PIL import Image

from lantern.core.pad import LEFT, RIGHT, START, A
from tests.host_sim.guest import guests

HEAD = """
import board, displayio, stage, time, vectorio
display = board.DISPLAY
display.auto_refresh = False
colors = displayio.Palette(5)
for index, color in enumerate((0x203040, 0xFF0000, 0x00FF00, 0xFFFF00, 0xFFFFFF)):
    colors[index] = color
colors.make_transparent(4)
root = display.root_group = displayio.Group()
def add(kind, color, group=root, **measures):
    group.append(kind(pixel_shader=colors, color_index=color, **measures))
    return group[-1]
STAR = [(20, 0), (32, 38), (0, 14), (40, 14), (8, 38)]
"""
TAIL = "\nwhile True:\n    display.refresh()\n    time.sleep(0.02)\n"

SCENES = {
    "shapes": """
        add(vectorio.Rectangle, 0, width=30000, height=120, x=2, y=2)
        add(vectorio.Circle, 1, radius=17, x=10, y=30)
        add(vectorio.Polygon, 2, points=STAR, x=50, y=-4)
        add(vectorio.Circle, 4, radius=6, x=70, y=60)
        add(vectorio.Circle, 9, radius=6, x=90, y=60)
        add(vectorio.Circle, 1, radius=6, x=-90, y=60)
        root.append(displayio.Group(scale=2, x=60, y=70))
        add(vectorio.Rectangle, 3, root[-1], width=10, height=7, x=5, y=5)
    """,
    "changes": """
        inner = displayio.Group()
        root.append(inner)
        shapes = [add(vectorio.Circle, 1, radius=7, x=10 + 20 * n, y=20) for n in range(7)]
        add(vectorio.Circle, 2, inner, radius=9, x=130, y=100)
        star = add(vectorio.Polygon, 3, points=STAR, x=10, y=60)
        box = add(vectorio.Rectangle, 0, width=40, height=30, x=70, y=60)
        display.refresh()
        shapes[0].location = (150, 60)
        shapes[1].radius = 3
        shapes[2].hidden = shapes[3].hidden = inner.hidden = True
        shapes[4].color_index = 2
        root.remove(shapes[5])
        shapes[6].x = -50
        star.points = [(0, 0), (30, 9), (7, 25)]
        box.width = 11
        display.refresh()
        shapes[3].hidden = False
        shapes[6].x = 3
        colors[0] = 0x8040FF
    """,
    "turned": """
        bitmap = displayio.Bitmap(6, 9, 4)
        for place in range(54):
            bitmap[place] = place % 7 % 4
        root.append(displayio.TileGrid(bitmap, pixel_shader=colors, x=4, y=140))
        star = add(vectorio.Polygon, 1, points=STAR, x=50, y=4)
        display.refresh()
        display.rotation = 90
        display.refresh()
        star.y = display.height - 50
    """,
    "terminal": r"""
        import terminalio
        font = terminalio.FONT
        def terminal(y):
            root.append(displayio.TileGrid(font.bitmap, pixel_shader=colors, width=12, height=4,
                tile_width=6, tile_height=12, y=y))
            return terminalio.Terminal(root[-1], font)
        terminal(0).write("one\ntwo\tand a long line\r\nxyz\b\bQ\x1b[K")
        second = terminal(60)
        second.write("gone\x1b[2Jtop\nnext\x1b[4;9Hend\x1b[2DN")
        display.refresh()
        second.write(b"\x1b[1;2H\x1b[1K")
    """,
    "stage": """
        display.refresh()
        bank, other = stage.Bank.from_bmp16("bank.bmp"), stage.Bank.from_image("bank.png")
        grid = stage.Grid(other, 7, 5)
        for cell in range(35):
            grid.tile(cell % 7, cell // 7, cell * 5 % 16)
        walls = stage.WallGrid(grid, (1, 2, 3), bank)
        grid.move(5, 3)
        sprites = [stage.Sprite(bank, n, n * 19, 100, rotation=n) for n in range(8)]
        text = stage.Text(5, 3, font=bytes(n * 37 + n // 7 & 255 for n in range(2048)))
        text.move(115, 2)
        text.text("ab\\ncdefghi")
        text.cursor(4, 2)
        text.text("X", True)
        game = stage.Stage(display, 12)
        display.refresh()
        game.layers = sprites + [text, walls, grid]
        game.vx = -2
        game.render_block()
        sprites[1].move(30.5, 80)
        game.render_sprites(sprites[1:2])
    """,
}
CHECKSUMS = {
    "shapes": 1119801278,
    "changes": 4006381896,
    "turned": 376370693,
    "terminal": 507251619,
    "stage": 3994224158,
}


def write_bank(folder):
    """Sixteen tiles in which colour 0 is clear, as a 4-bit BMP and a PNG."""
    values = [(x * y + x + y // 16) % 16 for y in range(256) for x in range(16)]
    palette = [(255, 0, 255)] + [(n * 16, 255 - n * 13, n % 3 * 100) for n in range(1, 16)]
    image = Image.frombytes("P", (16, 256), bytes(values))
    image.putpalette([part for color in palette for part in color])
    image.save(folder / "bank.bmp")
    header = bytearray((folder / "bank.bmp").read_bytes()[:118])
    header[28] = 4
    upwards = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    (folder / "bank.bmp").write_bytes(header + upwards.tobytes("raw", "P;4"))
    rows = b"".join(b"\0" + bytes(values[y * 16 : y * 16 + 16]) for y in range(256))
    chunks = (  # Pillow would filter the rows, which a board's reader refuses
        b"IHDR" + bytes.fromhex("00000010 00000100 08 03 000000"),
        b"PLTE" + bytes(image.getpalette()),
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    )
    body = b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)
    (folder / "bank.png").write_bytes(b"\x89PNG\r\n\x1a\n" + body)


def source(name):
    return HEAD + textwrap.dedent(SCENES[name]) + TAIL


@pytest.mark.parametrize("name", SCENES)
def test_the_simulator_draws_it(tmp_path, name):
    write_bank(tmp_path)
    sim = guests.wait(guests.start(tmp_path, source(name)), 0.6)
    assert zlib.crc32(sim.panel.rgb565()) == CHECKSUMS[name]


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENES)
def test_the_firmware_draws_it(tmp_path, image, name):
    from host_sim.emulator.console import Console
    from host_sim.emulator.firmware import Firmware

    write_bank(tmp_path)
    files = {path.name: path.read_bytes() for path in tmp_path.glob("bank.*")}
    console = Console(Firmware(image), files | {"code.py": source(name).encode()})
    while console.frames < 12 and not console.errors:
        console.resume()
    assert console.errors == [] and zlib.crc32(console.panel.rgb565()) == CHECKSUMS[name]


def test_a_shape_knows_what_it_contains(tmp_path):
    program = """
        star = add(vectorio.Polygon, 1, points=STAR, x=50, y=4)
        disc = add(vectorio.Circle, 1, radius=5, x=10, y=10)
        print(star.contains(70, 24), star.contains(52, 6), disc.contains(13, 14))
        print(disc.contains(14, 14), isinstance(disc, displayio.TileGrid))
    """
    lines = guests.output(tmp_path, HEAD + textwrap.dedent(program))
    assert lines == ["True False True", "False False"]


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("add(vectorio.Circle, 0, radius=0)", "ValueError: radius must be >= 1"),
        ("add(vectorio.Circle, 0, radius=2, x=1.5)", "TypeError: can't convert float to int"),
        ("add(vectorio.Polygon, 0, points=STAR[:2])", "TypeError: Polygon needs at least 3 points"),
        ("root.append(add(vectorio.Circle, 0, radius=2))", "ValueError: Layer already in a group"),
        ("display.rotation = 45", "ValueError: Display rotation must be in 90 degree increments"),
        ("display.show(root)", "AttributeError: .show(x) removed. Use .root_group = x"),
        ("stage.Bank.from_image('small.png')", "ValueError: Image size not 16x256"),
    ],
)
def test_mistakes_fail_as_on_a_board(tmp_path, line, error):
    Image.new("P", (16, 16)).save(tmp_path / "small.png")
    assert guests.error(tmp_path, HEAD + line) == error


GAME = """
    import stage, ugame
    sprite = stage.Sprite(stage.Bank.from_bmp16("bank.bmp"), 1, 40, 40)
    text = stage.Text(4, 1)
    text.text("I")
    game = stage.Stage(ugame.display, 10)
    game.layers = [text, sprite]
    game.render_block()
    print("started")
    while True:
        keys = ugame.buttons.get_pressed()
        sprite.move(sprite.x + 20 * bool(keys & ugame.K_RIGHT), 40)
        if keys & (ugame.K_O | ugame.K_X):
            print("fire")
        game.render_sprites([sprite])
        game.tick()
"""


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
@pytest.mark.parametrize("before", ["", "import board; board.DISPLAY.auto_refresh = False"])
def test_a_stage_game_shows_and_answers(tmp_path, board, before):
    def left_edge():
        lit = pygame.surfarray.array2d(sim.panel.surface)[:, 40:56].any(axis=1)
        return int(lit.argmax())

    write_bank(tmp_path)
    sim = guests.wait(guests.start(tmp_path, before + textwrap.dedent(GAME), board), 0.3)
    assert left_edge() == 40 and sim.frames >= 2
    assert {sim.panel.surface.get_at((x, 3))[:3] for x in range(8)} == {(0, 0, 0), (255,) * 3}
    guests.wait(guests.wait(sim, 0.3, RIGHT), 0.2, LEFT)
    assert left_edge() in (100, 120)  # three ticks, or the edge of a fourth
    assert "fire" in guests.wait(guests.wait(sim, 0.01, A), 0.2).serial
    assert guests.wait(sim, 2.8, START).serial.count("started") == 2


def test_a_drives_own_ugame_comes_first(tmp_path):
    (tmp_path / "ugame.py").write_text("K_O = 77")
    assert guests.output(tmp_path, "import ugame; print(ugame.K_O)") == ["77"]


@pytest.mark.parametrize(("rotation", "corner"), [(90, (0, 0)), (270, (159, 127))])
def test_a_program_makes_the_display_anew(tmp_path, rotation, corner):
    program = f"""
        import board, busio, displayio, fourwire, supervisor, vectorio
        from adafruit_st7735r import ST7735R
        print(supervisor.runtime.display is board.DISPLAY)
        displayio.release_displays()
        print(supervisor.runtime.display, board.DISPLAY)
        spi = busio.SPI(board.TFT_SCK, board.TFT_MOSI)
        bus = fourwire.FourWire(spi, command=board.TFT_DC, chip_select=board.TFT_CS)
        display = ST7735R(bus, width=160, height=128, rotation={rotation})
        print(supervisor.runtime.display is board.DISPLAY is display)
        white = displayio.Palette(1)
        white[0] = 0xFFFFFF
        display.root_group = displayio.Group()
        display.root_group.append(vectorio.Rectangle(pixel_shader=white, width=1, height=1))
    """
    sim = guests.wait(guests.start(tmp_path, program), 0.3)
    assert sim.serial == "True\nNone None\nTrue\n"
    assert sim.panel.surface.get_at(corner) == pygame.Color("white")


def test_the_screen_shows_what_is_printed_until_a_group_replaces_it(tmp_path):
    label = """
        import board, terminalio
        from adafruit_display_text.label import Label
        text = "x" * 26 + "\\nxx\\nend"
        board.DISPLAY.root_group = Label(terminalio.FONT, text=text, x=4, y=86, line_spacing=1)
    """
    printed = guests.wait(guests.start(tmp_path, r"print('x' * 28 + '\n\x1b[2Kend')"), 0.2)
    drawn = guests.wait(guests.start(tmp_path, label), 0.3)
    assert any(printed.panel.rgb565()) and printed.panel.rgb565() == drawn.panel.rgb565()
