"""Batches of one round's families, which are kept on the device that trains."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from fscmgnn.formulas import Batch
from shipped.families import FIRST, FIRST_SLIP, INSTANCE, MEMBERS, SECOND, SECOND_SLIP, SEED, Families, Indices

# An anchor, a form of it, and a slip. In the last two, the slip is in the anchor itself.
_TRIPLES = np.array(
    [
        *[(SEED, FIRST, FIRST_SLIP)] * 4,
        *[(SEED, SECOND, SECOND_SLIP)] * 3,
        (FIRST, SECOND, SECOND_SLIP),
        (SECOND, FIRST, FIRST_SLIP),
        (FIRST, SEED, FIRST_SLIP),
        (SECOND, SEED, SECOND_SLIP),
    ]
)
# Kernels are chosen for each shape of a batch, so there have to be few.
_ROW_STEP = 4
# How much more often than others the formulas of these subjects are quoted.
_QUOTED = {"library": 10.0, "works": 3.0}
# A batch of the smallest trees costs as much as if they had so many rows.
_FEWEST_ROWS = 16


class Groups(NamedTuple):
    """The first member of each group, then the second of each, and so on."""

    batch: Batch
    origins: Tensor
    meanings: Tensor


class Pool:
    def __init__(self, shards: Sequence[Families], device: torch.device) -> None:
        def joined(parts: list[NDArray[np.generic]]) -> Tensor:
            return torch.cat([torch.tensor(part, device=device) for part in parts])

        self._device = device
        self._nodes = joined([shard.formulas.nodes for shard in shards])
        self._values = joined([shard.formulas.values for shard in shards])
        self._origins = joined([shard.origins for shard in shards])
        self._sizes = np.concatenate([shard.formulas.sizes for shard in shards])
        self._starts = self._sizes.cumsum() - self._sizes
        self._meanings = np.concatenate([shard.meanings for shard in shards])
        self._subjects = np.concatenate([shard.subjects for shard in shards])
        self._firsts = np.arange(len(self._meanings)) * MEMBERS

    def triples(self, rows_per_batch: int, random: np.random.Generator) -> Iterator[Groups]:
        """Without end. A batch is of one size, to spare padding."""
        while True:
            triples = self._firsts + random.choice(_TRIPLES, len(self._firsts)).T
            rows = self._rows(triples, _ROW_STEP)
            order = random.permutation(len(rows))
            batches = []
            for size in np.unique(rows):
                alike = order[rows[order] == size]
                count = -(-len(alike) * max(size, _FEWEST_ROWS) // rows_per_batch)
                batches += [(part, size) for part in np.array_split(alike, count)]
            for number in random.permutation(len(batches)):
                part, size = batches[number]
                yield self._groups(triples[:, part], size)

    def quotes(self, rows_per_batch: int, random: np.random.Generator) -> Iterator[Groups]:
        """Seeds with their instances, without end. Sizes are more mixed here, as they are in the library."""
        pairs = self._firsts + np.array([[SEED], [INSTANCE]])
        rows = self._rows(pairs, _FEWEST_ROWS)
        weights = np.array([_QUOTED.get(subject, 1.0) for subject in self._subjects])
        sizes = np.unique(rows)
        bounds = np.stack([(weights * (rows == size)).cumsum() for size in sizes])
        work = bounds[:, -1] * sizes
        while True:
            at = random.choice(len(sizes), p=work / work.sum())
            drawn = random.random(2 * rows_per_batch // sizes[at]) * bounds[at, -1]
            yield self._groups(pairs[:, bounds[at].searchsorted(drawn, "right")], sizes[at])

    def _rows(self, formulas: Indices, step: int) -> Indices:
        rows: Indices = -(-self._sizes[formulas].max(0) // step) * step
        return rows

    def _groups(self, formulas: Indices, rows: int) -> Groups:
        flat = formulas.ravel()
        numbers = np.concatenate([self._starts[flat], self._sizes[flat], self._meanings[formulas[0] // MEMBERS]])
        sent = torch.from_numpy(numbers).to(self._device, non_blocking=True)
        starts, sizes, meanings = sent[: len(flat)], sent[len(flat) : 2 * len(flat)], sent[2 * len(flat) :]
        places = torch.arange(rows, device=self._device)
        is_node = places < sizes[:, None]
        at = starts[:, None] + places * is_node
        batch = Batch(self._nodes[at] * is_node[..., None], self._values[at] * is_node[..., None])
        return Groups(batch, self._origins[at] * is_node, meanings)
