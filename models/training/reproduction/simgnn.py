"""SimGNN, the graph similarity network that FSCMGNN builds on."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from fscmgnn.formulas import Batch
from fscmgnn.layers import (
    AttentionPooling,
    GraphConvolution,
    NeuralTensorNetwork,
    StructureEmbedding,
    normalized_adjacency,
)

_WIDTHS = (64, 128, 64, 32)
"""Of the embedding, then of each convolution."""
_SLICES = 16
_BINS = 16


def dense_layers(*widths: int) -> nn.Sequential:
    """Linear layers from the first width to the last, with a ReLU between them."""
    layers = [layer for inputs, outputs in pairwise(widths) for layer in (nn.Linear(inputs, outputs), nn.ReLU())]
    return nn.Sequential(*layers[:-1])


def similarity_histogram(a: Tensor, b: Tensor, real_pairs: Tensor) -> Tensor:
    """For each two graphs, the share of their pairs of nodes in each bin of similarity. It passes no gradient."""
    similarities = torch.sigmoid(a.detach() @ b.detach().mT)
    bins = (similarities * _BINS).long().clamp(max=_BINS - 1).flatten(1)
    counts = a.new_zeros(len(a), _BINS).scatter_add(1, bins, real_pairs.flatten(1).float())
    return counts / counts.sum(1, keepdim=True)


class SimGnn(nn.Module):
    def __init__(self, *, structure_embedding: bool) -> None:
        super().__init__()
        # Without levels and numbers, an embedding is a linear layer on one-hot labels.
        self.embedding = StructureEmbedding(_WIDTHS[0], with_places=structure_embedding)
        self.convolutions = nn.ModuleList(GraphConvolution(inputs, outputs) for inputs, outputs in pairwise(_WIDTHS))
        self.pooling = AttentionPooling(_WIDTHS[-1])
        self.graph_interaction = NeuralTensorNetwork(_WIDTHS[-1], _SLICES)
        self.decoder = dense_layers(_SLICES + _BINS, 32, 16, 1)

    def _nodes(self, batch: Batch) -> Tensor:
        adjacency = normalized_adjacency(batch)
        nodes: Tensor = self.embedding(batch)
        for convolution in self.convolutions:
            nodes = convolution(nodes, adjacency)
        return nodes

    def forward(self, a: Batch, b: Batch) -> Tensor:
        nodes_a, nodes_b = self._nodes(a), self._nodes(b)
        graph_level = self.graph_interaction(self.pooling(nodes_a, a.mask), self.pooling(nodes_b, b.mask))
        node_level = similarity_histogram(nodes_a, nodes_b, a.mask[:, :, None] & b.mask[:, None, :])
        logits: Tensor = self.decoder(torch.cat([graph_level, node_level], dim=1))
        return logits.squeeze(1)
