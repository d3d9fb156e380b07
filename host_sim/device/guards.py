"""Rewrite device code so that it counts its call depth, and lets time pass in loops."""

import ast

ENTER = "_lantern_enter"
LEAVE = "_lantern_leave"
SPIN = "_lantern_spin"
IDLE = "_lantern_idle"


def call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def is_generator(function: ast.FunctionDef) -> bool:
    pending: list[ast.AST] = list(function.body)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Yield | ast.YieldFrom):
            return True
        if not isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            pending.extend(ast.iter_child_nodes(node))
    return False


class Guards(ast.NodeTransformer):
    """A function, lambda or comprehension takes a frame. A generator's lives on the heap."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        if not is_generator(node):
            enter = ast.Assign([ast.Name("_lantern_depth", ast.Store())], call(ENTER))
            leave = ast.Expr(call(LEAVE, ast.Name("_lantern_depth", ast.Load())))
            guarded = ast.Try(node.body, [], [], [leave])
            node.body = [ast.copy_location(enter, node), ast.copy_location(guarded, node)]
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = self._framed(node.body)
        return node

    def visit_ListComp(self, node: ast.expr) -> ast.AST:
        self.generic_visit(node)
        return self._framed(node)

    visit_SetComp = visit_DictComp = visit_ListComp

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(call(SPIN)), node))
        return node

    def _framed(self, value: ast.expr) -> ast.expr:
        return ast.copy_location(call(LEAVE, call(ENTER), value), value)


class GuestGuards(Guards):
    """A guest may stay in any kind of loop, and often ends in one that does nothing."""

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(call(SPIN)), node))
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        if isinstance(node.test, ast.Constant) and all(map(_does_nothing, node.body)):
            node.body = [ast.copy_location(ast.Expr(call(IDLE)), node)]
            return node
        return super().visit_While(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """On a board `n is 300` is the same as `n == 300`, and some programs count on that."""
        self.generic_visit(node)
        for at, (sign, right) in enumerate(zip(node.ops, node.comparators)):
            literal = right.operand if isinstance(right, ast.UnaryOp) else right
            if isinstance(literal, ast.Constant) and type(literal.value) in (int, str):
                node.ops[at] = {ast.Is: ast.Eq(), ast.IsNot: ast.NotEq()}.get(type(sign), sign)
        return node


def _does_nothing(statement: ast.stmt) -> bool:
    """Whether it is `pass`, or the price of that."""
    priced = isinstance(statement, ast.AugAssign) and "_lantern_" in ast.unparse(statement.target)
    return priced or isinstance(statement, ast.Pass | ast.Continue)
