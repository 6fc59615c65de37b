"""Where two trees agree exactly. These features have no weights: they tell the network what it would learn badly."""

import torch
from torch import Tensor

from fscmgnn.formulas import (
    HAS_VALUES,
    INDEFINITE,
    POINTS,
    PROBE_SHARE,
    PROBE_SLOPES,
    RANKED_POINTS,
    SHAPE,
    TIED_POINTS,
    TOKEN,
    Batch,
)

# Nodes may agree in their tied values, ranked values, slopes, shape and token.
NODE_AGREEMENTS = 5
_SLOPE_AGREEMENT = 2
# Whole formulas may agree at each point, loosely or closely, and in some or all slopes; one may be indefinite.
VALUE_AGREEMENTS = 2 * (POINTS.stop - POINTS.start) + 4

_CLOSE = 1000.0
_LOOSE = 30.0
_FAR = 1e7
# Unrelated weights, so that a weighted sum of columns is equal only where every column is.
_MIXTURE = (1.0, 0.7549, 0.5698, 0.4302)
# So few bits of a hash are exact as a float.
_SHAPE_BITS = 20


def _closeness(gaps: Tensor, sharpness: float) -> Tensor:
    return (gaps * sharpness).square_().add_(1).reciprocal_()


def _keys(batch: Batch) -> tuple[Tensor, Tensor]:
    """One number for each kind of agreement and each node, and whether the node has it."""
    columns = [batch.values[..., part] for part in (TIED_POINTS, RANKED_POINTS, PROBE_SLOPES)]
    mixed = [(part * part.new_tensor(_MIXTURE[: part.shape[-1]])).sum(-1) for part in columns]
    shape, token = batch.nodes[..., SHAPE] % 2**_SHAPE_BITS, batch.nodes[..., TOKEN]
    valued, probed = batch.values[..., HAS_VALUES] > 0, batch.values[..., PROBE_SHARE] > 0
    present = torch.stack([valued, valued, probed, batch.mask, batch.mask], 1)
    return torch.stack([*mixed, shape.float(), token.float()], 1), present


def node_agreement(a: Batch, b: Batch) -> Tensor:
    """From 0 to 1: [pairs, kinds, rows of a, rows of b]."""
    (keys_a, present_a), (keys_b, present_b) = _keys(a), _keys(b)
    # An absent key is moved far from every other, which is cheaper than masking each pair of rows.
    keys_a, keys_b = keys_a.masked_fill(~present_a, _FAR), keys_b.masked_fill(~present_b, -_FAR)
    return _closeness(keys_a[..., None] - keys_b[:, :, None], _CLOSE)


def surplus(batch: Batch, agreement: Tensor) -> Tensor:
    """The share of each node's likes in its own tree that the other tree lacks. Attention cannot count them."""
    own = node_agreement(batch, batch).sum(3)
    return ((own - agreement.sum(3)).clamp(min=0) / own.clamp(min=1)).mT


def _unmatched_slopes(batch: Batch, best: Tensor) -> Tensor:
    """How many of the tree's variables have slopes that the other tree lacks, up to about 1."""
    return (batch.values[..., PROBE_SHARE] * (1 - best[..., _SLOPE_AGREEMENT])).sum(1, keepdim=True).tanh()


def both_have_values(a: Batch, b: Batch) -> Tensor:
    return a.values[:, 0, HAS_VALUES, None] * b.values[:, 0, HAS_VALUES, None]


def value_agreement(a: Batch, best_a: Tensor, b: Batch, best_b: Tensor) -> Tensor:
    """What the values say of two whole formulas, given each node's best agreements. It is blind to their structure."""
    gaps = a.values[:, 0, POINTS] - b.values[:, 0, POINTS]
    unmatched = _unmatched_slopes(a, best_a), _unmatched_slopes(b, best_b)
    features = [
        _closeness(gaps, _LOOSE),
        _closeness(gaps, _CLOSE),
        best_a[..., _SLOPE_AGREEMENT].amax(1, keepdim=True),
        torch.minimum(*unmatched),
        torch.maximum(*unmatched),
        torch.maximum(a.values[:, 0, INDEFINITE, None], b.values[:, 0, INDEFINITE, None]),
    ]
    return torch.cat(features, -1) * both_have_values(a, b)
