"""The training loop. Its schedule follows the clock, so that a run ends on time on any machine."""

import time
from pathlib import Path

import numpy as np
import torch
from torch import nn

from fscmgnn.network import SHIPPED, Fscmgnn
from fscmgnn.precision import mixed_precision
from shipped.families import Families
from shipped.loss import loss_of
from shipped.muon import Muon

_LEARNING_RATE = 4e-3
_WEIGHT_DECAY = 0.05
_WARM_UP_STEPS = 60
# The rate holds, then falls to zero over this last share of the run.
_COOL_DOWN = 0.6
# With values the task is soon learned, so most batches go without.
_WITHHELD_SHARE = 0.75
_SECONDS_PER_CHECKPOINT = 60


def _optimizers(network: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden matrices, and AdamW for embeddings, biases and thin layers."""
    linear = [module.weight for module in network.modules() if isinstance(module, nn.Linear)]
    hidden = {id(weight): weight for weight in linear if min(weight.shape) >= SHIPPED.width // 2}
    others = [parameter for parameter in network.parameters() if id(parameter) not in hidden]
    return [
        Muon(hidden.values(), _WEIGHT_DECAY),
        torch.optim.AdamW(others, weight_decay=0, betas=(0.9, 0.98), fused=True),
    ]


class Training:
    """Resumes from its checkpoint, if there is one."""

    def __init__(self, checkpoint: Path) -> None:
        torch.manual_seed(0)
        torch.set_flush_denormal(True)
        self._checkpoint = checkpoint
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.network = Fscmgnn(SHIPPED).to(self._device)
        self._optimizers = _optimizers(self.network)
        self.steps, self.triples, self.seconds, self.cpu_seconds = 0, 0, 0.0, 0.0
        if checkpoint.exists():
            saved = torch.load(checkpoint, map_location=self._device)
            self.network.load_state_dict(saved["network"])
            for optimizer, state in zip(self._optimizers, saved["optimizers"], strict=True):
                optimizer.load_state_dict(state)
            self.steps, self.triples, self.seconds, self.cpu_seconds = saved["progress"]

    def run(self, families: Families, seconds: float) -> None:
        """Until it has trained for so long in all."""
        random = np.random.default_rng(self.steps)
        batches = families.batches(random)
        while self.seconds < seconds:
            losses: dict[bool, list[float]] = {False: [], True: []}
            until = min(seconds, self.seconds + _SECONDS_PER_CHECKPOINT)
            while self.seconds < until:
                started, cpu_started = time.monotonic(), time.process_time()
                triples, withheld = next(batches), random.random() < _WITHHELD_SHARE
                batch = families.formulas.batch(triples.formulas.ravel()).to(self._device)
                meanings = torch.from_numpy(triples.meanings).to(self._device)
                with mixed_precision(self._device):
                    loss = loss_of(self.network, batch.without_values() if withheld else batch, meanings)
                self._descend(loss, left=1 - self.seconds / seconds)
                losses[withheld].append(loss.item())
                self.triples += len(meanings)
                self.seconds += time.monotonic() - started
                self.cpu_seconds += time.process_time() - cpu_started
            self._save()
            valued, without = (sum(part) / max(1, len(part)) for part in losses.values())
            print(
                f"{self.seconds:.0f} s ({self.cpu_seconds:.0f} of CPU), {self.steps} steps, {self.triples} triples: "
                f"loss {valued:.3f} with values, {without:.3f} without",
                flush=True,
            )

    def _descend(self, loss: torch.Tensor, left: float) -> None:
        self.steps += 1
        rate = _LEARNING_RATE * min(1, self.steps / _WARM_UP_STEPS, left / _COOL_DOWN)
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 1, error_if_nonfinite=True, foreach=True)
        for optimizer in self._optimizers:
            for group in optimizer.param_groups:
                group["lr"] = rate
            optimizer.step()
            optimizer.zero_grad()

    def _save(self) -> None:
        """A run that is killed while it writes keeps the checkpoint before."""
        state = {
            "network": self.network.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self._optimizers],
            "progress": (self.steps, self.triples, self.seconds, self.cpu_seconds),
        }
        unfinished = self._checkpoint.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(self._checkpoint)
