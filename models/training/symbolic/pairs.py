"""Makes one checked pair from a seed."""

import random
from dataclasses import dataclass

import sympy
from sympy.polys.polyerrors import BasePolynomialError

from symbolic.limited import LimitedProcess
from symbolic.numeric import Values, values_under_renaming
from symbolic.transformations import OPERATIONS, Kind, Seed, real_symbol, to_latex

# Calls that need more CPU time than this mostly give results too long to keep.
_SECONDS_PER_PAIR = 0.2

# The ways in which SymPy says that an algorithm does not apply to an expression.
_DECLINED = (BasePolynomialError, NotImplementedError, RecursionError, ArithmeticError, ValueError, TypeError)


@dataclass(frozen=True)
class Pair:
    kind: Kind
    operation: str
    a: str
    b: str
    values: list[Values]
    """Of the pair's meaning, under every renaming."""


def make_pair(seed: Seed, kind: Kind) -> Pair | None:
    """Tries the kind's operations in an order that the seed fixes. May hang: call it in a `sympy_process`."""
    draw = random.Random(seed.latex)
    operations = OPERATIONS[kind]
    for name in draw.sample(sorted(operations), len(operations)):
        try:
            rewriting = operations[name](seed, draw)
        except _DECLINED:
            continue
        if rewriting is not None:
            return Pair(kind, name, rewriting.a, rewriting.b, values_under_renaming(rewriting.meaning))
    return None


def sympy_process() -> LimitedProcess:
    """SymPy imports much on first use. Using it before the fork keeps that out of every call's limit."""
    x = real_symbol("x")
    for expression in (x * sympy.sin(2 * x) ** 2, x / (x**2 - 1)):
        for operations in OPERATIONS.values():
            for operation in operations.values():
                operation(Seed(expression, to_latex(expression)), random.Random(0))
    return LimitedProcess(_SECONDS_PER_PAIR)
