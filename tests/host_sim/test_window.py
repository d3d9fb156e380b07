"""The window, driven by key events: through SDL's queue, and on an X server through xdotool."""

import ctypes
import os
import shutil
import subprocess
import sys
import time

import psutil
import pygame
import pytest
from PIL import Image

from host_sim import cli
from host_sim.cli import watch
from host_sim.cli.playthrough import Playthrough
from host_sim.window import Window, sizes
from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from tests import kit

KSCAN = {
    getattr(pygame, name): getattr(pygame, "KSCAN_" + name[2:].upper(), 0)
    for name in dir(pygame)
    if name.startswith("K_")
}


class Desk:
    def __init__(self, *arguments):
        self.playthrough = Playthrough(
            cli.build_parser().parse_args(["play", *map(str, arguments)])
        )
        self.sim = self.playthrough.sim
        self.window = Window(self.sim, self.playthrough.advance)
        self.frames(4)

    def frames(self, count):
        for _ in range(count):
            assert self.window.frame()
        return self

    def send(self, kind, **fields):
        if "key" in fields:  # as a US keyboard has it
            fields = {"scancode": KSCAN[fields["key"]], "mod": 0} | fields
        pygame.event.post(pygame.event.Event(kind, **fields))
        return self

    def tap(self, key):
        return self.send(pygame.KEYDOWN, key=key).send(pygame.KEYUP, key=key).frames(2)


@pytest.fixture
def desk(drive, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    kit.add_game(drive)
    yield lambda *more: Desk("counter", "--drive", drive, *more)
    pygame.quit()


def test_the_key_map(desk):
    desk = desk()
    keys = {
        UP: "up w",
        DOWN: "down s",
        LEFT: "left a",
        RIGHT: "right d",
        A: "z space e",
        B: "x escape",
        SELECT: "tab",
    }
    for button, names in keys.items():
        for key in map(pygame.key.key_code, names.split()):
            assert desk.send(pygame.KEYDOWN, key=key).frames(1).sim.game.held == button
            assert desk.send(pygame.KEYUP, key=key).frames(1).sim.game.held == 0
    assert "Paused" in desk.tap(pygame.K_RETURN).sim.text()
    assert not desk.send(pygame.QUIT).window.frame()


def test_two_keys_for_one_button_and_a_tap_inside_a_frame(desk):
    desk = desk().send(pygame.KEYDOWN, key=pygame.K_LEFT).frames(1).tap(pygame.K_a)
    assert desk.sim.game.held == LEFT
    assert desk.tap(pygame.K_z).sim.game.count == 1


def test_a_gamepad(desk):
    desk = desk()
    desk.send(pygame.CONTROLLERBUTTONDOWN, instance_id=3, button=pygame.CONTROLLER_BUTTON_B)
    desk.send(
        pygame.CONTROLLERAXISMOTION, instance_id=3, axis=pygame.CONTROLLER_AXIS_LEFTY, value=-30000
    )
    assert desk.frames(1).sim.game.held == B | UP
    assert desk.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=3).frames(1).sim.game.held == 0


def test_keys_go_by_their_place(desk):
    desk = desk().send(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W)  # AZERTY
    assert desk.frames(1).sim.game.held == UP


@pytest.mark.skipif(sys.platform != "linux", reason="it finds SDL among the mapped files")
def test_gamepads_come_and_go_and_sdl_maps_their_buttons(desk, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    desk = desk()
    sdl = ctypes.CDLL(next(m.path for m in psutil.Process().memory_maps() if "libSDL2-" in m.path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    pygame.joystick.init()

    def plug_in():
        return sdl.SDL_JoystickAttachVirtual(1, 2, 15, 0)

    sdl.SDL_JoystickDetachVirtual(plug_in())  # before the window has heard of it
    desk.frames(1)
    for raw, mapping, button in ((7, "a:b7,b:b0", A), (7, "a:b0,dpleft:b7", LEFT)):
        index = plug_in()
        desk.frames(1)
        guid = pygame.joystick.Joystick(index).get_guid()
        sdl.SDL_GameControllerAddMapping(f"{guid},Odd pad,{mapping},".encode())
        sdl.SDL_JoystickSetVirtualButton(ctypes.c_void_p(sdl.SDL_JoystickOpen(index)), raw, 1)
        assert desk.frames(2).sim.game.held == button
        sdl.SDL_JoystickDetachVirtual(index)
        assert desk.frames(2).sim.game.held == 0


def shows(sim, scale):
    """Whether the window has the whole screen somewhere down its middle, at that scale."""
    window = pygame.display.get_surface()
    picture = pygame.transform.scale_by(sim.panel.surface, scale)
    wanted = pygame.image.tobytes(picture, "RGB")
    strip = window.subsurface(
        window.width // 2 - picture.width // 2, 0, picture.width, window.height
    )
    return wanted in pygame.image.tobytes(strip, "RGB")


@pytest.mark.parametrize(
    ("size", "scale"), [((700, 480), 3), ((1500, 320), 2), ((333, 900), 2), ((160, 128), 1)]
)
def test_the_picture_is_scaled_by_a_whole_number(desk, size, scale):
    desk = desk()
    pygame.display.set_mode((1, 1), pygame.RESIZABLE)
    desk.send(pygame.WINDOWSIZECHANGED).frames(1)
    pygame.display.set_mode(size, pygame.RESIZABLE)
    assert shows(desk.send(pygame.WINDOWSIZECHANGED).frames(1).sim, scale)


def test_full_screen_and_back(desk):
    desk = desk()
    size, desktop = pygame.display.get_window_size(), pygame.display.get_desktop_sizes()[0]
    assert desk.tap(pygame.K_F11) and pygame.display.get_window_size() == desktop
    assert shows(desk.sim, desktop[1] // 128)
    desk.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT).frames(2)
    assert pygame.display.get_window_size() == size and "Paused" not in desk.sim.text()


@pytest.mark.parametrize(
    ("screen", "desktop", "size"),
    [
        ((160, 128), (1920, 1080), (800, 684)),
        ((160, 128), (1366, 768), (640, 556)),
        ((160, 128), (800, 480), (640, 300)),
        ((320, 240), (1920, 1080), (640, 524)),
        ((240, 240), (640, 480), (544, 284)),
    ],
)
def test_it_opens_small_enough_for_the_desktop(screen, desktop, size):
    assert sizes.opening_size(screen, desktop, 44) == size


def test_saves_go_to_the_users_folder(desk, own_data_folder):
    desk().tap(pygame.K_z)
    assert desk().sim.game.count == 1 and (own_data_folder / "saves.bin").exists()


def test_pause_step_and_fast_forward(desk):
    desk = desk().tap(pygame.K_F5)
    game, ticks = desk.sim.game, desk.sim.game.ticks
    assert desk.frames(2) and game.ticks == ticks
    assert desk.tap(pygame.K_F6) and game.ticks == ticks + 1
    desk.send(pygame.KEYDOWN, key=pygame.K_F5).send(pygame.KEYDOWN, key=pygame.K_F7).frames(2)
    assert game.ticks == ticks + 17


def test_the_overlay_outlines_what_was_redrawn(desk):
    desk = desk().tap(pygame.K_F1).send(pygame.KEYDOWN, key=pygame.K_z).frames(1)
    assert pygame.mask.from_threshold(pygame.display.get_surface(), "magenta", (1, 1, 1)).count()
    assert desk.sim.cost["refresh"] > 0


def test_screenshots_and_gifs_never_overwrite(desk, tmp_path):
    desk().tap(pygame.K_F2).tap(pygame.K_F2).tap(pygame.K_F3).tap(pygame.K_z).frames(4).tap(
        pygame.K_F3
    )
    assert sorted(p.name for p in tmp_path.glob("lantern-*")) == [
        "lantern-001.gif",
        "lantern-001.png",
        "lantern-002.png",
    ]
    with Image.open(tmp_path / "lantern-001.gif") as gif:
        assert gif.n_frames > 1


def test_watch_restarts_the_game_and_survives_an_error(desk, drive, monkeypatch):
    monkeypatch.setattr(watch, "_INTERVAL", 0)
    desk = desk("--watch")
    kit.add_game(drive, step="def (")
    assert "SyntaxError" in desk.frames(8).sim.text()
    kit.add_game(drive, step="self.count = 77")
    assert "count 77" in desk.frames(8).sim.text() and desk.sim.errors == []


def test_the_music_reaches_the_sound_device_and_none_is_no_error(desk, monkeypatch):
    queued = []
    monkeypatch.setattr(
        pygame.mixer,
        "Sound",
        lambda buffer, real=pygame.mixer.Sound: queued.append(buffer) or real(buffer=buffer),
    )
    Desk("stars").frames(20)
    assert any(any(buffer) for buffer in queued)
    pygame.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert Desk("stars").frames(3).sim.in_game and not pygame.mixer.get_init()


def test_a_busy_loop_leaves_the_window_responsive(desk, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/code.py").write_text(
        "import board\nboard.DISPLAY.auto_refresh = False\nwhile True: pass"
    )
    assert not Desk("--drive", tmp_path / "other").send(pygame.QUIT).window.frame()


def test_a_guests_neopixels_show_and_its_nvm_is_not_the_players(desk, tmp_path, own_data_folder):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/code.py").write_text(
        "import board, microcontroller, neopixel, time\n"
        "board.DISPLAY.auto_refresh = False\n"
        "pixels = neopixel.NeoPixel(board.NEOPIXEL, 5)\n"
        "microcontroller.nvm[0] = 1\n"
        "time.sleep(0.1)\n"
        "pixels[0] = pixels[4] = 0xFF0000\n"
        "while True: pass"
    )
    Desk("--drive", tmp_path / "other").frames(10)
    red = pygame.mask.from_threshold(pygame.display.get_surface(), "red", (1, 1, 1))
    assert len(red.connected_components()) == 2 and not list(own_data_folder.glob("*.bin"))


def without_a_screen():
    return {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    }


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can have no screen")
def test_with_no_screen_it_names_headless(tmp_path):
    command = [sys.executable, "-m", "host_sim", "play", "--saves", tmp_path]
    done = subprocess.run(
        command, env=without_a_screen(), capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2 and "--headless" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
    reason="needs Xvfb, xdotool and setxkbmap",
)
def test_real_keys_of_a_french_keyboard_in_a_real_window(drive, tmp_path):
    kit.add_game(
        drive,
        step="if pad.pressed: print('pressed', pad.pressed)\nif self.ticks == 5: print('ready')",
    )
    server = subprocess.Popen(
        ["Xvfb", "-screen", "0", "1024x800x24", "-displayfd", "1", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        text=True,
    )
    environment = without_a_screen() | {
        "DISPLAY": ":" + server.stdout.readline().strip(),
        "SDL_AUDIODRIVER": "dummy",
    }
    subprocess.run(["setxkbmap", "fr"], env=environment, check=True, timeout=30)
    command = [
        sys.executable,
        "-u",
        "-m",
        "host_sim",
        "play",
        "counter",
        "--drive",
        drive,
        "--saves",
        tmp_path,
    ]
    game = subprocess.Popen(
        [*command, "--frames", "1800"], env=environment, stdout=subprocess.PIPE, text=True
    )
    try:
        assert game.stdout.readline() == "ready\n"
        # With no window manager, keys go to the window under the pointer.
        focus = ["xdotool", "mousemove", "500", "400"]
        subprocess.run(focus, env=environment, check=True, timeout=30)
        time.sleep(0.3)  # SDL takes keys that come with the focus for ones already held
        for key, button in (("w", A), ("z", UP), ("Left", LEFT), ("Escape", B)):
            subprocess.run(["xdotool", "key", key], env=environment, check=True, timeout=30)
            assert game.stdout.readline() == f"pressed {button}\n"
    finally:
        for process in (game, server):
            process.terminate()
            process.communicate()


def test_a_crash_in_a_second_game_names_that_game(desk, drive, capsys):
    kit.add_game(drive, "fragile", step="assert self.ticks < 3")
    desk = desk()
    desk.sim.start("fragile")
    desk.frames(8)
    assert "lantern play fragile --drive" in capsys.readouterr().err
