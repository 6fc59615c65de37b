"""NAGSL, which compares two graphs through maps of the similarity between their nodes."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from fscmgnn.formulas import LEVELS, Batch
from reproduction.convolutions import NodeEncoder, dense_layers
from reproduction.design import Design

_HEAD_WIDTH = 32
_HEADS = 4
_FARTHEST = 12
"""Nodes that are farther apart share one bias."""
_MAP_SIDE = 16
_MAP_ATTENTION_WIDTH = 64
_CHANNELS = (32, 64)


def tree_distances(batch: Batch) -> Tensor:
    """The number of edges between each two nodes: the ancestors that only one of them has, itself included."""
    size = batch.parents.shape[1]
    identity = torch.eye(size, device=batch.parents.device)
    to_parent = (batch.parents[:, :, None] == torch.arange(size, device=identity.device)).float()
    ancestors = identity + to_parent
    for _ in range((LEVELS - 1).bit_length()):
        ancestors = (ancestors @ ancestors).clamp(max=1)
    depths = ancestors.sum(2)
    return (depths[:, :, None] + depths[:, None, :] - 2 * ancestors @ ancestors.mT).long()


def pooling_weights(mask: Tensor) -> Tensor:
    """Averages each graph's own nodes into a fixed number of rows, so that padding has no effect on a map."""
    sizes = mask.sum(1)[:, None, None]
    rows = torch.arange(_MAP_SIDE, device=mask.device)[:, None]
    nodes = torch.arange(mask.shape[1], device=mask.device)
    overlaps = (rows * sizes < (nodes + 1) * _MAP_SIDE) & (nodes * _MAP_SIDE < (rows + 1) * sizes)
    return overlaps / overlaps.sum(2, keepdim=True)


def _split_heads(rows: Tensor) -> Tensor:
    return torch.unflatten(rows, 2, (_HEADS, -1)).transpose(1, 2)


class _TransformerBlock(nn.Module):
    def __init__(self, width: int, inner_width: int) -> None:
        super().__init__()
        self.projections = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * inner_width))
        self.output = nn.Linear(inner_width, width)
        self.feed_forward = nn.Sequential(nn.LayerNorm(width), dense_layers(width, inner_width, width))

    def forward(self, rows: Tensor, bias: Tensor | float = 0) -> Tensor:
        queries, keys, values = map(_split_heads, self.projections(rows).chunk(3, dim=2))
        attended = torch.softmax(queries @ keys.mT * keys.shape[-1] ** -0.5 + bias, -1) @ values
        rows = rows + self.output(attended.transpose(1, 2).flatten(2))
        change: Tensor = self.feed_forward(rows)
        return rows + change


class _CrossConvolution(nn.Module):
    """Gives each cell of a map the sum of a filter over its row and a filter over its column. Channels come last."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.rows = nn.Linear(_MAP_SIDE * inputs, outputs)
        self.columns = nn.Linear(_MAP_SIDE * inputs, outputs)

    def forward(self, maps: Tensor) -> Tensor:
        rows, columns = self.rows(maps.flatten(2)), self.columns(maps.transpose(1, 2).flatten(2))
        return functional.leaky_relu(rows[:, :, None] + columns[:, None])


class Nagsl(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.cosines = design.cosines
        self.encoder = NodeEncoder(design)
        self.distance_bias = nn.Embedding(_FARTHEST + 1, _HEADS)
        self.within_graph = _TransformerBlock(design.width, design.width)
        self.queries = nn.Linear(design.width, _HEADS * _HEAD_WIDTH)
        self.keys = self.queries if design.cosines else nn.Linear(design.width, _HEADS * _HEAD_WIDTH)
        self.across_maps = _TransformerBlock(_MAP_SIDE**2, _MAP_ATTENTION_WIDTH)
        self.map_convolutions = nn.Sequential(
            _CrossConvolution(2 * _HEADS, _CHANNELS[0]),
            nn.Flatten(2),
            nn.Linear(_MAP_SIDE * _CHANNELS[0], _CHANNELS[1]),
            nn.LeakyReLU(),
            nn.Flatten(),
        )
        self.decoder = dense_layers(_CHANNELS[1] * _MAP_SIDE, 128, 64, 32, 1)

    def _pooled_nodes(self, batch: Batch) -> Tensor:
        bias = self.distance_bias(tree_distances(batch).clamp(max=_FARTHEST)).permute(0, 3, 1, 2)
        bias = bias.masked_fill(~batch.mask[:, None, None, :], -torch.inf)
        nodes: Tensor = self.within_graph(self.encoder(batch), bias)
        # A map of inner products is linear in each graph's nodes, so pooling the nodes is pooling the map.
        return pooling_weights(batch.mask) @ nodes

    def _maps(self, asking: Tensor, answering: Tensor) -> Tensor:
        queries, keys = _split_heads(self.queries(asking)), _split_heads(self.keys(answering))
        if self.cosines:
            return functional.normalize(queries, dim=-1) @ functional.normalize(keys, dim=-1).mT
        scale: float = _HEAD_WIDTH**-0.5
        return scale * queries @ keys.mT

    def forward(self, a: Batch, b: Batch) -> Tensor:
        nodes_a, nodes_b = self._pooled_nodes(a), self._pooled_nodes(b)
        maps = torch.cat([self._maps(nodes_a, nodes_b), self._maps(nodes_b, nodes_a).mT], dim=1)
        aligned = self.across_maps(maps.flatten(2)).view_as(maps)
        logits: Tensor = self.decoder(self.map_convolutions(aligned.permute(0, 2, 3, 1).contiguous()))
        return logits.squeeze(1)
