"""Where two trees agree exactly. These features have no weights: they tell the network what it would learn badly.

A batch here holds the first trees of some pairs, and then the second.
"""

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
    SPELLING,
    TIED_POINTS,
    TOKEN,
    Batch,
)

# Nodes may agree in their tied values, ranked values, slopes, shape, token and spelling.
NODE_AGREEMENTS = 6
_SLOPE_AGREEMENT = 2
# Whole formulas may agree at each point, loosely or closely, and in some or all slopes; one may be indefinite.
VALUE_AGREEMENTS = 2 * (POINTS.stop - POINTS.start) + 4

_CLOSE = 1000.0
_LOOSE = 30.0
_FAR = 1e7
# Unrelated weights, so that a weighted sum of columns is equal only where every column is.
_MIXTURE = (1.0, 0.7549, 0.5698, 0.4302)
# So few bits of a hash are exact as a float.
_HASH_BITS = 20


def halves(both: Tensor) -> tuple[Tensor, Tensor]:
    # A slice that starts at a place which depends on the batch cannot be exported.
    pairs = both.shape[0] // 2
    firsts = torch.arange(pairs, device=both.device)
    return both.index_select(0, firsts), both.index_select(0, firsts + pairs)


def partners(both: Tensor) -> Tensor:
    """For each tree, what belongs to the other of its pair."""
    trees = both.shape[0]
    return both.index_select(0, (torch.arange(trees, device=both.device) + trees // 2) % trees)


def _closeness(gaps: Tensor, sharpness: float) -> Tensor:
    return (gaps * sharpness).square_().add_(1).reciprocal_()


def _mixed(columns: Tensor) -> Tensor:
    return torch.stack([columns[..., at] * _MIXTURE[at] for at in range(columns.shape[-1])]).sum(0)


def node_agreements(both: Batch) -> tuple[Tensor, Tensor]:
    """Each node against those of its own tree, and those of the other, from 0 to 1: [trees, kinds, rows, rows]."""
    mixed = [_mixed(both.values[..., part]) for part in (TIED_POINTS, RANKED_POINTS, PROBE_SLOPES)]
    hashes = [(both.nodes[..., column] % 2**_HASH_BITS).float() for column in (SHAPE, TOKEN, SPELLING)]
    valued, probed, mask = both.values[..., HAS_VALUES] > 0, both.values[..., PROBE_SHARE] > 0, both.mask
    keys, absent = torch.stack([*mixed, *hashes], 1), ~torch.stack([valued, valued, probed, mask, mask, mask], 1)
    # An absent key is moved far from every other, which is cheaper than masking each pair of rows.
    rows, columns = keys.masked_fill(absent, _FAR)[..., None], keys.masked_fill(absent, -_FAR)[:, :, None]
    return _closeness(rows - columns, _CLOSE), _closeness(rows - partners(columns), _CLOSE)


def surplus(within: Tensor, across: Tensor) -> Tensor:
    """The share of each node's likes in its own tree that the other tree lacks. Attention cannot count them."""
    own = within.sum(3)
    return ((own - across.sum(3)).clamp(min=0) / own.clamp(min=1)).mT


def both_have_values(both: Batch) -> Tensor:
    first, second = halves(both.values[:, 0, HAS_VALUES, None])
    return first * second


def value_agreement(both: Batch, best: Tensor) -> Tensor:
    """What the values say of two whole formulas, given each node's best agreements. It is blind to their structure."""
    gaps = torch.sub(*halves(both.values[:, 0, POINTS]))
    slopes = best[..., _SLOPE_AGREEMENT]
    # How many of a tree's variables have slopes that the other tree lacks, up to about 1.
    unmatched = halves((both.values[..., PROBE_SHARE] * (1 - slopes)).sum(1, keepdim=True).tanh())
    features = [
        _closeness(gaps, _LOOSE),
        _closeness(gaps, _CLOSE),
        halves(slopes)[0].amax(1, keepdim=True),
        torch.minimum(*unmatched),
        torch.maximum(*unmatched),
        torch.maximum(*halves(both.values[:, 0, INDEFINITE, None])),
    ]
    return torch.cat(features, -1) * both_have_values(both)
