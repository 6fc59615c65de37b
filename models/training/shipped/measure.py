"""Scores labelled pairs with the exported model alone: no evaluation, and no other help.

Pairs of a validation split choose a second threshold, as they do for the networks of the reproduction.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score

from fscmgnn.formulas import POINTS, REPOSITORY, Formulas, encode_latex
from reproduction.training import best_threshold
from shipped.predictions import Reals, of_graphs

_EQUIVALENT = (1, "equivalent", "renamed")


def _are_identical(lettered: Formulas, a: int, b: int) -> bool:
    return all(map(torch.equal, lettered.batch([a]), lettered.batch([b])))


def _meanings(formulas: Formulas) -> list[bytes]:
    """Equal for most formulas that are equivalent or renamed."""
    return [row.tobytes() for row in formulas.root_values()[:, POINTS].round(3) + 0]


def _report_at(threshold: float, labels: NDArray[np.bool_], scores: Reals) -> None:
    precision, recall, f1, _ = precision_recall_fscore_support(labels, scores >= threshold, average="binary")
    print(
        f"  from {threshold:.3g}: F1 {f1:.1%}, precision {precision:.1%}, recall {recall:.1%}, "
        f"false positives {(scores[~labels] >= threshold).mean():.1%}"
    )


def measure(files: list[Path], model: Path, *, keeps_identical: bool, work: Path | None) -> None:
    rows = [json.loads(line) for file in files for line in file.read_text("utf-8-sig").splitlines() if line.strip()]
    rows = [row for row in rows if row.get("split") != "train"]
    latex = [row[side] for row in rows for side in "ab"]
    predictor = of_graphs(model)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        formulas = encode_latex(latex, Path(scratch) / "anonymous")
        lettered = encode_latex(latex, Path(scratch) / "lettered", named=True)
        is_kept = np.array(
            [keeps_identical or not _are_identical(lettered, 2 * i, 2 * i + 1) for i in range(len(rows))]
        )
        if work:
            trained = set(_meanings(Formulas(work / "training")))
            is_kept &= ~np.array([meaning in trained for meaning in _meanings(formulas)]).reshape(-1, 2).any(1)
        kept = np.flatnonzero(is_kept)
        labels = np.array([rows[i]["label"] in _EQUIVALENT for i in kept])
        is_test = np.array([rows[i].get("split") != "validation" for i in kept])
        print(f"{is_test.sum()} pairs, {labels[is_test].sum()} of them equivalent")
        for name, each in (("With values", predictor), ("Values withheld", predictor.without_values())):
            scores = each.scores(formulas, 2 * kept, 2 * kept + 1)
            print(f"{name}: ROC AUC {roc_auc_score(labels[is_test], scores[is_test]):.3f}")
            _report_at(0.5, labels[is_test], scores[is_test])
            if not is_test.all():
                threshold = best_threshold(torch.from_numpy(labels[~is_test]), torch.from_numpy(scores[~is_test]))
                _report_at(threshold, labels[is_test], scores[is_test])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m shipped.measure", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="JSON lines with a, b, label and perhaps split")
    parser.add_argument("--model", type=Path, default=REPOSITORY / "models", help="the folder of an exported model")
    parser.add_argument("--keep-identical", action="store_true", help="count pairs with the same standardized tree")
    parser.add_argument("--unseen-in", type=Path, metavar="WORK", help="leave out formulas that its data also has")
    arguments = parser.parse_args()
    measure(arguments.files, arguments.model, keeps_identical=arguments.keep_identical, work=arguments.unseen_in)


if __name__ == "__main__":
    main()
