"""Makes the data, then trains, calibrates, exports and measures the shipped model. Run it again to resume."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from fscmgnn.formulas import REPOSITORY
from shipped.calibration import calibrate, likely_threshold
from shipped.export import export
from shipped.families import generated
from shipped.figures import SEARCHED, report
from shipped.predictions import of_graphs
from shipped.training import Training

_CALIBRATION_SEEDS = 6000
_SMOKE_SEEDS = 100
_SMOKE_MINUTES = 0.05


def train(books: list[Path], seeds: int, minutes: float, work: Path, out: Path) -> None:
    training = Training(work / "checkpoint.pt")
    training.run(generated(work, "training", seeds, books), minutes * 60)
    network, held_back = training.network.cpu(), generated(work, "calibration", min(seeds, _CALIBRATION_SEEDS), books)
    calibrate(network, held_back)
    threshold = likely_threshold(network, held_back)
    export(network, threshold, out)
    report(of_graphs(out), generated(work, "test", min(seeds, SEARCHED), books), threshold)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m shipped.train", description=__doc__)
    parser.add_argument("books", nargs="*", type=Path, help="folders of LaTeX or Markdown whose formulas are seeds too")
    parser.add_argument("--seeds", type=int, default=150_000, help="how many seeds to generate")
    parser.add_argument("--minutes", type=float, default=60, help="how long to train in all, resumed runs included")
    parser.add_argument("--work", type=Path, default=REPOSITORY / ".cache" / "shipped", help="for data and checkpoint")
    parser.add_argument("--out", type=Path, default=REPOSITORY / "models", help="for the exported model")
    parser.add_argument("--smoke", action="store_true", help="a few steps and an export, in a scratch folder")
    arguments = parser.parse_args()
    for book in arguments.books:
        if not book.is_dir():
            parser.error(f"{book} is not a folder.")
    if arguments.smoke:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            train(arguments.books, _SMOKE_SEEDS, _SMOKE_MINUTES, Path(scratch), Path(scratch) / "model")
    else:
        train(arguments.books, arguments.seeds, arguments.minutes, arguments.work, arguments.out)


if __name__ == "__main__":
    main()
