import { slipsOfBinders } from '../../../checks/indices/binders';
import { hasLetter, isEquation, type IndexSlip } from '../../../checks/indices/slip';
import { censusIn, type Sighting } from '../../../checks/letters/census';
import { lineOf } from '../../../checks/letters/line';
import { contains, isOp, type Node } from '../../../formula/tree';
import { misfitLimits } from '../../../settings/limits/misfits';
import type { Occurrence } from '../../../workspace/occurrence';
import { sourceOf } from '../../../workspace/occurrence';
import { entryAt } from '../../../workspace/tables';
import { doubtsByKind, type Case, type Doubt } from '../doubt';

/** The sightings of a name in the formulas around one. */
function nearby({ snapshot, occurrence }: Case<'index'>, reach: number, name?: string): Sighting[] {
  const census = censusIn(snapshot, occurrence.document);
  return census.around(census.rankOf(occurrence), reach, name).filter((each) => each.occurrence !== occurrence);
}

/** The words may say what a letter runs over, or tie it to another: "for some $j$", "where $s = 5t$". */
function isSpokenOf(at: Case<'index'>, letter: string): boolean {
  const { within } = at.occurrence.placed;
  return nearby(at, misfitLimits.sentenceReach, letter).some(
    ({ occurrence, mention }) =>
      occurrence.placed.within === within &&
      mention.role === 'plain' &&
      (!occurrence.region.display || occurrence.region === at.occurrence.region) &&
      !occurrence.formula.tree.args.some((side) => contains(side, ({ op }) => op === 'pow')),
  );
}

const summationConvention =
  /summation convention|Einstein(?:'s)? (?:summation|convention|notation)|repeated (?:\w+ )?indices|Summenkonvention/i;

export const doubtsOfIndices: readonly Doubt<'index'>[] = [
  ...doubtsByKind<'index', IndexSlip['sort']>(
    {
      escape: 'a sum may be implied where the letter comes back',
      free: 'the other side may depend on that index without showing it',
      idle: 'the body may depend on that index without showing it',
      tensor: 'an index may be fixed, or a label',
      variable: 'the body may depend on that variable without showing it',
      argument: 'the right side may depend on that argument without showing it',
    },
    ({ slip }) => slip.sort,
  ),
  [
    'the height of a Latin index may not matter',
    ({ slip }) => slip.isOfHeight === true && 'letter' in slip.at && !slip.at.letter.startsWith('\\'),
    'telling',
  ],
  [
    'an argument such as x_i may stand for all of them',
    ({
      slip,
      occurrence: {
        formula: { tree },
      },
    }) =>
      slip.sort === 'escape' &&
      tree.op === 'relation' &&
      tree.left.op === 'call' &&
      tree.left.args.slice(1).some((arg) => contains(arg, (node) => node === slip.stranger!.node)),
    'telling',
  ],
  ['its height may not matter', ({ slip }) => slip.isOfHeight === true],
  ['no one letter would mend it', ({ slip }) => slip.meant === undefined],
  ['it stands in running text', ({ occurrence }) => !occurrence.region.display],
  [
    'dots or a bare sum may run over that index too',
    ({ slip, occurrence }) =>
      slip.sort === 'escape' &&
      contains(
        occurrence.formula.tree,
        ({ op, name, variable }) => name === '\\dots' || (op === 'series' && variable.op === 'blank'),
      ),
    'telling',
  ],
  ['the letter may be part of a word', ({ slip }) => slip.stranger?.letter.startsWith('\\mathrm') === true, 'telling'],
  [
    'an argument has an index too',
    ({ slip, occurrence }) =>
      slip.sort === 'tensor' &&
      contains(
        occurrence.formula.tree,
        ({ op, args }) => op === 'call' && args.slice(1).some((arg) => contains(arg, (node) => node.op === 'index')),
      ),
  ],
  [
    'square brackets hold the argument of a functional',
    ({ slip, occurrence }) =>
      slip.sort === 'argument' && sourceOf(occurrence, occurrence.formula.tree.left).endsWith(']'),
    'telling',
  ],
  [
    'the file does not show that repeated indices are summed',
    ({ balance, occurrence }) =>
      balance !== undefined &&
      !balance.isEvident &&
      balance.summing < 2 &&
      !occurrence.document.passages.some(({ text }) => summationConvention.test(text)),
    'telling',
  ],
  [
    'other formulas of the file do not balance either',
    ({ balance }) => balance !== undefined && 5 * balance.unsound > balance.sound,
    'telling',
  ],
  [
    'nothing shows that a symbol in it takes that index',
    (at) => {
      const { sort, at: sum, missed } = at.slip;
      if (sort !== 'idle') return false;
      const { mentions } = lineOf((sum as Node).body);
      // An author who leaves the index out, as with a sum over species, does so again.
      const isIdleToo = ({ occurrence }: Sighting): boolean =>
        slipsOfBinders(occurrence.formula).some((slip) => slip.sort === 'idle' && slip.missed === missed);
      if (
        nearby(at, misfitLimits.reach, missed)
          .filter(({ mention }) => mention.role === 'variable')
          .some(isIdleToo)
      )
        return true;
      const bearers = nearby(at, misfitLimits.reach, missed).flatMap(
        ({ mention }) => (mention.role === 'below' && mention.bearer?.letter) || [],
      );
      const isSummedNearby = (label: string): boolean =>
        nearby(at, misfitLimits.reach, label).some(
          ({ mention }) => mention.role === 'below' && (mention.isBound || mention.inLabel === undefined),
        );
      return !mentions.some(({ name, letter, role, inLabel }) =>
        inLabel === undefined
          ? name === letter && role !== 'below' && bearers.includes(letter)
          : /^[a-z]$/.test(letter) && isSummedNearby(letter),
      );
    },
    'telling',
  ],
  [
    'the text speaks of that letter',
    (at) => /^(?:free|escape)$/.test(at.slip.sort) && isSpokenOf(at, at.slip.stranger!.letter),
    'telling',
  ],
  [
    'the text ties the two letters together',
    (at) => {
      const { sort, stranger, missed } = at.slip;
      if (sort !== 'argument' && sort !== 'variable') return false;
      const letters = [stranger!.letter, missed!];
      const ties = ({ formula: { tree } }: Occurrence): boolean =>
        isEquation(tree) &&
        letters.some(
          (letter, i) => tree.args.some((side) => isOp(side, 'symbol', letter)) && hasLetter(letters[1 - i]!, tree),
        );
      return nearby(at, misfitLimits.sentenceReach, missed).some(({ occurrence }) => ties(occurrence));
    },
    'telling',
  ],
  [
    'the other letter is a function of that one',
    (at) => {
      const { sort, stranger, missed } = at.slip;
      if (sort !== 'argument' && sort !== 'variable') return false;
      const dependsOnIt = ({ occurrence }: Sighting): boolean => {
        const { dependsOn = [], variesWith = [] } = entryAt(at.snapshot, occurrence, stranger!.name) ?? {};
        return dependsOn.includes(missed!) || variesWith.includes(missed!);
      };
      const census = censusIn(at.snapshot, at.occurrence.document);
      return census
        .around(census.rankOf(at.occurrence), misfitLimits.declarationReach, stranger!.name)
        .some(dependsOnIt);
    },
    'telling',
  ],
  [
    'that subscript may be a label',
    (at) => {
      const { sort, stranger } = at.slip;
      if (sort !== 'free') return false;
      const isSame = ({ mention }: Sighting): boolean =>
        mention.role === 'below' && !mention.isBound && mention.bearer?.letter === stranger!.bearer?.letter;
      return nearby(at, misfitLimits.reach, stranger!.letter).some(isSame);
    },
    'telling',
  ],
];
