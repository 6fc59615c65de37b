"""Tunes a network on the validation pairs: first its readings, then sizes and schedules for the best reading."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product

from reproduction.design import Design, Network
from reproduction.training import Run

type Trials = Mapping[Design, Sequence[Run]]
type Train = Callable[[Sequence[Design]], Trials]

BUDGET = 20
"""The designs that each network may try. One with fewer readings tries more sizes and schedules."""

PRINTED = Design("FSCMGNN")
"""The equations to the letter."""
_COMBINED = replace(PRINTED, rows="compared", projections="single", skips=True)


def _baseline_readings(plain: Design) -> list[Design]:
    choices = product(
        (False, True), (False, True), (plain, replace(plain, fusion="equal"), replace(plain, fusion="joined"))
    )
    return [replace(design, cosines=cosines, skips=skips) for cosines, skips, design in choices]


READINGS: dict[Network, list[Design]] = {
    "FSCMGNN": [
        PRINTED,
        replace(PRINTED, keys="one"),
        replace(PRINTED, query="added"),
        replace(PRINTED, query="beside"),
        replace(PRINTED, rows="compared"),
        replace(PRINTED, rows="weights"),
        replace(PRINTED, projections="shared"),
        replace(PRINTED, projections="single"),
        replace(PRINTED, fusion="equal"),
        replace(PRINTED, fusion="joined"),
        replace(PRINTED, skips=True),
        _COMBINED,
        replace(_COMBINED, keys="one"),
        replace(_COMBINED, query="added"),
        replace(_COMBINED, query="beside"),
        replace(_COMBINED, rows="weights"),
    ],
    "SimGNN": _baseline_readings(Design("SimGNN")),
    "NAGSL": _baseline_readings(Design("NAGSL", learning_rate=1e-3)),
}


def _variations(design: Design) -> list[Design]:
    return [
        replace(design, width=128),
        replace(design, epochs=40),
        replace(design, dropout=0.3),
        replace(design, learning_rate=design.learning_rate / 3),
        replace(design, learning_rate=design.learning_rate * 3),
        replace(design, layers=2),
        replace(design, layers=1),
        replace(design, width=32),
    ]


def best(trials: Trials) -> Design:
    """ROC AUC varies less than F1 on so few pairs."""
    return max(trials, key=lambda design: statistics.mean(run["validation"]["auc"] for run in trials[design]))


def tune(network: Network, train: Train) -> Trials:
    readings = train(READINGS[network])
    return {**readings, **train(_variations(best(readings))[: BUDGET - len(readings)])}
