"""From two encoded trees to the logit of their equivalence, the same in both orders."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from fscmgnn.agreement import (
    NODE_AGREEMENTS,
    VALUE_AGREEMENTS,
    both_have_values,
    halves,
    node_agreements,
    partners,
    surplus,
    value_agreement,
)
from fscmgnn.convolution import TreeConvolution, neighbours_of, normalized
from fscmgnn.encoder import Encoded
from fscmgnn.formulas import Batch
from fscmgnn.layers import AttentionDecoder, CrossAttention, NeuralTensorNetwork, exclusion

_SLICES = 16
# Of these, the first half look at a node's own tree and the rest at the other.
_HEADS = 4


class Compared(NamedTuple):
    logits: Tensor
    # For each tree and each of its rows, a distribution over the rows of the other tree.
    attention: Tensor
    # What the values alone say.
    value_logits: Tensor


def _head(inputs: int, width: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, outputs))


def _mean(rows: Tensor, mask: Tensor) -> Tensor:
    present = mask.float()[:, None]
    return (present @ rows)[:, 0] / present.sum(-1)


def _either_way(both: Tensor) -> Tensor:
    return torch.cat([torch.minimum(*halves(both)), torch.maximum(*halves(both))], -1)


class _Exchange(nn.Module):
    """Each node looks at both trees, weighs what it found against itself, and tells its neighbours."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.queries = nn.Linear(width, width)
        self.own = nn.Linear(width, width)
        self.other = nn.Linear(width, width)
        self.found = nn.Linear(width, width)
        self.gate = nn.Linear(width, width)
        self.gated = nn.Linear(width, width)
        self.weighed = nn.Linear(width, width)
        self.convolution = TreeConvolution(width)

    def forward(self, states: Tensor, bias: Tensor, neighbours: Tensor) -> Tensor:
        seen = normalized(states)
        queries = self.queries(seen).unflatten(-1, (_HEADS, -1)).transpose(1, 2)
        offers = [rows.unflatten(-1, (2, _HEADS // 2, -1)) for rows in (self.own(seen), partners(self.other(seen)))]
        offered = torch.cat(offers, 3).transpose(1, 3)
        found = scaled_dot_product_attention(queries, offered[:, :, 0], offered[:, :, 1], bias)
        states = states + self.found(torch.cat([found[:, head] for head in range(_HEADS)], -1))
        seen = normalized(states)
        states = states + self.weighed(torch.relu(self.gate(seen)) * self.gated(seen))
        told: Tensor = self.convolution(states, neighbours)
        return told


class Comparator(nn.Module):
    """The paper's modules after some exchanges, with exact agreements as a bias of the attention and as inputs.

    Where both trees have values, a small head judges by them alone, and the rest of the network only corrects it.
    """

    def __init__(self, inputs: int, width: int, exchanges: int) -> None:
        super().__init__()
        self.graphs = NeuralTensorNetwork(inputs, _SLICES)
        self.widened = nn.Linear(inputs, width)
        self.exact = nn.Linear(2 * NODE_AGREEMENTS, width)
        self.bias = nn.Parameter(torch.rand(_HEADS + 1, NODE_AGREEMENTS) * 2)
        self.exchanges = nn.ModuleList(_Exchange(width) for _ in range(exchanges))
        self.nodes = CrossAttention(width, heads=1)
        self.row = nn.Linear(2 * width, width)
        overview = _SLICES + VALUE_AGREEMENTS + 4 * NODE_AGREEMENTS + 2
        self.decoder = AttentionDecoder(overview, width, _HEADS)
        self.head = _head(overview + 3 * width, 2 * width, 2)
        self.value_head = _head(VALUE_AGREEMENTS, _SLICES, 1)
        # The scale and shift of the logit, with values and without. They are fitted after training.
        self.calibration = nn.Buffer(torch.tensor([[1.0, 1.0], [0.0, 0.0]]))

    def forward(self, both: Batch, encoded: Encoded) -> Compared:
        """The batch holds the first trees of the pairs, and then the second."""
        within, across = node_agreements(both)
        best, extra, mask = across.amax(3).mT, surplus(within, across), both.mask
        states = self.widened(encoded.states) + self.exact(torch.cat([best, extra], -1))
        own = self._biased(self.bias[: _HEADS // 2], within, mask)
        other = self._biased(self.bias[_HEADS // 2 :], across, partners(mask))
        bias, neighbours = torch.cat([own, other[:, :-1]], 1), neighbours_of(both).to(states.dtype)
        for exchange in self.exchanges:
            states = exchange(states, bias, neighbours)
        states = normalized(states)
        found, attention = self.nodes(states, partners(states), other[:, -1:])
        rows = torch.relu(self.row(torch.cat([states, states * found], -1)))

        values, valued = value_agreement(both, best), both_have_values(both)
        overview = [
            torch.add(*halves(self.graphs(encoded.graph, partners(encoded.graph)))) / 2,
            values,
            _either_way(torch.cat([_mean(best, mask), (1 + extra.sum(1)).log()], -1)),
            torch.mul(*halves(encoded.direction)).sum(-1, keepdim=True),
            valued,
        ]
        graphs = torch.cat(overview, -1)
        decoded = self.decoder(graphs, torch.cat(halves(rows), 1), torch.cat(halves(mask), 1))
        correction, unvalued = self.head(torch.cat([graphs, decoded, _either_way(_mean(rows, mask))], -1)).unbind(-1)
        value_logits = self.value_head(values)[:, 0]
        scale, shift = self.calibration
        logits = torch.stack([value_logits.detach() + correction, unvalued], -1) * scale + shift
        return Compared(torch.where(valued[:, 0] > 0, logits[:, 0], logits[:, 1]), attention[:, 0], value_logits)

    @staticmethod
    def _biased(weights: Tensor, agreements: Tensor, mask: Tensor) -> Tensor:
        bias = (agreements.permute(0, 2, 3, 1) @ weights.T).permute(0, 3, 1, 2)
        return (bias + exclusion(mask)[:, None, None].to(bias.dtype)).contiguous()
