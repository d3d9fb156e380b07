"""The emulator's parts, with programs of a few instructions in place of CircuitPython."""

import importlib.util
import shutil
import struct
import subprocess

import pytest

from tests.kit import lantern

if not (importlib.util.find_spec("unicorn") and shutil.which("cc") and shutil.which("mcopy")):
    pytest.skip("the emulator's extra, cc or mtools is missing", allow_module_level=True)

from host_sim.emulator import drive
from host_sim.emulator.board import PyGamer
from host_sim.emulator.cpu import HZ, MS, Fault
from host_sim.emulator.firmware import RAM, RAM_SIZE, START, Firmware
from host_sim.emulator.natives import Natives
from host_sim.emulator.parts import FlashChip, Panel, ShiftRegister
from host_sim.errors import UserError
from lantern.core.pad import LEFT, UP, A
from lantern.core.pad import START as START_KEY

CODE, HANDLER = START + 0x400, START + 0x500
# Thumb instructions.
NOP, WFI, RETURN, COUNT, LOAD, PUSH_4 = 0xBF00, 0xBF30, 0x4770, 0x3401, 0x9800, 0xB40F
POP_4, STORE_R4_AT_R5 = 0xBC0F, 0x602C
SET_R5_TO_RAM = (0x2520, 0x062D)


def back(instructions):
    """A branch to so many instructions before itself."""
    return 0xE000 | -instructions - 2 & 0x7FF


def image_of(*code, handler=(RETURN,)):
    image = bytearray(0x600)
    struct.pack_into("<II", image, 0, RAM + RAM_SIZE - 16, CODE | 1)
    struct.pack_into("<I", image, 4 * (16 + 11), HANDLER | 1)  # the RTC's
    struct.pack_into(f"<{len(code)}H", image, CODE - START, *code)
    struct.pack_into(f"<{len(handler)}H", image, HANDLER - START, *handler)
    return bytes(image)


def as_uf2(image):
    count = len(image) // 256
    return b"".join(
        struct.pack("<4s7I", b"UF2\n", 0x9E5D5157, 0, START + 256 * n, 256, n, count, 0)
        + image[256 * n : 256 * n + 256].ljust(480, b"\0")
        for n in range(count)
    )


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "image").write_bytes(data)
        return Firmware(tmp_path / "image")

    return load


@pytest.fixture
def idle(load):
    return PyGamer(load(image_of(WFI, back(1))))


def write(board, address, value, size=4):
    """Store to a register, as the processor would."""
    board.cpu.uc.mem_write(address, value.to_bytes(size, "little"))


def test_a_uf2_is_the_same_image_as_its_bin(load):
    image = image_of(NOP, back(1))
    assert load(as_uf2(image)).flash == load(image).flash
    assert load(image).flash[START : START + len(image)] == image


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a PyGamer's firmware"),
        (b"<html>Not found</html>", "not a PyGamer's firmware"),
        (bytes(1 << 20), "does not fit the chip"),
        (as_uf2(image_of())[:1024], "cut short"),
        (b"\x7fELF\1\1", "damaged or cut short"),
        (image_of(WFI, back(1)), "not CircuitPython for a PyGamer"),
        (image_of(0xDEFF), "does not start on a PyGamer"),
    ],
    ids=["empty", "a web page", "too large", "half a uf2", "half an elf", "other", "faults"],
)
def test_a_wrong_image_is_refused_in_one_line(capsys, tmp_path, data, reason):
    (tmp_path / "image").write_bytes(data)
    for command in (["play", "--headless"], ["bench", "--frames", 1]):
        status, _, err = lantern(capsys, *command, "stars", "--firmware", tmp_path / "image")
        assert status == 2 and reason in err.splitlines()[-1]


@pytest.mark.parametrize("missing", ["cc", "mtools", "unicorn", "pyelftools"])
def test_a_missing_tool_is_named_in_one_line(capsys, monkeypatch, missing):
    name = {"mtools": "mcopy", "pyelftools": "elftools"}.get(missing, missing)
    which, find = shutil.which, importlib.util.find_spec
    monkeypatch.setattr(shutil, "which", lambda n: None if n == name else which(n))
    monkeypatch.setattr(importlib.util, "find_spec", lambda n: None if n == name else find(n))
    status, _, err = lantern(capsys, "play", "stars", "--firmware", "any.uf2")
    assert status == 2 and missing in err and err.count("\n") == 1


@pytest.mark.parametrize(
    ("flags", "variable", "reason"),
    [
        ([], "", "--firmware needs a file"),
        ([], "absent.uf2", "cannot read absent.uf2"),
        (["given.uf2"], "absent.uf2", "cannot read given.uf2"),
        (["a.uf2", "--board", "pybadge"], "", "leave out --board"),
        (["a.uf2", "--usb"], "", "--usb is for the simulator"),
    ],
)
def test_the_flag_and_its_default(capsys, monkeypatch, flags, variable, reason):
    monkeypatch.setenv("LANTERN_FIRMWARE", variable)
    status, _, err = lantern(capsys, "play", "stars", "--firmware", *flags)
    assert status == 2 and reason in err


@pytest.mark.parametrize(
    ("body", "cycles"),
    [((NOP,), 1), ((LOAD,), 2), ((LOAD, LOAD), 3), ((PUSH_4, POP_4), 10)],
    ids=["plain", "a load", "a load after a load", "push and pop"],
)
def test_instructions_take_their_cycles(load, body, cycles):
    cpu = PyGamer(load(image_of(*body, back(len(body))))).cpu
    cpu.run_until(MS)
    turns = cpu.meter.instructions / (len(body) + 1)
    assert cpu.now / turns == pytest.approx(cycles + 3, rel=0.001)  # with the taken branch


def test_a_loop_that_outgrows_the_flash_cache_pays_for_each_line(load):
    def cycles_an_instruction(size):
        far_back = -2 * size - 4 >> 1  # a wide branch, as its two halves
        branch = (0xF400 | far_back >> 11 & 0x3FF, 0xB800 | far_back & 0x7FF)
        image = image_of()[: CODE - START] + struct.pack(f"<{size + 2}H", *[NOP] * size, *branch)
        cpu = PyGamer(load(image)).cpu
        cpu.run_until(10 * MS)
        return cpu.now / cpu.meter.instructions

    assert cycles_an_instruction(1000) == pytest.approx(1, rel=0.01)
    assert cycles_an_instruction(4000) == pytest.approx(1 + 6 / 8, rel=0.01)


def test_the_rtc_wakes_a_sleeping_processor_1024_times_a_second(load):
    board = PyGamer(load(image_of(WFI, COUNT, *SET_R5_TO_RAM, STORE_R4_AT_R5, back(5))))
    write(board, 0xE000E100, 1 << 11)
    write(board, 0x4000240A, 4, 2)
    board.cpu.run_until(HZ + MS // 2)
    assert int.from_bytes(board.cpu.read(RAM, 4), "little") == 1024
    assert board.cpu.waits["sleep"] > 0.99 * HZ


def test_a_call_aside_leaves_no_trace(load):
    cpu = PyGamer(load(image_of(WFI, back(1), handler=(0x6001, 0x1C48, RETURN)))).cpu
    before = cpu.read(RAM, 4)
    with cpu.aside():  # the function stores its second argument at its first, and adds 1
        assert cpu.call(HANDLER, RAM, 41) == 42
        assert cpu.read(RAM, 4) == b"\x29\0\0\0"
    assert (cpu.read(RAM, 4), cpu.now) == (before, 0)


def test_an_interrupt_that_never_returns_is_a_fault(load):
    cpu = PyGamer(load(image_of(WFI, back(1), handler=(*[NOP] * 50, back(50))))).cpu
    with pytest.raises(Fault, match="hangs"):
        cpu.call(HANDLER)


def test_the_buttons_come_out_of_the_shift_register_in_the_boards_order(idle):
    idle.hold(A | START_KEY | LEFT)
    keys, bits = ShiftRegister(), []
    keys.inputs = idle.keys.inputs
    for _ in range(4):
        keys.drive(shifting=True, clock=False)
        bits.append(keys.output())
        keys.drive(shifting=True, clock=True)
    assert bits == [0, 1, 1, 0]  # B, A, START, SELECT


@pytest.mark.parametrize(("held", "x", "y"), [(0, 2048, 2048), (LEFT, 0, 2048), (UP, 2048, 0)])
def test_the_stick_is_two_channels_of_an_adc(idle, held, x, y):
    idle.hold(held)
    write(idle, 0x40001C20, 6)  # a 48 MHz clock
    levels = []
    for channel in (9, 8):
        write(idle, 0x43002004, channel, 2)
        write(idle, 0x43002014, 2, 1)
        levels.append(int.from_bytes(idle.cpu.read(0x43002040, 2), "little"))
    assert levels == [x, y]


def test_the_panel_fills_its_window_row_by_row_and_wraps():
    panel = Panel()
    for command, data in ((0x36, b"\xa0"), (0x2A, b"\0\2\0\3"), (0x2B, b"\0\1\0\2")):
        panel.command(command)
        panel.data(data)
    panel.command(0x2C)
    panel.data(b"aabbc")
    panel.data(b"cddee")
    rows = [panel.rgb565()[320 * y + 2 : 320 * y + 10] for y in (1, 2)]
    assert rows == [b"\0\0eebb\0\0", b"\0\0ccdd\0\0"]
    assert (panel.take_windows(), panel.take_windows()) == ([(2, 1, 4, 3)], [])


def test_the_flash_chip_clears_bits_only_when_enabled_and_erases_in_50_ms(idle):
    chip = FlashChip(idle.cpu)
    chip.write(0x02, 5000, b"\0")
    assert chip.memory[5000] == 0xFF
    for byte in (b"\x0f", b"\x3c"):
        chip.finish(0x06, 0)
        chip.write(0x02, 5000, byte)
        chip.finish(0x02, 5000)
    assert chip.read(0x03, 5000, 1) == b"\x0c"
    chip.finish(0x06, 0)
    chip.finish(0x20, 4100)
    idle.cpu.meter.deadline = HZ
    assert chip.read(0x05, 0, 1) == b"\0" and idle.cpu.now == 50 * MS
    assert chip.memory[5000] == 0xFF


@pytest.mark.parametrize(("refilled", "repeats"), [(True, 0), (False, 3)])
def test_a_buffer_of_sound_that_is_played_again_is_counted(idle, refilled, repeats):
    cpu, samples, descriptor = idle.cpu, bytes(range(256)) * 2, RAM + 0x1000
    write(idle, 0x40001C20, 6)
    write(idle, 0x4000381C, 5999, 2)  # 8,000 samples a second
    cpu.uc.mem_write(RAM, samples)
    cpu.uc.mem_write(descriptor, struct.pack("<HHIII", 0x501, 256, RAM + 512, 0, descriptor))
    write(idle, 0x4100A034, descriptor)
    write(idle, 0x4100A038, RAM + 0x2000)
    write(idle, 0x4100A040, 44 << 8 | 2)
    for turn in range(1, 4):
        if refilled:
            cpu.uc.mem_write(RAM, samples)
        cpu.run_until(turn * 32 * MS + MS)
    assert idle.repeated_sound == repeats


def test_built_in_functions_are_found_without_symbols(load):
    """A pool of names and a table of objects, laid out as py/qstr.h and py/obj.h have them."""
    image = bytearray(image_of(WFI) + bytes(0x400))
    text, pool, table, objects = (START + 0x600 + 0x100 * n for n in range(4))

    def put(address, *words):
        struct.pack_into(f"<{len(words)}I", image, address - START, *words)

    image[text - START : text - START + 15] = b"asleep\0eval\0ab\0"  # "sleep" shares its end
    put(pool, 0, 200 | 1 << 31, 10, 3, text, text, text + 12, text + 7, text + 1)
    put(table, 201 << 4 | 6, objects, 202 << 4 | 6, objects + 16)
    put(objects, CODE, 0x20007, 0x5001, 0, CODE + 4, 0x6001)
    natives = Natives(load(bytes(image)))
    assert (natives.functions("eval"), natives.functions("sleep")) == ([0x5000], [0x6000])
    assert natives.functions("sleep", like="eval") == []
    with pytest.raises(UserError, match="it has no 'ab'"):
        natives.object("ab")


def test_files_go_on_a_fat_drive_until_it_is_full(tmp_path):
    disk = tmp_path / "disk"
    subprocess.run(["mformat", "-C", "-i", disk, "-f", "360"], check=True)
    first = drive.with_files(disk.read_bytes(), {"code.py": b"old", "lib/a/b.mpy": b"b"})
    disk.write_bytes(drive.with_files(first, {"code.py": b"new", "lib/a/-c d.mpy": b"c"}))
    names = ("::code.py", "::lib/a/b.mpy", "::lib/a/-c d.mpy")
    read = [subprocess.check_output(["mtype", "-i", disk, name]) for name in names]
    assert read == [b"new", b"b", b"c"]
    with pytest.raises(UserError, match="Disk full"):
        drive.with_files(first, {"large": bytes(400_000)})
