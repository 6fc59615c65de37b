"""From the runs' scores on the test pairs to figures, in percent, with their spread over seeds."""

import statistics
from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score, roc_auc_score

from reproduction.dataset import KINDS, LabelledPair, Split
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
    fit: Figure
    """F1 on the training pairs."""
    validation_f1: Figure
    validation_auc: Figure
    overall: dict[Metric, Figure]
    slips: dict[Metric, Figure]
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


def _figures(
    pairs: Sequence[LabelledPair], runs: Sequence[Run], split: Split, kind: Kind | None = None
) -> dict[Metric, Figure]:
    of_split = [pair for pair in pairs if pair["split"] == split]
    labels = np.array([pair["label"] == 1 for pair in of_split])
    chosen = np.array([kind in (None, pair["kind"]) for pair in of_split])
    measured = [measure(labels[chosen], np.array(run["logits"][split])[chosen], run["threshold"]) for run in runs]
    return {metric: _figure([of_run[metric] for of_run in measured]) for metric in measured[0]}


def row_of(pairs: Sequence[LabelledPair], runs: Sequence[Run]) -> Row:
    return Row(
        seeds=len(runs),
        cpu_seconds=round(sum(run["cpu_seconds"] for run in runs)),
        fit=_figure([run["fit"]["f1"] for run in runs]),
        validation_f1=_figure([run["validation"]["f1"] for run in runs]),
        validation_auc=_figure([run["validation"]["auc"] for run in runs]),
        overall=_figures(pairs, runs, "test"),
        slips=_figures(pairs, runs, "slips"),
        f1_by_kind={kind: _figures(pairs, runs, "test", kind)["f1"] for kind in sorted(KINDS)},
    )


def summarize(pairs: Sequence[LabelledPair], runs: Mapping[str, Sequence[Run]]) -> Results:
    return {name: row_of(pairs, of_row) for name, of_row in runs.items()}
