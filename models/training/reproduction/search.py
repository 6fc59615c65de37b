"""Tunes a network on the validation pairs: first its readings, then one setting after another."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from reproduction.design import Design, Network
from reproduction.training import Run

type Trials = Mapping[Design, Sequence[Run]]
type Train = Callable[[Sequence[Design], int], Trials]
"""Trains each design with so many seeds."""

BUDGET = 16
"""The designs that each network may try, with one seed each. One with fewer readings tries more settings."""

PRINTED = Design("FSCMGNN")
"""The equations to the letter."""
_COMBINED = replace(PRINTED, rows="compared", projections="single", skips=True)


def _baseline_readings(plain: Design) -> list[Design]:
    return [replace(plain, cosines=cosines, skips=skips) for cosines, skips in product((False, True), repeat=2)]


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
    "NAGSL": _baseline_readings(Design("NAGSL", width=32, learning_rate=1e-3, epochs=10)),
}


def _settings(start: Design) -> list[dict[str, Any]]:
    """Those that slow training come last."""
    return [
        *({"fusion": fusion} for fusion in ("equal", "joined")),
        *({"learning_rate": start.learning_rate * factor} for factor in (1 / 3, 3)),
        *({"dropout": dropout} for dropout in (0.0, 0.3)),
        *({"layers": layers} for layers in (1, 2, 4)),
        *({"width": width} for width in (start.width // 2, start.width * 2)),
        {"epochs": start.epochs * 2},
    ]


def best(trials: Trials) -> Design:
    """ROC AUC varies less than F1 on so few pairs."""
    return max(trials, key=lambda design: statistics.mean(run["validation"]["auc"] for run in trials[design]))


def tune(network: Network, train: Train) -> Trials:
    """A setting that helps is kept for the trials after it."""
    readings = READINGS[network]
    trials = dict(train(readings, 1))
    for setting in _settings(readings[0])[: BUDGET - len(readings)]:
        trials |= train([replace(best(trials), **setting)], 1)
    return trials
