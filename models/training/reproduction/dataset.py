"""The paper's data set (its section 4.1), from the formulas of any books."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from typing import Literal, TypedDict

from scipy.cluster.hierarchy import DisjointSet

from symbolic.numeric import Values, differ, values_under_renaming
from symbolic.pairs import Pair, make_pair, sympy_process
from symbolic.transformations import Kind
from symbolic.trees import Tree, seed_from_tree

type Split = Literal["train", "validation", "test", "slips"]

TEST_SETS: tuple[Split, ...] = ("test", "slips")
_SHARES: dict[Split, float] = {"train": 0.7, "validation": 0.1, "test": 0.2}
# The kinds that fewest seeds allow come first, so that later ones can make up a shortfall.
KINDS: list[Kind] = ["trigonometry", "algebra", "calculus", "substitution"]
_DRAWS_PER_NEGATIVE = 20


class BookFormula(TypedDict):
    """A line of exportSeeds.ts's output."""

    book: str
    latex: str
    tree: Tree


class LabelledPair(TypedDict):
    a: str
    b: str
    label: int
    kind: Kind
    operation: str
    split: Split
    book: str
    seed: str
    """The book's formula from which `a` was made."""


class TooFewSeedsError(Exception):
    pass


@dataclass(frozen=True)
class _Positive:
    pair: Pair
    book: str
    seed: str
    seed_key: str


def _key(values: list[Values]) -> str:
    """The same for formulas that are equivalent, or equivalent after renaming."""
    return min(" ".join("-" if value is None else f"{round(value, 20) + 0:.8g}" for value in row) for row in values)


def without_layout(latex: str) -> str:
    return re.sub(r"\\left(?![a-z])|\\right(?![a-z])|\\,", "", latex)


def _transform(formula: BookFormula, kind: Kind) -> _Positive | None:
    seed = seed_from_tree(formula["tree"], formula["latex"])
    pair = None if seed is None else make_pair(seed, kind)
    if seed is None or pair is None:
        return None
    # SymPy multiplies out 2(x + 1) as it reads it, so factoring can hand back just what the author wrote.
    if len({re.sub(r"[{} ]", "", without_layout(side)) for side in (pair.a, pair.b)}) == 1:
        return None
    return _Positive(pair, formula["book"], seed.latex, _key(values_under_renaming(seed.expression)))


def _positives(formulas: Sequence[BookFormula], count: int, draw: random.Random) -> list[_Positive]:
    """Equally many of each kind as far as the seeds allow, and no two of a kind from equivalent seeds."""
    positives: list[_Positive] = []
    with sympy_process() as process:
        for done, kind in enumerate(KINDS):
            quota = (count - len(positives)) // (len(KINDS) - done)
            by_seed: dict[str, _Positive] = {}
            for formula in draw.sample(formulas, len(formulas)):
                if len(by_seed) == quota:
                    break
                positive = process.run(partial(_transform, formula, kind))
                if positive is not None:
                    by_seed.setdefault(positive.seed_key, positive)
            positives += by_seed.values()
    if len(positives) < count:
        raise TooFewSeedsError(f"The books give {len(positives)} equivalent pairs, and {count} are needed.")
    return positives


def _split(positives: list[_Positive], draw: random.Random) -> list[Split]:
    """Pairs that share a seed or a result, even rewritten or renamed, land in the same split."""
    links = [(positive.seed_key, _key(positive.pair.values)) for positive in positives]
    merged = DisjointSet(key for link in links for key in link)
    for seed_key, result_key in links:
        merged.merge(seed_key, result_key)
    groups = [merged[seed_key] for seed_key, _ in links]
    sizes = Counter(groups)
    filled = dict.fromkeys(_SHARES, 0)
    split_of: dict[str, Split] = {}
    for group in draw.sample(sorted(sizes), len(sizes)):
        emptiest = min(_SHARES, key=lambda split: filled[split] / _SHARES[split])
        split_of[group] = emptiest
        filled[emptiest] += sizes[group]
    return [split_of[group] for group in groups]


def _negatives(
    positives: list[_Positive], splits: list[Split], count: int, draw: random.Random
) -> list[tuple[int, int]]:
    """The first side of one pair with the second of another like it, so that neither side alone tells the label."""

    def family(index: int) -> tuple[Split, str]:
        pair = positives[index].pair
        return splits[index], pair.operation if pair.kind == "calculus" else pair.kind

    members = defaultdict(list)
    for index in range(len(positives)):
        members[family(index)].append(index)
    turns = cycle(draw.sample(range(len(positives)), len(positives)))
    chosen: set[tuple[int, int]] = set()
    for first in islice(turns, count * _DRAWS_PER_NEGATIVE):
        second = draw.choice(members[family(first)])
        if all(differ(positives[first].pair.values[0], renamed) for renamed in positives[second].pair.values):
            chosen.add((first, second))
        if len(chosen) == count:
            return sorted(chosen)
    raise TooFewSeedsError(f"The books give {len(chosen)} unequivalent pairs, and {count} are needed.")


def build_dataset(formulas: Sequence[BookFormula], equivalent: int, unequivalent: int) -> list[LabelledPair]:
    draw = random.Random(0)
    positives = _positives(formulas, equivalent, draw)
    splits = _split(positives, draw)
    sides = [(index, index) for index in range(len(positives))] + _negatives(positives, splits, unequivalent, draw)
    return [
        LabelledPair(
            a=positives[first].pair.a,
            b=positives[second].pair.b,
            label=int(first == second),
            kind=positives[second].pair.kind,
            operation=positives[second].pair.operation,
            split=splits[first],
            book=positives[first].book,
            seed=positives[first].seed,
        )
        for first, second in sides
    ]
