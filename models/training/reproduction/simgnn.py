"""SimGNN, the graph similarity network that FSCMGNN builds on."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from fscmgnn.formulas import Batch
from fscmgnn.layers import AttentionPooling, NeuralTensorNetwork
from reproduction.convolutions import NodeEncoder, dense_layers
from reproduction.design import Design

_SLICES = 16
_BINS = 16


def similarity_histogram(similarities: Tensor, real_pairs: Tensor) -> Tensor:
    """For each two graphs, the share of their pairs of nodes in each bin from 0 to 1. It passes no gradient."""
    bins = (similarities * _BINS).long().clamp(0, _BINS - 1).flatten(1)
    counts = similarities.new_zeros(len(bins), _BINS).scatter_add(1, bins, real_pairs.flatten(1).float())
    return counts / counts.sum(1, keepdim=True)


class SimGnn(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.cosines = design.cosines
        self.encoder = NodeEncoder(design)
        self.pooling = AttentionPooling(design.width)
        self.graph_interaction = NeuralTensorNetwork(design.width, _SLICES)
        self.decoder = dense_layers(_SLICES + _BINS, 32, 16, 1)

    @torch.no_grad()
    def _similarities(self, a: Tensor, b: Tensor) -> Tensor:
        return normalize(a, dim=-1) @ normalize(b, dim=-1).mT if self.cosines else torch.sigmoid(a @ b.mT)

    def forward(self, a: Batch, b: Batch) -> Tensor:
        nodes_a, nodes_b = self.encoder(a), self.encoder(b)
        graph_level = self.graph_interaction(self.pooling(nodes_a, a.mask), self.pooling(nodes_b, b.mask))
        node_level = similarity_histogram(self._similarities(nodes_a, nodes_b), a.mask[:, :, None] & b.mask[:, None])
        logits: Tensor = self.decoder(torch.cat([graph_level, node_level], dim=1))
        return logits.squeeze(1)
