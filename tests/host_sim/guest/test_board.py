"""A guest's libraries, parts, drive and time."""

import pytest

from host_sim import guest
from host_sim.circuitpython._boards import BOARDS
from host_sim.device.layout import Layout
from lantern.core.pad import DOWN, START, A
from tests import kit
from tests.host_sim.guest import guests


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_pybadger_has_its_badge_lights_sensors_and_buttons(tmp_path, board):
    program = """
        from adafruit_pybadger import pybadger
        pybadger.show_badge(name_string="Ada")
        print([round(g, 1) for g in pybadger.acceleration], pybadger.light)
        pybadger.pixels.brightness = 0.5
        while True:
            buttons = pybadger.button
            if buttons.a and buttons.down:
                pybadger.pixels[1] = (200, 100.5, 0)
    """
    sim = guests.wait(guests.start(tmp_path, program, board), 0.4)
    assert sim.serial == "[0.0, 0.0, 9.8] 8000\n" and sim.neopixels == [bytes(15)]
    assert sim.panel.surface.get_at((0, 0))[:3] == (255, 0, 0)
    assert guests.wait(sim, 0.1, A | DOWN).neopixels == [bytes([0, 0, 0, 50, 100, 0] + [0] * 9)]


def test_the_accelerometer_reads_one_g_in_any_range(tmp_path):
    program = """
        import board, adafruit_lis3dh
        sensor = adafruit_lis3dh.LIS3DH_I2C(board.I2C(), address=0x19)
        for sensor.range in range(4):
            print(round(sensor.acceleration.z, 1), sensor.shake(), sensor.tapped)
    """
    assert guests.output(tmp_path, program, 1) == ["9.8 False False"] * 4


def test_buttons_can_be_clocked_out_by_hand(tmp_path):
    program = """
        import board, time
        from digitalio import DigitalInOut
        clock, latch = DigitalInOut(board.BUTTON_CLOCK), DigitalInOut(board.BUTTON_LATCH)
        data = DigitalInOut(board.BUTTON_OUT)
        clock.switch_to_output(); latch.switch_to_output()
        latch.value = True
        for _ in range(8):
            print(int(data.value), end="")
            clock.value = True; clock.value = False
    """
    assert guests.wait(
        guests.start(tmp_path, program, "pybadge"), 0.1, A | START | DOWN
    ).serial == ("01100100")


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("import adafruit_amg88xx", "does not have the library 'adafruit_amg88xx'"),
        ("import usb_hid", "does not have the board's module 'usb_hid'"),
        ("import gamepadshift", "CircuitPython 8 replaced it with keypad"),
        ("import sdcardio; sdcardio.SDCard(board.SPI(), board.SD_CS)", "OSError: no SD card"),
        ("from synthio import LFO", "does not have the board's synthio.LFO"),
        ("import old", "incompatible .mpy file: old.mpy"),
        ("I2CDevice(board.I2C(), 0x69)", "No I2C device at address: 0x69"),
        ("fourwire.FourWire(board.SPI(), chip_select=board.D9)", "a display on board.D9"),
    ],
)
def test_what_is_not_there_is_named(tmp_path, line, error):
    (tmp_path / "old.mpy").write_bytes(b"M\4")
    head = "import board, fourwire\nfrom adafruit_bus_device.i2c_device import I2CDevice\n"
    assert error in guests.error(tmp_path, head + line)


def test_a_lantern_game_gets_only_what_a_web_page_has_too(drive):
    kit.add_game(drive, step="import vectorio")
    assert "'vectorio' on a drive with Lantern" in kit.start(drive, "counter").errors[0]


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem", "seeeduino_wio_terminal"])
def test_every_module_imports(tmp_path, board):
    names = [name for name in guest.NAMES if name not in BOARDS[board].lacks]
    names = [name for name in names if name != "ugame" or board == "pybadge"]
    assert guests.output(tmp_path, f"import {', '.join(names)}\nprint(1)", board=board) == ["1"]


@pytest.mark.parametrize("place", ["", "lib/"])
def test_a_compiled_library_is_replaced_and_one_in_source_is_not(tmp_path, place):
    files = {
        "neopixel.mpy": "C\5",
        "adafruit_display_shapes/__init__.py": "",
        "adafruit_display_shapes/rect.mpy": "C\6",
        "simpleio.py": "OWN = True",
        "adafruit_fancyled/own.py": "",
        "adafruit_fancyled/._own.mpy": "as macOS leaves them",
    }
    for name, text in files.items():
        (tmp_path / place / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / place / name).write_text(text)
    program = """
        import neopixel, simpleio, adafruit_fancyled.own
        from adafruit_display_shapes.rect import Rect
        print(neopixel.GRB, simpleio.OWN, Rect(0, 0, 3, 2).width)
    """
    assert guests.output(tmp_path, program) == ["GRB True 3"]
    layout = Layout(tmp_path)
    for name in ("neopixel", "adafruit_display_shapes", "adafruit_ticks"):
        layout.lend(name, replace_compiled=False)  # as for the emulator
    assert not layout.find(place + "neopixel.py") and layout.find("lib/adafruit_ticks.py")
    assert layout.find(place + "adafruit_display_shapes/rect.mpy")


def test_a_drive_with_no_lib_folder_takes_a_lent_library_to_the_emulator(tmp_path):
    layout = Layout(tmp_path)
    layout.lend("neopixel")
    assert list(layout.device_files()) == ["lib/neopixel.py"]


def test_asyncio_runs_its_tasks_by_the_clock(tmp_path):
    program = """
        import asyncio, board, time
        board.DISPLAY.refresh()
        async def say(seconds):
            start = time.monotonic()
            await asyncio.sleep(seconds)
            print(round(time.monotonic() - start, 1))
        async def main():
            await asyncio.gather(asyncio.create_task(say(0.4)), asyncio.create_task(say(0.2)))
        asyncio.run(main())
    """
    assert guests.output(tmp_path, program, 0.7) == ["0.2", "0.4"]


def test_the_calendar_and_the_small_things(tmp_path):
    (tmp_path / "settings.toml").write_text('\ufeffNAME = "Ada"\r\nbroken\r\nAGE = 36\r\n', "utf-8")
    program = """
        import os, rainbowio, rtc, sys, time
        LIMIT = const(300)
        print(time.localtime()[:], int("-300") is -300)
        rtc.RTC().datetime = time.struct_time((2024, 2, 29, 23, 59, 59, 0, -1, -1))
        time.sleep(1)
        print(time.localtime().tm_mon, time.mktime(time.localtime()) == time.time())
        print([rainbowio.colorwheel(n) for n in (0, 10.5, 169, 255, 300)], file=sys.stderr)
        print(os.getenv("NAME"), os.getenv("AGE"), os.getenv("X", "-"), os.uname().machine)
    """
    assert guests.output(tmp_path, program, 1.2) == [
        "(2000, 1, 1, 0, 0, 0, 5, 1, -1) True",
        "3 True",
        "[16711680, 14688000, 1020, 16711680, 8094720]",
        "Ada 36 - Adafruit PyGamer with samd51j19",
    ]


def test_a_class_with_no_init_ignores_its_arguments(tmp_path):
    program = """
        class Plain:
            pass
        class Sized:
            def __init__(self, size):
                self.size = size
        class Both(Plain, Sized):
            pass
        print(type(Plain(1, color=2)).__name__, Both(3).size)
    """
    assert guests.output(tmp_path, program) == ["Plain 3"]


def test_boot_py_lets_a_program_write_and_the_folder_stays_as_it_was(tmp_path):
    (tmp_path / "boot.py").write_text("import storage\nstorage.remount('/')\nimport usb_hid")
    (tmp_path / "Data").mkdir()
    (tmp_path / "Data/Scores.txt").write_text("1\n")
    program = """
        import os, supervisor
        os.chdir("data")
        if "old" not in os.listdir():
            with open("scores.TXT", "a") as file:
                print(2, file=file)
            os.mkdir("old")
            os.rename("scores.txt", "old/a")
            supervisor.reload()
        print(os.listdir(), os.stat("old/a")[6], open("/data/OLD/a").read().split())
        os.remove("old/a"); os.rmdir("old")
        print(os.listdir("/Data"), os.getcwd())
    """
    sim = guests.start(tmp_path, program, usb=True)
    before = kit.contents(tmp_path)
    lines = guests.wait(sim, 0.3).serial.splitlines()
    assert lines[-2:] == ["['old'] 4 ['1', '2']", "[] /Data"] and "usb_hid" in lines[2]
    assert kit.contents(tmp_path) == before


@pytest.mark.parametrize("refresh", [True, False])
@pytest.mark.parametrize(
    "loop", ["while True:", "for _ in range(10**9):", "while not keys.events.get():"]
)
def test_a_loop_that_never_waits_gives_way_sixty_times_a_second(tmp_path, loop, refresh):
    program = f"""
        import board, keypad
        board.DISPLAY.auto_refresh = {refresh}
        keys = keypad.Keys([board.D5], value_when_pressed=False)
        {loop}
            print(sum(n * n for n in range(100)))
    """
    sim = guests.wait(guests.start(tmp_path, program + "\n"), 0.01)
    for _ in range(3):
        turns = sim.serial.count("\n")
        sim.resume()
        assert 0 < sim.serial.count("\n") - turns < 60  # of 0.4 ms each


def test_the_command_runs_a_guest_at_a_boards_speed(tmp_path, capsys):
    (tmp_path / "code.py").write_text(
        "import time\nfor n in range(20000):\n    n * n\nprint(time.monotonic() > 0.1)"
    )
    assert kit.lantern(capsys, "play", "--drive", tmp_path, "--headless")[1].startswith("True\n")
