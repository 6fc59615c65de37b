"""From a tree to a vector for each node (sections 3.1.2 and 3.1.3). All three graph networks begin with this."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from fscmgnn.formulas import LEVELS, NUMBERS, TOKENS, Batch
from fscmgnn.layers import StructureEmbedding, parent_matrix
from reproduction.design import Design


def he_linear(inputs: int, outputs: int) -> nn.Linear:
    """From PyTorch's smaller weights, several layers in a row learn slowly."""
    linear = nn.Linear(inputs, outputs)
    nn.init.kaiming_normal_(linear.weight)
    nn.init.zeros_(linear.bias)
    return linear


def dense_layers(*widths: int) -> nn.Sequential:
    """Linear layers from the first width to the last, with a ReLU between them."""
    layers = [layer for inputs, outputs in pairwise(widths) for layer in (nn.Linear(inputs, outputs), nn.ReLU())]
    return nn.Sequential(*layers[:-1])


def normalized_adjacency(batch: Batch) -> Tensor:
    """The matrix of equation 1: edges both ways and self-loops, scaled by the degrees."""
    parents = parent_matrix(batch)
    edges = parents + parents.mT + torch.eye(parents.shape[1], device=parents.device)
    scale = edges.sum(-1).rsqrt()
    return scale[..., None] * edges * scale[:, None]


class _JoinedEmbedding(nn.Module):
    """The token has half of the width, and the level and the number a quarter each."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.token = nn.Embedding(TOKENS, width // 2)
        self.level = nn.Embedding(LEVELS, width // 4)
        self.number = nn.Embedding(NUMBERS, width // 4)

    def forward(self, batch: Batch) -> Tensor:
        return torch.cat([self.token(batch.tokens), self.level(batch.levels), self.number(batch.numbers)], -1)


def _embedding(design: Design) -> nn.Module:
    if design.structure_embedding and design.fusion == "joined":
        return _JoinedEmbedding(design.width)
    embedding = StructureEmbedding(design.width, design.structure_embedding)
    if design.fusion == "equal":
        embedding.level.reset_parameters()
        embedding.number.reset_parameters()
    return embedding


class NodeEncoder(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.embedding = _embedding(design)
        self.convolutions = nn.ModuleList(he_linear(design.width, design.width) for _ in range(design.layers))
        self.dropout = nn.Dropout(design.dropout)
        self.skips = design.skips

    def forward(self, batch: Batch) -> Tensor:
        adjacency = normalized_adjacency(batch)
        nodes: Tensor = self.dropout(self.embedding(batch))
        for linear in self.convolutions:
            convolved = torch.relu(linear(adjacency @ nodes))
            nodes = (nodes + convolved) * 0.5**0.5 if self.skips else convolved
        return nodes
