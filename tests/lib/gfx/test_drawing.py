import struct

import pygame
import pytest

from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.probe.simulator import Simulator
from tests import kit

HEAD = """
import time
from lantern.core.menu import Menu
from lantern.gfx import boxes, sprites, stage, text
screen = stage.show()
"""


def draw(drive, *frames):
    """Run each piece of code and refresh. Yield the simulator after each."""
    body = "".join(f"{lines}\nstage.display.refresh()\ntime.sleep(1)\n" for lines in frames)
    (drive / "code.py").write_text(HEAD + body)

    sim = Simulator(Layout(drive)).start()
    for count in range(1, len(frames) + 1):
        for _ in kit.until(lambda n=count: not sim.running or sim.refreshes >= n, 200):
            sim.resume()
        yield sim


def test_numbers(drive):
    code = "t = text.Text(screen, 0, 0, 12, 4)\n" + "\n".join(
        f"t.write(b'|', t.number({value}, t.write(b'|', 0, {row}), {row}, {width}), {row})"
        for row, (value, width) in enumerate(((0, 0), (-45, 5), (123456, 2), (1000, 4)))
    )
    (sim,) = draw(drive, code)
    assert sim.text().split("\n") == ["|0|", "|  -45|", "|123456|", "|1000|"]


def test_only_letters_that_change_are_redrawn(drive):
    frames = (
        "t = text.Text(screen, 0, 0, 20); t.line('score 100')",
        "t.line('score 100')",
        "t.line('score 105')",
    )
    assert [sim.panel.areas for sim in draw(drive, *frames)][1:] == [[], [(40, 0, 45, 8)]]


def test_text_that_does_not_fit_stays_in_its_row_and_is_noted(drive):
    (sim,) = draw(drive, "text.Text(screen, 0, 0, 4, 2).write('toolong')")
    assert (sim.text(), sim.modules["lantern.gfx.text"].clipped) == ("tool", b"toolong")


def test_every_letter_has_a_shape_of_its_own(drive):
    code = "t = text.Text(screen, 0, 0, 32, 3)\n"
    code += "for c in range(96): t.write(bytes([32 + c]), c % 32, c // 32)"
    (sim,) = draw(drive, code)
    cells = [sim.panel.surface.subsurface((c % 32 * 5, c // 32 * 8, 5, 8)) for c in range(96)]
    assert len({pygame.image.tobytes(cell, "RGB") for cell in cells}) == 96


def cells_of(sim, count):
    places = [(c % 32 * 5, c // 32 * 8, 5, 8) for c in range(count)]
    return [pygame.surfarray.array2d(sim.panel.surface.subsurface(place)) for place in places]


def test_an_accented_letter_is_its_letter_with_a_mark(drive):
    letters, plain = "àáâãäåçèéêëìíîïñòóôõöùúûü", "aaaaaaceeeeiiiinooooouuuu"
    code = "t = text.Text(screen, 0, 0, 32, 4)\n"
    code += f"t.line({letters!r}); t.line({plain!r}, 1); t.line({letters!r}, 2, accent=True)\n"
    (sim,) = draw(drive, code + "t.line('It\\u2019s José\\u2019s', 3)")
    assert sim.text().split("\n") == [letters, plain, plain, "It's José's"]
    cells = cells_of(sim, 64)
    assert len({cell.tobytes() for cell in cells[:25] + cells[32:57]}) == 25 + len(set(plain))
    for marked, bare in zip(cells[:25], cells[32:]):
        assert (marked[:, 3:7] == bare[:, 3:7]).all()


def test_no_picture_becomes_a_letter_in_the_accent_colour(drive):
    codes = bytes([*range(1, 128), 158])
    code = "t = text.Text(screen, 0, 0, 32, 8, text.style(0, 0xFFFFFF, 0xFFFFFF))\n"
    code += f"for i, c in enumerate({codes!r}):\n"
    code += "  for k in 0, 1: t.write(bytes([c]), i % 32, i // 32 + 4 * k, k)"
    (sim,) = draw(drive, code)
    cells = cells_of(sim, 256)
    assert [c for c, ink, lit in zip(codes, cells, cells[128:]) if (ink != lit).any()] == []


def test_a_long_menu_turns_pages(drive):
    first = "m = Menu('abcde'); m.note(3, 250); box = boxes.MenuBox(screen, m, 0, 0, 8, 3)"
    pages = [kit.words(sim) for sim in draw(drive, first, "m.index = 4; box.draw()")]
    assert pages == ["▶ a b c ↓", "▶ d 250 e ↑"]


def resaved(bits, top_down, header):
    """The icon as another editor might write it."""
    image = pygame.image.load(FIRMWARE / "games/stars/icon.bmp")
    rows = [bytes(image.get_at_mapped((x, y)) for x in range(32)) for y in range(32)]
    if bits == 4:
        rows = [bytes(a << 4 | b for a, b in zip(row[::2], row[1::2])) for row in rows]
    palette = b"".join(bytes((c.b, c.g, c.r, 0)) for c in image.get_palette()[:16])
    info = struct.pack(
        "<IiiHHIIiiII", header, 32, -32 if top_down else 32, 1, bits, 0, 0, 0, 0, 16, 0
    )
    start = b"BM" + struct.pack("<III", 0, 0, 14 + header + 64)
    return start + info.ljust(header, b"\0") + palette + b"".join(rows if top_down else rows[::-1])


@pytest.mark.parametrize(
    "how",
    ["sprites.Sheet('/x.bmp', opaque=True).sprite(screen)", "sprites.picture(screen, '/x.bmp')"],
)
@pytest.mark.parametrize("form", [(4, False, 40), (4, True, 40), (8, False, 108), (4, False, 124)])
def test_a_bmp_looks_the_same_however_it_was_saved(drive, form, how):
    (drive / "x.bmp").write_bytes(resaved(*form))
    (sim,) = draw(drive, how)
    expected = pygame.surfarray.array3d(pygame.image.load(FIRMWARE / "games/stars/icon.bmp"))
    shown = pygame.surfarray.array3d(sim.panel.surface)[:32, :32]
    assert (shown >> 3 == expected >> 3).all()


@pytest.mark.parametrize(("most_rows", "fits"), [(3, True), (0, False)])
def test_a_picture_is_cut_finer_where_the_heap_has_only_small_gaps(drive, most_rows, fits):
    (drive / "x.bmp").write_bytes(resaved(4, False, 40))
    (whole,) = draw(drive, "sprites.picture(screen, '/x.bmp')")
    cramped = (
        "from lantern.gfx import bmp\n"
        "def in_small_gaps(width, height, colors, make=bmp.Bitmap):\n"
        f"    if height > {most_rows}: raise MemoryError('no gap')\n"
        "    return make(width, height, colors)\n"
        "bmp.Bitmap = in_small_gaps\n"
        "try: sprites.picture(screen, '/x.bmp')\n"
        "except MemoryError: pass"
    )
    (sim,) = draw(drive, cramped)
    shown, expected = (pygame.surfarray.array3d(one.panel.surface) for one in (sim, whole))
    assert (shown == expected).all() == fits
