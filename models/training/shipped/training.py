"""The training loop. Each round brings new families, and the schedule counts steps, so that a run repeats."""

import os
import shutil
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from fscmgnn.network import Fscmgnn
from fscmgnn.precision import mixed_precision
from shipped import loss
from shipped.batches import Pool
from shipped.families import Families, generated
from shipped.muon import Muon

_LEARNING_RATE = 3e-3
_WEIGHT_DECAY = 0.05
_WARM_UP_STEPS = 100
# The rate holds, then falls to zero over this last share of the run.
_COOL_DOWN = 0.6
_STEPS_PER_QUOTES = 3
# Families are slower to make than to learn from, so those of so many rounds are in use at once.
_ROUNDS_KEPT = 6
_THINNEST_HIDDEN = 64


class Schedule(NamedTuple):
    """One stage of a run, with a warm-up and a cool-down of its own."""

    rounds: int
    # In each round.
    steps: int
    shards: int
    families_per_shard: int
    rows_per_batch: int
    # The share of real formulas' forms that are by an author with other habits.
    habits: float
    # The number of its first shard, so that no two stages have the same data.
    first_shard: int


def _optimizers(network: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden matrices, and AdamW for embeddings, biases and thin layers."""
    linear = [module.weight for module in network.modules() if isinstance(module, nn.Linear)]
    hidden = {id(weight): weight for weight in linear if min(weight.shape) >= _THINNEST_HIDDEN}
    others = [parameter for parameter in network.parameters() if id(parameter) not in hidden]
    return [
        Muon(hidden.values(), _WEIGHT_DECAY),
        torch.optim.AdamW(others, weight_decay=0, betas=(0.9, 0.98), fused=True),
    ]


class Training:
    """Resumes after the last whole round, if there is one."""

    def __init__(self, work: Path, schedule: Schedule, network: Fscmgnn) -> None:
        torch.set_flush_denormal(True)
        self._work, self._schedule = work, schedule
        self._checkpoint = work / "checkpoint.pt"
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.network = network.to(self._device)
        self._optimizers = _optimizers(self.network)
        # A step without quotes gives the outline no gradient, and Muon needs one.
        for parameter in self.network.parameters():
            parameter.grad = torch.zeros_like(parameter)
        self.rounds = 0
        if self._checkpoint.exists():
            saved = torch.load(self._checkpoint, map_location=self._device)
            self.network.load_state_dict(saved["network"])
            for optimizer, state in zip(self._optimizers, saved["optimizers"], strict=True):
                optimizer.load_state_dict(state)
            self.rounds = saved["rounds"]

    def run(self, seeds: Path) -> None:
        """The next round's families are made while this one trains."""
        schedule = self._schedule
        if self.rounds >= schedule.rounds:
            return
        with ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 2)) as makers:

            def ordered(round_: int) -> list[Future[Families]]:
                numbers = range(round_ * schedule.shards, min(round_ + 1, schedule.rounds) * schedule.shards)
                folder, size = self._folder(round_), schedule.families_per_shard
                return [
                    makers.submit(generated, folder / str(each), "training", size, each, seeds, schedule.habits)
                    for each in (schedule.first_shard + number for number in numbers)
                ]

            first = max(0, self.rounds + 1 - _ROUNDS_KEPT)
            pools: deque[Pool] = deque(maxlen=_ROUNDS_KEPT)
            coming = ordered(first)
            for round_ in range(first, schedule.rounds):
                shards, coming = coming, ordered(round_ + 1)
                pools.append(Pool([shard.result() for shard in shards], self._device))
                if round_ < self.rounds:
                    continue
                self._round(pools)
                self.rounds += 1
                self._save()
                if self.rounds >= _ROUNDS_KEPT:
                    shutil.rmtree(self._folder(self.rounds - _ROUNDS_KEPT))

    def _folder(self, round_: int) -> Path:
        return self._work / f"round-{round_}"

    def _round(self, pools: Sequence[Pool]) -> None:
        started, schedule = time.monotonic(), self._schedule
        random = np.random.default_rng(self.rounds)
        triples = [pool.triples(schedule.rows_per_batch, random) for pool in pools]
        quotes = [pool.quotes(schedule.rows_per_batch, random) for pool in pools]
        history: dict[str, list[Tensor]] = {}
        for step in range(self.rounds * schedule.steps, (self.rounds + 1) * schedule.steps):
            with mixed_precision(self._device):
                losses = loss.of_triples(self.network, next(triples[random.integers(len(pools))]))
                if step % _STEPS_PER_QUOTES == 0:
                    losses |= loss.of_quotes(self.network, next(quotes[random.integers(len(pools))]))
            self._descend(torch.stack(list(losses.values())).sum(), step)
            for name, value in losses.items():
                history.setdefault(name, []).append(value.detach())
        means = {name: torch.stack(values).mean().item() for name, values in history.items()}
        if not np.isfinite(list(means.values())).all():
            raise FloatingPointError(f"Round {self.rounds + 1} diverged: {means}")
        report = ", ".join(f"{name} {mean:.4f}" for name, mean in means.items())
        print(f"Round {self.rounds + 1}, {time.monotonic() - started:.0f} s. Losses: {report}", flush=True)

    def _descend(self, total: Tensor, step: int) -> None:
        left = 1 - step / (self._schedule.rounds * self._schedule.steps)
        rate = _LEARNING_RATE * min(1, (step + 1) / _WARM_UP_STEPS, left / _COOL_DOWN)
        total.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 1, foreach=True)
        for optimizer in self._optimizers:
            for group in optimizer.param_groups:
                group["lr"] = rate
            optimizer.step()
            optimizer.zero_grad(set_to_none=False)

    def _save(self) -> None:
        """A run that is killed while it writes keeps the checkpoint before."""
        state = {
            "network": self.network.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self._optimizers],
            "rounds": self.rounds,
        }
        unfinished = self._checkpoint.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(self._checkpoint)
