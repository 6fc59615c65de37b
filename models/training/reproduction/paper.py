"""FSCMGNN as the paper describes it (its section 3)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from fscmgnn.formulas import Batch
from fscmgnn.layers import (
    AttentionDecoder,
    AttentionPooling,
    CrossAttention,
    GraphConvolution,
    NeuralTensorNetwork,
    StructureEmbedding,
    exclusion,
    normalized_adjacency,
)

_SLICES = 16


@dataclass(frozen=True)
class Configuration:
    width: int
    layers: int
    # Switching one off gives the paper's ablation -ff, -node or -score.
    structure_embedding: bool = True
    node_interaction: bool = True
    attention_decoder: bool = True


PAPER = Configuration(width=64, layers=3)


class Fscmgnn(nn.Module):
    """Without the decoder, the two levels are set side by side, as in SimGNN."""

    def __init__(self, configuration: Configuration) -> None:
        super().__init__()
        width, with_nodes = configuration.width, configuration.node_interaction
        self.embedding = StructureEmbedding(width, configuration.structure_embedding)
        self.layers = nn.ModuleList(GraphConvolution(width, width) for _ in range(configuration.layers))
        self.pooling = AttentionPooling(width)
        self.graphs = NeuralTensorNetwork(width, _SLICES)
        self.nodes = CrossAttention(width, heads=1) if with_nodes else None
        self.decoder = AttentionDecoder(_SLICES, width, 1) if with_nodes and configuration.attention_decoder else None
        inputs = width if self.decoder else _SLICES + width * with_nodes
        self.head = nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, 1), nn.Flatten(0))

    def _states(self, batch: Batch) -> Tensor:
        adjacency = normalized_adjacency(batch)
        states: Tensor = self.embedding(batch)
        for layer in self.layers:
            states = layer(states, adjacency)
        return states

    def forward(self, a: Batch, b: Batch) -> Tensor:
        states_a, states_b = self._states(a), self._states(b)
        graph_a, graph_b = self.pooling(states_a, a.mask), self.pooling(states_b, b.mask)
        summary = (self.graphs(graph_a, graph_b) + self.graphs(graph_b, graph_a)) / 2
        if self.nodes is not None:
            found_a, _ = self.nodes(states_a, states_b, exclusion(b.mask)[:, None, None])
            found_b, _ = self.nodes(states_b, states_a, exclusion(a.mask)[:, None, None])
            rows, mask = torch.cat([found_a, found_b], 1), torch.cat([a.mask, b.mask], 1)
            mean = (rows * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
            summary = self.decoder(summary, rows, mask) if self.decoder else torch.cat([summary, mean], -1)
        logits: Tensor = self.head(summary)
        return logits
