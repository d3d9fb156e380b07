"""`lantern play --drive` with programs that know nothing of Lantern."""

import textwrap

import pygame
import pytest
from PIL import Image

from lantern.core.pad import A
from tests import kit
from tests.kit import lantern

HEAD = """
import time, board, displayio, bitmaptools, terminalio
group = displayio.Group()
board.DISPLAY.root_group = group
palette = displayio.Palette(2)
palette[1] = 0xFFFFFF
bitmap = displayio.Bitmap(16, 16, 2)
def show(bitmap, shader): group.append(displayio.TileGrid(bitmap, pixel_shader=shader))
"""
COLORS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (0, 0, 0), (255, 255, 255)]


def run(folder, source):
    sim = kit.program(folder, HEAD + textwrap.dedent(source) + "\nwhile True:\n    pass\n").run(2)
    assert sim.errors == []
    return sim


def lit(sim):
    return int((pygame.surfarray.array2d(sim.panel.surface) != 0).sum())


@pytest.mark.parametrize(
    ("name", "mode", "source"),
    [
        ("a.bmp", "RGB", "b = displayio.OnDiskBitmap('/art/a.bmp'); show(b, b.pixel_shader)"),
        (
            "a.bmp",
            "RGBA",
            "show(displayio.OnDiskBitmap(open('art/a.bmp', 'rb')), displayio.ColorConverter())",
        ),
        ("a.bmp", "P", "b = displayio.OnDiskBitmap('/art/a.bmp'); show(b, b.pixel_shader)"),
        (
            "a.bmp",
            "P",
            "import adafruit_imageload as i\n"
            "show(*i.load('/art/a.bmp', bitmap=displayio.Bitmap, palette=displayio.Palette))",
        ),
        ("a.bmp", "RGB", "import adafruit_imageload as i; show(*i.load('/art/a.bmp'))"),
        ("a.png", "P", "import adafruit_imageload as i; show(*i.load('/art/a.png'))"),
    ],
)
def test_pictures_load_from_the_drive(tmp_path, name, mode, source):
    image = Image.new("RGB", (3, 2))
    image.putdata(COLORS)
    (tmp_path / "art").mkdir()
    (image.quantize() if mode == "P" else image.convert(mode)).save(tmp_path / "art" / name)
    screen = run(tmp_path, source).panel.surface
    assert [screen.get_at((i % 3, i // 3))[:3] for i in range(6)] == COLORS


def test_both_kinds_of_label_draw_the_same_letters(tmp_path):
    source = "from adafruit_display_text import {0}\n"
    source += "group.append({0}.Label(terminalio.FONT, text='Hello', x=9, y=20))"
    plain, drawn = (run(tmp_path, source.format(kind)) for kind in ("label", "bitmap_label"))
    assert lit(plain) > 50 and plain.panel.rgb565() == drawn.panel.rgb565()


@pytest.mark.parametrize("kind", ["outlined_label.OutlinedLabel", "scrolling_label.ScrollingLabel"])
def test_the_other_labels_draw(tmp_path, kind):
    source = f"from adafruit_display_text import {kind.split('.')[0]}\n"
    assert lit(run(tmp_path, source + f"group.append({kind}(terminalio.FONT, text='Hi', y=20))"))


@pytest.mark.parametrize(
    ("source", "pixels"),
    [
        ("bitmaptools.arrayblit(bitmap, b'\\1\\0\\1\\1', 2, 2, 4, 4)", 3),
        ("bitmaptools.draw_circle(bitmap, 8, 8, 2, 1)", 12),
        ("bitmaptools.draw_polygon(bitmap, b'\\1\\5\\5\\1', b'\\1\\1\\5\\5', 1)", 16),
        (
            "bitmaptools.draw_circle(bitmap, 8, 8, 2, 1)\n"
            "bitmaptools.boundary_fill(bitmap, 8, 8, 1)",
            21,
        ),
        ("b = displayio.Bitmap(3, 2, 2); b.fill(1); bitmaptools.rotozoom(bitmap, b, scale=2)", 24),
    ],
)
def test_bitmaptools(tmp_path, source, pixels):
    assert lit(run(tmp_path, source + "\nshow(bitmap, palette)")) == pixels


def test_keys_and_automatic_refresh(tmp_path):
    source = """
        import keypad
        keys = keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH, key_count=8, value_when_pressed=True)
        show(bitmap, palette)
        while True:
            event = keys.events.get()
            if event and event.pressed:
                bitmap[event.key_number, 0] = 1
            time.sleep(0.01)
    """
    sim = run(tmp_path, source)
    assert lit(sim) == 0 and lit(sim.press(A)) == 1
    assert sim.panel.surface.get_at((1, 0)) == pygame.Color("white")


@pytest.mark.parametrize(
    "ending", ["", "board.DISPLAY.auto_refresh = False\nwhile True: time.sleep(5)"]
)
def test_a_program_that_stops_drawing_ends_a_headless_run(tmp_path, capsys, ending):
    (tmp_path / "code.py").write_text(HEAD + "print('hello', end='')\n" + ending)
    status, out, _ = lantern(capsys, "play", "--drive", tmp_path, "--headless", "--json")
    assert status == 0 and out.startswith("hello\n") and kit.last_json(out)["frames"] <= 1


@pytest.mark.parametrize("module", ["usb_midi", "private"])
def test_a_module_that_is_not_simulated_is_named_in_one_line(tmp_path, capsys, module):
    (tmp_path / "private.mpy").write_bytes(b"C\6")
    (tmp_path / "code.py").write_text(f"import {module}")
    status, _, err = lantern(capsys, "play", "--drive", tmp_path, "--headless")
    assert status == 1 and err.count("\n") == 1
    assert err.startswith("lantern: the simulator does not have") and module in err


def test_the_rarer_builtins_of_a_board(tmp_path):
    source = """
        setattr(group, "x", 3)
        print(group.x, issubclass(FutureWarning, Warning), issubclass(ReloadException, Exception))
        input("Name? ")
    """
    sim = kit.program(tmp_path, HEAD + textwrap.dedent(source))
    assert sim.serial.startswith("3 True False\n")
    assert "the simulator does not have the board's input()" in sim.errors[0]


RESTARTS = """
import board, microcontroller, supervisor, time
board.DISPLAY.auto_refresh = False
supervisor.set_next_code_file("code.py", reload_on_error=True)
if microcontroller.nvm[0]:
    microcontroller.nvm[0] = 0
    supervisor.reload()
"""


@pytest.mark.parametrize(
    "source",
    [
        "supervisor.reload()",
        "1 / 0",
        "time.sleep(1e6) if supervisor.get_previous_traceback() else 1 / 0",
    ],
    ids=["reloads for ever", "crashes for ever", "crashes and then waits"],
)
def test_a_headless_run_always_ends(capsys, tmp_path, source):
    (tmp_path / "code.py").write_text(RESTARTS + source)
    status, _, errors = lantern(capsys, "play", "--drive", tmp_path, "--headless")
    assert status == ("ZeroDivisionError" in errors) == ("1 / 0" in source)


@pytest.mark.parametrize(
    ("pause", "drawn"),
    [(0.05, [True, False, False, False]), (0, [True, False, True, True])],
    ids=["late", "on time"],
)
def test_a_refresh_with_a_target_rate_is_left_out_if_it_is_late(tmp_path, pause, drawn):
    source = f"""
        board.DISPLAY.auto_refresh = False
        drawn = []
        for _ in range(4):
            time.sleep({pause})
            drawn.append(board.DISPLAY.refresh(target_frames_per_second=60))
        print(drawn)
    """
    sim = run(tmp_path, source).run(1)
    assert (sim.serial, sim.refreshes) == (f"{drawn}\n", sum(drawn))


def test_a_refresh_below_the_minimum_rate_raises(tmp_path):
    source = """
        board.DISPLAY.auto_refresh = False
        while True:
            board.DISPLAY.refresh(target_frames_per_second=60, minimum_frames_per_second=10)
            time.sleep(0.2)
    """
    sim = kit.program(tmp_path, HEAD + textwrap.dedent(source)).run(3)
    assert sim.errors[0].endswith("RuntimeError: Below minimum frame rate\n")


@pytest.mark.parametrize(
    "name",
    """
    width height tile_width tile_height x y hidden flip_x bitmap pixel_shader
    _bitmap _shader _shape _tiles _flags _count _dirty _members _position pop index scale
    """.split(),  # noqa: SIM905
)
def test_native_code_sees_nothing_that_a_subclass_adds(tmp_path, name):
    source = f"""
        class Box(displayio.TileGrid):
            {name} = property(lambda self: 20)
        class Shelf(displayio.Group):
            {name} = property(lambda self: 20)
        bitmap.fill(1)
        shelf, box = Shelf(), Box(bitmap, pixel_shader=palette, width=2)
        group.append(shelf)
        shelf.append(box)
        shelf.remove(box)
        shelf.append(box)
        board.DISPLAY.refresh()
        box[1] = 0
        box.transpose_xy = True
    """
    sim = run(tmp_path, source)
    assert lit(sim) == 2 * 16 * 16 and sim.panel.surface.get_at((15, 31)) == pygame.Color("white")


def test_stage_draws_at_the_speed_of_the_boards_own_chip(tmp_path):
    source = """
        import board, stage
        board.DISPLAY.auto_refresh = False
        stage.Stage(board.DISPLAY, scale=1).render_block(0, 0, 100, 100)
        board.DISPLAY.refresh()
    """
    samd, rp2 = (
        kit.program(tmp_path, source, board, metered=True).cost["_stage.render"]
        for board in ("pygamer", "pimoroni_picosystem")
    )
    assert rp2 / samd == pytest.approx(1.35)
