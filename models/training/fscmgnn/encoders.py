"""From a tree to a vector for each node and one for the whole."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from fscmgnn.formulas import (
    HAS_VALUES,
    INDEFINITE,
    POSITIVE_POINTS,
    PROBE_SHARE,
    PROBE_SLOPES,
    ROLE,
    ROLES,
    VALUE_COLUMNS,
    VARIABLE,
    Batch,
)
from fscmgnn.layers import AttentionPooling, StructureEmbedding, parent_matrix

LEARNED_DIMENSIONS = 64
_VALUE_FREQUENCIES = (40.0, 400.0)
_SLOPE_FREQUENCIES = tuple(13 * 1.55**step for step in range(11))
# Each part's share of a cosine. Learned shares favour structure, which misleads on rewritings unlike the generator's.
_LEARNED_SHARE, _ROOT_SHARE, _SLOPE_SHARE = 0.4, 0.25, 0.35


class Encoded(NamedTuple):
    states: Tensor
    graph: Tensor
    # Of length 1, for retrieval.
    direction: Tensor


def _neighbours(batch: Batch) -> Tensor:
    """Three rows for each node: itself, its parent, and its children, which for a variable are its occurrences."""
    parents = parent_matrix(batch)
    variables = batch.nodes[..., VARIABLE]
    occurrences = ((variables[..., None] == variables[:, None]) & (variables[..., None] > 0)).float()
    children = parents.mT + occurrences
    children = children * children.sum(-1, keepdim=True).clamp(min=1).rsqrt()
    places = torch.arange(parents.shape[1], device=parents.device)
    itself = (places[:, None] == places).float().expand_as(parents)
    return torch.unflatten(torch.cat([itself, parents, children], -1), -1, (3, -1)).flatten(1, 2)


class _TreeConvolution(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.linear = nn.Linear(3 * width, width)

    def forward(self, states: Tensor, neighbours: Tensor) -> Tensor:
        gathered = (neighbours @ self.norm(states)).unflatten(1, (-1, 3)).flatten(2)
        return states + torch.relu(self.linear(gathered))


def _waves(numbers: Tensor, frequencies: tuple[float, ...]) -> Tensor:
    """Vectors that are equal for equal numbers and nearly orthogonal for others, which no small network learns."""
    angles = (numbers[..., None] * numbers.new_tensor(frequencies)).flatten(-2)
    return torch.cat([angles.sin(), angles.cos()], -1)


class ShippedEncoder(nn.Module):
    """The embedding has three parts: a learned one, the root's values, and the slopes."""

    def __init__(self, width: int, layers: int, structure_embedding: bool) -> None:
        super().__init__()
        self.embedding = StructureEmbedding(width, structure_embedding)
        self.role = nn.Embedding(ROLES, width)
        self.values = nn.Linear(VALUE_COLUMNS, width)
        self.layers = nn.ModuleList(_TreeConvolution(width) for _ in range(layers))
        self.state_norm = nn.LayerNorm(width)
        self.pooling = AttentionPooling(width)
        self.summary = nn.Sequential(nn.Linear(2 * width, 4 * width), nn.ReLU(), nn.Linear(4 * width, width))
        self.graph_norm = nn.LayerNorm(width)
        self.projection = nn.Linear(width, LEARNED_DIMENSIONS)
        nn.init.normal_(self.role.weight, std=0.5)
        nn.init.normal_(self.pooling.context.weight, std=0.1 / width)

    def forward(self, batch: Batch) -> Encoded:
        states = self.values(batch.values)
        # Under mixed precision, every layer then works in the narrow type without converting.
        states = states + (self.embedding(batch) + self.role(batch.nodes[..., ROLE].long())).to(states.dtype)
        neighbours = _neighbours(batch).to(states.dtype)
        for layer in self.layers:
            states = layer(states, neighbours)
        states = self.state_norm(states)
        pooled = self.pooling(states, batch.mask) * batch.mask.float().sum(-1, keepdim=True).rsqrt()
        graph = self.graph_norm(pooled + self.summary(torch.cat([pooled, states[:, 0]], -1)))
        return Encoded(states, graph, self._embed(graph, batch.values))

    def _embed(self, graph: Tensor, values: Tensor) -> Tensor:
        is_definite = values[:, 0, HAS_VALUES, None] - values[:, 0, INDEFINITE, None]
        root = _waves(values[:, 0, POSITIVE_POINTS], _VALUE_FREQUENCIES) * is_definite
        slopes = (values[:, None, :, PROBE_SHARE] @ _waves(values[..., PROBE_SLOPES], _SLOPE_FREQUENCIES))[:, 0]
        parts = ((self.projection(graph), _LEARNED_SHARE), (root, _ROOT_SHARE), (slopes, _SLOPE_SHARE))
        return normalize(torch.cat([normalize(part, dim=-1) * share**0.5 for part, share in parts], -1), dim=-1)
