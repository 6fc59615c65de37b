"""The paper's four transformations. Each operation rewrites a seed, and checks the result numerically."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

import sympy
from sympy.functions.elementary.trigonometric import TrigonometricFunction
from sympy.integrals.manualintegrate import manualintegrate
from sympy.simplify.fu import TR1, TR2, TR5, TR6, TR8

from symbolic.numeric import agree, slopes, values, variables_of

type Kind = Literal["algebra", "calculus", "substitution", "trigonometry"]

_MAX_OPERATIONS = 25
_MAX_INTEGER = 100_000
_NEW_NAMES = [*"xyztuvwsrab", r"\theta", r"\alpha", r"\phi"]
_USUAL_VARIABLES = ["x", "t", "u", r"\theta", "y"]
FUNCTIONS = {
    **{
        name: getattr(sympy, name) for name in ("sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "exp")
    },
    "arcsin": sympy.asin,
    "arccos": sympy.acos,
    "arctan": sympy.atan,
    "ln": sympy.log,
    "abs": sympy.Abs,
}
"""The functions of a first calculus course, by their names in EqLens's trees."""
_ELEMENTARY = (sympy.Add, sympy.Mul, sympy.Pow, sympy.Symbol, sympy.NumberSymbol, *FUNCTIONS.values())


@dataclass(frozen=True)
class Seed:
    """A formula to transform. Its symbols are real, and named by their LaTeX."""

    expression: sympy.Expr
    latex: str


@dataclass(frozen=True)
class Rewriting:
    """Two equivalent formulas as LaTeX."""

    a: str
    b: str
    meaning: sympy.Expr
    """What both are equal to; for an indefinite integral, the derivative of both."""


type Operation = Callable[[Seed, random.Random], Rewriting | None]


def real_symbol(latex: str) -> sympy.Symbol:
    return sympy.Symbol(latex, real=True)


def to_latex(expression: sympy.Expr) -> str:
    names = {symbol: symbol.name for symbol in expression.free_symbols}
    return str(sympy.latex(expression, ln_notation=True, inv_trig_style="full", symbol_names=names))


def is_textbook_formula(expression: sympy.Expr) -> bool:
    """Short, and free of the special functions, cases and complex numbers that SymPy can answer with."""
    return sympy.count_ops(expression) <= _MAX_OPERATIONS and all(
        max(abs(part.p), part.q) <= _MAX_INTEGER if part.is_Rational else isinstance(part, _ELEMENTARY)
        for part in sympy.preorder_traversal(expression)
    )


def _main_variable(expression: sympy.Expr) -> sympy.Symbol:
    by_name = {variable.name: variable for variable in variables_of(expression)}
    return next((by_name[name] for name in _USUAL_VARIABLES if name in by_name), variables_of(expression)[-1])


def _rewrite(rule: Callable[[sympy.Expr], sympy.Expr], seed: Seed, _: random.Random) -> Rewriting | None:
    result = rule(seed.expression)
    if result == seed.expression or not is_textbook_formula(result):
        return None
    variables = variables_of(seed.expression)
    if not agree(values(seed.expression, variables), values(result, variables)):
        return None
    return Rewriting(seed.latex, to_latex(result), result)


def _rewrite_trigonometry(
    rule: Callable[[sympy.Expr], sympy.Expr], seed: Seed, draw: random.Random
) -> Rewriting | None:
    if not seed.expression.has(TrigonometricFunction):
        return None

    def by_identity(expression: sympy.Expr) -> sympy.Expr:
        # trigsimp also factors. Only a change among the trigonometric functions shows that an identity was used.
        result = rule(expression)
        same_functions = result.atoms(TrigonometricFunction) == expression.atoms(TrigonometricFunction)
        return expression if same_functions else result

    return _rewrite(by_identity, seed, draw)


def _differentiate(seed: Seed, _: random.Random) -> Rewriting | None:
    variables, by = variables_of(seed.expression), _main_variable(seed.expression)
    result = sympy.diff(seed.expression, by)
    if not is_textbook_formula(result) or not agree(slopes(seed.expression, variables, by), values(result, variables)):
        return None
    return Rewriting(rf"\frac{{d}}{{d {by.name}}} \left({seed.latex}\right)", to_latex(result), result)


def _integrate(seed: Seed, _: random.Random) -> Rewriting | None:
    variables, by = variables_of(seed.expression), _main_variable(seed.expression)
    if real_symbol("C") in variables:
        return None
    # Rational functions have a quick algorithm. For the rest, a student's rules give a textbook's answers.
    integrate = sympy.integrate if seed.expression.is_rational_function(by) else manualintegrate
    result = integrate(seed.expression, by)
    if not is_textbook_formula(result) or not agree(slopes(result, variables, by), values(seed.expression, variables)):
        return None
    body = rf"\left({seed.latex}\right)" if seed.expression.is_Add else seed.latex
    return Rewriting(rf"\int {body} \, d {by.name}", f"{to_latex(result)} + C", seed.expression)


def _rename(seed: Seed, draw: random.Random) -> Rewriting | None:
    variables = variables_of(seed.expression)
    unused = [symbol for symbol in map(real_symbol, _NEW_NAMES) if symbol not in variables]
    renamed = draw.sample(unused, len(variables))
    result = seed.expression.xreplace(dict(zip(variables, renamed, strict=True)))
    if not agree(values(seed.expression, variables), values(result, renamed)):
        return None
    return Rewriting(seed.latex, to_latex(result), result)


def _partial_fractions(expression: sympy.Expr) -> sympy.Expr:
    by = _main_variable(expression)
    return sympy.apart(expression, by) if expression.is_rational_function(by) else expression


_ALGEBRA = {
    "expand": sympy.expand,
    "factor": sympy.factor,
    "together": sympy.together,
    "cancel": sympy.cancel,
    "partial fractions": _partial_fractions,
    "simplify": sympy.simplify,
}
_TRIGONOMETRY = {
    "angle sums": sympy.expand_trig,
    "trigsimp": sympy.trigsimp,
    "reciprocals": TR1,
    "quotients": TR2,
    "sines to cosines": TR5,
    "cosines to sines": TR6,
    "products to sums": TR8,
}

OPERATIONS: dict[Kind, dict[str, Operation]] = {
    "algebra": {name: partial(_rewrite, rule) for name, rule in _ALGEBRA.items()},
    "calculus": {"differentiate": _differentiate, "integrate": _integrate},
    "substitution": {"rename": _rename},
    "trigonometry": {name: partial(_rewrite_trigonometry, rule) for name, rule in _TRIGONOMETRY.items()},
}
