"""Make docs/api.md from the docstrings. `make docs` writes it, and a test sees that it is fresh.

Every module of `core` and `gfx` is on it, with all but its private names. To keep a name off it,
start its docstring with "For the console" or "For the engine", or add it to `INTERNAL`.
"""

import ast
import re
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/api.md"

INTERNAL = {
    "lantern.core": "load unload",
    "lantern.core.columns": "MAX_ROWS",
    "lantern.core.fields": "Field wrong NoSuchRowError",
    "lantern.core.latin": "*",
    "lantern.core.medals": "*",
    "lantern.core.record": "Record.read Record.write",
    "lantern.core.scenes": "find leaving drop add resume",
    "lantern.core.story": "MAX_FILE MAX_PASSAGE",
    "lantern.core.table": "Table.add",
    "lantern.core.toml": "MAX_BYTES gathered",
    "lantern.core.words": "ACCENT MISSING",
    "lantern.gfx.bmp": "*",
    "lantern.gfx.stage": "redraw",
    "lantern.gfx.text": "FONT",
    "lantern.gfx.world": "Sprite.sync World.lay_out World.rest",
}
# What `headless` returns has many more, which are for the simulator's own use.
OF_A_SIMULATOR = ("run", "press", "text", "screenshot")

HEAD = """# API reference

Each public name, with its arguments. [The engine](engine.md) says how they fit together.
`make docs` writes this page from the docstrings, so make any change there.
"""


def modules():
    """Return each public module's file, by its name."""
    lib = ROOT / "lib"
    files = [*sorted(lib.glob("lantern/core/*.py")), *sorted(lib.glob("lantern/gfx/*.py"))]
    names = [".".join(file.relative_to(lib).with_suffix("").parts) for file in files]
    found = dict(zip((name.removesuffix(".__init__") for name in names), files, strict=True))
    return found | {"host_sim.testing": ROOT / "host_sim/testing.py"}


def is_public(module, name, node):
    told = ast.get_docstring(node) if isinstance(node, ast.FunctionDef | ast.ClassDef) else ""
    hidden = name.rpartition(".")[2].startswith("_") or name in INTERNAL.get(module, "").split()
    return not (hidden or (told or "").startswith(("For the console", "For the engine")))


def prose(node):
    """Return a docstring as Markdown: a paragraph that is indented, or is code, is an example."""
    parts = []
    for paragraph in (ast.get_docstring(node) or "").split("\n\n"):
        if paragraph.startswith("    ") or re.match(r"class \w+.*:\n|[\w.]+ = ", paragraph):
            if parts and parts[-1].endswith("```") and paragraph.startswith("    "):
                parts[-1] = parts[-1][:-3] + "\n" + paragraph + "\n```"
            else:
                parts.append(f"```\n{paragraph}\n```")
        else:
            parts.append(paragraph)
    return "\n\n".join(
        f"```python\n{textwrap.dedent(part[4:-3])}```" if part.startswith("```") else part
        for part in parts
    )


def signature(name, function):
    if function is None:
        return name + "()"
    returns = ast.unparse(function.returns).strip("'") if function.returns else "None"
    if "property" in map(ast.unparse, function.decorator_list):
        return f"{name}: {returns}"
    arguments = re.sub(r"^self(, )?", "", ast.unparse(function.args))
    arguments = re.sub(r"(?<=[\w\]])=", " = ", arguments)
    return f"{name}({arguments})" + f" -> {returns}" * (returns != "None")


def constants(module, body, lines, owner=""):
    """Yield a table of the constants, or of a class's own defaults."""
    rows = []
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            name = ast.unparse(target).strip("()")
            note = lines[node.lineno - 1].partition("  # ")[2]
            wanted = (owner or name.isupper()) and name != "TYPE_CHECKING"
            if wanted and is_public(module, owner + name, node) and "superseded" not in note:
                value = ast.unparse(node.value)
                value = value.strip("()") if isinstance(target, ast.Tuple) else value
                shown = name if isinstance(node.value, ast.Call) else f"{name} = {value}"
                rows.append(f"- `{shown}`" + f": {note}" * bool(note))
    if rows:
        yield "\n".join(rows)


def of_class(module, node, lines, only=None):
    methods = {n.name: n for n in node.body if isinstance(n, ast.FunctionDef)}
    bases = [ast.unparse(base) for base in node.bases if isinstance(base, ast.Name)]
    if only:
        yield f"### `{node.name}`"
    else:
        made = signature(node.name, methods["__init__"]) if "__init__" in methods else node.name
        yield f"### `class {made}`"
        yield prose(node)
        if bases:
            yield f"It has all that `{bases[0].lstrip('_')}` has."
        yield from constants(module, node.body, lines, node.name + ".")
    for name, method in methods.items():
        if is_public(module, f"{node.name}.{name}", method) and name in (only or methods):
            yield f"**`{signature(name, method)}`**\\\n{prose(method)}"


def of_module(module, file):
    text = file.read_text("utf-8")
    tree, lines = ast.parse(text), text.splitlines()
    if INTERNAL.get(module) == "*":
        return []
    parts = list(constants(module, tree.body, lines))
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and is_public(module, node.name, node):
            parts += of_class(module, node, lines)
        elif isinstance(node, ast.FunctionDef) and is_public(module, node.name, node):
            parts += [f"### `{signature(node.name, node)}`", prose(node)]
    return [f"## `{module}`", prose(tree), *parts] if parts else []


def page():
    sections = {name: of_module(name, file) for name, file in modules().items()}
    index = {}
    for name in filter(sections.get, sections):
        package = ".".join(name.split(".")[:2])
        link = f"[{name.rpartition('.')[2]}](#{name.replace('.', '')})"
        index.setdefault(package, []).append(link)
    contents = "\n".join(f"- `{package}`: {', '.join(links)}" for package, links in index.items())
    tree = ast.parse((ROOT / "host_sim/probe/simulator.py").read_text("utf-8"))
    simulator = next(node for node in tree.body if getattr(node, "name", "") == "Simulator")
    parts = [HEAD.strip(), contents, *(part for section in sections.values() for part in section)]
    return "\n\n".join([*parts, *of_class("", simulator, [], OF_A_SIMULATOR)]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
