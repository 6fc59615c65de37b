import { renamingHash } from '../../../server/src/formula/hash';
import { printLatex } from '../../../server/src/formula/print';
import { parseFormula } from '../../../server/src/formula/read';
import { sizeOf, type Node } from '../../../server/src/formula/tree';
import { encode } from '../../../server/src/model/encode';
import type { Exercise } from './calculus';
import type { Chance } from './chance';
import { edited } from './edits';
import { differs, mayBeEquivalent, type Example } from './labels';
import { renamed, rewritten } from './rewrite';

/** Three equivalent forms, then the second and the third with one slip each. */
export type Family = readonly [seed: Example, first: Example, second: Example, firstSlip: Example, secondSlip: Example];

const fewestNodes = 3;
/** Work grows with the square of a batch's largest tree, and the network carries over to larger ones. */
const mostNodes = 72;
const attempts = 4;

/** The tree is printed and read again, so that it has the shape that a user's formula would. */
export function exampleOf(made: Node | undefined, chance: Chance): Example | undefined {
  if (!made || sizeOf(made) > mostNodes) return undefined;
  const { standardized: tree, status } = parseFormula(printLatex(made));
  if (status !== 'understood' || sizeOf(tree) < fewestNodes) return undefined;
  return { tree, encoding: encode(renamed(tree, chance)) };
}

function firstThatFits(
  make: () => Node | undefined,
  fits: (example: Example) => boolean,
  chance: Chance,
): Example | undefined {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const example = exampleOf(make(), chance);
    if (example && fits(example)) return example;
  }
  return undefined;
}

function slipOf(seed: Example, { tree }: Example, chance: Chance): Example | undefined {
  return firstThatFits(
    () => edited(tree, chance),
    (slip) => differs(seed, slip),
    chance,
  );
}

function withSlips(seed: Example, first: Example, second: Example | undefined, chance: Chance): Family | undefined {
  if (!second) return undefined;
  const slips = [slipOf(seed, first, chance), slipOf(seed, second, chance)];
  return slips[0] && slips[1] && [seed, first, second, slips[0], slips[1]];
}

function rewritingOf(seed: Example, start: Node, steps: readonly number[], chance: Chance): Example | undefined {
  return firstThatFits(
    () => rewritten(start, chance.pick(steps), chance),
    (rewriting) => mayBeEquivalent(seed, rewriting),
    chance,
  );
}

export function familyOfSeed(seed: Example, chance: Chance): Family | undefined {
  const first = rewritingOf(seed, seed.tree, [1, 1, 2, 2, 3, 4], chance);
  return first && withSlips(seed, first, rewritingOf(seed, seed.tree, [0, 1, 1, 2, 3], chance), chance);
}

export function familyOfExercise([problem, answer]: Exercise, chance: Chance): Family | undefined {
  const seed = exampleOf(problem, chance);
  const first = seed && rewritingOf(seed, answer, [0, 0, 0, 1], chance);
  if (!seed || !first) return undefined;
  return withSlips(
    seed,
    first,
    rewritingOf(seed, chance.happens(0.8) ? first.tree : seed.tree, [1, 2], chance),
    chance,
  );
}

/** No rule applies to some formulas, and their forms differ only in their letters. */
export function isRewritten([seed, first]: Family): boolean {
  return renamingHash(seed.tree) !== renamingHash(first.tree);
}
