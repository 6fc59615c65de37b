"""From two encoded trees to the logit of their equivalence, the same in both orders."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from fscmgnn.agreement import (
    NODE_AGREEMENTS,
    VALUE_AGREEMENTS,
    both_have_values,
    node_agreement,
    surplus,
    value_agreement,
)
from fscmgnn.encoders import Encoded
from fscmgnn.formulas import Batch
from fscmgnn.layers import AttentionDecoder, CrossAttention, NeuralTensorNetwork, exclusion

_SLICES = 16
_HEADS = 4


class Compared(NamedTuple):
    logits: Tensor
    # [pairs, rows of a, rows of b], from the first head; None without node-node interaction.
    attention: Tensor | None
    # What the values alone say, in the shipped network.
    value_logits: Tensor | None = None


def _head(inputs: int, width: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, 1), nn.Flatten(0))


def _mean(rows: Tensor, mask: Tensor) -> Tensor:
    present = mask.float()[:, None]
    return (present @ rows)[:, 0] / present.sum(-1)


class ShippedComparator(nn.Module):
    """The paper's modules, with exact agreements as a bias of the attention and as inputs beside the learned ones.

    Where both trees have values, a small head judges by them alone, and the rest of the network only corrects it.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.graphs = NeuralTensorNetwork(width, _SLICES)
        self.nodes = CrossAttention(width, _HEADS)
        self.bias = nn.Parameter(1 + torch.rand(_HEADS, NODE_AGREEMENTS) * 2)
        self.row = nn.Linear(3 * width + 2 * NODE_AGREEMENTS, width)
        overview = _SLICES + VALUE_AGREEMENTS + 5 * NODE_AGREEMENTS + 2
        self.decoder = AttentionDecoder(overview, width, _HEADS)
        self.head = nn.Sequential(nn.Linear(overview + 2 * width, 2 * width), nn.ReLU(), nn.Linear(2 * width, 2))
        self.value_head = _head(VALUE_AGREEMENTS, width // 4)
        # The scale and shift of the logit, with values and without. They are fitted after training.
        self.calibration = nn.Buffer(torch.tensor([[1.0, 1.0], [0.0, 0.0]]))

    def forward(self, a: Batch, of_a: Encoded, b: Batch, of_b: Encoded) -> Compared:
        narrow = of_a.states.dtype
        agreement = node_agreement(a, b)
        extra_a, extra_b = surplus(a, agreement), surplus(b, agreement.mT)
        agreement = agreement.to(narrow)
        bias = (self.bias @ agreement.flatten(2)).unflatten(-1, agreement.shape[2:])
        best_a, best_b = agreement.amax(3).mT, agreement.amax(2).mT
        padding_a, padding_b = (exclusion(batch.mask)[:, None, None].to(narrow) for batch in (a, b))
        exact_a, exact_b = torch.cat([best_a, extra_a], -1).to(narrow), torch.cat([best_b, extra_b], -1).to(narrow)
        rows_a, attention = self._rows(of_a.states, of_b.states, bias + padding_b, exact_a)
        rows_b, _ = self._rows(of_b.states, of_a.states, bias.mT + padding_a, exact_b)
        share_a = torch.cat([_mean(best_a, a.mask), (1 + extra_a.sum(1)).log()], -1)
        share_b = torch.cat([_mean(best_b, b.mask), (1 + extra_b.sum(1)).log()], -1)
        values, valued = value_agreement(a, best_a, b, best_b), both_have_values(a, b)
        overview = [
            (self.graphs(of_a.graph, of_b.graph) + self.graphs(of_b.graph, of_a.graph)) / 2,
            values,
            best_a.amax(1),
            torch.minimum(share_a, share_b),
            torch.maximum(share_a, share_b),
            (of_a.direction * of_b.direction).sum(-1, keepdim=True),
            valued,
        ]
        graphs = torch.cat(overview, -1)
        decoded = self.decoder(graphs, torch.cat([rows_a, rows_b], 1), torch.cat([a.mask, b.mask], 1))
        correction, unvalued = self.head(torch.cat([graphs, decoded, (of_a.graph - of_b.graph).abs()], -1)).unbind(-1)
        value_logits = self.value_head(values)
        scale, shift = self.calibration
        both = torch.stack([value_logits.detach() + correction, unvalued], -1) * scale + shift
        return Compared(torch.where(valued[:, 0] > 0, both[:, 0], both[:, 1]), attention[:, 0], value_logits)

    def _rows(self, states: Tensor, others: Tensor, bias: Tensor, exact: Tensor) -> tuple[Tensor, Tensor]:
        found, attention = self.nodes(states, others, bias)
        return torch.relu(self.row(torch.cat([states, states - found, states * found, exact], -1))), attention
