"""The modules of the paper, by its section and equation numbers."""

import torch
from torch import Tensor, nn

from fscmgnn.formulas import LEVELS, NUMBERS, TOKENS, Batch

# Added to an attention logit to rule a row out. Unlike infinity, it cannot make a NaN.
_EXCLUDED = -1e4


def exclusion(mask: Tensor) -> Tensor:
    return (~mask).float() * _EXCLUDED


class StructureEmbedding(nn.Module):
    """Section 3.1.2: a node's token, level and number, fused by adding their embeddings."""

    def __init__(self, width: int, with_places: bool = True) -> None:
        super().__init__()
        self.token = nn.Embedding(TOKENS, width)
        self.level = nn.Embedding(LEVELS, width)
        self.number = nn.Embedding(NUMBERS, width)
        self.with_places = with_places
        # Places start faint, since any rewriting changes them.
        for place in (self.level, self.number):
            nn.init.normal_(place.weight, std=0.1)

    def forward(self, batch: Batch) -> Tensor:
        nodes: Tensor = self.token(batch.tokens)
        if self.with_places:
            nodes = nodes + self.level(batch.levels) + self.number(batch.numbers)
        return nodes


def parent_matrix(batch: Batch) -> Tensor:
    """Entry i, j is 1 where node j is the parent of node i."""
    parents = batch.parents
    return (parents[..., None] == torch.arange(parents.shape[1], device=parents.device)).float()


class AttentionPooling(nn.Module):
    """Equation 2: the sum of the nodes, each weighted by its agreement with their mean."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.context = nn.Linear(width, width, bias=False)

    def forward(self, nodes: Tensor, mask: Tensor) -> Tensor:
        present = mask.float()[:, None]
        context = torch.tanh(self.context(present @ nodes / present.sum(-1, keepdim=True)))
        return (torch.sigmoid(context @ nodes.mT) * present @ nodes)[:, 0]


class NeuralTensorNetwork(nn.Module):
    """Equation 3."""

    def __init__(self, width: int, slices: int) -> None:
        super().__init__()
        self.tensor = nn.Linear(width, slices * width, bias=False)
        self.linear = nn.Linear(2 * width, slices)
        nn.init.normal_(self.tensor.weight, std=1 / width)

    def forward(self, a: Tensor, b: Tensor) -> Tensor:
        quadratic = (self.tensor(a).unflatten(-1, (-1, b.shape[-1])) * b[:, None]).sum(-1)
        return torch.relu(quadratic + self.linear(torch.cat([a, b], -1)))


class CrossAttention(nn.Module):
    """Equations 4 to 8, in one direction: what each node of one tree finds in the other, and where it looked."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query = nn.Linear(width, width)
        self.key = nn.Linear(width, width)
        self.value = nn.Linear(width, width)

    def forward(self, nodes: Tensor, others: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
        queries, keys, values = (
            rows.unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for rows in (self.query(nodes), self.key(others), self.value(others))
        )
        attention = torch.softmax(queries @ keys.mT * queries.shape[-1] ** -0.5 + bias, -1)
        return (attention @ values).transpose(1, 2).flatten(2), attention


class AttentionDecoder(nn.Module):
    """Equations 9 and 10: the graph-level vector chooses among the node-level rows.

    The keys' matrix is folded into the query's, and the values' comes after the sum, which spares two products a row.
    """

    def __init__(self, inputs: int, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query = nn.Linear(inputs, heads * width)
        self.value = nn.Linear(heads * width, width)

    def forward(self, graphs: Tensor, rows: Tensor, mask: Tensor) -> Tensor:
        queries = self.query(graphs).unflatten(-1, (self.heads, -1))
        attention = torch.softmax(queries @ rows.mT * rows.shape[-1] ** -0.5 + exclusion(mask)[:, None], -1)
        decoded: Tensor = self.value((attention @ rows).flatten(1))
        return decoded
