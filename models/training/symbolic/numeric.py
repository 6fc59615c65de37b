"""Checks labels with numbers, so that none rests on SymPy's algebra alone."""

import random
from collections.abc import Callable, Sequence
from itertools import permutations

import mpmath
import sympy

type Point = Sequence[float]
type Values = tuple[float | None, ...]
"""One value for each sample point; None where the formula has no real value."""

MAX_VARIABLES = 4
_DIGITS = 40
_TOLERANCE = 1e-9
_LEAST_SHARED_POINTS = 3
_RANGES = [(0.1, 0.9)] * 4 + [(1.1, 3.0)] * 2 + [(4.0, 12.0)] * 3 + [(-0.9, -0.1), (-3.0, -1.1), (-3.0, 3.0)]


def _sample_points() -> list[Point]:
    draw = random.Random(0)
    return [[draw.uniform(low, high) for _ in range(MAX_VARIABLES)] for low, high in _RANGES]


_POINTS = _sample_points()


def variables_of(expression: sympy.Expr) -> list[sympy.Symbol]:
    return sorted(expression.free_symbols, key=str)


def _real_value(function: Callable[..., mpmath.mpf], point: Point) -> float | None:
    try:
        value = complex(function(*map(mpmath.mpf, point)))
    except (ArithmeticError, ValueError, TypeError):
        return None
    return value.real if value.imag == 0 and abs(value.real) < 1e100 else None


def _compile(expression: sympy.Expr, variables: Sequence[sympy.Symbol]) -> Callable[..., mpmath.mpf]:
    # Dummies keep the names of variables, which come from documents, out of the code that SymPy generates.
    dummies = [sympy.Dummy() for _ in variables]
    nameless = expression.xreplace(dict(zip(variables, dummies, strict=True)))
    function: Callable[..., mpmath.mpf] = sympy.lambdify(dummies, nameless, "mpmath", docstring_limit=0)
    return function


def _sample(function: Callable[..., mpmath.mpf], order: Sequence[int]) -> Values:
    with mpmath.workdps(_DIGITS):
        return tuple(_real_value(function, [point[column] for column in order]) for point in _POINTS)


def values(expression: sympy.Expr, variables: Sequence[sympy.Symbol]) -> Values:
    return _sample(_compile(expression, variables), range(len(variables)))


def slopes(expression: sympy.Expr, variables: Sequence[sympy.Symbol], by: sympy.Symbol) -> Values:
    """The derivative at each point where the expression is real, by finite differences."""
    function = _compile(expression, variables)
    orders = [int(variable == by) for variable in variables]
    columns = range(len(variables))
    differences = _sample(lambda *point: mpmath.diff(function, point, orders), columns)
    return tuple(
        None if value is None else slope for value, slope in zip(_sample(function, columns), differences, strict=True)
    )


def values_under_renaming(expression: sympy.Expr) -> list[Values]:
    """The values for every order of the variables: the same set for a formula and any renaming of it."""
    variables = variables_of(expression)
    function = _compile(expression, variables)
    return [_sample(function, order) for order in permutations(range(len(variables)))]


def _matches(left: Values, right: Values) -> list[bool]:
    return [
        abs(a - b) <= _TOLERANCE * max(abs(a), abs(b)) + 1e-30
        for a, b in zip(left, right, strict=True)
        if a is not None and b is not None
    ]


def agree(left: Values, right: Values) -> bool:
    """Equal wherever both are real, and real together at enough points for that to mean something."""
    matches = _matches(left, right)
    return len(matches) >= _LEAST_SHARED_POINTS and all(matches)


def differ(left: Values, right: Values) -> bool:
    """Some point is a counterexample. Formulas with no point in common neither agree nor differ."""
    return not all(_matches(left, right))
