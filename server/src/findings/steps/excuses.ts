import type { EvaluationOptions } from '../../evaluate/options';
import type { Formula } from '../../formula/formula';
import { contains, isOp, type Node } from '../../formula/tree';
import { findingLimits } from '../../settings/limits/findings';
import { sourceOf, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { leadUpTo, sentenceAfter, sentenceBefore, textAfter } from '../prose';
import { isIdentityUnder } from './agreement';
import { mayBeConverted } from './amounts';
import { isChain } from './chain';
import { restsOnHypothesis } from './hypotheses';
import type { Link, Mismatch } from './link';
import { isName, isProcess, variablesOf } from './sides';
import type { Slip } from './slip';
import * as words from './words';

/** A slip at its place. The words are without commands and marks of emphasis. */
interface Scene {
  readonly snapshot: Snapshot;
  readonly occurrence: Occurrence;
  readonly link: Link;
  readonly mismatch: Mismatch;
  readonly slip: Slip;
  /** Its sentence up to the formula, and all of it, with the formula's own remarks. */
  readonly before: string;
  readonly sentence: string;
}

const excuses: readonly (readonly [reason: string, applies: (scene: Scene) => boolean])[] = [
  ['a part of it could not be read', isUnread],
  ['it may hold in another arithmetic', isInOtherAlgebra],
  ['the text may show it as a mistake', isShownAsMistake],
  ['it is an equation to be solved', isEquation],
  ['the text gives a reason to drop or change a term', isArgued],
  ['it converts units', isInOtherUnit],
  ['it rests on an equation that is stated nearby', (at) => restsOnHypothesis(at.snapshot, at.occurrence, at.link)],
];

/** Why its place makes a link that looks like a slip none. */
export function excuseFor(snapshot: Snapshot, occurrence: Occurrence, link: Link, slip: Slip): string | undefined {
  const before = plain(sentenceBefore(occurrence));
  const remarks = occurrence.formula.conditions.map((condition) => sourceOf(occurrence, condition));
  const sentence = `${before} ${plain([...remarks, sentenceAfter(occurrence)].join(' '))}`;
  const scene = { snapshot, occurrence, link, mismatch: link.mismatch!, slip, before, sentence };
  return excuses.find(([, applies]) => applies(scene))?.[0];
}

function plain(source: string): string {
  return source.replace(/\\(?:text[a-z]*|mbox|emph|bf|it|em)\b|[{}*_]/g, ' ');
}

/** Words in the middle of a side may have ended it. */
function isUnread({ occurrence: { formula }, link }: Scene): boolean {
  const isInside = ({ op, start }: Node): boolean =>
    op === 'text' && [link.left, link.right].some((side) => side.start < start && start < side.end);
  return (
    formula.status !== 'understood' || (link.mismatch!.shape !== 'arithmetic' && formula.conditions.some(isInside))
  );
}

/** A "mod" at the end alone, as in 12 = 2 mod 5, may be meant for the whole chain. */
function hasModulus({ tree, conditions }: Formula): boolean {
  const firstReduced = tree.args.findIndex((side) => isOp(side, 'function', 'mod'));
  return conditions.some(({ name }) => name === '\\bmod') || firstReduced === tree.args.length - 1;
}

/** Only whole numbers and their arithmetic carry over to a ring or a group. */
function isInOtherAlgebra({ occurrence, link, sentence }: Scene): boolean {
  if (hasModulus(occurrence.formula)) return true;
  const sides = [link.left, link.right];
  const source = sides.map((side) => sourceOf(occurrence, side)).join();
  const isConvolution = words.convolving.test(sentence) || contains(link.left, ({ op }) => op === 'matrix');
  if (words.boldNumber.test(source) || (source.includes('*') && isConvolution)) return true;
  const isAnalytic = (node: Node): boolean =>
    node.op === 'number'
      ? node.name.includes('.')
      : isProcess(node) || /^(root|constant|derivative|function)$/.test(node.op);
  if (sides.some((side) => contains(side, isAnalytic))) return false;
  const setting = leadUpTo(occurrence, findingLimits.settingLength) + sentence + sentenceAfter(occurrence);
  return words.otherAlgebra.test(setting) || words.finiteRing.test(setting);
}

function isShownAsMistake({ occurrence, before, sentence }: Scene): boolean {
  return words.denies(before, sentence) || words.quizzing.test(plain(leadUpTo(occurrence)));
}

function isEquation({ occurrence, link, mismatch, before }: Scene): boolean {
  if (mismatch.shape === 'arithmetic' || isChain(occurrence.formula)) return false;
  const isWorkedOut = isProcess(link.left) || link.left.op === 'derivative';
  const isPosed = words.solving.test(before) || (!isWorkedOut && words.posing.test(before));
  return isPosed || isBeingSolved(occurrence, mismatch.options);
}

/** A sign or a digit is a slip whatever the text says. A whole term may be small, or vanish by a hypothesis. */
function isArgued({ mismatch, slip, sentence }: Scene): boolean {
  if (mismatch.shape === 'body' && words.hopital.test(sentence)) return true;
  if (mismatch.shape === 'arithmetic' || slip.kind === 'sign' || slip.kind === 'constant') return false;
  return words.arguing.test(sentence);
}

/** The unit may stand in the prose. */
function isInOtherUnit({ occurrence, link, mismatch }: Scene): boolean {
  const endsFormula = link.right === occurrence.formula.tree.args.at(-1);
  return endsFormula && words.unitAhead.test(textAfter(occurrence)) && mayBeConverted(...mismatch.amounts);
}

/** One of several equations in the same unknowns, each of which follows from the one before. */
function isBeingSolved({ formula, formulas }: Occurrence, options: EvaluationOptions): boolean {
  const at = formulas.indexOf(formula);
  const variables = variablesOf(formula.tree);
  const isArrow = (connective = ''): boolean => connective.startsWith('\\');
  if (isArrow(formula.connective) || isArrow(formulas[at + 1]?.connective)) return true;
  return [formulas[at - 1], formulas[at + 1]].some((other) => {
    if (!other || !isOp(other.tree, 'relation', '=')) return false;
    const { args } = other.tree;
    const keepsSide = args.some((side, i) => !isName(side) && isIdentityUnder(side, formula.tree.args[i]!, options));
    return keepsSide || (other === formulas[at + 1] && args[0]!.op === 'symbol' && variables.has(args[0]!.name));
  });
}
