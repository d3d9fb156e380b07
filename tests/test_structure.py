"""How the code is laid out, found by reading it. docs/architecture.md gives the reasons."""

import ast
import graphlib
import re

import pytest

from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE

SOURCES = {
    path.relative_to(FIRMWARE).as_posix(): path.read_text("utf-8")
    for folder in ("lib", "games", "host_sim")
    for path in (FIRMWARE / folder).rglob("*.py")
}
GAME_FILES = [p for p in Layout().device_files() if re.fullmatch(r"games/.*\.py", p)]
PURE = {"__future__", "array", "micropython", "collections.abc", "typing"}


def name_of(path):
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


MODULES = {name_of(path): path for path in SOURCES}


def imports(path):
    """Every module that a file names in an import: in functions and for the type checker too."""
    found = set()
    for node in ast.walk(ast.parse(SOURCES[path])):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            package = path.removeprefix("lib/").split("/")[: -node.level] if node.level else []
            module = ".".join(package + ([node.module] if node.module else []))
            for alias in node.names:
                inner = f"{module}.{alias.name}"
                found.add(inner if inner in MODULES else module)
    return found


def is_view(path):
    return bool(re.fullmatch(r"games/\w+/(view\.py|views/.*)", path))


def test_there_is_no_circle_of_imports():
    graph = {name: imports(path) & MODULES.keys() for name, path in MODULES.items()}
    order = list(graphlib.TopologicalSorter(graph).static_order())  # a circle raises CycleError
    assert order.index("lantern.core.pad") < order.index("games.stars.scenes.play")


def test_only_views_draw_and_all_else_reaches_only_the_core():
    for path in GAME_FILES:
        if not (is_view(path) or path.endswith("/main.py")):
            own = "games." + path.split("/")[1] + "."
            for module in imports(path) - PURE:
                assert module.startswith(("lantern.core", own)), (path, module)
                assert not is_view(MODULES[module]), (path, module)


def test_a_model_knows_no_scene():
    models = [path for path in GAME_FILES if "/model/" in path]
    assert models and [(p, m) for p in models for m in imports(p) if ".scenes." in m] == []


def test_each_scene_has_the_view_of_its_name():
    for path in GAME_FILES:
        for name in re.findall(r'\.(?:go|push)\("(\w+)"', SOURCES[path]):
            for folder in ("scenes", "views"):
                assert f"games/{path.split('/')[1]}/{folder}/{name}.py" in SOURCES, (path, name)


@pytest.mark.parametrize(
    "trick",
    [
        r"\bgc\b",
        r"\bunload\b",
        r"import .*\bload\b",
        r"\b(core|toml)\.load\b",
        "__import__",
        "LEAN",
        "shared=",
        "__dict__",
        r"\bglobals\(",
        r"__init__ = ",
        r"\bsys\b",
        r"\bAny\b(?! [a-z])",
    ],
)
def test_no_game_has_a_trick(trick):
    assert [path for path in GAME_FILES if re.search(trick, SOURCES[path])] == []


def test_no_device_file_reaches_into_another_objects_private_names():
    """A compiled install shortens them, a file at a time."""
    files = [path for path in SOURCES if path.startswith("lib/")] + GAME_FILES
    reach = re.compile(r"(?<!self)(?<!super\(\))\._[a-z]\w*|\bimport .*\b_(?!_main__)\w+")
    assert [(path, word) for path in files for word in reach.findall(SOURCES[path])] == []


def test_only_the_probe_reaches_into_a_running_firmware():
    inside = re.compile(r"lantern\.(shell|gfx|hw(?!\.sound |\.storage(?!\.saves|\.recovery)))\b")
    ours = [path for path in SOURCES if re.match("host_sim/(?!templates/)", path)]
    assert sorted(p for p in ours if inside.search(SOURCES[p])) == [
        "host_sim/probe/firmware.py",
        "host_sim/probe/readers.py",
    ]


PUBLIC = [
    *(path for path in SOURCES if re.fullmatch(r"lib/lantern/(core|gfx)/\w+\.py", path)),
    "host_sim/testing.py",
]


def public_parts(tree):
    """Yield each public function, class and method, and its arguments."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
            inner = {n.name: n for n in node.body if isinstance(n, ast.FunctionDef)}
            takes = inner.get("__init__") if isinstance(node, ast.ClassDef) else node
            arguments = [n.arg for n in ast.walk(takes.args) if type(n) is ast.arg] if takes else []
            yield node, set(arguments) - {"self"}
            if isinstance(node, ast.ClassDef):
                yield from public_parts(node)


@pytest.mark.parametrize("path", PUBLIC)
def test_each_public_part_has_a_docstring_that_gives_its_arguments(path):
    missing = []
    for node, arguments in public_parts(ast.parse(SOURCES[path])):
        text = ast.get_docstring(node)
        missing += [node.name] if not text else []
        missing += [(node.name, a) for a in arguments if text and not re.search(rf"`{a}\b", text)]
    assert missing == []
