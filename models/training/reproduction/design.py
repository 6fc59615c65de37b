"""All that the papers leave open about a graph network. A network ignores the choices that it does not have."""

from dataclasses import dataclass
from typing import Literal

type Network = Literal["FSCMGNN", "SimGNN", "NAGSL", "Token overlap"]


@dataclass(frozen=True)
class Design:
    network: Network

    # How the three embeddings are fused: added with faint places, added at one scale, or joined end to end.
    fusion: Literal["faint", "equal", "joined"] = "faint"
    # Each convolution adds its input back, which equation 1 does not show.
    skips: bool = False

    # FSCMGNN, equations 4 to 6: Q, K and V for each formula, one set for both, or one matrix for all.
    projections: Literal["separate", "shared", "single"] = "separate"
    # Equations 7 and 8: a node's row is what it finds, how that compares with itself, or its attention's weights.
    rows: Literal["found", "compared", "weights"] = "found"
    # Equations 9 and 10: a key for each node, or one key for their mean.
    keys: Literal["nodes", "one"] = "nodes"
    # What else the graph-level vector does: nothing, be added to the decoder's result, or stand beside it.
    query: Literal["only", "added", "beside"] = "only"

    # SimGNN and NAGSL compare nodes by inner products or by cosines.
    cosines: bool = False

    width: int = 64
    layers: int = 3
    dropout: float = 0.1
    learning_rate: float = 3e-3
    epochs: int = 20

    # Switching one off gives the paper's ablation -ff, -node, -score or -sd.
    structure_embedding: bool = True
    node_interaction: bool = True
    attention_decoder: bool = True
    standardized: bool = True
