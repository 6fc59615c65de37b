"""Each network with the input that it reads and its schedule, ready to train."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from torch import nn

from fscmgnn.formulas import Formulas
from reproduction.dataset import LabelledPair
from reproduction.design import Design, Network
from reproduction.nagsl import Nagsl
from reproduction.overlap import TokenOverlap
from reproduction.paper import Fscmgnn
from reproduction.progress import Progress
from reproduction.simgnn import SimGnn
from reproduction.training import Contestant, Schedule

_BATCH_SIZE = 64
NETWORKS: dict[Network, Callable[[Design], nn.Module]] = {
    "FSCMGNN": Fscmgnn,
    "SimGNN": SimGnn,
    "NAGSL": Nagsl,
    "Token overlap": lambda _: TokenOverlap(),
}


@dataclass(frozen=True)
class Setting:
    """What all runs share."""

    pairs: Sequence[LabelledPair]
    progress: Progress

    def trees(self, *, standardized: bool) -> tuple[Formulas, Formulas]:
        return (
            self.progress.trees("a", [pair["a"] for pair in self.pairs], standardized=standardized),
            self.progress.trees("b", [pair["b"] for pair in self.pairs], standardized=standardized),
        )


def graph_contestant(design: Design, setting: Setting) -> Contestant:
    sides = setting.trees(standardized=design.standardized)
    return Contestant(
        NETWORKS[design.network](design),
        lambda indices: [side.batch(indices) for side in sides],
        np.maximum(sides[0].sizes, sides[1].sizes),
        Schedule(design.epochs, design.learning_rate, _BATCH_SIZE),
    )
