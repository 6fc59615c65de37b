"""What the shipped network is asked to do with a batch."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from fscmgnn.agreement import both_have_values, halves, partners
from fscmgnn.encoder import LEARNED_DIMENSIONS, Encoded
from fscmgnn.formulas import Batch
from fscmgnn.network import Fscmgnn
from shipped.batches import Groups

_TEMPERATURE = 0.06
_CONTRASTIVE_WEIGHT = 0.3
_ALIGNMENT_WEIGHT = 0.15
# With values the task is soon learned, so most groups go without.
_WITHHELD_SHARE = 0.75
# The share of anchors that are also compared with the nearest formula of another meaning.
_MINED_SHARE = 0.2

type Losses = dict[str, Tensor]


def _partly_withheld(groups: Groups, share: float) -> Batch:
    """The groups are in random order, so the first ones will do."""
    batch, count = groups.batch, len(groups.meanings)
    is_withheld = torch.arange(len(batch.values), device=batch.values.device) % count < count * share
    return Batch(batch.nodes, torch.where(is_withheld[:, None, None], batch.without_values().values, batch.values))


def _cosines(anchors: Tensor, forms: Tensor) -> Tensor:
    with torch.autocast(anchors.device.type, enabled=False):
        return normalize(anchors.float(), dim=-1) @ normalize(forms.float(), dim=-1).T


def _info_nce(cosines: Tensor, meanings: Tensor) -> Tensor:
    own = torch.arange(len(cosines), device=cosines.device)
    logits = (cosines / _TEMPERATURE).masked_fill((meanings[:, None] == meanings) & (own[:, None] != own), -torch.inf)
    return (cross_entropy(logits, own) + cross_entropy(logits.T, own)) / 2


def _misalignment(attention: Tensor, origins: Tensor) -> Tensor:
    """A letter should look at the letter that it became."""
    is_same = (origins[..., None] == partners(origins)[:, None]) & (origins[..., None] != 0)
    has_partner = is_same.any(-1)
    found = (attention.float() * is_same).sum(-1)
    return -((found + 1e-6).log() * has_partner).sum() / has_partner.sum().clamp(min=1)


def of_triples(network: Fscmgnn, triples: Groups) -> Losses:
    """Each formula is encoded once for all its pairs. Slips only train the score, so they may lie near in a search."""
    batch, meanings = _partly_withheld(triples, _WITHHELD_SHARE), triples.meanings
    count = len(meanings)
    encoded: Encoded = network.encoder(batch)
    # With the values' part the loss would be satisfied, and nothing learned for the formulas that they mislead on.
    cosines = _cosines(*halves(encoded.direction[: 2 * count, :LEARNED_DIMENSIONS]))
    nearest = cosines.detach().masked_fill(meanings[:, None] == meanings, -torch.inf).argmax(1)

    own = torch.arange(count, device=meanings.device)
    mined = own[:: round(1 / _MINED_SHARE)]
    chosen = torch.cat([own, own, mined, own + count, own + 2 * count, nearest[mined] + count])
    both = Batch(*(part.index_select(0, chosen) for part in batch))
    logits, attention, value_logits = network.comparator(
        both, Encoded(*(part.index_select(0, chosen) for part in encoded))
    )
    is_form = torch.arange(len(logits), device=logits.device) < count
    labels, valued = is_form.float(), both_have_values(both)[:, 0]
    origins = triples.origins[chosen] * is_form.repeat(2)[:, None]
    return {
        "score": binary_cross_entropy_with_logits(logits.float(), labels),
        "values": binary_cross_entropy_with_logits(value_logits.float(), labels, valued),
        "embedding": _CONTRASTIVE_WEIGHT * _info_nce(cosines, meanings),
        "alignment": _ALIGNMENT_WEIGHT * _misalignment(attention, origins),
    }


def of_quotes(network: Fscmgnn, quotes: Groups) -> Losses:
    encoded: Encoded = network.encoder(_partly_withheld(quotes, 1 - _WITHHELD_SHARE))
    return {"outline": _CONTRASTIVE_WEIGHT * _info_nce(_cosines(*halves(encoded.outline)), quotes.meanings)}
