from array import array
from struct import pack

import pytest

from host_sim.circuitpython import _machine
from host_sim.circuitpython._boards import BOARDS
from host_sim.device.board import Board
from host_sim.device.layout import Layout


@pytest.fixture
def board(monkeypatch):
    board = Board(Layout(), metered=True)
    monkeypatch.setattr(_machine, "machine", board)
    board.display.bus.send(0x2A, b"\0\x9e\0\x9f")
    board.display.bus.send(0x2B, b"\0\x7e\0\x7f")
    return board


def test_pixels_fill_the_window_row_by_row_high_byte_first(board):
    board.display.bus.send(0x2C, array("H", (0x00F8, 0xE007, 0x1F00, 0xFFFF)))
    colors = [board.panel.surface.get_at((x, y))[:3] for y in (126, 127) for x in (158, 159)]
    assert colors == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]


def test_a_whole_screen_costs_its_time_on_the_wire(board):
    board.display.bus.send(0x2A, b"\0\0\0\x9f")
    board.display.bus.send(0x2B, b"\0\0\0\x7f")
    board.meter.spent.clear()
    board.display.bus.send(0x2C, bytes(160 * 128 * 2))
    assert 0 < board.meter.spent["bus.send"] - 160 * 128 * 16 / 24e6 * 1e9 < 100_000


@pytest.mark.parametrize(
    ("command", "data", "error", "message"),
    [
        (0x2A, b"\0\7", ValueError, "takes 4 bytes"),
        (0x2A, b"\0\0\7\0", ValueError, "high byte first"),
        (0x2A, b"\0\7\0\6", ValueError, "not on the panel"),
        (0x2B, b"\0\0\0\x80", ValueError, "not on the panel"),
        (0x2C, bytes(6), ValueError, "6 bytes do not fit 2x2"),
        (0x2C, array("H", [0] * 8), ValueError, "16 bytes do not fit 2x2"),
        (0x2C, [0] * 8, TypeError, "bytes-like"),
        (0x37, b"\0\0", NotImplementedError, "no command 0x37"),
        (256, b"", ValueError, "command must be 0-255"),
    ],
)
def test_what_a_panel_would_garble_is_refused(board, command, data, error, message):
    with pytest.raises(error, match=message):
        board.display.bus.send(command, data)


def test_a_refresh_loses_the_window(board):
    board.refresh = lambda: None
    board.display.refresh()
    with pytest.raises(ValueError, match="again after a refresh"):
        board.display.bus.send(0x2C, bytes(8))


@pytest.mark.parametrize("name", BOARDS)
def test_each_panel_has_its_own_addresses_and_speed(monkeypatch, name):
    board = Board(Layout(), name, metered=True)
    monkeypatch.setattr(_machine, "machine", board)
    width, height = board.spec.lcd.size
    send = board.display.bus.send
    if name == "hack_club_sprig":
        with pytest.raises(ValueError, match="addresses are not the screen's"):
            send(0x2A, bytes(4))
        return
    for command, size in ((0x2A, width), (0x2B, height)):
        with pytest.raises(ValueError, match="not on the panel"):
            send(command, pack(">HH", 0, size))
        send(command, pack(">HH", 0, size - 1))
    send(0x2C, b"\xf8\0" * width * height)
    assert board.panel.surface.get_at((width - 1, height - 1))[:3] == (255, 0, 0)
    expected = {"pimoroni_picosystem": 35, "pajenicko_picopad": 47, "ugame22": 23}
    expected |= {"seeeduino_wio_terminal": 51, "deshipu_ugame_s3": 31}
    assert round(board.meter.spent["bus.send"] / 1e6) == expected.get(name, 14)
