"""The model card's figures on generated seeds that were held back."""

import numpy as np
from numpy.typing import NDArray

from shipped.calibration import labels_of, scores_against_slips
from shipped.families import FIRST, INSTANCE, SEED, Families
from shipped.predictions import Predictor, Reals

_QUERIES_AT_ONCE = 500
_CALIBRATION_BINS = 10


def _ranks(queries: Reals, answers: Reals) -> Reals:
    """How many wrong answers come before each query's own, or tie with it."""
    ranks = []
    for start in range(0, len(queries), _QUERIES_AT_ONCE):
        cosines = queries[start : start + _QUERIES_AT_ONCE] @ answers.T
        ranks.append((cosines >= cosines.diagonal(start)[:, None]).sum(1) - 1)
    return np.concatenate(ranks)


def _calibration_error(scores: Reals) -> float:
    bins = np.minimum(scores * _CALIBRATION_BINS, _CALIBRATION_BINS - 1).astype(int).ravel()
    return float(np.abs(np.bincount(bins, (scores - labels_of(scores)).ravel())).sum() / scores.size)


def _report_likely(scores: Reals, families: Families, threshold: float) -> None:
    undecided, likely = families.undecided.sum(0), (families.undecided & (scores >= threshold)).sum(0)
    recall, false_rate = likely / np.maximum(undecided, 1)
    print(f"Undecided by evaluation: {undecided[0]} equivalent pairs and {undecided[1]} slips.")
    print(f"At {threshold}, {likely[0]} and {likely[1]} of them are likely: recall {recall:.1%}, ", end="")
    print(f"precision {recall / max(recall + false_rate, 1e-9):.1%} with both labels weighed the same.")


def _is_found(predictor: Predictor, families: Families, query: int, output: str) -> NDArray[np.bool_]:
    """Whether each seed is among the ten nearest to one of its members."""
    queries, seeds = (predictor.embeddings(families.formulas, families.members(at), output) for at in (query, SEED))
    return _ranks(queries, seeds) < 10


def report(predictor: Predictor, families: Families, threshold: float) -> None:
    for each in (predictor, predictor.without_values()):
        scores = scores_against_slips(each, families)
        is_right = (scores >= 0.5) == labels_of(scores)
        forms, quotes = _is_found(each, families, FIRST, "direction"), _is_found(each, families, INSTANCE, "outline")
        print(f"\n{'Values withheld' if each.withholds_values else 'With values'}; recall is at 10 of {len(families)}")
        print(f"{'subject':16}{'seeds':>8}{'accuracy':>10}{'false pos.':>12}{'of forms':>10}{'of quotes':>11}")
        for subject in (*np.unique(families.subjects), "all"):
            chosen = (families.subjects == subject) | (subject == "all")
            print(
                f"{subject:16}{chosen.sum():8}{is_right[chosen].mean():10.1%}{1 - is_right[chosen, 1].mean():12.1%}"
                f"{forms[chosen].mean():10.1%}{quotes[chosen].mean():11.1%}"
            )
        print(f"Expected calibration error: {_calibration_error(scores):.3f}")
        if not each.withholds_values:
            _report_likely(scores, families, threshold)
