import shutil

import pytest
import torch

from fscmgnn.formulas import encode_latex
from fscmgnn.network import Fscmgnn
from shipped.families import collected, generated
from shipped.training import Schedule, Training

SCHEDULE = Schedule(rounds=2, steps=2, shards=1, families_per_shard=12, rows_per_batch=100, habits=0.5, first_shard=0)


def untrained():
    torch.manual_seed(0)
    return Fscmgnn()


@pytest.fixture(scope="module")
def formulas(tmp_path_factory):
    latex = ["(x + 1)^2", "t^2 + 2 t + 1", "(y + 1)^2", r"\int_0^1 \frac{\sin(a x)}{1 + x^2} \, dx + \sqrt{a + b}"]
    return encode_latex(latex, tmp_path_factory.mktemp("formulas"))


def test_a_score_depends_on_neither_order_nor_padding(formulas):
    torch.manual_seed(0)
    network = Fscmgnn()
    alone, turned, padded = (network(formulas.batch(pairs))[0].item() for pairs in ([0, 1], [1, 0], [0, 3, 1, 3]))
    assert turned == pytest.approx(alone, abs=1e-5)
    assert padded == pytest.approx(alone, abs=1e-5)
    assert network(formulas.batch([0, 3]))[0].item() != pytest.approx(alone, abs=1e-5)


def test_embeddings_do_not_depend_on_letters(formulas):
    encoded = Fscmgnn().encoder(formulas.batch([0, 2, 1]))
    for embeddings in (encoded.direction, encoded.outline):
        assert torch.allclose(embeddings[0], embeddings[1], atol=1e-6)
        assert not torch.allclose(embeddings[0], embeddings[2], atol=1e-6)


def test_a_resumed_run_ends_with_the_weights_of_a_whole_one(tmp_path, monkeypatch):
    seeds = collected(tmp_path, [])
    for number in range(SCHEDULE.rounds):
        generated(tmp_path / "whole" / f"round-{number}" / str(number), "training", 12, number, seeds, 0.5)
    shutil.copytree(tmp_path / "whole", tmp_path / "resumed")
    whole = Training(tmp_path / "whole", SCHEDULE, untrained())
    whole.run(seeds)

    stopped = Training(tmp_path / "resumed", SCHEDULE, untrained())
    save = stopped._save

    def save_and_stop():
        save()
        raise InterruptedError

    monkeypatch.setattr(stopped, "_save", save_and_stop)
    with pytest.raises(InterruptedError):
        stopped.run(seeds)
    resumed = Training(tmp_path / "resumed", SCHEDULE, untrained())
    assert resumed.rounds == 1
    resumed.run(seeds)
    for mine, theirs in zip(resumed.network.parameters(), whole.network.parameters(), strict=True):
        assert torch.allclose(mine, theirs, atol=1e-6)
