"""The canvas on each screen, and boards that only boards.toml describes."""

import re

import pygame
import pytest

from host_sim.circuitpython._boards import BOARDS
from host_sim.errors import UserError
from host_sim.paths import FIRMWARE
from host_sim.testing import headless
from lantern.core.pad import LEFT, RIGHT, SELECT, UP, A, B
from tests import kit

PICO = "raspberry_pi_pico"
PICO_TABLE = re.search(
    r"```toml\n(.*?)```", (FIRMWARE / "docs/adding-a-board.md").read_text(), re.S
)[1]
LEAVING = "self.text.grid.x = self.text.grid.y = self.game.ticks * 30 - 60"


def canvas(sim):
    x, y, width, _ = sim.panel.window
    area = sim.panel.surface.subsurface((x, y, width, width * 3 // 4))
    return pygame.image.tobytes(pygame.transform.scale(area, (160, 120)), "RGB")


def around(sim, area):
    screen = sim.panel.surface.copy()
    screen.fill(screen.get_at((0, 0)), area)
    return pygame.surfarray.array3d(screen)


def is_dark_around(sim, area):
    return around(sim, area).max() < 40


def change_table(drive, board, old, new):
    path = drive / "boards.toml"
    before, header, after = path.read_text().partition(f"[{board}]")
    assert re.search(old, after, re.S)
    path.write_text(before + header + re.sub(old, new, after, count=1, flags=re.S))


def add_table(drive, table):
    with open(drive / "boards.toml", "a") as file:
        file.write("\n" + table)


@pytest.mark.parametrize("board", BOARDS)
def test_every_screen_shows_the_same_canvas(board):
    sim = headless("stars", board)
    assert canvas(sim) == canvas(headless("stars"))


@pytest.mark.parametrize("described", [True, False])
def test_sprites_that_leave_a_centred_canvas_do_not_show(drive, described):
    kit.add_game(drive, draw=LEAVING)
    if not described:
        change_table(drive, "pimoroni_picosystem", r"display_size.*?\n\]\n", "")
    sim = kit.start(drive, "counter", "pimoroni_picosystem")
    area = (40, 56 if described else 60, 160, 128)
    before = around(sim, area)
    for _ in range(4):
        assert (around(sim.run(1), area) == before).all()
    assert sim.errors == [] and (described or is_dark_around(sim, area))


def test_the_margins_have_the_games_title_and_controls_until_it_quits(drive):
    folder = kit.add_game(drive)
    (folder / "game.toml").write_text('title = "Hi"\ncontrols = ["Ⓐ count", "", "more"]', "utf-8")
    sim = kit.start(drive, "counter", "pimoroni_picosystem")
    inked = around(sim, sim.panel.window).max(axis=2) > 40
    rows, columns = (inked.any(axis).nonzero()[0] for axis in (0, 1))
    assert 24 <= rows[0] < 28 and 188 < rows[-1] < 196  # the first paragraph is one line
    assert 100 < columns[0] < 105 and 134 < columns[-1] < 140
    kit.quit_game(sim)
    assert is_dark_around(sim.run(2), sim.panel.window) and sim.errors == []


@pytest.mark.parametrize("board", ["deshipu_ugame_s3", "seeeduino_wio_terminal"])
def test_the_picture_can_be_sharp_or_large_and_that_is_kept(board):
    sim, sizes = headless(None, board), {}
    for _ in range(2):
        sim.press(LEFT, A, UP, UP, UP, UP, A)
        size = re.search(r"Picture +(\w+)", sim.text())[1]
        assert ("if sharp" in sim.text()) == (size == "large")
        sim.press(B).run(2)
        sizes[size] = sim.panel.window
        assert (size == "large" or is_dark_around(sim, sim.panel.window)) and sim.brightness > 0
        assert canvas(sim.start("stars").run(1)) == canvas(headless("stars").run(1))
        assert sim.panel.window == sizes[size]
        sim.start().run(1)
    assert sizes == {"sharp": (80, 56, 160, 128), "large": (0, 0, 320, 240)}
    assert sim.errors == []


def test_a_screen_with_one_size_offers_no_choice():
    assert "Picture" not in headless(None, "hack_club_sprig").press(LEFT, A).text()


def test_the_pico_of_the_manual_plays_and_sets_its_panel_up_only_once(drive):
    kit.add_game(drive)
    add_table(drive, PICO_TABLE)
    sim = kit.start(drive, None, PICO)
    window = sim.window
    sim.press(A).run(3).press(A)
    assert (sim.errors, sim.game.count) == ([], 1)
    assert sim.run(1, RIGHT | SELECT).game.held == RIGHT | SELECT
    assert sim.window is window and sim.brightness > 0
    assert canvas(sim) == canvas(kit.start(drive, "counter").press(A))


@pytest.mark.parametrize(
    "table",
    [
        'display_size = [480, 320]\ndisplay_pins = ["DC", "", ""]\nscroll_offsets = [2, 1]\n'
        'display_init = ["11 +120", "3A 55", "29"]\n',
        'chip = "samd51"\ndisplay_size = [160, 128]\n',  # the board sets its display up itself
    ],
)
def test_a_board_that_the_simulator_has_never_heard_of_needs_only_a_table(drive, table):
    kit.add_game(drive)
    add_table(
        drive,
        '[homebrew]\nbuttons = ["B", "A", "START"]\nbutton_pins = ["K1", "K2", "K3"]\n'
        'stick = ["AX", "AY"]\n' + table,
    )
    sim = kit.start(drive, None, "homebrew").press(A).run(3).press(A)
    assert (sim.errors, sim.game.count, sim.run(1, LEFT).game.held) == ([], 1, LEFT)
    assert canvas(sim) == canvas(kit.start(drive, "counter").press(A))
    assert sim.panel.window[:2] == (0, 0) or is_dark_around(sim, sim.panel.window)


def test_a_board_with_no_table_or_an_unknown_chip_is_refused(drive):
    with pytest.raises(UserError, match=r"no board 'homebrew'.*add its table"):
        kit.start(drive, None, "homebrew")
    add_table(drive, '[homebrew]\nchip = "z80"\n')
    with pytest.raises(UserError, match="chip: expected one of rp2040"):
        kit.start(drive, None, "homebrew")


@pytest.mark.parametrize(
    ("board", "old", "new", "message"),
    [
        (PICO, '"GP2"', '"GP30"', "button_pins: this board has no pin GP30"),
        (PICO, '"GP2"', '"GP17"', "button_pins: GP17 in use"),
        (PICO, '"GP18"', '"GP0"', "display_spi: Invalid pins"),
        (PICO, "display_spi.*?\n", "", "display_spi: it is missing"),
        (PICO, "display_pins.*?\n", "", "display_pins: it is missing"),
        (PICO, "160, 128", "128, 160", "display_size: expected a width from 160"),
        (PICO, "3A 05", "3A 5", "display_init: 3A 5 is not pairs of hex digits"),
        (PICO, "3A 05", "3A 06", "display_init: the panel needs 16-bit colour"),
        (PICO, r"11 \+120", "11 +500", "a wait from +0 to +254"),
        (PICO, r'"11 \+120",', "", "display_init: the panel stays dark"),
        ("hack_club_sprig", "36 60", "36 C0", "display_init: this panel needs the command 36 60"),
        ("hack_club_sprig", "TFT_DC", "TFT_CD", "display_pins: this board has no pin TFT_CD"),
        ("hack_club_sprig", '"TFT_CS"', '"CARD_CS"', "display_pins: the panel is wired to"),
        ("pimoroni_picosystem", '"21",', "", "display_init: this panel needs the command 21"),
        ("seeeduino_wio_terminal", '"sharp"', '"big"', "canvas: expected large or"),
    ],
)
def test_a_mistake_in_a_display_is_named(drive, board, old, new, message):
    add_table(drive, PICO_TABLE)
    change_table(drive, board, old, new)
    sim = kit.start(drive, None, board)
    assert f"boards.toml [{board}]" in sim.errors[0] and message in sim.errors[0]
    assert len(sim.errors) == 1
