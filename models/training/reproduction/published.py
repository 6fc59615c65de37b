"""What the paper reports, in percent."""

from typing import Literal

type Metric = Literal["accuracy", "precision", "recall", "f1", "false_positive_rate", "auc"]

_TABLE_3 = {
    "BERT": (50.75, 46.02, 56.53, 50.74),
    "BERT+FSE": (69.5, 60.11, 76.72, 67.41),
    "BERT+FSE+SD": (76.89, 67.85, 84.12, 72.26),
    "SimGNN": (55.5, 48.13, 59.87, 53.36),
    "SimGNN+FSE": (75.14, 67.91, 86.47, 76.08),
    "SimGNN+FSE+SD": (83.93, 71.02, 90.41, 79.56),
}
PAPER_METRICS: tuple[Metric, ...] = ("accuracy", "precision", "recall", "f1")

# The text gives these two only as points of accuracy above BERT. Its 7.04 for SimGNN is the gap between the two
# +FSE+SD rows of Table 3, which shows that BERT+FSE+SD is meant.
_ABOVE_BERT = {"NAGSL": 5.29, "FSCMGNN": 13.31}

PUBLISHED: dict[str, dict[Metric, float]] = {
    **{row: dict(zip(PAPER_METRICS, figures, strict=True)) for row, figures in _TABLE_3.items()},
    **{row: {"accuracy": _TABLE_3["BERT+FSE+SD"][0] + gain} for row, gain in _ABOVE_BERT.items()},
}

COMPARISON = ("BERT+FSE+SD", "NAGSL", "SimGNN+FSE+SD", "FSCMGNN")
"""The rows of its Figure 11."""
ABLATIONS = ("FSCMGNN", "FSCMGNN-ff", "FSCMGNN-node", "FSCMGNN-score", "FSCMGNN-sd")
"""The rows of its Figure 12."""
PREPROCESSING = tuple(_TABLE_3)
