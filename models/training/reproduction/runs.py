"""Trains designs in parallel processes, each with every seed, and never the same run twice."""

import hashlib
import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Self

import torch

from reproduction.contestants import Setting, graph_contestant
from reproduction.design import Design
from reproduction.training import Run, train_and_test

SEEDS = 3
_JOBS_ON_GPU = 5


def _file(design: Design, seed: int) -> str:
    return f"runs/{design.network}-{hashlib.sha256(repr(design).encode()).hexdigest()[:12]}-{seed}"


def _train(design: Design, seed: int, setting: Setting, device: str) -> list[Run]:
    torch.set_num_threads(1)
    # A saturated softmax gives numbers so small that processors slow down on them.
    torch.set_flush_denormal(True)
    run = train_and_test(partial(graph_contestant, design, setting, torch.device(device)), setting.pairs, seed)
    print(f"Trained {_file(design, seed)} on {device} in {run['cpu_seconds']:.0f} s.", flush=True)
    return [run]


def _run(design: Design, seed: int, setting: Setting, device: str) -> Run:
    [run] = setting.progress.once(_file(design, seed), partial(_train, design, seed, setting, device))
    return run


class Runs:
    """Of the graph networks, only NAGSL is large enough to gain from a GPU."""

    def __init__(self, setting: Setting, jobs: int) -> None:
        # The tensors are written here, so that no two processes write them at once.
        for standardized in (True, False):
            setting.trees(standardized=standardized)
        self._setting = setting
        context = multiprocessing.get_context("spawn")
        self._pools = {"cpu": ProcessPoolExecutor(jobs, context), "cuda": ProcessPoolExecutor(_JOBS_ON_GPU, context)}

    def of(self, designs: Sequence[Design]) -> dict[Design, list[Run]]:
        started = {}
        for design in dict.fromkeys(designs):
            device = "cuda" if design.network == "NAGSL" and torch.cuda.is_available() else "cpu"
            submit = self._pools[device].submit
            started[design] = [submit(_run, design, seed, self._setting, device) for seed in range(SEEDS)]
        return {design: [future.result() for future in futures] for design, futures in started.items()}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)
