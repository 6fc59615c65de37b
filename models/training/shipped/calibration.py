"""Makes the score a probability, and finds the score from which a match is worded as "likely"."""

from typing import TypedDict

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from fscmgnn.network import Fscmgnn
from shipped.families import FIRST, FIRST_SLIP, SEED, Families
from shipped.predictions import Predictor, Reals, of_network

# The aim is 95% on other seeds. The rest allows for the few undecided pairs that there are to choose by.
_PRECISION = 0.97
# Most of a formula's neighbours in a book only look like it.
_SLIPS_PER_FORM = 5
_LEAST_THRESHOLD = 0.5


class Fitted(TypedDict):
    """The numbers that model.json holds."""

    likelyThreshold: float
    point: dict[str, float]


def scores_against_slips(predictor: Predictor, families: Families) -> Reals:
    """[families, 2]: each seed's score with a form of it, and with a slip in that form."""
    seeds = families.members(SEED)
    others = (families.members(place) for place in (FIRST, FIRST_SLIP))
    return np.stack([predictor.scores(families.formulas, seeds, other) for other in others], 1)


def labels_of(scores: Reals) -> NDArray[np.bool_]:
    return np.broadcast_to([True, False], scores.shape)


def calibrate(network: Fscmgnn, families: Families) -> None:
    """Platt scaling, for pairs with values and for pairs without."""
    predictor = of_network(network)
    for column, each in enumerate((predictor, predictor.without_values())):
        scores = scores_against_slips(each, families)
        logits = logit(scores.astype(np.float64).clip(1e-7, 1 - 1e-7))
        fit = LogisticRegression().fit(logits.reshape(-1, 1), labels_of(scores).ravel())
        network.comparator.get_buffer("calibration")[:, column] = torch.tensor(
            [fit.coef_.item(), fit.intercept_.item()]
        )


def fitted_beside(network: Fscmgnn, families: Families) -> Fitted:
    scores = scores_against_slips(of_network(network), families)
    return {"likelyThreshold": _likely_threshold(scores, families), "point": _point_logits(families)}


def _point_logits(families: Families) -> dict[str, float]:
    """How often pairs are equivalent once the point is known. One of each sort is added, so that neither is certain."""
    counts = {name: (families.points == at).sum(0) + 1 for name, at in (("agreeing", 1), ("differing", 0))}
    return {name: round(float(np.log(forms / slips)), 4) for name, (forms, slips) in counts.items()}


def _likely_threshold(scores: Reals, families: Families) -> float:
    """From the pairs that evaluation cannot decide, for only these are left to the model."""
    scores, labels = scores[families.undecided], labels_of(scores)[families.undecided]
    if labels.all() or not labels.any():
        return 1.0
    weights = np.where(labels, 1 / labels.sum(), _SLIPS_PER_FORM / (~labels).sum())
    precisions, _, thresholds = precision_recall_curve(labels, scores, sample_weight=weights)
    return round(max(_LEAST_THRESHOLD, float(thresholds[precisions[:-1] >= _PRECISION].min(initial=1))), 4)
