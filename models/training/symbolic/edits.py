"""Slips of the pen: each changes one token of a formula's LaTeX. Numbers show whether it changes the meaning."""

import re
from typing import Literal, NamedTuple

from symbolic.numeric import MAX_VARIABLES, differ, slopes, values, values_under_renaming, variables_of
from symbolic.transformations import is_textbook_formula, real_symbol
from symbolic.trees import Tree, expression_from_tree

type EditKind = Literal["sign", "number", "function"]

_CONFUSED = [("sin", "cos"), ("tan", "cot"), ("sec", "csc"), ("sinh", "cosh"), ("arcsin", "arccos")]
_OTHER_FUNCTION = {rf"\{one}": rf"\{other}" for pair in _CONFUSED for one, other in (pair, pair[::-1])}
# A subscript is taken whole, since its digits are part of a name.
_TOKEN = re.compile(r"_\{[^}]*\}|\\[a-zA-Z]+|\d+|[+-]")


class Edit(NamedTuple):
    kind: EditKind
    latex: str


def _replacement(token: str) -> tuple[EditKind, str] | None:
    if token in ("+", "-"):
        return "sign", "-" if token == "+" else "+"
    if token.isdigit():
        return "number", str(int(token) + 1)
    return ("function", _OTHER_FUNCTION[token]) if token in _OTHER_FUNCTION else None


def edits_of(latex: str) -> list[Edit]:
    edits = []
    for token in _TOKEN.finditer(latex):
        if replacement := _replacement(token[0]):
            kind, text = replacement
            before = latex[: token.start()]
            # Nobody writes a plus with nothing before it.
            is_leading = text == "+" and before.rstrip()[-1:] in ("", "{", "(")
            edits.append(Edit(kind, before + ("" if is_leading else text) + latex[token.end() :]))
    return edits


def changes_meaning(tree: Tree, edited_tree: Tree, integrated_by: str | None) -> bool:
    """Whether the two differ at some point under every renaming. Of two antiderivatives, the slopes must differ too."""
    expression, edited = expression_from_tree(tree), expression_from_tree(edited_tree)
    if expression is None or edited is None or not is_textbook_formula(edited):
        return False
    variables = variables_of(expression)
    if variables != variables_of(edited) or len(variables) > MAX_VARIABLES:
        return False
    if integrated_by is not None:
        by = real_symbol(integrated_by)
        if by not in variables or not differ(slopes(expression, variables, by), slopes(edited, variables, by)):
            return False
    original = values(expression, variables)
    return all(differ(original, renamed) for renamed in values_under_renaming(edited))
