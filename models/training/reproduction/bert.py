"""BERT, fine-tuned on two formulas as a sentence pair. Its lower layers can be frozen, and then run only once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import BertModel
from transformers.models.bert.modeling_bert import BertLayer

from fscmgnn.formulas import LEVELS, NUMBERS
from fscmgnn.precision import mixed_precision
from reproduction.sentences import SentencePair
from reproduction.training import Contestant, Indices, Schedule

_FROZEN_BATCH = 32
_PLACE_GAIN = 20
"""The embeddings of level and number start from nothing, so they must learn faster than BERT's own weights."""


@dataclass(frozen=True)
class BertPlan:
    layers: int
    """How many of the twelve are kept, from the bottom."""
    frozen: int
    schedule: Schedule


BERT_PLANS = {
    "small": BertPlan(layers=5, frozen=3, schedule=Schedule(epochs=2, learning_rate=2e-4, batch_size=16)),
    "full": BertPlan(layers=12, frozen=0, schedule=Schedule(epochs=5, learning_rate=3e-5, batch_size=16)),
}


def run_layer(layer: nn.Module, rows: Tensor, states: Tensor, mask: Tensor) -> Tensor:
    """The layer's output for some rows of its input. The last layer needs only [CLS], which is six times cheaper."""
    assert isinstance(layer, BertLayer)
    attention = layer.attention.self
    queries, keys, values = (
        torch.unflatten(projected, 2, (attention.num_attention_heads, -1)).transpose(1, 2)
        for projected in (attention.query(rows), attention.key(states), attention.value(states))
    )
    context = functional.scaled_dot_product_attention(queries, keys, values, mask[:, None, None, :])
    attended = layer.attention.output(context.transpose(1, 2).flatten(2), rows)
    output: Tensor = layer.output(layer.intermediate(attended), attended)
    return output


def _padded(rows: Sequence[Tensor], device: torch.device) -> Tensor:
    return pad_sequence(list(rows), batch_first=True).to(device)


def _mask(rows: Sequence[Tensor], device: torch.device) -> Tensor:
    return _padded([torch.ones(len(row), dtype=torch.bool) for row in rows], device)


@torch.no_grad()
def _frozen_states(bert: BertModel, frozen: int, sentences: Sequence[SentencePair]) -> list[Tensor]:
    by_length = np.argsort([len(sentence.segments) for sentence in sentences])
    outputs: dict[int, Tensor] = {}
    for start in range(0, len(sentences), _FROZEN_BATCH):
        indices = by_length[start : start + _FROZEN_BATCH]
        words = [sentences[index].words(bert.embeddings.word_embeddings) for index in indices]
        segments = _padded([sentences[index].segments for index in indices], bert.device)
        states = bert.embeddings(inputs_embeds=_padded(words, bert.device), token_type_ids=segments)
        for layer in bert.encoder.layer[:frozen]:
            states = run_layer(layer, states, states, _mask(words, bert.device))
        outputs |= {index: state[: len(row)].cpu() for index, state, row in zip(indices, states, words, strict=True)}
    return [outputs[index] for index in range(len(sentences))]


class _TunedLayers(nn.Module):
    def __init__(self, bert: BertModel, plan: BertPlan) -> None:
        super().__init__()
        width = bert.config.hidden_size
        self.levels = nn.Embedding.from_pretrained(torch.zeros(LEVELS + 1, width), freeze=False, padding_idx=0)
        self.numbers = nn.Embedding.from_pretrained(torch.zeros(NUMBERS + 1, width), freeze=False, padding_idx=0)
        self.layers = bert.encoder.layer[plan.frozen : plan.layers]
        self.classifier = nn.Linear(width, 1)

    def forward(self, states: Tensor, mask: Tensor, levels: Tensor, numbers: Tensor) -> Tensor:
        states = states + _PLACE_GAIN * (self.levels(levels) + self.numbers(numbers))
        *inner, last = self.layers
        with mixed_precision(states.device):
            for layer in inner:
                states = run_layer(layer, states, states, mask)
            summary = run_layer(last, states[:, :1], states, mask)
        logits: Tensor = self.classifier(summary.float())
        return logits.flatten()


def bert_contestant(
    bert: BertModel, plan: BertPlan, sentences: Sequence[SentencePair], device: torch.device
) -> Contestant:
    nn.Module.to(bert, device)
    nn.Module.eval(bert)
    with mixed_precision(device):
        states = _frozen_states(bert, plan.frozen, sentences)

    def inputs(indices: Indices) -> tuple[Tensor, ...]:
        rows = [states[index] for index in indices]
        levels = _padded([sentences[index].levels for index in indices], device)
        numbers = _padded([sentences[index].numbers for index in indices], device)
        return _padded(rows, device), _mask(rows, device), levels, numbers

    sizes = np.array([len(state) for state in states])
    return Contestant(_TunedLayers(bert, plan).to(device), inputs, sizes, plan.schedule)
