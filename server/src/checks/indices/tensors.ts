// Formulas whose indices do not balance, in a file where the others do.

import { listInWords } from '../../claims/steps/overlooked';
import type { Formula } from '../../formula/formula';
import { isUsually } from '../../formula/letters/conventions';
import { seriesSigns } from '../../formula/notation/calculus';
import { entries } from '../../formula/notation/table';
import type { Node } from '../../formula/tree';
import { groupBy } from '../../query/lists';
import { query } from '../../query/query';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Occurrence } from '../../workspace/occurrence';
import { isReadWhole, lineOfFormula, type Mention } from '../letters/line';
import type { Term } from './contraction';
import { Contraction, type Alphabet, type Change } from './contraction';
import { distinct, type IndexSlip } from './slip';

const alphabets = [
  entries(String.raw`\mu \nu \rho \sigma \lambda \kappa \alpha \beta \gamma \delta \tau`),
  entries('i j k l m n p q'),
  entries('a b c d e f'),
];

/** The indices that stand beside another, or at two heights, and so are surely no labels. */
const surestIndicesIn = query((formula: Formula): readonly Mention[] => {
  const line = lineOfFormula(formula);
  const scripts = line.mentions.filter(
    ({ role, bearer, isBound, at }) =>
      ((role === 'below' || role === 'above') && bearer && !isBound) || line.glyphs[at - 2] === '\\partial^',
  );
  const surest = scripts.filter(({ letter, bearer, at, role }) => {
    const alphabet = alphabets.find((each) => each.includes(letter));
    if (!alphabet) return false;
    const isBeside = [at - 1, at + 1].some((next) => alphabet.includes(line.glyphs[next]!));
    const isOfDerivative = bearer
      ? /^\\(?:partial|nabla)$/.test(bearer.letter) && alphabet.indexOf(letter) < 3
      : line.glyphs[at - 2] === '\\partial^';
    return (
      (isBeside && (role === 'below' || alphabet !== alphabets[1])) ||
      isOfDerivative ||
      (role === 'above' &&
        (alphabet === alphabets[0] || alphabet.indexOf(letter) < 2) &&
        scripts.some((other) => other.letter === letter && other.role === 'below' && other.bearer !== bearer))
    );
  });
  const isGreek = ({ letter }: Mention): boolean => alphabets[0]!.slice(0, 5).includes(letter);
  // Beside those, a Greek script is no power or label.
  return surest.some(isGreek) ? [...surest, ...scripts.filter(isGreek)] : surest;
});

const contractionsOf = query<Formula, Map<string, Contraction>>(() => new Map());

function contractionOf(formula: Formula, alphabet: Alphabet, change?: Change): Contraction {
  const key = [...alphabet.letters, alphabet.standsAbove, alphabet.raised.size].join();
  const known = change ? undefined : contractionsOf(formula).get(key);
  if (known) return known;
  const contraction = new Contraction(alphabet, change);
  contraction.termOf(formula.tree);
  if (!change) contractionsOf(formula).set(key, contraction);
  return contraction;
}

/** How the rest of a file bears out the summation convention. */
export interface Balance {
  /** Other formulas that sum over an index and balance, those that just balance, and those that do not. */
  readonly summing: number;
  readonly sound: number;
  readonly unsound: number;
  /** It has what only tensors have, such as Greek indices at two heights. */
  readonly isEvident: boolean;
}

function inWords(contraction: Contraction, { free }: Term): string {
  const names = free.map((slot) => contraction.letterOf(slot));
  return names.length === 0
    ? 'no free index'
    : `the free ${names.length > 1 ? 'indices' : 'index'} ${listInWords(names)}`;
}

function slipOf(formula: Formula, alphabet: Alphabet): IndexSlip {
  const contraction = contractionOf(formula, alphabet);
  const fault = contraction.faults[0]!;
  const { slots } = contraction;
  const letters = distinct(slots.map(({ mention }) => mention));
  const changes = slots
    .slice(0, misfitLimits.tensorSlots)
    .flatMap((slot) => letters.flatMap((letter) => (letter === slot.mention.letter ? [] : { slot, letter })));
  const repairs = changes.filter((change) => contractionOf(formula, alphabet, change).faults.length === 0);
  const repair = repairs.length === 1 ? repairs[0] : undefined;
  const slip = (at: Mention | Node, message: string): IndexSlip => ({
    sort: 'tensor',
    at: repair?.slot.mention ?? at,
    message,
    meant: repair?.letter,
  });
  if (fault.is !== 'unlike') {
    const { mention, isUpper } = fault.slots.at(-1)!;
    return fault.is === 'thrice'
      ? slip(
          mention,
          `The index ${mention.letter} stands ${fault.slots.length} times in one term, and a sum takes two.`,
        )
      : {
          ...slip(
            mention,
            `The index ${mention.letter} is summed with both of its places ${isUpper ? 'up' : 'down'}. Elsewhere one is up and one down.`,
          ),
          isOfHeight: true,
        };
  }
  const groups = [...groupBy(fault.terms, (term) => contraction.signatureOf(term)).values()].sort(
    (a, b) => b.length - a.length,
  );
  const [usual, odd] = [groups[0]![0]!, groups[1]![0]!];
  const moved = odd.free.find((slot) =>
    usual.free.some((other) => other.mention.letter === slot.mention.letter && other.isUpper !== slot.isUpper),
  );
  if (moved && odd.free.length === usual.free.length)
    return {
      ...slip(
        moved.mention,
        `The index ${moved.mention.letter} is ${moved.isUpper ? 'up' : 'down'} in this term, and ${moved.isUpper ? 'down' : 'up'} in another.`,
      ),
      isOfHeight: true,
    };
  return slip(odd.node, `This term has ${inWords(contraction, odd)}, and another has ${inWords(contraction, usual)}.`);
}

/** It has some of the letters as indices. A sum sign, dots or such a letter on the line show that they only count. */
function isIndexedBy(formula: Formula, letters: ReadonlySet<string>): boolean {
  const { glyphs, mentions } = lineOfFormula(formula);
  const own = mentions.filter(({ letter }) => letters.has(letter));
  const isScript = ({ role }: Mention): boolean => role === 'below' || role === 'above';
  const indices = distinct(own.filter(isScript));
  const counts = (each: Mention): boolean =>
    indices.includes(each.letter) &&
    (isScript(each) ? each.name !== each.letter : each.name === each.letter && /^[a-hj-z]$/.test(each.letter));
  // Members of families share an index without any convention, and the later letters mostly count.
  const isOfTensors =
    surestIndicesIn(formula).some(({ letter }) => letters.has(letter) && !/^[l-q]$/.test(letter)) ||
    own.some(({ role, letter }) => role === 'above' && (isUsually(letter, 'tensor index') || /^[a-c]$/.test(letter)));
  return (
    isOfTensors &&
    !own.some(counts) &&
    !glyphs.some((glyph) => seriesSigns.has(glyph) || glyph === '\\dots') &&
    isReadWhole(formula)
  );
}

/** An index of `\partial_\mu` or of `\epsilon_{ijk}`. */
function isOfTensorCalculus({ node, letter }: Mention, formula: Formula): boolean {
  const { bearer } = lineOfFormula(formula).mentions.find((each) => each.node === node && each.letter === letter) ?? {};
  if (!bearer) return false;
  return isUsually(letter, 'tensor index')
    ? /^\\(?:partial|nabla)$/.test(bearer.letter)
    : /epsilon$/.test(bearer.letter) && bearer.end - bearer.at === 6;
}

/** Greek and Latin indices are judged apart, since a file may keep the convention for one kind alone. */
export function* unbalancedTensors(
  occurrences: readonly Occurrence[],
): Iterable<[Occurrence, () => IndexSlip, Balance]> {
  const seen = new Set(occurrences.flatMap(({ formula }) => surestIndicesIn(formula).map(({ letter }) => letter)));
  for (const all of alphabets) {
    const letters = new Set(all.filter((letter) => seen.has(letter)));
    if (letters.size === 0) continue;
    const indexed = occurrences.filter(({ formula }) => formula.tree.args.length > 0 && isIndexedBy(formula, letters));
    const pairs = indexed.flatMap(
      ({ formula }) => contractionOf(formula, { letters, raised: letters, standsAbove: true }).pairs,
    );
    const mixed = pairs.filter(([a, b]) => a.isUpper !== b.isUpper).length;
    const keepsHeights =
      mixed >= 2 * (pairs.length - mixed) + (all === alphabets[0] ? -2 : 2) && (mixed > 0 || all === alphabets[0]);
    // The first letters of the alphabet are mostly labels, unless they are summed above.
    const areAbove = all === alphabets[2] && pairs.length > 1 && pairs.every(([a, b]) => a.isUpper && b.isUpper);
    if (all === alphabets[2] && !keepsHeights && !areAbove) continue;
    const alphabet = {
      letters,
      raised: keepsHeights ? letters : new Set<string>(),
      standsAbove: keepsHeights || areAbove,
    };
    const contractions = indexed.map(({ formula }) => contractionOf(formula, alphabet));
    const sound = contractions.filter(
      ({ faults, pairs, agreements }) => faults.length === 0 && pairs.length + agreements > 0,
    );
    const unsound = contractions.filter(({ faults }) => faults.length > 0).length;
    const summing = sound.filter((each) => each.pairs.length > 0 && each.slots.length > 2).length;
    for (const [at, occurrence] of indexed.entries()) {
      const { faults, slots } = contractions[at]!;
      if (faults.length === 0) continue;
      const hasHeights = slots.some(({ isUpper }) => isUpper) && slots.some(({ isUpper }) => !isUpper);
      const isEvident =
        (all === alphabets[0] && hasHeights) ||
        slots.some(({ mention }) => isOfTensorCalculus(mention, occurrence.formula));
      yield [
        occurrence,
        () => slipOf(occurrence.formula, alphabet),
        { summing, sound: sound.length, unsound: unsound - 1, isEvident },
      ];
    }
  }
}
