"""Embeddings and scores of many formulas, from the network in PyTorch or from its exported graphs."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
import torch
from numpy.typing import NDArray

from fscmgnn.encoders import Encoded
from fscmgnn.formulas import Batch, Formulas
from fscmgnn.network import Fscmgnn
from shipped.families import Indices

type Reals = NDArray[np.float32]

_BATCH_SIZE = 64


class Predictor(NamedTuple):
    embed: Callable[[Batch], Reals]
    score: Callable[[Batch, Batch], Reals]
    withholds_values: bool = False

    def without_values(self) -> "Predictor":
        return self._replace(withholds_values=True)

    def embeddings(self, formulas: Formulas, indices: Indices) -> Reals:
        return _in_batches(formulas.sizes[indices], lambda part: self.embed(self._batch(formulas, indices[part])))

    def scores(self, formulas: Formulas, a: Indices, b: Indices) -> Reals:
        sizes = np.maximum(formulas.sizes[a], formulas.sizes[b])
        return _in_batches(sizes, lambda part: self.score(*(self._batch(formulas, side[part]) for side in (a, b))))

    def _batch(self, formulas: Formulas, indices: Indices) -> Batch:
        batch = formulas.batch(indices)
        return batch.without_values() if self.withholds_values else batch


def _in_batches(sizes: Indices, answer: Callable[[Indices], Reals]) -> Reals:
    order = np.argsort(sizes)
    parts: Iterator[Indices] = (order[start : start + _BATCH_SIZE] for start in range(0, len(order), _BATCH_SIZE))
    return np.concatenate([answer(part) for part in parts])[np.argsort(order)]


def of_network(network: Fscmgnn) -> Predictor:
    @torch.no_grad()
    def embed(batch: Batch) -> Reals:
        encoded: Encoded = network.encoder(batch)
        return encoded.direction.numpy()

    @torch.no_grad()
    def score(a: Batch, b: Batch) -> Reals:
        return torch.sigmoid(network(a, b)).numpy()

    return Predictor(embed, score)


def of_graphs(folder: Path) -> Predictor:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    encoder = onnxruntime.InferenceSession(folder / "encoder.onnx", options)
    comparator = onnxruntime.InferenceSession(folder / "comparator.onnx", options)

    def encode(batch: Batch, suffix: str = "") -> dict[str, Reals]:
        tensors = {name: tensor.numpy() for name, tensor in batch._asdict().items()}
        tensors |= dict(zip(Encoded._fields, encoder.run(Encoded._fields, tensors), strict=True))
        return {name + suffix: tensor for name, tensor in tensors.items()}

    def score(a: Batch, b: Batch) -> Reals:
        scores: Reals = comparator.run(["score"], encode(a, "_a") | encode(b, "_b"))[0]
        return scores

    return Predictor(lambda batch: encode(batch)["direction"], score)
