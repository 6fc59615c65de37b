"""BERT's rows of the results."""

from functools import partial

import torch
from transformers import AutoTokenizer, BertModel

from reproduction.bert import BERT_PLANS, BertPlan, bert_contestant
from reproduction.contestants import Setting
from reproduction.sentences import latex_sentences, tree_sentences
from reproduction.training import Contestant, Run, train_and_test

_BERT = "google-bert/bert-base-uncased"
# The small plan is for a processor. It has only the row with which the paper compares FSCMGNN.
_ROWS = {"small": ["BERT+FSE+SD"], "full": ["BERT+FSE+SD", "BERT", "BERT+FSE"]}
_SEEDS = {"small": 1, "full": 3}


def _contestant(row: str, plan: BertPlan, setting: Setting) -> Contestant:
    tokenizer = AutoTokenizer.from_pretrained(_BERT)
    sentences = (
        tree_sentences(tokenizer, *setting.trees(standardized="SD" in row))
        if "FSE" in row
        else latex_sentences(tokenizer, setting.pairs)
    )
    bert = BertModel.from_pretrained(_BERT, add_pooling_layer=False)
    return bert_contestant(bert, plan, sentences, torch.device("cuda" if torch.cuda.is_available() else "cpu"))


def _train(row: str, plan: BertPlan, setting: Setting, seed: int) -> list[Run]:
    print(f"Training {row}, seed {seed}.", flush=True)
    return [train_and_test(partial(_contestant, row, plan, setting), setting.pairs, seed)]


def bert_rows(setting: Setting, plan: str) -> dict[str, list[Run]]:
    """Every row has one seed before any has two."""
    rows: dict[str, list[Run]] = {row: [] for row in _ROWS[plan]}
    for seed in range(_SEEDS[plan]):
        for row, runs in rows.items():
            train = partial(_train, row, BERT_PLANS[plan], setting, seed)
            runs += setting.progress.once(f"runs/{row}-{plan}-{seed}", train)
    return rows
