"""Writes the files that the product loads, and the values by which its tests know that they run as PyTorch does."""

import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim

from fscmgnn.agreement import halves
from fscmgnn.encoder import Encoded
from fscmgnn.formulas import Batch, Formulas, encode_latex
from fscmgnn.network import Fscmgnn
from shipped.calibration import Fitted
from shipped.predictions import COMPARED, of_graphs, of_network

_TOLERANCE = 1e-4
# Of several sizes, so that batches are padded, and with scores that are not all near 0 or 1.
_REFERENCE_PAIRS = [
    (r"a + b^2", r"b^2 + a"),
    (r"(x + 1)^2", r"t^2 + 2 t + 1"),
    (r"(x + 1)^2", r"x^2 + 2 x - 1"),
    (r"\sin^2 x", r"\frac{1 - \cos(2 x)}{2}"),
    (r"\int x e^{x} \, dx", r"(x - 1) e^{x} + C"),
    (r"E = m c^2", r"m = \frac{E}{c^2}"),
    (r"\sum_{i=1}^{n} (x_i - \mu)^2", r"\sum_{k=1}^{N} (m - y_k)^2"),
    (r"\mathbf{A} \mathbf{B} + \mathbf{A}", r"\mathbf{B} \mathbf{A} + \mathbf{A}"),
    (r"\frac{f(x + h) - f(x)}{h}", r"\frac{g(a) - g(a + b)}{b}"),
    (r"\sqrt{x^2 y}", r"x \sqrt{y}"),
]


class _Encoder(nn.Module):
    def __init__(self, network: Fscmgnn) -> None:
        super().__init__()
        self.encoder = network.encoder

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.encoder(Batch(*tensors)))


class _Comparator(nn.Module):
    def __init__(self, network: Fscmgnn) -> None:
        super().__init__()
        self.comparator = network.comparator

    def forward(self, *tensors: Tensor) -> tuple[Tensor, Tensor]:
        nodes, values, states, graph, direction = tensors
        encoded = Encoded(states, graph, direction, outline=direction)
        logits, attention, _ = self.comparator(Batch(nodes, values), encoded)
        return torch.sigmoid(logits), halves(attention)[0]


def _write_graph(module: nn.Module, inputs: dict[str, Tensor], outputs: tuple[str, ...], path: Path) -> None:
    """The first axis counts trees, and the second of three counts their rows."""
    shapes = tuple(dict.fromkeys(range(tensor.dim() - 1), Dim.DYNAMIC) for tensor in inputs.values())
    program = torch.onnx.export(
        module.eval(),
        tuple(inputs.values()),
        input_names=list(inputs),
        output_names=outputs,
        dynamic_shapes=(shapes,),
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    # The exporter's notes hold stack traces, with the paths of the machine.
    for part in (model.graph, *model.graph.node, *model.graph.value_info, *model.graph.input, *model.graph.output):
        del part.metadata_props[:]
    onnx.save(model, path)


def _write_graphs(network: Fscmgnn, both: Batch, folder: Path) -> None:
    with torch.no_grad():
        encoded = network.encoder(both)
    inputs = both._asdict() | {name: getattr(encoded, name) for name in COMPARED}
    _write_graph(_Encoder(network), both._asdict(), Encoded._fields, folder / "encoder.onnx")
    _write_graph(_Comparator(network), inputs, ("score", "attention"), folder / "comparator.onnx")


def _write_reference(network: Fscmgnn, formulas: Formulas, folder: Path) -> None:
    """The encodings are kept with PyTorch's answers, so that a change to the parser cannot disturb the comparison."""
    a, b = np.arange(len(formulas)).reshape(-1, 2).T
    scores = of_network(network).scores(formulas, a, b)
    embeddings = {output: of_network(network).embeddings(formulas, a, output) for output in ("direction", "outline")}
    gap = np.abs(scores - of_graphs(folder).scores(formulas, a, b)).max()
    if not gap < _TOLERANCE:
        raise ValueError(f"The exported graphs' scores differ from PyTorch's by {gap}.")

    def rounded(numbers: object) -> object:
        return np.asarray(numbers, np.float64).round(8).ravel().tolist()

    def side(index: int) -> dict[str, object]:
        nodes, values = formulas.batch([index])
        latex = _REFERENCE_PAIRS[index // 2][index % 2]
        return {
            "latex": latex,
            "size": nodes.shape[1],
            "nodes": nodes.ravel().tolist(),
            "values": rounded(values.numpy()),
        }

    rows = [
        {"a": side(2 * i), "b": side(2 * i + 1), "score": float(score)}
        | {output: rounded(each[i]) for output, each in embeddings.items()}
        for i, score in enumerate(scores)
    ]
    (folder / "reference.jsonl").write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows))


def export(network: Fscmgnn, fitted: Fitted, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        formulas = encode_latex([latex for pair in _REFERENCE_PAIRS for latex in pair], Path(scratch))
        _write_graphs(network, formulas.batch(np.arange(14)), folder)
        _write_reference(network, formulas, folder)
    graphs = [folder / "encoder.onnx", folder / "comparator.onnx"]
    manifest = {
        **fitted,
        "digests": {graph.name: hashlib.sha256(graph.read_bytes()).hexdigest() for graph in graphs},
        "input": formulas.input_format,
    }
    (folder / "model.json").write_text(json.dumps(manifest) + "\n")
