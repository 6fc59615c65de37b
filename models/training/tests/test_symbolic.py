import random
from functools import partial

import pytest
import sympy

from symbolic.edits import changes_meaning, edits_of
from symbolic.limited import LimitedProcess
from symbolic.numeric import agree, differ, values, values_under_renaming
from symbolic.pairs import make_pair
from symbolic.transformations import OPERATIONS, Seed, real_symbol, to_latex
from symbolic.trees import seed_from_tree

x, y = real_symbol("x"), real_symbol("y")


def seed(expression):
    return Seed(expression, to_latex(expression))


def node(op, name="", *args):
    return {"op": op, "name": name, "args": list(args)}


def spin():
    while True:
        pass


@pytest.mark.parametrize(
    ("kind", "operation", "expression", "result"),
    [
        ("algebra", "expand", (x + y) ** 2, "x^{2} + 2 x y + y^{2}"),
        ("calculus", "differentiate", x**3 + x, "3 x^{2} + 1"),
        ("calculus", "integrate", 3 * x**2, "x^{3} + C"),
        ("trigonometry", "sines to cosines", sympy.sin(x) ** 2, r"1 - \cos^{2}{\left(x \right)}"),
    ],
)
def test_an_operation_gives_the_textbook_result(kind, operation, expression, result):
    assert OPERATIONS[kind][operation](seed(expression), random.Random(0)).b == result


def test_a_substitution_keeps_the_values_and_none_of_the_letters():
    pair = make_pair(seed(x**2 + y), "substitution")
    assert not {"x", "y"} & set(pair.b)
    assert set(pair.values) == set(values_under_renaming(x**2 + y))


def test_a_seed_that_a_kind_cannot_change_gives_no_pair():
    assert make_pair(seed(x**2 + 1), "trigonometry") is None


def test_an_answer_with_a_special_function_is_dropped():
    assert OPERATIONS["calculus"]["integrate"](seed(sympy.exp(-(x**2))), random.Random(0)) is None


def test_a_wrong_result_is_dropped(monkeypatch):
    monkeypatch.setattr(sympy, "diff", lambda *_: 2 * x)
    assert OPERATIONS["calculus"]["differentiate"](seed(x**3 + x), random.Random(0)) is None


def test_formulas_that_agree_only_for_positive_numbers_differ():
    assert differ(values(sympy.Abs(x), [x]), values(x, [x]))


def test_formulas_that_are_nowhere_both_real_neither_agree_nor_differ():
    left, right = values(sympy.log(x), [x]), values(sympy.log(-x), [x])
    assert not agree(left, right)
    assert not differ(left, right)


def test_a_tree_becomes_a_seed_with_exact_decimals():
    square = node("pow", "", node("symbol", "x"), node("number", "2"))
    assert seed_from_tree(node("add", "", square, node("number", "0.1")), "").expression == x**2 + sympy.Rational(1, 10)


def test_a_tree_with_an_unknown_function_is_no_seed():
    call = node("call", "", node("symbol", "f"), node("symbol", "x"))
    assert seed_from_tree(node("add", "", node("pow", "", call, node("number", "2")), node("number", "1")), "") is None


def test_an_edit_changes_one_sign_number_or_function_and_no_subscript():
    assert edits_of(r"- \sin x_{1} + 19") == [
        ("sign", r" \sin x_{1} + 19"),
        ("function", r"- \cos x_{1} + 19"),
        ("sign", r"- \sin x_{1} - 19"),
        ("number", r"- \sin x_{1} + 20"),
    ]


def test_an_edit_that_a_renaming_or_a_constant_of_integration_explains_is_no_slip():
    def plus(left, right):
        return node("add", "", left, right)

    a, b, one, two = node("symbol", "a"), node("symbol", "b"), node("number", "1"), node("number", "2")
    assert changes_meaning(plus(a, one), plus(a, two), integrated_by=None)
    assert not changes_meaning(plus(a, one), plus(a, two), integrated_by="a")
    assert not changes_meaning(plus(a, node("neg", "", b)), plus(b, node("neg", "", a)), integrated_by=None)


def test_a_call_that_never_returns_costs_only_its_own_result():
    with LimitedProcess(0.05) as process:
        assert process.run(spin) is None
        assert process.run(partial(abs, -3)) == 3
