"""One run: trains a network, and lets the validation pairs choose its epoch and its threshold."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import TypedDict

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import f1_score, precision_recall_curve, roc_auc_score
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from reproduction.dataset import TEST_SETS, LabelledPair, Split

type Indices = NDArray[np.int64]

_WARM_UP = 0.05
_WEIGHT_DECAY = 0.05
_LARGEST_GRADIENT = 1.0
_SIZE_JITTER = 0.2
"""Batches hold pairs of about one size, to spare padding. The jitter makes them differ between epochs."""


@dataclass(frozen=True)
class Schedule:
    epochs: int
    learning_rate: float
    batch_size: int


@dataclass(frozen=True)
class Contestant:
    """An untrained network, with the data set in the form that it reads."""

    network: nn.Module
    inputs: Callable[[Indices], Sequence[object]]
    """The network's arguments for some pairs."""
    sizes: Indices
    schedule: Schedule


class Scores(TypedDict):
    f1: float
    auc: float


class Run(TypedDict):
    training_losses: list[float]
    validation_losses: list[float]
    best_epoch: int
    threshold: float
    fit: Scores
    """On the training pairs, after the last epoch."""
    validation: Scores
    logits: dict[Split, list[float]]
    """For the two test sets. Nothing is chosen by them."""
    cpu_seconds: float


def best_threshold(labels: Tensor, logits: Tensor) -> float:
    """The least logit to accept, for the highest F1."""
    precision, recall, thresholds = precision_recall_curve(labels, logits)
    f1 = 2 * precision * recall / np.maximum(precision + recall, np.finfo(float).tiny)
    return float(thresholds[f1[:-1].argmax()])


def _scores(labels: Tensor, logits: Tensor) -> Scores:
    accepted = logits >= best_threshold(labels, logits)
    return Scores(f1=f1_score(labels, accepted), auc=roc_auc_score(labels, logits))


def _batches(contestant: Contestant, indices: Indices, draw: np.random.Generator) -> list[Indices]:
    keys = contestant.sizes[indices] * draw.uniform(1, 1 + _SIZE_JITTER, len(indices))
    batches = np.array_split(indices[keys.argsort()], math.ceil(len(indices) / contestant.schedule.batch_size))
    return [batches[position] for position in draw.permutation(len(batches))]


@torch.no_grad()
def _logits(contestant: Contestant, indices: Indices) -> Tensor:
    contestant.network.eval()
    logits = torch.empty(len(contestant.sizes))
    for batch in _batches(contestant, indices, np.random.default_rng(0)):
        logits[batch] = contestant.network(*contestant.inputs(batch)).cpu()
    return logits[indices]


def _epochs(contestant: Contestant, indices: Indices, labels: Tensor, seed: int) -> Iterator[float]:
    """Trains, pausing after each epoch with its mean loss."""
    network, schedule = contestant.network, contestant.schedule
    draw = np.random.default_rng(seed)
    epochs = [_batches(contestant, indices, draw) for _ in range(schedule.epochs)]
    steps = sum(map(len, epochs))
    optimizer = torch.optim.AdamW(network.parameters(), schedule.learning_rate, weight_decay=_WEIGHT_DECAY, fused=True)
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (_WARM_UP * steps), 1 - step / steps)
    )
    for batches in epochs:
        network.train()
        losses = []
        for batch in batches:
            logits = network(*contestant.inputs(batch))
            loss = binary_cross_entropy_with_logits(logits, labels[batch].to(logits.device))
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(network.parameters(), _LARGEST_GRADIENT, foreach=True)
            optimizer.step()
            rates.step()
            losses.append(loss.detach() * len(batch))
        yield torch.stack(losses).sum().item() / len(indices)


def train_and_test(prepare: Callable[[], Contestant], pairs: Sequence[LabelledPair], seed: int) -> Run:
    def indices_of(split: Split) -> Indices:
        return np.flatnonzero([pair["split"] == split for pair in pairs])

    start = time.process_time()
    torch.manual_seed(seed)
    contestant = prepare()
    labels = torch.tensor([float(pair["label"]) for pair in pairs])
    training, validation = indices_of("train"), indices_of("validation")
    training_losses, validation_losses = [], []
    best_auc = -math.inf
    for epoch, loss in enumerate(_epochs(contestant, training, labels, seed), start=1):
        logits = _logits(contestant, validation)
        training_losses.append(loss)
        validation_losses.append(binary_cross_entropy_with_logits(logits, labels[validation]).item())
        auc = roc_auc_score(labels[validation], logits)
        if auc > best_auc:
            best_auc, best_epoch, best_weights = auc, epoch, deepcopy(contestant.network.state_dict())
            best_logits = logits
    fit = _scores(labels[training], _logits(contestant, training))
    contestant.network.load_state_dict(best_weights)
    return Run(
        training_losses=training_losses,
        validation_losses=validation_losses,
        best_epoch=best_epoch,
        threshold=best_threshold(labels[validation], best_logits),
        fit=fit,
        validation=_scores(labels[validation], best_logits),
        logits={split: _logits(contestant, indices_of(split)).tolist() for split in TEST_SETS},
        cpu_seconds=time.process_time() - start,
    )
