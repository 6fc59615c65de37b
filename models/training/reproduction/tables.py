"""The tables of docs/model.md. Each replaces the one that follows its marker, such as `<!-- table: results -->`."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from reproduction.dataset import KINDS, LabelledPair
from reproduction.design import Design, Network
from reproduction.published import ABLATIONS, COMPARISON, PREPROCESSING, PUBLISHED, Metric
from reproduction.results import Figure, Results, row_of
from reproduction.search import PRINTED, READINGS, Trials, best

_ORDER = (
    *ABLATIONS,
    "FSCMGNN, other keys",
    "As printed",
    "NAGSL",
    *PREPROCESSING,
    "Token overlap",
)
_CHIEF = (*COMPARISON[::-1], "As printed", "Token overlap")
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


def _data(all_pairs: Sequence[LabelledPair]) -> list[list[str]]:
    def counts(chosen: Sequence[LabelledPair]) -> list[str]:
        labels = Counter(pair["label"] for pair in chosen)
        return [f"{labels[1]:,}", f"{labels[0]:,}"]

    pairs = [pair for pair in all_pairs if pair["split"] != "slips"]
    slips = [pair for pair in all_pairs if pair["split"] == "slips"]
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
    return [
        ["Pairs", "Equivalent", "Unequivalent"],
        *rows,
        ["All", *counts(pairs)],
        ["Second test set", *counts(slips)],
    ]


def _results(results: Results) -> list[list[str]]:
    """Under each of our rows stands the paper's, where it gives one."""
    rows = [["Model", "Seeds", *METRIC_NAMES.values(), "Fit"]]
    for name in filter(results.__contains__, _ORDER):
        row = results[name]
        figures = [*(row["overall"][metric] for metric in METRIC_NAMES), row["fit"]]
        rows.append([name, str(row["seeds"]), *map(_cell, figures)])
        if published := PUBLISHED.get(name):
            cells = (f"_{published[metric]:.2f}_" if metric in published else "" for metric in METRIC_NAMES)
            rows.append(["_in the paper_", "", *cells, ""])
    return rows


def _kinds(results: Results) -> list[list[str]]:
    kinds = sorted(KINDS)
    rows = [[name, *(_cell(results[name]["f1_by_kind"][kind]) for kind in kinds)] for name in _CHIEF]
    return [["F1", *map(str.capitalize, kinds)], *rows]


def _slips(results: Results) -> list[list[str]]:
    metrics: tuple[Metric, ...] = ("recall", "f1", "false_positive_rate", "auc")
    rows = [[name, *(_cell(results[name]["slips"][metric]) for metric in metrics)] for name in _CHIEF]
    return [["Model", *(METRIC_NAMES[metric] for metric in metrics)], *rows]


def changes(design: Design, start: Design) -> str:
    def words(choice: str, value: object) -> str:
        name = choice.replace("_", " ")
        return name if value is True else f"{name} {value:.2g}" if isinstance(value, float) else f"{name} {value}"

    before = asdict(start)
    return ", ".join(words(choice, value) for choice, value in asdict(design).items() if value != before[choice])


def _readings(pairs: Sequence[LabelledPair], trials: Trials) -> list[list[str]]:
    """Each reading, by its changes from the printed one."""
    rows = [["Design", "Fit", "Validation ROC AUC", "Validation F1", "Test F1", "Test false positives"]]
    for design, runs in trials.items():
        row = row_of(pairs, runs)
        test = row["overall"]
        figures = [row["fit"], row["validation_auc"], row["validation_f1"], test["f1"], test["false_positive_rate"]]
        name = changes(design, PRINTED) or "as printed"
        rows.append([f"**{name}**" if design == best(trials) else name, *map(_cell, figures)])
    return rows


def _tuning(pairs: Sequence[LabelledPair], trials: Mapping[Network, Trials]) -> list[list[str]]:
    rows = [["Network: the changes chosen", "Designs tried", "Validation ROC AUC before", "After"]]
    for network, tried in trials.items():
        first, chosen = READINGS[network][0], best(tried)
        figures = (_cell(row_of(pairs, tried[design])["validation_auc"]) for design in (first, chosen))
        rows.append([f"{network}: {changes(chosen, first) or 'none'}", str(len(tried)), *figures])
    return rows


def fill_tables(page: str, pairs: Sequence[LabelledPair], trials: Mapping[Network, Trials], results: Results) -> str:
    tables = {
        "data": _data(pairs),
        "readings": _readings(pairs, trials["FSCMGNN"]),
        "tuning": _tuning(pairs, trials),
        "results": _results(results),
        "kinds": _kinds(results),
        "slips": _slips(results),
    }
    return re.sub(
        r"(<!-- table: (\w+) -->\n\n)(?:\|.*\n)+", lambda found: found[1] + markdown_table(tables[found[2]]), page
    )
