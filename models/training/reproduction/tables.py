"""The tables of docs/model.md. Each replaces the one that follows its marker, such as `<!-- table: results -->`."""

import re
from collections import Counter
from collections.abc import Sequence

from reproduction.dataset import KINDS, LabelledPair
from reproduction.published import ABLATIONS, PREPROCESSING, PUBLISHED, Metric
from reproduction.results import Figure, Results

_ORDER = (*ABLATIONS, "FSCMGNN+match", "NAGSL", *PREPROCESSING, "Token overlap")
METRIC_NAMES: dict[Metric, str] = {
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "false_positive_rate": "False positives",
    "auc": "ROC AUC",
}


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    """Names on the left and figures on the right, padded as Prettier would leave them."""
    first, *others = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in others)]
    padded = [[row[0].ljust(first), *map(str.rjust, row[1:], others)] for row in (rows[0], rule, *rows[1:])]
    return "".join(f"| {' | '.join(row)} |\n" for row in padded)


def _cell(figure: Figure) -> str:
    mean = f"{figure['mean']:.1f}"
    return mean if figure["deviation"] is None else f"{mean} ± {figure['deviation']:.1f}"


def _data(pairs: Sequence[LabelledPair]) -> list[list[str]]:
    def counts(chosen: Sequence[LabelledPair]) -> list[str]:
        labels = Counter(pair["label"] for pair in chosen)
        return [f"{labels[1]:,}", f"{labels[0]:,}"]

    parts = {
        f"Book: {book}": [pair for pair in pairs if pair["book"] == book]
        for book in sorted({pair["book"] for pair in pairs})
    }
    parts |= {f"Kind: {kind}": [pair for pair in pairs if pair["kind"] == kind] for kind in sorted(KINDS)}
    parts |= {
        f"Split: {split}": [pair for pair in pairs if pair["split"] == split]
        for split in ("train", "validation", "test")
    }
    rows = [[name, *counts(part)] for name, part in parts.items()]
    return [["Pairs", "Equivalent", "Unequivalent"], *rows, ["All", *counts(pairs)]]


def _results(results: Results) -> list[list[str]]:
    """Under each of our rows stands the paper's, where it gives one."""
    rows = [["Model", "Seeds", *METRIC_NAMES.values()]]
    for name in _ORDER:
        overall = results[name]["overall"]
        rows.append([name, str(results[name]["seeds"]), *(_cell(overall[metric]) for metric in METRIC_NAMES)])
        if published := PUBLISHED.get(name):
            cells = (f"_{published[metric]:.2f}_" if metric in published else "" for metric in METRIC_NAMES)
            rows.append(["_in the paper_", "", *cells])
    return rows


def _kinds(results: Results) -> list[list[str]]:
    kinds = sorted(KINDS)
    rows = [[name, *(_cell(results[name]["f1_by_kind"][kind]) for kind in kinds)] for name in _ORDER]
    return [["F1", *map(str.capitalize, kinds)], *rows]


def fill_tables(page: str, pairs: Sequence[LabelledPair], results: Results) -> str:
    tables = {"data": _data(pairs), "results": _results(results), "kinds": _kinds(results)}
    return re.sub(
        r"(<!-- table: (\w+) -->\n\n)(?:\|.*\n)+", lambda found: found[1] + markdown_table(tables[found[2]]), page
    )
