"""From a tree to a vector for each node, and two embeddings of the whole."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from fscmgnn.convolution import TreeConvolution, neighbours_of, normalized
from fscmgnn.formulas import (
    HAS_VALUES,
    INDEFINITE,
    MARK,
    MARKS,
    POSITIVE_POINTS,
    PROBE_SHARE,
    PROBE_SLOPES,
    ROLE,
    ROLES,
    VALUE_COLUMNS,
    Batch,
)
from fscmgnn.layers import AttentionPooling, StructureEmbedding

LEARNED_DIMENSIONS = 64
_OUTLINE_DIMENSIONS = 64
_VALUE_FREQUENCIES = (40.0, 400.0)
_SLOPE_FREQUENCIES = tuple(13 * 1.55**step for step in range(11))
# Each part's share of a cosine. Learned shares favour structure, which misleads on rewritings unlike the generator's.
_LEARNED_SHARE, _ROOT_SHARE, _SLOPE_SHARE = 0.4, 0.25, 0.35


class Encoded(NamedTuple):
    states: Tensor
    graph: Tensor
    # Of length 1, and near for formulas that say the same. Its learned part comes first.
    direction: Tensor
    # Of length 1, and near that of a formula which this one quotes, with expressions for letters or with a slip.
    outline: Tensor


def _waves(numbers: Tensor, frequencies: tuple[float, ...]) -> Tensor:
    """Vectors that are equal for equal numbers and nearly orthogonal for others, which no small network learns."""
    angles = torch.stack([numbers * frequency for frequency in frequencies], -1).flatten(-2)
    return torch.cat([angles.sin(), angles.cos()], -1)


class _Summary(nn.Module):
    """A direction for a whole tree."""

    def __init__(self, width: int, dimensions: int) -> None:
        super().__init__()
        self.whole = nn.Sequential(nn.Linear(4 * width, 3 * width), nn.ReLU(), nn.Linear(3 * width, dimensions))

    def forward(self, overview: Tensor) -> Tensor:
        return normalize(self.whole(overview).float(), dim=-1)


class Encoder(nn.Module):
    def __init__(self, width: int, layers: int) -> None:
        super().__init__()
        self.embedding = StructureEmbedding(width)
        self.role = nn.Embedding(ROLES, width)
        self.mark = nn.Embedding(MARKS, width)
        self.values = nn.Linear(VALUE_COLUMNS, width)
        self.layers = nn.ModuleList(TreeConvolution(width) for _ in range(layers))
        self.pooling = AttentionPooling(width)
        self.features = nn.Linear(width, 2 * width)
        self.graph = nn.Linear(4 * width, width)
        self.meaning = _Summary(width, LEARNED_DIMENSIONS)
        self.outline = _Summary(width, _OUTLINE_DIMENSIONS)
        nn.init.normal_(self.role.weight, std=0.5)
        nn.init.normal_(self.mark.weight, std=0.2)
        nn.init.normal_(self.pooling.context.weight, std=0.1 / width)

    def forward(self, batch: Batch) -> Encoded:
        states = self.values(batch.values)
        looked_up = self.role(batch.nodes[..., ROLE].long()) + self.mark(batch.nodes[..., MARK].long())
        # Under mixed precision, every layer then works in the narrow type without converting.
        states = states + (self.embedding(batch) + looked_up).to(states.dtype)
        neighbours = neighbours_of(batch).to(states.dtype)
        for layer in self.layers:
            states = layer(states, neighbours)
        states = normalized(states)
        present = batch.mask.float()[:, None]
        sums = [self.pooling(states, batch.mask), (present @ torch.relu(self.features(states)))[:, 0]]
        overview = torch.cat([torch.cat(sums, -1) * present.sum(-1).rsqrt(), states[:, 0]], -1)
        direction = _with_values(self.meaning(overview), batch.values)
        return Encoded(states, normalized(self.graph(overview)), direction, self.outline(overview))


def _with_values(learned: Tensor, values: Tensor) -> Tensor:
    """The embedding has three parts: a learned one, the root's values, and the slopes."""
    is_definite = values[:, 0, HAS_VALUES, None] - values[:, 0, INDEFINITE, None]
    root = _waves(values[:, 0, POSITIVE_POINTS], _VALUE_FREQUENCIES) * is_definite
    slopes = (values[:, None, :, PROBE_SHARE] @ _waves(values[..., PROBE_SLOPES], _SLOPE_FREQUENCIES))[:, 0]
    parts = ((learned, _LEARNED_SHARE), (root, _ROOT_SHARE), (slopes, _SLOPE_SHARE))
    return normalize(torch.cat([normalize(part, dim=-1) * share**0.5 for part, share in parts], -1), dim=-1)
