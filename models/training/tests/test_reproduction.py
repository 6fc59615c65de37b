from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from transformers import BertConfig, BertModel

from fscmgnn.formulas import LEVEL, NODE_COLUMNS, PARENT, TOKEN, VALUE_COLUMNS, Batch
from reproduction.bert import run_layer
from reproduction.contestants import NETWORKS
from reproduction.dataset import TooFewSeedsError, build_dataset
from reproduction.nagsl import tree_distances
from reproduction.overlap import token_overlap
from reproduction.paper import Fscmgnn
from reproduction.progress import OtherExperimentError, Progress
from reproduction.results import summarize
from reproduction.search import BUDGET, PRINTED, READINGS, best, tune
from reproduction.slips import build_slips
from reproduction.tables import changes, markdown_table
from reproduction.training import best_threshold


def tree(tokens, parents, levels, padding=0):
    nodes = torch.zeros(1, len(tokens) + padding, NODE_COLUMNS, dtype=torch.int32)
    nodes[0, : len(tokens), [TOKEN, PARENT, LEVEL]] = torch.tensor([tokens, parents, levels], dtype=torch.int32).T
    return Batch(nodes, torch.zeros(1, len(tokens) + padding, VALUE_COLUMNS))


def four_nodes(padding=0):
    return tree([5, 6, 7, 6], [-1, 0, 0, 2], [0, 1, 1, 2], padding)


def two_nodes(padding=0):
    return tree([9, 6], [-1, 0], [0, 1], padding)


def book_formula(letter, factor):
    """tan(letter) (letter + factor), which every kind of transformation can change."""

    def node(op, name="", *args):
        return {"op": op, "name": name, "args": list(args)}

    variable = node("symbol", letter)
    product = node("mul", "", node("function", "tan", variable), node("add", "", variable, node("number", str(factor))))
    return {"book": "notes", "latex": rf"\tan({letter}) ({letter} + {factor})", "tree": product}


class InThisProcess:
    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def run(self, call):
        return call()


def test_renamed_seeds_share_a_split_and_never_make_a_negative(monkeypatch):
    monkeypatch.setattr("reproduction.dataset.sympy_process", InThisProcess)
    monkeypatch.setattr("reproduction.dataset.KINDS", ["trigonometry", "substitution"])
    formulas = [book_formula(letter, factor) for letter in "xt" for factor in range(1, 7)]
    pairs = build_dataset(formulas, equivalent=12, unequivalent=10)

    def factor(pair):
        return pair["seed"][-2]

    assert [pair["label"] for pair in pairs] == [1] * 12 + [0] * 10
    assert len({pair["split"] for pair in pairs}) == 3
    assert len({(factor(pair), pair["split"]) for pair in pairs}) == 6
    origin = {pair["b"]: pair for pair in pairs if pair["label"]}
    for negative in pairs[12:]:
        assert factor(origin[negative["b"]]) != factor(negative)
        assert origin[negative["b"]]["split"] == negative["split"]


def test_books_with_too_few_formulas_are_refused(monkeypatch):
    monkeypatch.setattr("reproduction.dataset.sympy_process", InThisProcess)
    with pytest.raises(TooFewSeedsError, match="give 0 equivalent pairs, and 4 are needed"):
        build_dataset([], equivalent=4, unequivalent=4)


def test_finished_work_is_not_done_again_and_stopped_work_is(tmp_path):
    def stopped():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Progress(tmp_path, [Path("notes")]).once("runs/first", stopped)
    assert Progress(tmp_path, [Path("notes")]).once("runs/first", lambda: [1]) == [1]
    assert Progress(tmp_path, [Path("notes")]).once("runs/first", stopped) == [1]


def test_work_on_other_books_is_not_mixed_in(tmp_path):
    Progress(tmp_path, [Path("notes")])
    with pytest.raises(OtherExperimentError, match=r"other books \(notes\)"):
        Progress(tmp_path, [Path("exercises")])


@pytest.mark.parametrize("design", [design for readings in READINGS.values() for design in readings])
def test_padding_does_not_change_a_score(design):
    torch.manual_seed(0)
    network = NETWORKS[design.network](design).eval()
    torch.testing.assert_close(network(four_nodes(3), two_nodes(6)), network(four_nodes(), two_nodes()))


@pytest.mark.parametrize(
    ("keys", "query", "matters"),
    [("one", "only", False), ("nodes", "only", True), ("one", "added", True), ("one", "beside", True)],
)
def test_with_one_key_the_printed_decoder_ignores_the_graph_level(keys, query, matters):
    torch.manual_seed(0)
    network = Fscmgnn(replace(PRINTED, keys=keys, query=query))
    network(four_nodes(), two_nodes()).sum().backward()
    assert bool(network.graphs.linear.weight.grad.any()) == matters


@pytest.mark.parametrize("network", READINGS)
def test_every_network_tries_as_many_designs_and_the_validation_pairs_choose(network):
    favourite = READINGS[network][3]
    winner = favourite if len(READINGS[network]) == BUDGET else replace(favourite, dropout=0.3)

    def train(designs, _seeds):
        return {design: [{"validation": {"auc": {favourite: 0.8, winner: 0.9}.get(design, 0.5)}}] for design in designs}

    trials = tune(network, train)
    assert len(trials) == BUDGET
    assert best(trials) == winner


def test_a_design_is_named_by_what_it_changes():
    design = replace(PRINTED, skips=True, rows="compared", learning_rate=PRINTED.learning_rate * 3)
    assert changes(design, PRINTED) == "skips, rows compared, learning rate 0.009"


def test_a_slip_is_one_edit_of_a_test_pair_that_changes_its_meaning(monkeypatch):
    monkeypatch.setattr("reproduction.slips.sympy_process", InThisProcess)

    def pair(a, b, operation, split="test"):
        return {"a": a, "b": b, "label": 1, "operation": operation, "split": split}

    slips = build_slips(
        [
            pair(r"\int \cos(t) \, d t", r"\sin{\left(t \right)} + 3 a + C", "integrate"),
            pair("x y", "a b", "rename"),
            pair("x (x + 1)", "x^{2} + x", "expand", "train"),
        ]
    )
    assert [(slip["b"], slip["label"], slip["split"]) for slip in slips] == [
        (r"\sin{\left(t \right)} + 3 a + C", 1, "slips"),
        (r"\cos{\left(t \right)} + 3 a + C", 0, "slips"),
    ]


def test_distances_count_the_edges_between_nodes():
    assert tree_distances(four_nodes())[0].tolist() == [[0, 1, 1, 2], [1, 0, 2, 3], [1, 2, 0, 1], [2, 3, 1, 0]]


def test_overlap_counts_repeats_and_ignores_padding():
    assert token_overlap(four_nodes(2), two_nodes(4)).item() == pytest.approx(1 / 5)


def test_one_row_of_a_bert_layer_is_that_of_the_library():
    torch.manual_seed(0)
    config = BertConfig(vocab_size=10, hidden_size=8, num_hidden_layers=1, num_attention_heads=2, intermediate_size=8)
    config.initializer_range = 0.5
    bert = BertModel(config).eval()
    pieces = torch.tensor([[1, 4, 7, 0]])
    states = bert.embeddings(pieces)
    expected = bert(pieces, attention_mask=pieces > 0).last_hidden_state[:, :1]
    torch.testing.assert_close(run_layer(bert.encoder.layer[0], states[:, :1], states, pieces > 0), expected)


def test_the_threshold_is_the_one_with_the_highest_f1():
    assert best_threshold(torch.tensor([0, 0, 1, 0, 1, 1]), torch.arange(6.0)) == 2


def test_figures_are_means_over_seeds_on_each_test_set_alone():
    kinds = ["algebra", "calculus", "substitution", "trigonometry"]
    pairs = [{"label": label, "kind": kind, "split": "test"} for kind in kinds for label in (1, 0)]
    pairs += [{"label": label, "kind": "algebra", "split": "slips"} for label in (1, 0)]
    scores = {"f1": 1, "auc": 1}
    logits = {"test": np.tile([1, -1], 4), "slips": [1, 2]}
    right = {"logits": logits, "threshold": 0, "fit": scores, "validation": scores, "cpu_seconds": 1}
    accepts_all = {**right, "threshold": -1}
    row = summarize([{"label": 1, "kind": "algebra", "split": "train"}, *pairs], {"net": [right, accepts_all]})["net"]
    assert row["overall"]["accuracy"] == {"mean": 75, "deviation": 35.4}
    assert row["overall"]["false_positive_rate"]["mean"] == 50
    assert row["f1_by_kind"]["algebra"]["mean"] == 83.3
    assert row["slips"]["false_positive_rate"]["mean"] == 100


def test_a_table_is_padded_with_its_figures_on_the_right():
    assert markdown_table([["Model", "Recall"], ["BERT", "1.0"]]).splitlines() == [
        "| Model | Recall |",
        "| ----- | -----: |",
        "| BERT  |    1.0 |",
    ]
