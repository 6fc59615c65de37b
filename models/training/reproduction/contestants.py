"""The rows of the results: each network, with the input that it reads and its schedule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import torch
from torch import nn
from transformers import AutoTokenizer, BertModel

from fscmgnn.formulas import Formulas
from fscmgnn.layers import AttentionDecoder, CrossAttention, GraphConvolution
from reproduction.bert import BertPlan, bert_contestant
from reproduction.dataset import LabelledPair
from reproduction.matching import matching_fscmgnn
from reproduction.nagsl import Nagsl
from reproduction.overlap import TokenOverlap
from reproduction.paper import PAPER, Fscmgnn
from reproduction.progress import Progress
from reproduction.sentences import latex_sentences, tree_sentences
from reproduction.simgnn import SimGnn
from reproduction.training import Contestant, Schedule

_BERT = "google-bert/bert-base-uncased"
# With its decoder, FSCMGNN learns more slowly than SimGNN.
_FSCMGNN_SCHEDULE = Schedule(epochs=40, learning_rate=2e-3, batch_size=64)
_SIMGNN_SCHEDULE = Schedule(epochs=20, learning_rate=2e-3, batch_size=64)
_NAGSL_SCHEDULE = Schedule(epochs=10, learning_rate=5e-4, batch_size=32)
_OVERLAP_SCHEDULE = Schedule(epochs=3, learning_rate=0.2, batch_size=64)


@dataclass(frozen=True)
class Setting:
    """What all runs share."""

    pairs: Sequence[LabelledPair]
    progress: Progress
    device: torch.device
    bert_plan: BertPlan

    def trees(self, *, standardized: bool) -> tuple[Formulas, Formulas]:
        return (
            self.progress.trees("a", [pair["a"] for pair in self.pairs], standardized=standardized),
            self.progress.trees("b", [pair["b"] for pair in self.pairs], standardized=standardized),
        )


def _initialize(module: nn.Module) -> None:
    """He's weights. From PyTorch's smaller ones, three convolutions without residuals learn slowly."""
    if isinstance(module, GraphConvolution | CrossAttention | AttentionDecoder):
        for linear in module.children():
            nn.init.kaiming_normal_(linear.get_parameter("weight"))
            nn.init.zeros_(linear.get_parameter("bias"))


def _graph(
    network: Callable[[], nn.Module],
    setting: Setting,
    *,
    standardized: bool = True,
    schedule: Schedule = _FSCMGNN_SCHEDULE,
) -> Contestant:
    sides = setting.trees(standardized=standardized)
    return Contestant(
        network().apply(_initialize).to(setting.device),
        lambda indices: [side.batch(indices).to(setting.device) for side in sides],
        np.maximum(sides[0].sizes, sides[1].sizes),
        schedule,
    )


def _simgnn(setting: Setting, *, structure_embedding: bool, standardized: bool = False) -> Contestant:
    network = partial(SimGnn, structure_embedding=structure_embedding)
    return _graph(network, setting, standardized=standardized, schedule=_SIMGNN_SCHEDULE)


def _bert(setting: Setting, *, structure_embedding: bool, standardized: bool = False) -> Contestant:
    tokenizer = AutoTokenizer.from_pretrained(_BERT)
    sentences = (
        tree_sentences(tokenizer, *setting.trees(standardized=standardized))
        if structure_embedding
        else latex_sentences(tokenizer, setting.pairs)
    )
    bert = BertModel.from_pretrained(_BERT, add_pooling_layer=False)
    return bert_contestant(bert, setting.bert_plan, sentences, setting.device)


type Prepare = Callable[[Setting], Contestant]

GRAPH_ROWS: dict[str, Prepare] = {
    "FSCMGNN": partial(_graph, partial(Fscmgnn, PAPER)),
    "FSCMGNN-ff": partial(_graph, partial(Fscmgnn, replace(PAPER, structure_embedding=False))),
    "FSCMGNN-node": partial(_graph, partial(Fscmgnn, replace(PAPER, node_interaction=False))),
    "FSCMGNN-score": partial(_graph, partial(Fscmgnn, replace(PAPER, attention_decoder=False))),
    "FSCMGNN-sd": partial(_graph, partial(Fscmgnn, PAPER), standardized=False),
    "FSCMGNN+match": partial(_graph, matching_fscmgnn),
    "SimGNN": partial(_simgnn, structure_embedding=False),
    "SimGNN+FSE": partial(_simgnn, structure_embedding=True),
    "SimGNN+FSE+SD": partial(_simgnn, structure_embedding=True, standardized=True),
    "NAGSL": partial(_graph, Nagsl, schedule=_NAGSL_SCHEDULE),
    "Token overlap": partial(_graph, TokenOverlap, schedule=_OVERLAP_SCHEDULE),
}
BERT_ROWS: dict[str, Prepare] = {
    "BERT": partial(_bert, structure_embedding=False),
    "BERT+FSE": partial(_bert, structure_embedding=True),
    "BERT+FSE+SD": partial(_bert, structure_embedding=True, standardized=True),
}
