"""FSCMGNN as the paper describes it (its sections 3.2 and 3.3), in each of the ways that it can be read."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from fscmgnn.formulas import Batch
from fscmgnn.layers import AttentionPooling, NeuralTensorNetwork, exclusion
from reproduction.convolutions import NodeEncoder, dense_layers, he_linear
from reproduction.design import Design

_SLICES = 16
_LARGEST_WEIGHTS = 8


def _mean(rows: Tensor, mask: Tensor) -> Tensor:
    present = mask.float()[:, None]
    return (present @ rows)[:, 0] / present.sum(-1)


class _Projections(nn.Module):
    """Equations 4 to 6, for one formula."""

    def __init__(self, width: int, *, single: bool) -> None:
        super().__init__()
        self.matrices = nn.ModuleList(he_linear(width, width) for _ in range(1 if single else 3))

    def forward(self, nodes: Tensor) -> list[Tensor]:
        projected = [matrix(nodes) for matrix in self.matrices]
        return projected * (3 // len(projected))


class _NodeInteraction(nn.Module):
    """Equations 4 to 8: a row for each node of the first formula, then for each of the second."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        width = design.width
        self.rows = design.rows
        self.of_a = _Projections(width, single=design.projections == "single")
        self.of_b = _Projections(width, single=False) if design.projections == "separate" else self.of_a
        inputs = {"compared": 2 * width, "weights": _LARGEST_WEIGHTS}.get(design.rows)
        self.similarity = nn.Sequential(he_linear(inputs, width), nn.ReLU()) if inputs else nn.Identity()

    def _rows(self, own: list[Tensor], other: list[Tensor], others_mask: Tensor) -> Tensor:
        (queries, _, own_values), (_, keys, values) = own, other
        weights = torch.softmax(queries @ keys.mT * keys.shape[-1] ** -0.5 + exclusion(others_mask)[:, None], -1)
        if self.rows == "weights":
            return pad(weights, (0, _LARGEST_WEIGHTS)).topk(_LARGEST_WEIGHTS).values
        found = weights @ values
        return found if self.rows == "found" else torch.cat([own_values - found, own_values * found], -1)

    def forward(self, nodes_a: Tensor, mask_a: Tensor, nodes_b: Tensor, mask_b: Tensor) -> Tensor:
        a, b = self.of_a(nodes_a), self.of_b(nodes_b)
        rows: Tensor = self.similarity(torch.cat([self._rows(a, b, mask_b), self._rows(b, a, mask_a)], 1))
        return rows


class _Decoder(nn.Module):
    """Equations 9 and 10. The keys' matrix is folded into the query's, and the values' comes after the sum."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design
        self.query = nn.Linear(_SLICES, design.width)
        self.value = nn.Linear(design.width, design.width)

    def forward(self, graphs: Tensor, rows: Tensor, mask: Tensor) -> Tensor:
        if self.design.keys == "one":
            rows, mask = _mean(rows, mask)[:, None], mask[:, :1]
        query = self.query(graphs)
        weights = torch.softmax(query[:, None] @ rows.mT * rows.shape[-1] ** -0.5 + exclusion(mask)[:, None], -1)
        decoded: Tensor = self.value((weights @ rows)[:, 0])
        if self.design.query == "beside":
            return torch.cat([graphs, decoded], -1)
        return decoded + query if self.design.query == "added" else decoded


class Fscmgnn(nn.Module):
    """Without the decoder, the two levels are set side by side, as in SimGNN."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        width = design.width
        self.encoder = NodeEncoder(design)
        self.pooling = AttentionPooling(width)
        self.graphs = NeuralTensorNetwork(width, _SLICES)
        self.nodes = _NodeInteraction(design) if design.node_interaction else None
        self.decoder = _Decoder(design) if self.nodes and design.attention_decoder else None
        has_graphs = self.decoder is None or design.query == "beside"
        self.head = dense_layers(_SLICES * has_graphs + width * design.node_interaction, width, 1)

    def forward(self, a: Batch, b: Batch) -> Tensor:
        nodes_a, nodes_b = self.encoder(a), self.encoder(b)
        summary = self.graphs(self.pooling(nodes_a, a.mask), self.pooling(nodes_b, b.mask))
        if self.nodes:
            rows, mask = self.nodes(nodes_a, a.mask, nodes_b, b.mask), torch.cat([a.mask, b.mask], 1)
            summary = self.decoder(summary, rows, mask) if self.decoder else torch.cat([summary, _mean(rows, mask)], -1)
        logits: Tensor = self.head(summary)
        return logits.squeeze(1)
