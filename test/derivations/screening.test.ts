import { describe, expect, test } from 'vitest';
import { Screening } from '../../server/src/checks/derivations/screening';
import { closedEditsAt, droppedEditsAt, holdsValue } from '../../server/src/checks/repairs/candidates/algebra';
import { applied, sitesIn, type Edit, type Site } from '../../server/src/checks/repairs/edits';
import { attempt, Budget } from '../../server/src/evaluate/budget';
import type { Equality } from '../../server/src/evaluate/sketch/names';
import { Trial } from '../../server/src/evaluate/sketch/trial';
import { symbolNode } from '../../server/src/formula/build';
import { parseFormula } from '../../server/src/formula/read';
import { alarmsIn, repaired, slipped, sound } from './passages';

const r = String.raw;
const plenty = 1e7;

function equation(latex: string): Equality {
  const { left, right } = parseFormula(latex).tree;
  return { left, right };
}

/** The edits to the right side of the goal (0) or of a premise, each solved for its left side. */
function editsTo(written: readonly string[], at: number) {
  const equations = written.map(equation);
  const trialOf = ([goal, ...premises]: readonly Equality[], budget = new Budget(plenty)) =>
    new Trial({ goal: goal!, uses: premises.map((each) => ({ equation: each, pivot: each.left })) }, budget);
  const budget = new Budget(plenty);
  const trial = trialOf(equations, budget);
  const edited = equations[at]!;
  const screening = new Screening(trial, edited, 'all', 2, (salt) => trial.pointAt(salt));
  const letters = ['a', 'b'].map(symbolNode);
  const edits = sitesIn(edited.right)
    .filter(holdsValue)
    .flatMap((site) =>
      [...closedEditsAt(site, letters), ...droppedEditsAt(site, { terms: letters, factors: letters })].map(
        (edit) => [edit, site] as const,
      ),
    );
  const mends = (edit: Edit, site: Site) =>
    attempt(
      () => trialOf(equations.with(at, { ...edited, right: applied(edit, site) })).verdict() === 'holds',
      () => false,
    );
  return { edits, mends, screening, budget };
}

describe('the screen lets by just the edits that mend', () => {
  test.each([
    ['arithmetic', [r`y = \frac{a^2 + b^2}{c}`, r`y = \frac{(a - b) \cdot (a + b)}{c}`], 0],
    ['a premise', [r`y^2 + y = (a - b)^2 + a - b`, r`y = a + b`], 1],
    ['a sum', [r`S = \sum_{k=1}^{n} (a k^2 + k)`, r`S = a \sum_{k=1}^{n} k^2 + b \sum_{k=1}^{n} k`], 0],
    ['a derivative', [r`a \cos x + 2 b x = \frac{d}{dx} (a \sin x - b x^2)`], 0],
    ['a premise under a derivative', [r`\frac{d^2 u}{dt^2} = 6 a t - b \sin t`, r`u = a t^3 - b \sin t`], 1],
    ['a mean', [r`a \mathbb{E}[X] + b = \mathbb{E}[a X - b]`], 0],
    ['complex numbers', [r`e^{i a} = \cos a - i \sin a`], 0],
    ['an argument', [r`2 f(a, c) = f(a, c) + f(b, c)`], 0],
    ['a bound', [r`\int_0^a f(t) \, dt = \int_0^b f(t) \, dt`], 0],
  ])('in %s', (_, written, at) => {
    const { edits, mends, screening } = editsTo(written, at);
    const mending = edits.filter(([edit, site]) => mends(edit, site));
    expect(mending).not.toEqual([]);
    expect(edits.filter(([edit, site]) => screening.isOpen(site) && screening.mayPass(edit, site))).toEqual(mending);
  });
});

test('no edit is tried in an argument or a bound that could select no other value', () => {
  for (const goal of [r`a f(x, 2 y) = b f(x, 2 y)`, r`a \sum_{k=1}^{2 y} k = b \sum_{k=1}^{2 y} k`]) {
    const { edits, screening } = editsTo([goal], 0);
    const isOpen = (name: string) => edits.some(([, site]) => site.node.name === name && screening.isOpen(site));
    expect([isOpen('b'), isOpen('y')]).toEqual([true, false]);
  }
});

test('an edit to a premise costs no more for a larger goal beside it', () => {
  const workFor = (terms: number) => {
    const rest = Array.from({ length: terms }, (_, at) => r`\sin(${at + 2} x)`).join(' + ');
    const { edits, screening, budget } = editsTo([r`y = ${rest}`, r`y = a x + b x^2 - c`], 1);
    screening.mayPass(...edits[0]!);
    const before = budget.remaining;
    for (const [edit, site] of edits) screening.mayPass(edit, site);
    return before - budget.remaining;
  };
  expect(workFor(40)).toBe(workFor(2));
});

test('a number is mended under a power that makes the sides shrink below the old rounding error', async () => {
  const text = r`Let \begin{equation} U = k (c + q)^{120} + m g. \label{u} \end{equation}
    Setting $c = 1$ in \eqref{u} gives \[ U - m g = k («1|2» + q)^{120}. \]`;
  const [alarm] = await alarmsIn(slipped(text));
  expect(repaired(slipped(text), alarm)).toBe(sound(text));
});
