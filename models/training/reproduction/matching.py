"""A variant that the paper lacks. It tests why its decoder learns slowly: nothing in equation 7 compares two nodes."""

from torch import Tensor, nn

from fscmgnn.layers import CrossAttention
from reproduction.paper import PAPER, Fscmgnn


class _MatchingAttention(CrossAttention):
    """Multiplies what each node finds in the other tree by the node itself, which adds no weights."""

    def forward(self, nodes: Tensor, others: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
        found, attention = super().forward(nodes, others, bias)
        return nodes * found, attention


def matching_fscmgnn() -> nn.Module:
    network = Fscmgnn(PAPER)
    network.nodes = _MatchingAttention(PAPER.width, heads=1)
    return network
