"""What the shipped network is asked to do with a batch of triples."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from fscmgnn.agreement import both_have_values
from fscmgnn.encoders import LEARNED_DIMENSIONS, Encoded
from fscmgnn.formulas import Batch
from fscmgnn.network import Fscmgnn

_TEMPERATURE = 0.07
_CONTRASTIVE_WEIGHT = 0.5
# The share of anchors that are also compared with the nearest formula of another meaning.
_MINED_SHARE = 1 / 3


def _info_nce(anchors: Tensor, forms: Tensor, same_meaning: Tensor) -> Tensor:
    own = torch.arange(len(anchors), device=anchors.device)
    logits = (anchors @ forms.T / _TEMPERATURE).masked_fill(same_meaning & (own[:, None] != own), -torch.inf)
    return (cross_entropy(logits, own) + cross_entropy(logits.T, own)) / 2


def _chosen(batch: Batch, encoded: Encoded, indices: Tensor) -> tuple[Batch, Encoded]:
    return (
        Batch(*(part.index_select(0, indices) for part in batch)),
        Encoded(*(part.index_select(0, indices) for part in encoded)),
    )


def loss_of(network: Fscmgnn, batch: Batch, meanings: Tensor) -> Tensor:
    """The batch holds the anchors, then their forms, then the slips. Each formula is encoded once for all its pairs."""
    count, device = len(meanings), meanings.device
    same_meaning = meanings[:, None] == meanings
    encoded: Encoded = network.encoder(batch)
    with torch.autocast(device.type, enabled=False):
        anchors, forms, _ = encoded.direction.float().split(count)
        # With the values' part the loss would be satisfied, and nothing learned for the formulas that they mislead on.
        learned = (normalize(part[:, :LEARNED_DIMENSIONS], dim=-1) for part in (anchors, forms))
        contrastive = _info_nce(next(learned), next(learned), same_meaning)
        nearest = (anchors.detach() @ forms.detach().T).masked_fill(same_meaning, -torch.inf).argmax(1)

    own = torch.arange(count, device=device)
    mined = torch.randperm(count, device=device)[: int(count * _MINED_SHARE)]
    left, right = torch.cat([own, own, mined]), torch.cat([own + count, own + 2 * count, nearest[mined] + count])
    (a, of_a), (b, of_b) = _chosen(batch, encoded, left), _chosen(batch, encoded, right)
    logits, _, value_logits = network.comparator(a, of_a, b, of_b)
    labels = (torch.arange(len(left), device=device) < count).float()
    by_values = binary_cross_entropy_with_logits(value_logits.float(), labels, both_have_values(a, b)[:, 0])
    return binary_cross_entropy_with_logits(logits.float(), labels) + by_values + _CONTRASTIVE_WEIGHT * contrastive
