"""One run of CircuitPython's VM: its own modules, builtins and import rules.

Nothing is put into CPython's `sys.modules`, so each VM starts clean and Blinka's modules of
the same names are never picked up.
"""

import __future__

import ast
import sys
import traceback
from collections.abc import Callable
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from host_sim import guest
from host_sim.circuitpython._machine import Machine
from host_sim.device import guards, library, mpy, python_cost
from host_sim.device.layout import Layout
from host_sim.device.load_cost import LoadCost
from host_sim.errors import LACKS

# Reading a font or a picture takes a board seconds, for which nobody wants to wait.
_LOADERS = ("adafruit_bitmap_font/", "adafruit_imageload/")


@lru_cache(maxsize=1024)
def _compile(source: bytes, path: str, priced: bool, is_guest: bool) -> CodeType:
    tree = ast.parse(source, path)
    tree.body = [
        node
        for node in tree.body
        if not (isinstance(node, ast.ImportFrom) and node.module == "__future__")
    ]
    if priced:
        python_cost.price(tree, path)
    ast.fix_missing_locations((guards.GuestGuards if is_guest else guards.Guards)().visit(tree))
    # A board never evaluates annotations.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(tree, path, "exec", flags, dont_inherit=True)
    return code


def format_exception(error: BaseException) -> str:
    """Write a traceback as a board does: device files only, with no source lines."""
    lines = ["Traceback (most recent call last):"]
    for frame, number in traceback.walk_tb(error.__traceback__):
        if "_lantern_enter" in frame.f_builtins:
            code = frame.f_code
            lines.append(f'  File "{code.co_filename}", line {number}, in {code.co_name}')
    message = str(error)
    if isinstance(error, SyntaxError):
        lines.append(f'  File "{error.filename}", line {error.lineno}')
        message = error.msg
    kind = type(error)
    while kind.__module__ == "builtins" and kind.__name__ not in library.BUILTINS:
        kind = kind.__mro__[1]  # a board has OSError, but no FileNotFoundError
    return "\n".join([*lines, f"{kind.__name__}: {message}", ""])


def _lacking(name: str) -> Callable[..., None]:
    """Stand in for a builtin that needs a board's serial console."""

    def refuse(*arguments: object) -> None:
        raise NotImplementedError(f"{LACKS} the board's {name}()")

    return refuse


class Interpreter:
    def __init__(
        self,
        machine: Machine,
        layout: Layout,
        *,
        max_depth: int,
        meter: python_cost.Meter | None,
        prices: LoadCost | None,
        write: Callable[[str], None],
        spin: Callable[[], None],
    ) -> None:
        self.modules: dict[str, Any] = {}
        self._machine = machine
        self._layout = layout
        self._prices = prices  # of loading
        self._write = write
        self._priced = meter is not None
        self._depth = 0
        self._is_guest = not layout.has_lantern()
        self._max_depth = max_depth
        self._built_in: dict[str, ModuleType | None] = {}
        self._builtins = library.builtin_names() | (meter.helpers() if meter else {})
        self._builtins |= {
            "__import__": self._import,
            "help": _lacking("help"),
            "input": _lacking("input"),
            "open": machine.drive.open,
            "print": self._print,
            guards.ENTER: self._enter,
            guards.LEAVE: self._leave,
            guards.SPIN: spin,
            guards.IDLE: lambda: machine.sleep(0.001),
        }
        if self._is_guest:
            self._builtins |= library.guest_builtin_names()

    def run(self, path: str) -> None:
        """Run a file as the main program."""
        main = self._built_in["__main__"] = ModuleType("__main__")
        self._execute(main, path)

    def _execute(self, module: ModuleType, path: str) -> None:
        """`path` ends in .py, though the drive may hold only the .mpy."""
        layout, compiled = self._layout, mpy.compiled_path(path)
        if layout.has(path):
            source = layout.source(path)
            is_mpy = layout.compiles and mpy.is_compiled(path, source)
        else:
            source, is_mpy = self._source_of(compiled), True
        if self._prices:
            self._prices.load(module.__name__, path, source)
        vars(module).update(__file__=compiled if is_mpy else path, __builtins__=self._builtins)
        priced = self._priced and bool(self._prices or not any(n in path for n in _LOADERS))
        depth = self._enter()
        try:
            exec(_compile(source, path, priced, self._is_guest), vars(module))
        finally:
            self._depth = depth

    def _source_of(self, path: str) -> bytes:
        file = self._layout.find(path)
        if not (file and file.read_bytes().startswith(mpy.HEADER)):
            raise ValueError("incompatible .mpy file" + f": {path}" * self._is_guest)
        source = self._layout.source_of_mpy(path)
        if source is None:
            raise ImportError(f"{LACKS} the source of {path}: only --firmware can run an .mpy")
        return source

    def _enter(self) -> int:
        depth = self._depth
        if depth >= self._max_depth:
            raise RuntimeError(f"pystack exhausted: more than {self._max_depth} nested calls")
        self._depth = depth + 1
        return depth

    def _leave(self, depth: int, value: object = None) -> object:
        self._depth = depth
        return value

    def _print(
        self,
        *values: object,
        sep: str = " ",
        end: str = "\n",
        file: Any = None,
        flush: bool = False,
    ) -> None:
        (file.write if file else self._write)(sep.join(map(str, values)) + end)

    def _import(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        _locals: object = None,
        wanted: tuple[str, ...] | bool | None = (),
        level: int = 0,
    ) -> Any:
        if level:
            scope = scope or sys._getframe(1).f_globals  # a board's __import__ needs none
            parts = scope["__name__"].split(".")
            kept = len(parts) - level + ("__path__" in scope)
            if kept < 1:
                raise ImportError("can't perform relative import")
            name = ".".join(parts[:kept] + ([name] if name else []))
        if self._prices:
            self._prices.import_name(name)
            for folder in ("", "/", "/lib/") if name in library.REPLACEABLE else ():
                self._prices.find_module(folder + name)
        module = self._load(name)
        if not wanted:
            return self._load(name.partition(".")[0])
        for child in () if wanted is True else wanted:
            if child != "*" and not hasattr(module, child):
                if not (hasattr(module, "__path__") and self._find(module.__path__, child)):
                    raise ImportError(f"can't import name {child}")
                setattr(module, child, self._load(f"{name}.{child}"))  # it may be half loaded
        return module

    def _load(self, name: str) -> Any:
        if name in self.modules:
            return self.modules[name]
        if built_in := self._builtin(name):
            return built_in
        package, _, child = name.rpartition(".")
        parent = self._load(package) if package else None
        if name in self.modules:  # its package imported it
            return self.modules[name]
        if parent is None:
            if self._is_guest:
                self._layout.lend(name)
            folders = self._builtin("sys").path  # type: ignore[union-attr]
        else:
            folders = [parent.__path__] if hasattr(parent, "__path__") else []
        path = next(filter(None, (self._find(folder, child) for folder in folders)), None)
        if path is None:
            raise ImportError(library.absence(name, self._is_guest))
        module = self.modules[name] = ModuleType(name)
        if not path.endswith(".py"):
            vars(module)["__path__"] = path
            path += "/__init__.py"
        try:
            if self._has_module(path):
                self._execute(module, path)
        except BaseException:
            self.modules.pop(name, None)
            raise
        if not (self._prices and self._prices.is_joined(path)):
            self._machine.collect()  # as py/builtinimport.c does after each import
        if parent is not None:
            setattr(parent, child, module)
        return module

    def _builtin(self, name: str) -> ModuleType | None:
        if name not in self._built_in:
            make = library.guest_module if self._is_guest else library.builtin_module
            hidden = name in guest.FROZEN and self._find("", name)
            self._built_in[name] = None if hidden else make(name, self._machine, self.modules)
        return self._built_in[name]

    def _find(self, folder: str, name: str) -> str | None:
        """As on a board, any folder hides a module of the same name."""
        path = f"{folder.rstrip('/')}/{name}" if folder else name
        if self._prices and folder != ".frozen":
            self._prices.find_module(path)
        if self._layout.is_dir(path):
            return path
        return path + ".py" if self._has_module(path + ".py") else None

    def _has_module(self, path: str) -> bool:
        return self._layout.has(path) or self._layout.has(mpy.compiled_path(path))
