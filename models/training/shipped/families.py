"""The data that generator/main.ts writes: for each seed, three equivalent forms, two with a slip, and an instance."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fscmgnn.formulas import TRAINING, Formulas, run_typescript

type Indices = NDArray[np.int64]

SEED, FIRST, SECOND, FIRST_SLIP, SECOND_SLIP, INSTANCE = range(6)
MEMBERS = 6


class Families:
    def __init__(self, folder: Path) -> None:
        notes = json.loads((folder / "families.json").read_text())
        self.formulas = Formulas(folder)
        # For each row, a number that a letter keeps in all forms, or 0.
        self.origins = np.fromfile(folder / "origins.i32", np.int32)
        self.subjects = np.array(notes["subjects"])
        self.meanings = np.array(notes["meanings"])
        # Whether evaluation leaves the seed's pair with FIRST open, and that with FIRST_SLIP. Empty in training.
        self.undecided = np.array(notes["undecided"], bool)
        # Whether those two pairs agree at one of the evaluator's points: 1, 0, or -1 where that is not known.
        self.points = np.array(notes["points"], int)

    def __len__(self) -> int:
        return len(self.meanings)

    def members(self, place: int) -> Indices:
        return np.arange(len(self)) * MEMBERS + place


def collected(work: Path, books: list[Path]) -> Path:
    """The file of seeds from real works. It is kept once it is there."""
    seeds = (work / "seeds.json").resolve()
    if not seeds.exists():
        work.mkdir(parents=True, exist_ok=True)
        run_typescript(TRAINING / "generator" / "collectSeeds.ts", str(seeds), *(str(book.resolve()) for book in books))
    return seeds


def generated(folder: Path, split: str, families: int, number: int, seeds: Path, habits: float) -> Families:
    """One shard, which follows from its number. Data that is complete is kept."""
    if not (folder / "sizes.i32").exists():
        arguments = folder.resolve(), split, families, number, seeds, habits
        run_typescript(TRAINING / "generator" / "main.ts", *map(str, arguments))
    return Families(folder)
