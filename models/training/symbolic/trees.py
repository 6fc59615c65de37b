"""Turns the trees of EqLens's parser into seeds, node by node, so that no text is ever evaluated."""

import re
from collections.abc import Callable
from typing import NotRequired, TypedDict

import sympy

from symbolic.numeric import MAX_VARIABLES
from symbolic.transformations import FUNCTIONS, Seed, is_textbook_formula, real_symbol

_LEAST_OPERATIONS = 2
# A Latin or Greek letter, perhaps with a label. Other symbols may be vectors, and a d may be a stray differential.
_VARIABLE = re.compile(r"([a-ce-zA-Z]|\\[a-z]+)(_\{\w+\})?")


class Tree(TypedDict):
    """A node as server/src/formula/tree.ts defines it."""

    op: str
    name: str
    args: list["Tree"]
    guessed: NotRequired[bool]


class _NotElementaryError(Exception):
    pass


_CONSTANTS = {"e": sympy.E, r"\pi": sympy.pi}
# Calculus books write \log for the natural logarithm.
_FUNCTIONS = {**FUNCTIONS, "log": sympy.log}
_OPERATORS: dict[str, Callable[..., sympy.Expr]] = {
    "group": lambda inner: inner,
    "add": sympy.Add,
    "neg": lambda operand: -operand,
    "mul": sympy.Mul,
    "div": lambda numerator, denominator: numerator / denominator,
    "pow": sympy.Pow,
    "root": sympy.root,
}


def _expression(tree: Tree, symbols: set[sympy.Symbol]) -> sympy.Expr:
    op, name = tree["op"], tree["name"]
    if op == "number":
        whole, _, decimals = name.partition(".")
        return sympy.Rational(int(whole + decimals), 10 ** len(decimals))
    if op == "symbol" and _VARIABLE.fullmatch(name):
        symbols.add(real_symbol(name))
        return real_symbol(name)
    if op == "constant" and name in _CONSTANTS:
        return _CONSTANTS[name]
    build = _FUNCTIONS.get(name) if op == "function" else _OPERATORS.get(op)
    if build is None or tree.get("guessed"):
        raise _NotElementaryError
    return build(*(_expression(child, symbols) for child in tree["args"]))


def expression_from_tree(tree: Tree) -> sympy.Expr | None:
    """None unless it is an elementary function. A tower of powers may hang: limit the call."""
    try:
        return _expression(tree, set())
    except _NotElementaryError:
        return None


def seed_from_tree(tree: Tree, latex: str) -> Seed | None:
    """None unless it is an elementary function of a few variables. A tower of powers may hang: limit the call."""
    written: set[sympy.Symbol] = set()
    try:
        expression = _expression(tree, written)
    except _NotElementaryError:
        return None
    # A variable that cancels out, as in x + h - x, could not be renamed.
    if expression.free_symbols != written or not 0 < len(written) <= MAX_VARIABLES:
        return None
    if sympy.count_ops(expression) < _LEAST_OPERATIONS or not is_textbook_formula(expression):
        return None
    return Seed(expression, latex)
