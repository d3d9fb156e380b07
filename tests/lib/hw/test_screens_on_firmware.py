"""What other boards ask of CircuitPython, tried on the real thing with a PyGamer's panel."""

import pygame
import pytest

from host_sim.deploy.contents import as_deployed
from host_sim.device.layout import Layout
from host_sim.emulator.console import Console
from host_sim.emulator.firmware import Firmware
from tests import kit

pytestmark = pytest.mark.slow

DESCRIBED = """[pygamer]
display_size = [160, 240]
display_spi = ["TFT_SCK", "TFT_MOSI"]
display_pins = ["TFT_DC", "TFT_CS", "TFT_RST"]
display_backlight = "TFT_LITE"
display_init = ["01 +150", "11 +120", "3A 05", "36 A0", "29"]
"""
TURNED = """
import board, busdisplay, busio, displayio, fourwire, time
displayio.release_displays()
bus = fourwire.FourWire(
    busio.SPI(board.TFT_SCK, board.TFT_MOSI), command=board.TFT_DC, chip_select=board.TFT_CS
)
display = busdisplay.BusDisplay(
    bus, bytes([0x36, 1, {}]), width=160, height=128, rotation={}, auto_refresh=False
)
bitmap, palette = displayio.Bitmap(20, 10, 2), displayio.Palette(2)
bitmap[3, 1], palette[1] = 1, 0xFFFFFF
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
display.refresh()
time.sleep(100)
"""


def test_a_described_display_and_its_margins_are_as_simulated(image, drive):
    """Of a panel as tall as a PicoSystem's, the first 128 rows show."""
    kit.add_game(drive)
    expected = kit.start(drive, "counter", "pimoroni_picosystem").panel.surface
    path = drive / "boards.toml"
    path.write_text(path.read_text().replace("[pygamer]\n", DESCRIBED))
    (drive / "boot.py").write_text("import board\nboard.DISPLAY.rotation = 270")  # as on a Sprig
    console = Console(Firmware(image), as_deployed(Layout(drive)))
    console.launch(0)
    assert console.run_until(lambda: console.ticks > 1) and console.brightness > 0
    shown = pygame.image.tobytes(console.panel.surface, "RGB")
    assert shown == pygame.image.tobytes(expected.subsurface((40, 0, 160, 128)), "RGB")


def test_the_sprigs_address_mode_turns_the_picture_as_its_board_c_does(image):
    pictures = []
    for mode, rotation in ((0xC0, 270), (0x60, 0)):
        console = Console(Firmware(image), {"code.py": TURNED.format(mode, rotation).encode()})
        assert console.run_until(lambda: console.refreshes)  # noqa: B023
        pictures.append(console.board.panel.rgb565())
    assert pictures[0] == pictures[1] and pictures[0].count(255) == 2
