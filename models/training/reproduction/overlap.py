"""A baseline that the paper lacks. It shows how much of the task can be solved without any structure."""

import torch
from torch import Tensor, nn

from fscmgnn.formulas import TOKENS, Batch


def _token_counts(batch: Batch) -> Tensor:
    counts = torch.zeros(len(batch.tokens), TOKENS, device=batch.tokens.device)
    return counts.scatter_add(1, batch.tokens, batch.mask.float())


def token_overlap(a: Batch, b: Batch) -> Tensor:
    """The share of their tokens that two formulas have in common, repeats counted: the Jaccard index."""
    counts_a, counts_b = _token_counts(a), _token_counts(b)
    return torch.minimum(counts_a, counts_b).sum(1) / torch.maximum(counts_a, counts_b).sum(1)


class TokenOverlap(nn.Module):
    """Logistic regression on that one number."""

    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.ones(()))
        self.bias = nn.Parameter(torch.zeros(()))

    def forward(self, a: Batch, b: Batch) -> Tensor:
        return self.weight * token_overlap(a, b) + self.bias
