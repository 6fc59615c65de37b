"""From the runs' scores on the test pairs to figures, in percent, with their spread over seeds."""

import statistics
from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score, roc_auc_score

from reproduction.dataset import KINDS, LabelledPair
from reproduction.published import Metric
from reproduction.training import Run
from symbolic.transformations import Kind


class Figure(TypedDict):
    mean: float
    deviation: float | None
    """The sample standard deviation; None for a single seed."""


class Row(TypedDict):
    seeds: int
    cpu_seconds: int
    """Of all its runs together."""
    overall: dict[Metric, Figure]
    f1_by_kind: dict[Kind, Figure]


type Results = dict[str, Row]


def measure(labels: NDArray[np.bool_], logits: NDArray[np.float64], threshold: float) -> dict[Metric, float]:
    accepted = logits >= threshold
    return {
        "accuracy": accuracy_score(labels, accepted),
        "precision": precision_score(labels, accepted, zero_division=0),
        "recall": recall_score(labels, accepted),
        "f1": f1_score(labels, accepted),
        "false_positive_rate": accepted[~labels].mean(),
        "auc": roc_auc_score(labels, logits),
    }


def _figure(shares: Sequence[float]) -> Figure:
    percents = [100 * float(share) for share in shares]
    deviation = round(statistics.stdev(percents), 1) if len(percents) > 1 else None
    return Figure(mean=round(statistics.mean(percents), 1), deviation=deviation)


def _row(test: Sequence[LabelledPair], runs: Sequence[Run]) -> Row:
    labels = np.array([pair["label"] == 1 for pair in test])
    kinds = np.array([pair["kind"] for pair in test])

    def figures(chosen: NDArray[np.bool_]) -> dict[Metric, Figure]:
        measured = [measure(labels[chosen], np.array(run["test_logits"])[chosen], run["threshold"]) for run in runs]
        return {metric: _figure([of_run[metric] for of_run in measured]) for metric in measured[0]}

    return Row(
        seeds=len(runs),
        cpu_seconds=round(sum(run["cpu_seconds"] for run in runs)),
        overall=figures(np.ones_like(labels)),
        f1_by_kind={kind: figures(kinds == kind)["f1"] for kind in sorted(KINDS)},
    )


def summarize(pairs: Sequence[LabelledPair], runs: Mapping[str, Sequence[Run]]) -> Results:
    test = [pair for pair in pairs if pair["split"] == "test"]
    return {name: _row(test, of_row) for name, of_row in runs.items()}
