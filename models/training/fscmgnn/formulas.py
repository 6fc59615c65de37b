"""Formulas as tensors. TypeScript makes them, here as in the product, so training and serving cannot drift apart."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor

TRAINING = Path(__file__).resolve().parent.parent
REPOSITORY = TRAINING.parent.parent

# Rows of each embedding. Levels and numbers beyond them are clamped.
TOKENS = 256
LEVELS = 16
NUMBERS = 32
ROLES = 48
MARKS = 16
MOST_NODES = 256

# The columns that server/src/model/encode.ts describes.
TOKEN, LEVEL, NUMBER, PARENT, ROLE, VARIABLE, SHAPE, MARK, SPELLING = range(9)
NODE_COLUMNS = 9
POINTS = slice(0, 6)
POSITIVE_POINTS = slice(0, 5)
TIED_POINTS = slice(0, 2)
RANKED_POINTS = slice(2, 6)
PROBE_SLOPES = slice(7, 9)
PROBE_SHARE, HAS_VALUES, INDEFINITE, NUMERAL = range(9, 13)
VALUE_COLUMNS = 18


class Batch(NamedTuple):
    """Trees in breadth-first order, padded with rows of zeros: [trees, rows, columns]."""

    nodes: Tensor
    values: Tensor

    @property
    def tokens(self) -> Tensor:
        return self.nodes[..., TOKEN].long()

    @property
    def levels(self) -> Tensor:
        return self.nodes[..., LEVEL].long().clamp(max=LEVELS - 1)

    @property
    def numbers(self) -> Tensor:
        return self.nodes[..., NUMBER].long().clamp(max=NUMBERS - 1)

    @property
    def mask(self) -> Tensor:
        return self.nodes[..., TOKEN] > 0

    @property
    def parents(self) -> Tensor:
        """-1 at the root and on padding."""
        return self.nodes[..., PARENT].long().masked_fill(~self.mask, -1)

    def to(self, device: torch.device | str) -> "Batch":
        return Batch(self.nodes.to(device), self.values.to(device))

    def without_values(self) -> "Batch":
        """What the network is given for a tree that cannot be evaluated."""
        return Batch(self.nodes, self.values * (torch.arange(VALUE_COLUMNS, device=self.values.device) >= NUMERAL))


class Formulas:
    """A folder that tensorFiles.ts wrote."""

    def __init__(self, folder: Path) -> None:
        self.input_format = json.loads((folder / "input.json").read_text())
        self.vocabulary: list[str] = self.input_format["vocabulary"]
        columns = len(self.input_format["nodeColumns"]), len(self.input_format["valueColumns"])
        fits = len(self.vocabulary) <= TOKENS and self.input_format["roleCount"] <= ROLES
        fits = fits and self.input_format["markCount"] <= MARKS
        if not fits or columns != (NODE_COLUMNS, VALUE_COLUMNS):
            raise ValueError(f"The tensors in {folder} do not fit the network's input.")
        sizes = np.fromfile(folder / "sizes.i32", np.int32).astype(np.int64)
        self.sizes = sizes.clip(max=MOST_NODES)
        self._starts = sizes.cumsum() - sizes
        self.nodes = np.asarray(np.memmap(folder / "nodes.i32", np.int32, "r")).reshape(-1, NODE_COLUMNS)
        self.values = np.asarray(np.memmap(folder / "values.f32", np.float32, "r")).reshape(-1, VALUE_COLUMNS)

    def __len__(self) -> int:
        return len(self.sizes)

    def root_values(self) -> NDArray[np.float32]:
        roots: NDArray[np.float32] = self.values[self._starts]
        return roots

    def batch(self, indices: ArrayLike) -> Batch:
        chosen = np.asarray(indices)
        sizes = self.sizes[chosen, None]
        places = np.arange(sizes.max())
        is_node = places < sizes
        rows = self._starts[chosen, None] + places * is_node
        nodes, values = (array.take(rows, axis=0) * is_node[..., None] for array in (self.nodes, self.values))
        return Batch(torch.from_numpy(nodes), torch.from_numpy(values))


def run_typescript(script: Path, *arguments: str, stdin: str = "") -> None:
    command = ["node", "--import", "tsx", str(script), *arguments]
    subprocess.run(command, input=stdin, text=True, check=True, cwd=REPOSITORY)


def encode_latex(latex: Sequence[str], folder: Path, *, standardized: bool = True, named: bool = False) -> Formulas:
    """`named` gives each variable the token of its letter, as the paper does."""
    flags = ["--named"] * named + ["--as-written"] * (not standardized)
    run_typescript(TRAINING / "encodeLatex.ts", str(folder.resolve()), *flags, stdin=json.dumps(list(latex)))
    return Formulas(folder)
