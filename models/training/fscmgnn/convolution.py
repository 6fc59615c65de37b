"""A graph convolution that tells a parent from a child."""

import torch
from torch import Tensor, nn

from fscmgnn.formulas import VARIABLE, Batch
from fscmgnn.layers import parent_matrix


def neighbours_of(batch: Batch) -> Tensor:
    """Three rows for each node: itself, its parent, and its children, which for a variable are its occurrences."""
    parents = parent_matrix(batch)
    variables = batch.nodes[..., VARIABLE]
    occurrences = ((variables[..., None] == variables[:, None]) & (variables[..., None] > 0)).float()
    children = parents.mT + occurrences
    children = children * children.sum(-1, keepdim=True).clamp(min=1).rsqrt()
    places = torch.arange(parents.shape[1], device=parents.device)
    itself = (places[:, None] == places).float().expand_as(parents)
    return torch.unflatten(torch.cat([itself, parents, children], -1), -1, (3, -1)).flatten(1, 2)


def normalized(states: Tensor) -> Tensor:
    """Layer normalization without weights. It keeps the type of its input, which mixed precision would widen."""
    with torch.autocast(states.device.type, enabled=False):
        return torch.layer_norm(states, states.shape[-1:])


class TreeConvolution(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.linear = nn.Linear(3 * width, width)

    def forward(self, states: Tensor, neighbours: Tensor) -> Tensor:
        gathered = (neighbours @ normalized(states)).unflatten(1, (-1, 3)).flatten(2)
        return states + torch.relu(self.linear(gathered))
