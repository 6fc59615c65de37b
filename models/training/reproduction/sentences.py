"""A pair of formulas as BERT reads it: either their LaTeX, or their trees with the structure embedding."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from transformers import PreTrainedTokenizerBase

from fscmgnn.formulas import Formulas
from reproduction.dataset import LabelledPair, without_layout

_MOST_PIECES = 192


@dataclass(frozen=True)
class SentencePair:
    """One row for each position of [CLS] a [SEP] b [SEP]."""

    pieces: Tensor
    """The word pieces that stand at each position, padded with zeros."""
    segments: Tensor
    levels: Tensor
    """Like `numbers`, counted from 1, and 0 where the position is no node."""
    numbers: Tensor

    def words(self, embedding: nn.Embedding) -> Tensor:
        """A name that BERT splits, such as arcsin, still takes one position: the mean of its pieces."""
        pieces = self.pieces.to(embedding.weight.device)
        present = (pieces > 0)[..., None]
        words: Tensor = (embedding(pieces) * present).sum(1) / present.sum(1)
        return words


def latex_sentences(tokenizer: PreTrainedTokenizerBase, pairs: Sequence[LabelledPair]) -> list[SentencePair]:
    def sentence(pair: LabelledPair) -> SentencePair:
        encoded = tokenizer(
            without_layout(pair["a"]), without_layout(pair["b"]), truncation=True, max_length=_MOST_PIECES
        )
        segments = torch.tensor(encoded["token_type_ids"])
        nowhere = torch.zeros_like(segments)
        return SentencePair(torch.tensor(encoded["input_ids"])[:, None], segments, nowhere, nowhere)

    return [sentence(pair) for pair in pairs]


def _spelling(token: str) -> str:
    """BERT knows "x" and "2" better than "symbol x" and "number 2". A spare token has nothing but its number."""
    return token if token.startswith("spare") else token.split()[-1].lstrip("\\")


def tree_sentences(tokenizer: PreTrainedTokenizerBase, a: Formulas, b: Formulas) -> list[SentencePair]:
    """The nodes in breadth-first order, each with its level and number (the paper's section 3.1.2)."""
    spellings = [*map(_spelling, a.vocabulary), "[CLS]", "[SEP]"]
    pieces = torch.tensor(tokenizer(spellings, add_special_tokens=False, padding=True)["input_ids"])
    opening, separator = torch.tensor([[[len(spellings) - 2, 0, 0]], [[len(spellings) - 1, 0, 0]]])

    def nodes(formulas: Formulas, index: int) -> Tensor:
        tree = formulas.batch([index])
        return torch.cat([tree.tokens, tree.levels + 1, tree.numbers + 1]).T[: _MOST_PIECES // 2]

    def sentence(index: int) -> SentencePair:
        first, second = torch.cat([opening, nodes(a, index), separator]), torch.cat([nodes(b, index), separator])
        tokens, levels, numbers = torch.cat([first, second]).T
        return SentencePair(pieces[tokens], (torch.arange(len(tokens)) >= len(first)).long(), levels, numbers)

    return [sentence(index) for index in range(len(a))]
