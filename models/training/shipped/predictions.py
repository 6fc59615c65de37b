"""Embeddings and scores of many formulas, from the network in PyTorch or from its exported graphs."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
import torch
from numpy.typing import NDArray

from fscmgnn.encoder import Encoded
from fscmgnn.formulas import Batch, Formulas
from fscmgnn.network import Fscmgnn
from shipped.families import Indices

type Reals = NDArray[np.float32]

# The encoder's outputs that the comparator reads.
COMPARED = ("states", "graph", "direction")
_BATCH_SIZE = 32


class Predictor(NamedTuple):
    # The second argument names one of the encoder's outputs.
    embed: Callable[[Batch, str], Reals]
    # The batch holds the first trees of some pairs, and then the second.
    score: Callable[[Batch], Reals]
    withholds_values: bool = False

    def without_values(self) -> "Predictor":
        return self._replace(withholds_values=True)

    def embeddings(self, formulas: Formulas, indices: Indices, output: str = "direction") -> Reals:
        sizes = formulas.sizes[indices]
        return _in_batches(sizes, lambda part: self.embed(self._batch(formulas, indices[part]), output))

    def scores(self, formulas: Formulas, a: Indices, b: Indices) -> Reals:
        sizes = np.maximum(formulas.sizes[a], formulas.sizes[b])
        return _in_batches(sizes, lambda part: self.score(self._batch(formulas, np.concatenate([a[part], b[part]]))))

    def _batch(self, formulas: Formulas, indices: Indices) -> Batch:
        batch = formulas.batch(indices)
        return batch.without_values() if self.withholds_values else batch


def _in_batches(sizes: Indices, answer: Callable[[Indices], Reals]) -> Reals:
    order = np.argsort(sizes)
    parts: Iterator[Indices] = (order[start : start + _BATCH_SIZE] for start in range(0, len(order), _BATCH_SIZE))
    return np.concatenate([answer(part) for part in parts])[np.argsort(order)]


def of_network(network: Fscmgnn) -> Predictor:
    @torch.no_grad()
    def embed(batch: Batch, output: str) -> Reals:
        encoded: Encoded = network.encoder(batch)
        embeddings: Reals = getattr(encoded, output).numpy()
        return embeddings

    @torch.no_grad()
    def score(both: Batch) -> Reals:
        return torch.sigmoid(network(both)).numpy()

    return Predictor(embed, score)


def of_graphs(folder: Path) -> Predictor:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    encoder = onnxruntime.InferenceSession(folder / "encoder.onnx", options)
    comparator = onnxruntime.InferenceSession(folder / "comparator.onnx", options)

    def encode(batch: Batch, *outputs: str) -> dict[str, Reals]:
        tensors = {name: tensor.numpy() for name, tensor in batch._asdict().items()}
        return tensors | dict(zip(outputs, encoder.run(outputs, tensors), strict=True))

    def score(both: Batch) -> Reals:
        scores: Reals = comparator.run(["score"], encode(both, *COMPARED))[0]
        return scores

    return Predictor(lambda batch, output: encode(batch, output)[output], score)
