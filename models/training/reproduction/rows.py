"""The graph networks' rows of the results. An ablation takes its network's tuned design, with one thing removed."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from reproduction.design import Design, Network
from reproduction.search import PRINTED, READINGS, Train, Trials, best, tune
from reproduction.training import Run

type Rows = dict[str, Sequence[Run]]

SEEDS = 3
_TOKEN_OVERLAP = Design("Token overlap", learning_rate=0.2, epochs=3)


def _designs(tuned: Design) -> dict[str, Design]:
    if tuned.network == "SimGNN":
        return {
            "SimGNN": replace(tuned, structure_embedding=False, standardized=False),
            "SimGNN+FSE": replace(tuned, standardized=False),
            "SimGNN+FSE+SD": tuned,
        }
    if tuned.network == "NAGSL":
        return {"NAGSL": tuned}
    return {
        "FSCMGNN": tuned,
        "As printed": PRINTED,
        "FSCMGNN, other keys": replace(tuned, keys="one" if tuned.keys == "nodes" else "nodes"),
        "FSCMGNN-ff": replace(tuned, structure_embedding=False),
        "FSCMGNN-node": replace(tuned, node_interaction=False),
        "FSCMGNN-score": replace(tuned, attention_decoder=False),
        "FSCMGNN-sd": replace(tuned, standardized=False),
    }


def _tuned_rows(network: Network, train: Train, ablation_seeds: int) -> tuple[Trials, Rows]:
    trials = tune(network, train)
    tuned = best(trials)
    designs = _designs(tuned)
    ablations = train(list(designs.values()), ablation_seeds) if ablation_seeds else {}
    runs = {**trials, **ablations, **train([tuned], SEEDS)}
    return trials, {row: runs[design] for row, design in designs.items() if design in runs}


def graph_rows(train: Train, ablation_seeds: int) -> tuple[dict[Network, Trials], Rows]:
    """The networks are tuned at once, so that no core waits for the last run of a round."""
    threads = ThreadPoolExecutor(len(READINGS))
    started = {network: threads.submit(_tuned_rows, network, train, ablation_seeds) for network in READINGS}
    # Waiting for the threads here would keep an interrupt from reaching the processes.
    threads.shutdown(wait=False)
    trials: dict[Network, Trials] = {}
    rows: Rows = {}
    for network, future in started.items():
        trials[network], of_network = future.result()
        rows |= of_network
    rows["Token overlap"] = train([_TOKEN_OVERLAP], SEEDS)[_TOKEN_OVERLAP]
    return trials, rows
