"""Makes the data, then trains, calibrates, exports and measures the shipped model. Run it again to resume."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from fscmgnn.formulas import REPOSITORY
from shipped.calibration import calibrate, fitted_beside
from shipped.export import export
from shipped.families import collected, generated
from shipped.figures import report
from shipped.predictions import of_graphs
from shipped.training import Schedule, Training

SHIPPED = Schedule(rounds=8, steps=1250, shards=1, families_per_shard=12_000, rows_per_batch=2000)
_HELD_BACK_FAMILIES = 2000
_SMOKE = Schedule(rounds=2, steps=3, shards=1, families_per_shard=60, rows_per_batch=400)


def train(books: list[Path], schedule: Schedule, work: Path, out: Path) -> None:
    seeds = collected(work, books)
    training = Training(work, schedule)
    training.run(seeds)
    size = min(schedule.families_per_shard, _HELD_BACK_FAMILIES)
    network, held_back = training.network.cpu(), generated(work / "calibration", "calibration", size, 0, seeds)
    calibrate(network, held_back)
    fitted = fitted_beside(network, held_back)
    export(network, fitted, out)
    report(of_graphs(out), generated(work / "test", "test", size, 0, seeds), fitted["likelyThreshold"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m shipped.train", description=__doc__)
    parser.add_argument("books", nargs="*", type=Path, help="folders of LaTeX or Markdown whose formulas are seeds too")
    parser.add_argument("--rounds", type=int, default=SHIPPED.rounds, help="how many rounds to train in all")
    parser.add_argument("--steps", type=int, default=SHIPPED.steps, help="how many steps a round has")
    parser.add_argument("--work", type=Path, default=REPOSITORY / ".cache" / "shipped", help="for data and checkpoint")
    parser.add_argument("--out", type=Path, default=REPOSITORY / "models", help="for the exported model")
    parser.add_argument("--smoke", action="store_true", help="a few steps and an export, in a scratch folder")
    arguments = parser.parse_args()
    for book in arguments.books:
        if not book.is_dir():
            parser.error(f"{book} is not a folder.")
    if arguments.smoke:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            train(arguments.books, _SMOKE, Path(scratch), Path(scratch) / "model")
    else:
        schedule = SHIPPED._replace(rounds=arguments.rounds, steps=arguments.steps)
        train(arguments.books, schedule, arguments.work, arguments.out)


if __name__ == "__main__":
    main()
