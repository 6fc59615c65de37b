"""Makes the data, then trains, calibrates, exports and measures the shipped model. Run it again to resume."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from fscmgnn.formulas import REPOSITORY
from fscmgnn.network import Fscmgnn
from shipped.calibration import calibrate, fitted_beside
from shipped.export import export
from shipped.families import collected, generated
from shipped.figures import report
from shipped.predictions import of_graphs
from shipped.training import Schedule, Training

_RULES = Schedule(
    rounds=8, steps=1250, shards=1, families_per_shard=12_000, rows_per_batch=2000, habits=0, first_shard=0
)
_HABITS = _RULES._replace(rounds=11, habits=0.6, first_shard=1000)
# The threshold rests on the few pairs that evaluation cannot decide, so calibration takes more than the test.
_HELD_BACK_FAMILIES = {"calibration": 6000, "test": 2000}


def train(books: list[Path], stages: list[Schedule], work: Path, out: Path) -> None:
    seeds = collected(work, books)
    torch.manual_seed(0)
    network = Fscmgnn()
    for number, stage in enumerate(stages):
        Training(work / f"stage-{number + 1}", stage, network).run(seeds)
    last = stages[-1]
    held_back, test = (
        generated(work / split, split, min(last.families_per_shard, size), 0, seeds, last.habits)
        for split, size in _HELD_BACK_FAMILIES.items()
    )
    network = network.cpu()
    calibrate(network, held_back)
    fitted = fitted_beside(network, held_back)
    export(network, fitted, out)
    report(of_graphs(out), test, fitted["likelyThreshold"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m shipped.train", description=__doc__)
    parser.add_argument("books", nargs="*", type=Path, help="folders of LaTeX or Markdown whose formulas are seeds too")
    parser.add_argument("--rounds", type=int, default=_HABITS.rounds, help="how many rounds the last stage has")
    parser.add_argument("--steps", type=int, default=_HABITS.steps, help="how many steps each of them has")
    parser.add_argument("--work", type=Path, default=REPOSITORY / ".cache" / "shipped", help="for data and checkpoint")
    parser.add_argument("--out", type=Path, default=REPOSITORY / "models", help="for the exported model")
    parser.add_argument("--smoke", action="store_true", help="a few steps and an export, in a scratch folder")
    arguments = parser.parse_args()
    for book in arguments.books:
        if not book.is_dir():
            parser.error(f"{book} is not a folder.")
    if arguments.smoke:
        brief = [
            each._replace(rounds=1, steps=3, families_per_shard=60, rows_per_batch=400) for each in (_RULES, _HABITS)
        ]
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            train(arguments.books, brief, Path(scratch), Path(scratch) / "model")
    else:
        last = _HABITS._replace(rounds=arguments.rounds, steps=arguments.steps)
        train(arguments.books, [_RULES, last], arguments.work, arguments.out)


if __name__ == "__main__":
    main()
