"""What device code may not do, found by reading it: the layers, and what a board lacks."""

import ast
import re

import pytest

from host_sim.budgets import SOURCE_FILE_BYTES
from host_sim.circuitpython import NAMES
from host_sim.circuitpython._boards import BOARDS
from host_sim.device import library
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE

LAYOUT = Layout()
FILES = {
    path: source.read_text("utf-8")
    for path, source in LAYOUT.device_files().items()
    if path.endswith(".py") and "adafruit" not in path
}

MISSING_METHODS = {
    *("ljust", "rjust", "zfill", "title", "capitalize", "isalnum", "removeprefix", "removesuffix"),
    *("translate", "casefold", "swapcase", "expandtabs", "isdecimal", "bit_count", "tobytes"),
    *("tolist", "frombytes", "Struct", "shuffle", "sample", "hypot", "gcd", "log2"),
}
MISSING_ON_BUFFERS = {"pop", "insert", "remove", "clear", "copy", "reverse"}
PIN_MODULES = {"keypad", "analogio", "digitalio", "pwmio", "audioio", "audiopwmio", "audiobusio"}
PIN_NAMES = {
    n
    for spec in BOARDS.values()
    for n in re.split("[ =]", spec.pins) + list(spec.switches)
    if "_" in n
}


def runtime_nodes(node):
    """Walk a tree, leaving out what a board never runs."""
    yield node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            skipped = isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"
            if (
                isinstance(child, ast.AST)
                and field not in ("annotation", "returns")
                and not skipped
            ):
                yield from runtime_nodes(child)


def buffers(nodes):
    """Names and attributes that are assigned a bytearray or an array."""
    return {
        ast.unparse(target)
        for node in nodes
        if isinstance(node, ast.Assign)
        and ast.unparse(node.value).startswith(("bytearray(", "array("))
        for target in node.targets
    }


def unsupported(source):
    """Yield the line and the name of each thing that CircuitPython lacks."""
    nodes = list(runtime_nodes(ast.parse(source)))
    known_buffers = buffers(nodes)
    for node in nodes:
        found = None
        if isinstance(node, ast.Match | ast.TryStar) or getattr(node, "type_params", None):
            found = "newer syntax"
        elif isinstance(node, ast.FunctionDef | ast.Lambda) and node.args.posonlyargs:
            found = "positional-only arguments"
        elif isinstance(node, ast.List | ast.Tuple | ast.Set):
            loads = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            found = loads and any(isinstance(item, ast.Starred) for item in node.elts) and "[*a]"
        elif isinstance(node, ast.Dict) and None in node.keys:
            found = "{**a}"
        elif isinstance(node, ast.With):
            found = (
                re.match(r"with\s*\(.*\bas\b.*\)\s*:", ast.get_source_segment(source, node), re.S)
                and "with (a as b)"
            )
        elif isinstance(node, ast.FormattedValue) and node.conversion == ord("a"):
            found = "!a"
        elif isinstance(node, ast.Slice) and node.step:
            found = "stepped slices"
        elif (
            isinstance(node, ast.AnnAssign)
            and node.value
            and ast.unparse(node.value).startswith("const(")
        ):
            found = "an annotated const"
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
            found = ast.unparse(node.comparators[0]) in known_buffers and "in, on a buffer"
        elif isinstance(node, ast.Call):
            owner, _, name = ast.unparse(node.func).rpartition(".")
            if (
                owner
                and (
                    name in MISSING_METHODS
                    or (name in MISSING_ON_BUFFERS and owner in known_buffers)
                )
            ) or (not owner and (name == "slice" or (name == "next" and len(node.args) == 2))):
                found = name
            elif name in ("startswith", "endswith"):  # 9.2 takes one plain string
                found = (len(node.args) > 1 or isinstance(node.args[0], ast.Tuple)) and name
            elif name == "zip" and node.keywords:
                found = "zip(strict=)"
        if found:
            yield getattr(node, "lineno", 0), found


def imports(path):
    """Yield the full name of each module that a file imports when it runs."""
    for node in runtime_nodes(ast.parse(FILES[path])):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.removeprefix("lib/").split("/")[: -node.level] if node.level else []
            module = ".".join(package + ([node.module] if node.module else []))
            yield module
            for alias in node.names:
                if file_of(f"{module}.{alias.name}"):
                    yield f"{module}.{alias.name}"


def file_of(module):
    path = module.replace(".", "/") + ".py"
    return next((p for p in (path, "lib/" + path) if p in FILES), None)


@pytest.mark.parametrize(
    "source",
    [
        "match x:\n    case 1: pass",
        "def f(a, /): pass",
        "x = [*a]",
        "x = (*a, 1)",
        "x = {**a}",
        "with (open(a) as b, open(c) as d):\n    pass",
        "try: pass\nexcept* OSError: pass",
        "f'{a!a}'",
        "s.zfill(2)",
        "s[::-1]",
        "s.startswith(('a', 'b'))",
        "next(it, None)",
        "self.b = bytearray(3)\nself.b.pop()",
        "b = bytearray(3)\n5 in b",
        "_A: int = const(3)",
    ],
)
def test_the_check_finds(source):
    assert len(list(unsupported(source))) == 1


def test_nothing_is_used_that_a_board_lacks():
    assert [(path, *found) for path, source in FILES.items() for found in unsupported(source)] == []


def test_only_a_boards_modules_are_imported():
    allowed = {*NAMES, *library.STANDARD, "gc", "sys", "lantern", "games", "adafruit_display_text"}
    assert [(p, m) for p in FILES for m in imports(p) if m.split(".")[0] not in allowed] == []


def test_no_file_is_too_large_to_compile():
    assert [path for path, text in FILES.items() if len(text.encode()) > SOURCE_FILE_BYTES] == []


@pytest.mark.parametrize(
    ("layer", "may_import"),
    [
        ("lib/lantern/core/", "lantern.core"),
        ("lib/lantern/gfx/", ("lantern.core", "lantern.gfx")),
        ("lib/lantern/hw/", ("lantern.core", "lantern.hw")),
        ("games/", ("lantern.core", "lantern.gfx")),
    ],
)
def test_imports_run_one_way(layer, may_import):
    paths = [path for path in FILES if path.startswith(layer) and not path.endswith("/main.py")]
    ours = [(path, m) for path in paths for m in imports(path) if m.startswith("lantern.")]
    assert ours and [(path, m) for path, m in ours if not m.startswith(may_import)] == []


def test_only_the_drivers_touch_pins_and_only_boards_toml_names_them():
    for path, source in FILES.items():
        assert path.startswith("lib/lantern/hw/") or not PIN_MODULES & set(imports(path)), path
        assert not PIN_NAMES & set(re.findall(r"\w+", source)), path


def test_the_firmware_knows_no_game_and_no_simulator():
    for path, source in FILES.items():
        code = [n for n in runtime_nodes(ast.parse(source)) if isinstance(n, ast.Constant)]
        assert "host_sim" not in source and "sys.implementation" not in source, path
        if path.startswith("lib/"):
            assert not {node.value for node in code} & set(LAYOUT.games()), path


def test_no_folder_hides_a_module():
    assert [path for path in FILES if (FIRMWARE / path.removesuffix(".py")).is_dir()] == []
    assert not {"lantern", "adafruit_display_text"} & set(Layout().names("/"))
