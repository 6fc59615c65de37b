"""Reruns the paper's experiments on the formulas of some books, and rewrites the results in docs/model.md."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from fscmgnn.formulas import REPOSITORY, TRAINING, run_typescript
from reproduction.bert import BERT_PLANS
from reproduction.charts import draw_charts
from reproduction.contestants import BERT_ROWS, GRAPH_ROWS, Prepare, Setting
from reproduction.dataset import BookFormula, LabelledPair, TooFewSeedsError, build_dataset
from reproduction.progress import OtherExperimentError, Progress
from reproduction.results import summarize
from reproduction.tables import fill_tables
from reproduction.training import Run, train_and_test

# The totals of the paper's Table 2.
_EQUIVALENT, _UNEQUIVALENT = 1653, 3970
_SEEDS = 3
_HERE = TRAINING / "reproduction"
_DOCS = REPOSITORY / "docs"


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return Path(text).resolve()


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m reproduction", description=__doc__)
    parser.add_argument("books", nargs="+", type=_folder, metavar="BOOK", help="a folder of LaTeX or Markdown")
    parser.add_argument("--work", type=Path, default=REPOSITORY / ".cache" / "reproduction", help="keeps the progress")
    parser.add_argument("--bert", choices=BERT_PLANS, default="small", help="full tunes all twelve layers")
    return parser.parse_args()


def _formulas_in(books: Sequence[Path]) -> list[BookFormula]:
    with TemporaryDirectory() as folder:
        out = Path(folder) / "seeds.jsonl"
        run_typescript(_HERE / "exportSeeds.ts", str(out), *map(str, books))
        return [json.loads(line) for line in out.read_text(encoding="utf-8").splitlines()]


def _pairs(books: Sequence[Path]) -> list[LabelledPair]:
    print("Making the pairs with SymPy, which takes some minutes.", flush=True)
    return build_dataset(_formulas_in(books), _EQUIVALENT, _UNEQUIVALENT)


def _turns(bert_plan: str) -> Iterator[tuple[str, Prepare, int, str]]:
    """Each run's row, network, seed and file. Every row has one seed before any has two."""
    for seed in range(_SEEDS):
        yield from ((row, prepare, seed, f"runs/{row}-{seed}") for row, prepare in GRAPH_ROWS.items())
        if seed == 0:
            yield from ((row, prepare, seed, f"runs/{row}-{bert_plan}") for row, prepare in BERT_ROWS.items())


def _train(row: str, prepare: Prepare, setting: Setting, seed: int) -> list[Run]:
    print(f"Training {row}, seed {seed}, on {setting.device}.", flush=True)
    return [train_and_test(partial(prepare, setting), setting.pairs, seed)]


def reproduce(books: Sequence[Path], work: Path, bert_plan: str) -> None:
    progress = Progress(work, books)
    pairs = progress.once("pairs", partial(_pairs, books))
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    setting = Setting(pairs, progress, device, BERT_PLANS[bert_plan])
    runs: dict[str, list[Run]] = {}
    for row, prepare, seed, name in _turns(bert_plan):
        runs.setdefault(row, []).extend(progress.once(name, partial(_train, row, prepare, setting, seed)))
    results = summarize(pairs, runs)
    (_HERE / "results.json").write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    page = _DOCS / "model.md"
    page.write_text(fill_tables(page.read_text(encoding="utf-8"), pairs, results), encoding="utf-8")
    draw_charts(_DOCS / "images", runs["FSCMGNN"], results)
    print(f"The results are in {page}.")


if __name__ == "__main__":
    arguments = _arguments()
    try:
        reproduce(arguments.books, arguments.work, arguments.bert)
    except (TooFewSeedsError, OtherExperimentError) as error:
        sys.exit(str(error))
