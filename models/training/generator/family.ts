import { renamingHash } from '../../../server/src/formula/hash';
import { traitsIn } from '../../../server/src/formula/letters/marks';
import { printLatex } from '../../../server/src/formula/print';
import { parseFormula } from '../../../server/src/formula/read';
import { breadthFirst, sizeOf, type Node } from '../../../server/src/formula/tree';
import { encode } from '../../../server/src/model/encode';
import { hashText, isVariable } from '../../../server/src/model/vocabulary';
import type { Chance } from './chance';
import { edited } from './edits';
import type { Exercise } from './exercises';
import { instanceOf } from './instances';
import { differs, mayBeEquivalent, type Example } from './labels';
import { asWritten, otherLettering, withHabits, type Lettering } from './lettering';
import { rearranged, renotated, rewritten } from './rewrite';

/** Three equivalent forms, the second and the third with a slip each, and the first as a paper would quote it. */
export type Family = readonly [
  seed: Example,
  first: Example,
  second: Example,
  firstSlip: Example,
  secondSlip: Example,
  instance: Example,
];

/** Work grows with the square of a batch's largest tree, and the network carries over to larger ones. */
const mostNodes = 96;
const attempts = 3;
const renamedShare = 0.55;
const renotatedShare = 0.3;
const twoSlipsShare = 0.15;
/** An author who restates a formula moves its terms, and changes little else. */
const stepsOfAnAuthor = [0, 0, 1, 1, 2];

/** The tree is printed and read again, so that it has the shape that a user's formula would. */
export function exampleOf(made: Node | undefined, lettering = asWritten): Example | undefined {
  if (!made || sizeOf(made) > mostNodes) return undefined;
  const traits = traitsIn(made);
  const { standardized: tree, status } = parseFormula(printLatex(made), undefined, {
    traitsOf: (name) => traits.get(name),
  });
  if (status !== 'understood' || sizeOf(tree) > mostNodes) return undefined;
  const shown = lettering.applied(tree);
  const origins = breadthFirst(shown).map((node) =>
    isVariable(node) ? hashText(lettering.originals.get(node.name) ?? node.name) | 1 : 0,
  );
  return { tree, shown, origins, encoding: encode(shown) };
}

function firstThatFits(
  make: () => Node | undefined,
  fits: (example: Example) => boolean,
  lettering: Lettering,
): Example | undefined {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const example = exampleOf(make(), lettering);
    if (example && fits(example)) return example;
  }
  return undefined;
}

/** A form and a slip in it. They have one lettering, so that nothing but the slip tells them apart. */
function formOf(
  seed: Example,
  start: Node,
  steps: readonly number[],
  chance: Chance,
  habitsShare: number,
): [Example, Example] | undefined {
  const hasHabits = chance.happens(habitsShare);
  const letters = hasHabits || chance.happens(renamedShare) ? otherLettering(start, chance) : asWritten;
  const lettering = hasHabits ? withHabits(letters, chance) : letters;
  const restate = (): Node => {
    const form = hasHabits
      ? rewritten(rearranged(start, chance), chance.pick(stepsOfAnAuthor), chance)
      : rewritten(start, chance.pick(steps), chance);
    return chance.happens(renotatedShare) ? renotated(form, chance) : form;
  };
  const form = firstThatFits(restate, (each) => mayBeEquivalent(seed, each), lettering);
  if (!form) return undefined;
  const spoil = (): Node | undefined => {
    const once = edited(form.tree, chance);
    return once && chance.happens(twoSlipsShare) ? edited(once, chance) : once;
  };
  // A habit can hide a slip, by dropping the subscript that has it.
  const shows = (slip: Example): boolean => renamingHash(slip.shown) !== renamingHash(form.shown);
  const slip = firstThatFits(spoil, (each) => shows(each) && differs(form, each) && differs(seed, each), lettering);
  return slip && [form, slip];
}

function familyOf(
  seed: Example,
  first: [Example, Example] | undefined,
  start: Node,
  chance: Chance,
  habitsShare: number,
): Family | undefined {
  const second = first && formOf(seed, start, [0, 1, 1, 2, 3], chance, habitsShare);
  if (!first || !second) return undefined;
  const instance = instanceOf(seed.tree, chance);
  return [
    seed,
    first[0],
    second[0],
    first[1],
    second[1],
    exampleOf(instance, otherLettering(instance, chance)) ?? first[0],
  ];
}

/** A share of the forms are by an author with other habits. */
export function familyOfSeed(seed: Example, chance: Chance, habitsShare = 0): Family | undefined {
  return familyOf(
    seed,
    formOf(seed, seed.tree, [1, 1, 2, 2, 3, 4], chance, habitsShare),
    seed.tree,
    chance,
    habitsShare,
  );
}

export function familyOfExercise(seed: Example, [, answer]: Exercise, chance: Chance): Family | undefined {
  return familyOf(seed, formOf(seed, answer, [0, 0, 0, 0, 1], chance, 0), answer, chance, 0);
}

/** No rule applies to some formulas, and their forms differ only in their letters. */
export function isRewritten([seed, first]: Family): boolean {
  return renamingHash(seed.tree) !== renamingHash(first.tree);
}
