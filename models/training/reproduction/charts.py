"""The paper's Figures 10 to 12, from our runs."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from reproduction.published import ABLATIONS, COMPARISON, PAPER_METRICS, PUBLISHED
from reproduction.results import Results
from reproduction.tables import METRIC_NAMES
from reproduction.training import Run

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9")
_GROUP_WIDTH = 0.84


def _axes(title: str, vertical: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(8, 4), dpi=120, layout="constrained")
    axes = figure.add_subplot(ylabel=vertical, axisbelow=True)
    axes.set_title(title, loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="0.9")
    return figure, axes


def _loss_curve(runs: Sequence[Run]) -> Figure:
    figure, axes = _axes("FSCMGNN's loss: the mean and the range over seeds", "Binary cross-entropy")
    curves = {
        "Training": np.array([run["training_losses"] for run in runs]),
        "Validation": np.array([run["validation_losses"] for run in runs]),
    }
    for (name, losses), colour in zip(curves.items(), _COLOURS, strict=False):
        epochs = np.arange(losses.shape[1]) + 1
        axes.plot(epochs, losses.mean(0), color=colour, label=name)
        axes.fill_between(epochs, losses.min(0), losses.max(0), color=colour, alpha=0.2, linewidth=0)
    axes.set_xlabel("Epoch")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False)
    return figure


def _bars(title: str, rows: Sequence[str], results: Results, *, with_published: bool) -> Figure:
    figure, axes = _axes(f"{title}: mean and standard deviation over seeds", "Percent, on the test pairs")
    width = _GROUP_WIDTH / len(rows)
    published: list[tuple[float, float]] = []
    for index, (row, colour) in enumerate(zip(rows, _COLOURS, strict=True)):
        places = np.arange(len(PAPER_METRICS)) + (index - (len(rows) - 1) / 2) * width
        figures = [results[row]["overall"][metric] for metric in PAPER_METRICS]
        means, deviations = [each["mean"] for each in figures], [each["deviation"] or np.nan for each in figures]
        bars = axes.bar(places, means, 0.92 * width, yerr=deviations, color=colour, ecolor="0.25", label=row)
        axes.bar_label(bars, fmt="%.0f", label_type="center", fontsize=9, color="white", fontweight="bold")
        theirs = PUBLISHED.get(row, {})
        published += [(x, theirs[metric]) for x, metric in zip(places, PAPER_METRICS, strict=True) if metric in theirs]
    if with_published:
        axes.plot(*np.transpose(published), "D", color="black", markerfacecolor="white", label="The paper's")
    axes.set_xticks(range(len(PAPER_METRICS)), [METRIC_NAMES[metric] for metric in PAPER_METRICS])
    axes.set_ylim(0, 100)
    figure.legend(loc="outside lower center", ncols=len(rows) + 1, frameon=False, fontsize=9, columnspacing=1)
    return figure


def draw_charts(folder: Path, runs: Mapping[str, Sequence[Run]], results: Results) -> None:
    charts = {
        "loss": _loss_curve(runs["FSCMGNN"]),
        "comparison": _bars("Comparison", (*COMPARISON, "Token overlap"), results, with_published=True),
    }
    if all(row in results for row in ABLATIONS):
        charts["ablations"] = _bars("Ablations", ABLATIONS, results, with_published=False)
    folder.mkdir(exist_ok=True)
    for name, chart in charts.items():
        chart.savefig(folder / f"model-{name}.png")
