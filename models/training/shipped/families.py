"""The data that generator/main.ts writes: for each seed, three equivalent forms and two with a slip."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fscmgnn.formulas import TRAINING, Formulas, run_typescript

type Indices = NDArray[np.int64]

SEED, FIRST, SECOND, FIRST_SLIP, SECOND_SLIP = range(5)
_MEMBERS = 5
# An anchor, a form of it, and a slip. In the last two, the slip is in the anchor itself.
_TRIPLES = np.array(
    [
        *[(SEED, FIRST, FIRST_SLIP)] * 3,
        *[(SEED, SECOND, SECOND_SLIP)] * 2,
        (FIRST, SECOND, SECOND_SLIP),
        (SECOND, FIRST, FIRST_SLIP),
        (FIRST, SEED, FIRST_SLIP),
        (SECOND, SEED, SECOND_SLIP),
    ]
)
_ROWS_PER_BATCH = 2400
_MOST_TRIPLES = 192
# The CPU's kernels are compiled for each shape of a batch, so there have to be few.
_ROW_STEP = 3


class Triples(NamedTuple):
    """Indices of formulas, [3, triples], and what each triple means."""

    formulas: Indices
    meanings: Indices


class Families:
    def __init__(self, folder: Path) -> None:
        notes = json.loads((folder / "families.json").read_text())
        self.formulas = Formulas(folder)
        self.subjects = np.array(notes["subjects"])
        self.meanings = np.array(notes["meanings"])
        # Whether evaluation leaves the seed's pair with FIRST open, and that with FIRST_SLIP. Empty in training.
        self.undecided = np.array(notes["undecided"], bool)

    def __len__(self) -> int:
        return len(self.meanings)

    def members(self, place: int) -> Indices:
        return np.arange(len(self)) * _MEMBERS + place

    def batches(self, random: np.random.Generator) -> Iterator[Triples]:
        """Without end. A batch is of one size, to spare padding, and mostly of one subject, to make it hard."""
        while True:
            triples = self.members(SEED) + random.choice(_TRIPLES, len(self)).T
            rows = -(-self.formulas.sizes[triples].max(0) // _ROW_STEP) * _ROW_STEP
            order = np.lexsort((random.random(len(self)), self.subjects))
            batches = []
            for size in np.unique(rows):
                alike, count = order[rows[order] == size], min(_MOST_TRIPLES, _ROWS_PER_BATCH // size)
                batches += np.split(alike, range(count, len(alike), count))
            for number in random.permutation(len(batches)):
                yield Triples(triples[:, batches[number]], self.meanings[batches[number]])


def generated(work: Path, split: str, seeds: int, books: Sequence[Path]) -> Families:
    """Data that is complete is kept."""
    folder = (work / split).resolve()
    if not (folder / "sizes.i32").exists():
        paths = [str(book.resolve()) for book in books]
        run_typescript(TRAINING / "generator" / "main.ts", str(folder), split, str(seeds), *paths)
    return Families(folder)
