"""Rewrite device code so that it adds up what it would take on a PyGamer, in nanoseconds.

Each run of statements is priced from its syntax, so the figure does not depend on the version
of CPython. The prices are those of statements timed in the emulator, split into their
parts. What depends on a value's type or size is added at run time by `Meter`.
"""

import ast
from array import array
from collections import defaultdict
from collections.abc import Callable, Sized
from typing import Any, NamedTuple

from host_sim.device.guards import call
from host_sim.device.library import BUILTINS

LOCAL = 180  # loading or storing one, or loading a constant
GLOBAL = 1_000
ATTRIBUTE = 1_000
STORE = 1_700  # of an attribute or a global
ITEM = 1_650
STORE_ITEM = 2_000
ARITHMETIC = 600
DIVISION = 800
COMPARISON = 1_100  # with its jump
JUMP = 300
CALL = 5_700
METHOD = 5_800  # more, when the function was found in a Python class
PROPERTY = 12_600
RANGE_TURN = 2_850
TURN = 1_500
ALLOCATION = 3_600
FLOAT = 1_600  # more, for each operation
STORE_BESIDE_PROPERTY = 3_600
STORE_BYTE = 1_300  # more than a list's item
GLOBAL_PASSED = 120  # a builtin is first sought in vain among the module's own names
FORMAT = 20_000
IMPORT = 25_000
CLASS = 100_000
COPY_BYTE = 20
NEW_BYTE = 200  # of a large object, for which a gap is sought and cleared
LONGEST_SEARCH = 8_000  # the most items of a list that pay so: one larger has a new piece of heap
NATIVE_TURN = 900
MEMBER_TEST = 2_400
# The prices are those of short loops, which fit the flash cache. A frame's Python takes this much
# longer for each function in it after the first two, up to a limit.
MISSES_A_FUNCTION = 0.025
MOST_MISSES = 0.28

_DEARER_BUILTINS = {"min": 1_300, "max": 1_300, "len": 400, "int": 3_000, "round": 3_000}
# What may return a new str or buffer.
_MAKERS = set(
    """
    bytearray bytes decode format join lower lstrip partition replace rpartition rsplit rstrip split
    str strip upper
    """.split()  # noqa: SIM905
)
_ITERATING_BUILTINS = {"sum", "sorted", "min", "max", "any", "all", "list", "tuple", "set", "bytes"}
_BLOCKS = ("body", "orelse", "finalbody", "handlers")


class Meter:
    """Nanoseconds by function or native module, and the helpers that priced code calls."""

    def __init__(self) -> None:
        self.spent: defaultdict[str, int] = defaultdict(int)
        self.new_str: Callable[[], int] = lambda: 0  # its price, which depends on the VM

    def helpers(self) -> dict[str, object]:
        found: dict[str, object] = {"_lantern_spent": self.spent}
        for name in ("spend", "floats", "each", "copied", "made", "target", "has_property"):
            found["_lantern_" + name] = getattr(self, name)
        return found

    def cache_misses(self) -> int:
        python = [cost for where, cost in self.spent.items() if ".py " in where]
        return round(sum(python) * min(MOST_MISSES, MISSES_A_FUNCTION * max(0, len(python) - 2)))

    def spend(self, where: str, cost: int) -> None:
        self.spent[where] += cost

    def floats(self, where: str, cost: int, value: object) -> object:
        if type(value) is float:
            self.spent[where] += cost
        return value

    def each(self, where: str, cost: int, value: object) -> object:
        if type(value) in (list, tuple, range):
            self.spent[where] += cost * len(value)  # type: ignore[arg-type]
        elif type(value) in (bytes, bytearray, str, array):
            self.spent[where] += cost // 4 * len(value)  # type: ignore[arg-type]
        return value

    def copied(self, where: str, cost: int, value: object) -> object:
        if type(value) is memoryview or type(value) is array:
            self.spent[where] += cost * len(value) * value.itemsize
        elif type(value) in (bytes, bytearray) and isinstance(value, Sized):
            self.spent[where] += cost * len(value)
        return value

    def made(self, where: str, cost: int, value: Any) -> object:
        kind = type(value)
        if kind is str:
            self.spent[where] += self.new_str()
        elif kind is bytes or kind is bytearray:
            self.spent[where] += ALLOCATION + cost * len(value)
        elif kind is list or kind is tuple:
            each = self.new_str() if value and type(value[0]) is str else 4 * cost
            self.spent[where] += each * min(len(value), LONGEST_SEARCH)
        return value

    def target(self, where: str, cost: int, value: object) -> object:
        if type(value) in (bytearray, array, memoryview):
            self.spent[where] += cost
        return value

    def has_property(self, where: str) -> Callable[[Any], Any]:
        def slow_down(cls: Any) -> Any:
            store = cls.__setattr__

            def priced(instance: object, name: str, value: object) -> None:
                self.spent[where] += STORE_BESIDE_PROPERTY
                store(instance, name, value)

            if store.__name__ != "priced":  # a base class already pays
                cls.__setattr__ = priced
            return cls

        return slow_down


def price(tree: ast.Module, path: str) -> None:
    """Add the accounting to a module's tree."""
    nodes = list(ast.walk(tree))
    constants = {
        target.id
        for node in nodes
        if isinstance(node, ast.Assign) and _calls(node.value) == "const"
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    # Checking each result for a float is slow, so it is done only where there can be one.
    floats = any(
        isinstance(node, ast.Div)
        or (isinstance(node, ast.Constant) and isinstance(node.value, float))
        or (isinstance(node, ast.Name) and node.id in ("math", "random", "float"))
        for node in nodes
    )
    path = path.lstrip("/")
    module = _Module(path, floats, GLOBAL_PASSED * _count_globals(tree))
    tree.body = _Scope(module, f"{path} (import)", constants).block(tree.body)


def _count_globals(tree: ast.Module) -> int:
    return sum(
        len(node.names) if isinstance(node, ast.Import | ast.ImportFrom) else 1
        for node in tree.body
    )


def _calls(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def _may_make(node: ast.AST) -> bool:
    """Whether this looks as if it made a str, a buffer or a list, which is then looked at."""
    if isinstance(node, ast.Call):
        return (_calls(node) or getattr(node.func, "attr", "")) in _MAKERS
    if isinstance(node, ast.Subscript):
        return isinstance(node.slice, ast.Slice)
    return isinstance(node, ast.BinOp) and any(
        isinstance(side, ast.List) or isinstance(getattr(side, "value", 0), str) or _may_make(side)
        for side in (node.left, node.right)
    )


def _is_property(function: ast.stmt) -> bool:
    return isinstance(function, ast.FunctionDef) and any(
        ast.unparse(mark).rpartition(".")[2] in ("property", "setter")
        for mark in function.decorator_list
    )


def _bound_names(node: ast.AST) -> set[str]:
    names, shared = set(), set()
    for child in ast.walk(node):
        if isinstance(child, ast.arg):
            names.add(child.arg)
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            names.add(child.id)
        elif isinstance(child, ast.Global):
            shared.update(child.names)
    return names - shared


class _Module(NamedTuple):
    path: str
    floats: bool  # whether it can have any
    builtin: int  # what loading one costs more than a global


class _Scope:
    """Prices one function. `cheap` holds the names that load as fast as a local."""

    def __init__(self, module: _Module, where: str, cheap: set[str]) -> None:
        self.module = module
        self.where = where
        self.cheap = cheap
        self.owner = ""  # the class whose body this is
        self.cost = 0

    def _inner(self, name: str, node: ast.AST) -> "_Scope":
        where = f"{self.module.path} {name}" if name else self.where
        return _Scope(self.module, where, self.cheap | _bound_names(node))

    def _helper(self, name: str, cost: int, *value: ast.expr) -> ast.expr:
        return call("_lantern_" + name, ast.Constant(self.where), ast.Constant(cost), *value)

    def block(self, statements: list[ast.stmt], entry: int = 0) -> list[ast.stmt]:
        """Put a charge in front of each run of statements that ends at a branch."""
        outer, self.cost = self.cost, entry
        result: list[ast.stmt] = []
        run: list[ast.stmt] = []
        for statement in statements:
            self._statement(statement)
            run.append(statement)
            if hasattr(statement, "body") or statement is statements[-1]:
                if self.cost:
                    spent = ast.Name("_lantern_spent", ast.Load())
                    entry_of = ast.Subscript(spent, ast.Constant(self.where), ast.Store())
                    charge = ast.AugAssign(entry_of, ast.Add(), ast.Constant(self.cost))
                    result.append(ast.copy_location(charge, run[0]))
                result += run
                run, self.cost = [], 0
        self.cost = outer
        return result

    def _statement(self, node: Any) -> None:
        if isinstance(node, ast.FunctionDef):
            entry = PROPERTY if _is_property(node) else METHOD if self.owner else 0
            node.body = self._inner(self.owner + node.name, node).block(node.body, entry + LOCAL)
            self.cost += ALLOCATION + STORE
            return
        if isinstance(node, ast.ClassDef):
            if any(map(_is_property, node.body)):
                where = ast.Constant(f"{self.module.path} {node.name} (stores beside a property)")
                node.decorator_list.append(call("_lantern_has_property", where))
            body = _Scope(self.module, self.where, self.cheap)
            body.owner = node.name + "."
            node.body = body.block(node.body, CLASS)
            return
        turn = 0
        if isinstance(node, ast.For):
            counted = _calls(node.iter) == "range"  # compiled to a plain counter
            self.cost -= GLOBAL + self.module.builtin + CALL if counted else -TURN
            turn = (RANGE_TURN if counted else TURN) - LOCAL + self._apart(node, "target")
        elif isinstance(node, ast.While):
            turn = self._apart(node, "test") + JUMP
            self.cost += turn
        elif isinstance(node, ast.If):
            self.cost += 0 if isinstance(node.test, ast.Compare | ast.BoolOp) else JUMP
        elif isinstance(node, ast.AugAssign):
            self.cost += ARITHMETIC + self._reload(node.target)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            self.cost += IMPORT + (ATTRIBUTE + STORE) * len(node.names)
        elif isinstance(node, ast.Raise | ast.With):
            self.cost += FORMAT
        done = {ast.For: "target", ast.While: "test"}.get(type(node))
        self._fields(node, (*_BLOCKS, "annotation", done))
        if isinstance(node, ast.AugAssign) and self.module.floats:
            node.value = self._helper("floats", FLOAT, node.value)
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
            if not isinstance(node.value, ast.Constant | ast.BinOp):  # it may be a buffer
                node.value = self._helper("copied", COPY_BYTE, node.value)
        for handler in getattr(node, "handlers", ()):
            handler.body = self.block(handler.body)
        for name in _BLOCKS[:3]:
            if getattr(node, name, None):
                setattr(node, name, self.block(getattr(node, name), turn * (name == "body")))

    def _reload(self, target: ast.expr) -> int:
        """What `x += ...` pays to read x first."""
        if isinstance(target, ast.Name):
            return LOCAL if target.id in self.cheap else GLOBAL
        return JUMP + (ATTRIBUTE if isinstance(target, ast.Attribute) else ITEM)

    def _apart(self, node: Any, field: str) -> int:
        """Price one field of a node, and return the cost without adding it."""
        outer, self.cost = self.cost, 0
        setattr(node, field, self._value(getattr(node, field)))
        cost, self.cost = self.cost, outer
        return cost

    def _if_reached(self, node: ast.expr, extra: int = 0) -> ast.expr:
        """Make an expression pay for itself, since it may run often or not at all."""
        holder = ast.Expr(node)
        cost = self._apart(holder, "value") + extra
        paying = ast.BoolOp(ast.Or(), [self._helper("spend", cost), holder.value])
        return ast.copy_location(paying, node)

    def _fields(self, node: ast.AST, skip: tuple[str | None, ...] = ()) -> None:
        for name, value in ast.iter_fields(node):
            if name in skip:
                continue
            if isinstance(value, list):
                value[:] = [self._value(v) if isinstance(v, ast.AST) else v for v in value]
            elif isinstance(value, ast.AST):
                setattr(node, name, self._value(value))

    def _constant(self, node: ast.AST) -> bool:
        """Whether the board's compiler folds this to one value."""
        if isinstance(node, ast.UnaryOp):
            return self._constant(node.operand)
        if isinstance(node, ast.BinOp):
            return self._constant(node.left) and self._constant(node.right)
        if isinstance(node, ast.Tuple):
            return all(map(self._constant, node.elts))
        return isinstance(node, ast.Constant)

    def _value(self, node: Any) -> Any:
        storing = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        if self._constant(node):
            self.cost += LOCAL
        elif isinstance(node, ast.Name):
            shared = STORE if storing else GLOBAL + self.module.builtin * (node.id in BUILTINS)
            self.cost += LOCAL if node.id in self.cheap else shared
        elif isinstance(node, ast.BoolOp):
            first = self._value(node.values[0])
            node.values = [first] + [self._if_reached(v, JUMP) for v in node.values[1:]]
        elif isinstance(node, ast.IfExp):
            node.test = self._value(node.test)
            node.body, node.orelse = self._if_reached(node.body), self._if_reached(node.orelse)
        elif isinstance(node, ast.Compare):
            node.left = self._value(node.left)
            self.cost += COMPARISON + (2 * JUMP if len(node.ops) > 1 else 0)
            later = [self._if_reached(v, COMPARISON) for v in node.comparators[1:]]
            node.comparators = [self._value(node.comparators[0]), *later]
            if isinstance(node.ops[0], ast.In | ast.NotIn):
                node.comparators[0] = self._helper("each", MEMBER_TEST, node.comparators[0])
        elif isinstance(node, ast.Lambda):
            node.body = self._inner("", node)._if_reached(node.body)
            self.cost += ALLOCATION
        elif isinstance(node, ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp):
            self._comprehension(node)
        else:
            return self._operation(node, storing)
        return node

    def _comprehension(self, node: Any) -> None:
        inner = self._inner("", node)
        self.cost += CALL + 2 * ALLOCATION
        node.generators[0].iter = self._value(node.generators[0].iter)
        turn = TURN
        for loop in node.generators:
            if loop.ifs:
                loop.ifs, turn = [inner._if_reached(test, TURN) for test in loop.ifs], 0
        field = "value" if isinstance(node, ast.DictComp) else "elt"
        setattr(node, field, inner._if_reached(getattr(node, field), turn + STORE_ITEM))

    def _operation(self, node: Any, storing: bool) -> Any:
        """Price a node all of whose parts are evaluated once."""
        if isinstance(node, ast.JoinedStr):
            self.cost += FORMAT * len(node.values)
            return self._made(node)
        formats = isinstance(node, ast.BinOp) and isinstance(
            getattr(node.left, "value", None), str | bytes
        )
        makes = not storing and _may_make(node)
        self._fields(node)
        if isinstance(node, ast.Attribute):
            self.cost += STORE if storing else ATTRIBUTE
        elif isinstance(node, ast.Subscript):
            self.cost += STORE_ITEM if storing else ITEM
            if storing:
                node.value = self._helper("target", STORE_BYTE, node.value)
        elif isinstance(node, ast.BinOp):
            slow = isinstance(node.op, ast.FloorDiv | ast.Mod | ast.Div | ast.Pow)
            self.cost += FORMAT if formats else DIVISION if slow else ARITHMETIC
            if self.module.floats and not makes:
                return ast.copy_location(self._helper("floats", FLOAT, node), node)
        elif isinstance(node, ast.UnaryOp):
            self.cost += 0 if isinstance(node.op, ast.Not) else ARITHMETIC
        elif isinstance(node, ast.Call):
            name = _calls(node)
            self.cost += CALL + _DEARER_BUILTINS.get(name, 0) + GLOBAL * len(node.keywords)
            if name in _ITERATING_BUILTINS and len(node.args) == 1:
                if not isinstance(node.args[0], ast.Starred):
                    node.args[0] = self._helper("each", NATIVE_TURN, node.args[0])
        elif isinstance(node, ast.Tuple | ast.List | ast.Dict | ast.Set | ast.Slice):
            self.cost += JUMP if storing else ALLOCATION * (1 + (type(node) is not ast.Tuple))
        return self._made(node) if makes else node

    def _made(self, node: ast.expr) -> ast.expr:
        return ast.copy_location(self._helper("made", NEW_BYTE, node), node)
