"""A second test set, which the paper lacks: each equivalent test pair, and its twin with one slip."""

import json
import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from fscmgnn.formulas import TRAINING, run_typescript
from reproduction.dataset import LabelledPair
from symbolic.edits import Edit, changes_meaning, edits_of
from symbolic.pairs import sympy_process
from symbolic.trees import Tree

_CONSTANT = " + C"


def _trees(latex: Sequence[str]) -> dict[str, Tree | None]:
    with TemporaryDirectory() as folder:
        out = Path(folder) / "trees.json"
        run_typescript(TRAINING / "reproduction" / "exportTrees.ts", str(out), stdin=json.dumps(list(latex)))
        return dict(zip(latex, json.loads(out.read_text(encoding="utf-8")), strict=True))


def _integrated_by(pair: LabelledPair) -> str | None:
    return pair["a"].rpartition(r"\, d ")[2] if pair["operation"] == "integrate" else None


def _result(pair: LabelledPair) -> str:
    """The second side, without a constant of integration."""
    return pair["b"].removesuffix(_CONSTANT) if _integrated_by(pair) else pair["b"]


def build_slips(pairs: Sequence[LabelledPair]) -> list[LabelledPair]:
    """A pair that no edit is shown to break is left out, so half of the set is equivalent."""
    draw = random.Random(0)
    positives = [pair for pair in pairs if pair["split"] == "test" and pair["label"]]
    results = [_result(pair) for pair in positives]
    edits: list[list[Edit]] = [edits_of(result) for result in results]
    trees = _trees([*results, *(edit.latex for of_result in edits for edit in of_result)])
    slips: list[LabelledPair] = []
    with sympy_process() as process:
        for pair, result, candidates in zip(positives, results, edits, strict=True):
            for edit in draw.sample(candidates, len(candidates)):
                tree, edited = trees[result], trees[edit.latex]
                if tree and edited and process.run(partial(changes_meaning, tree, edited, _integrated_by(pair))):
                    slip = edit.latex + pair["b"].removeprefix(result)
                    slips.append({**pair, "split": "slips"})
                    slips.append({**pair, "split": "slips", "b": slip, "label": 0, "operation": edit.kind})
                    break
    return slips
