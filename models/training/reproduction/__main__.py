"""Reruns the paper's experiments on the formulas of some books, and rewrites the results in docs/model.md."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from fscmgnn.formulas import REPOSITORY, TRAINING, run_typescript
from reproduction.bert import BERT_PLANS
from reproduction.bert_rows import bert_rows
from reproduction.charts import draw_charts
from reproduction.contestants import Setting
from reproduction.dataset import BookFormula, LabelledPair, TooFewSeedsError, build_dataset
from reproduction.progress import OtherExperimentError, Progress
from reproduction.results import summarize
from reproduction.rows import SEEDS, graph_rows
from reproduction.runs import Runs
from reproduction.slips import build_slips
from reproduction.tables import fill_tables

# The totals of the paper's Table 2.
_EQUIVALENT, _UNEQUIVALENT = 1653, 3970
_HERE = TRAINING / "reproduction"
_DOCS = REPOSITORY / "docs"


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return Path(text).resolve()


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m reproduction", description=__doc__)
    parser.add_argument("books", nargs="+", type=_folder, metavar="BOOK", help="a folder of LaTeX or Markdown")
    parser.add_argument("--work", type=Path, default=REPOSITORY / ".cache" / "reproduction", help="keeps the progress")
    parser.add_argument("--bert", choices=BERT_PLANS, default="small", help="full is for a GPU")
    parser.add_argument("--ablation-seeds", type=int, choices=range(SEEDS + 1), default=SEEDS, help="0 skips them")
    parser.add_argument("--jobs", type=_count, default=os.cpu_count() or 1, help="graph networks to train at once")
    return parser.parse_args()


def _formulas_in(books: Sequence[Path]) -> list[BookFormula]:
    with TemporaryDirectory() as folder:
        out = Path(folder) / "seeds.jsonl"
        run_typescript(_HERE / "exportSeeds.ts", str(out), *map(str, books))
        return [json.loads(line) for line in out.read_text(encoding="utf-8").splitlines()]


def _pairs(books: Sequence[Path]) -> list[LabelledPair]:
    print("Making the pairs with SymPy, which takes some minutes.", flush=True)
    return build_dataset(_formulas_in(books), _EQUIVALENT, _UNEQUIVALENT)


def reproduce(books: Sequence[Path], work: Path, jobs: int, ablation_seeds: int, bert_plan: str) -> None:
    progress = Progress(work, books)
    pairs = progress.once("pairs", partial(_pairs, books))
    pairs += progress.once("slips", partial(build_slips, pairs))
    setting = Setting(pairs, progress)
    with Runs(setting, jobs) as pool:
        trials, runs = graph_rows(pool.of, ablation_seeds)
    results = summarize(pairs, {**runs, **bert_rows(setting, bert_plan)})
    (_HERE / "results.json").write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    page = _DOCS / "model.md"
    page.write_text(fill_tables(page.read_text(encoding="utf-8"), pairs, trials, results), encoding="utf-8")
    draw_charts(_DOCS / "images", runs, results)
    print(f"The results are in {page}.")


if __name__ == "__main__":
    arguments = _arguments()
    try:
        reproduce(arguments.books, arguments.work, arguments.jobs, arguments.ablation_seeds, arguments.bert)
    except (TooFewSeedsError, OtherExperimentError) as error:
        sys.exit(str(error))
