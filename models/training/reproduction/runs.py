"""Trains designs in parallel processes, and never the same run twice."""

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


def _file(design: Design, seed: int) -> str:
    return f"runs/{design.network}-{hashlib.sha256(repr(design).encode()).hexdigest()[:12]}-{seed}"


def _train(design: Design, seed: int, setting: Setting) -> list[Run]:
    torch.set_num_threads(1)
    # A saturated softmax gives numbers so small that processors slow down on them.
    torch.set_flush_denormal(True)
    run = train_and_test(partial(graph_contestant, design, setting), setting.pairs, seed)
    print(f"Trained {_file(design, seed)} in {run['cpu_seconds']:.0f} s.", flush=True)
    return [run]


def _run(design: Design, seed: int, setting: Setting) -> Run:
    [run] = setting.progress.once(_file(design, seed), partial(_train, design, seed, setting))
    return run


class Runs:
    def __init__(self, setting: Setting, jobs: int) -> None:
        # The tensors are written here, so that no two processes write them at once.
        for standardized in (True, False):
            setting.trees(standardized=standardized)
        self._setting = setting
        self._pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))

    def of(self, designs: Sequence[Design], seeds: int) -> dict[Design, list[Run]]:
        started = {
            design: [self._pool.submit(_run, design, seed, self._setting) for seed in range(seeds)]
            for design in dict.fromkeys(designs)
        }
        return {design: [future.result() for future in futures] for design, futures in started.items()}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)
