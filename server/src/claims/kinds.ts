import type { InForce } from '../definitions/inForce';
import type { EvaluationOptions } from '../evaluate/options';
import { isOp, ungrouped } from '../formula/tree';
import { perPlace } from '../paragraphs/perPlace';
import { isAsked, isDenied, isPosed, isSupposed } from '../paragraphs/stance';
import { isAlternative } from '../workspace/conditions';
import { sourceOf, type Occurrence } from '../workspace/occurrence';
import { isChoice } from './choices';
import { isOfChain, type Link } from './link';
import { isIdentityUnder } from './steps/agreement';
import { isName, isProcess, variablesOf } from './steps/sides';

/** What an author does with a relation. Only an assertion is meant to hold as it stands. */
export type ClaimKind = 'definition' | 'hypothesis' | 'equation' | 'assertion' | 'denial' | 'question';

/** The words that stand beside a formula in its own region. */
export function remarksOf(occurrence: Occurrence): string {
  const source = occurrence.formula.conditions.map((condition) => sourceOf(occurrence, condition)).join(' ');
  return source.replace(/\\(?:text[a-z]*|mbox|emph|bf|it|em)\b|[{}*_]/g, ' ');
}

/** What the words around a formula make of all of it, if they keep it from being the author's own statement. */
export function disownedAs(occurrence: Occurrence): 'denial' | 'question' | undefined {
  const { placed } = occurrence;
  const hasRemarks = occurrence.formula.conditions.length > 0;
  if (hasRemarks ? isDenied(placed, remarksOf(occurrence)) : isDeniedInProse(placed)) return 'denial';
  return isAskedInProse(placed) || isChoice(occurrence) ? 'question' : undefined;
}

const isDeniedInProse = perPlace((placed) => isDenied(placed, ''));
const isAskedInProse = perPlace(isAsked);

export function kindOfClaim(link: Link, inForce: InForce): ClaimKind {
  const { occurrence, ownDefinition, assumptions } = inForce;
  const disowned = disownedAs(occurrence);
  if (disowned) return disowned;
  const isAlone = !isOfChain(link);
  const isWorkedOut = isProcess(link.left) || link.left.op === 'derivative';
  // "Set u = 2x, du = 2 dx" supposes only the first.
  const maySuppose = link.left.op !== 'differential' && (isAlone || areNames(link));
  const isEquation = (): boolean =>
    isPosed(occurrence.placed, isWorkedOut) || isBeingSolved(occurrence, { assumptions });
  if (isAlone && !isName(link.left) && !isName(link.right) && isEquation()) return 'equation';
  if (maySuppose && isPremise(occurrence)) return 'hypothesis';
  return ownDefinition?.meaning.head === link.left ? 'definition' : 'assertion';
}

export function areNames({ left, right }: Link): boolean {
  return isName(left) && isName(right) && ungrouped(right).op !== 'constant' && right.op !== 'symbol';
}

/** So many formulas in one display are a table of results, whatever words lead up to it. */
const smallestTable = 6;

function isPremise(occurrence: Occurrence): boolean {
  const { formula, formulas, placed } = occurrence;
  const leadsOn = /^\\(?:iff|implies|Left)/.test(formulas[formulas.indexOf(formula) + 1]?.connective ?? '');
  return leadsOn || isAlternative(occurrence) || (formulas.length < smallestTable && isSupposed(placed));
}

/** One of several equations in the same unknowns, each of which follows from the one before. */
function isBeingSolved({ formula, formulas }: Occurrence, options: EvaluationOptions): boolean {
  const at = formulas.indexOf(formula);
  const variables = variablesOf(formula.tree);
  const isArrow = (connective = ''): boolean => connective.startsWith('\\');
  if (isArrow(formula.connective) || isArrow(formulas[at + 1]?.connective)) return true;
  return [formulas[at - 1], formulas[at + 1]].some((other) => {
    if (!other || !isOp(other.tree, 'relation', '=')) return false;
    const { args, left } = other.tree;
    const keepsSide = args.some((side, i) => !isName(side) && isIdentityUnder(side, formula.tree.args[i]!, options));
    return keepsSide || (other === formulas[at + 1] && left.op === 'symbol' && variables.has(left.name));
  });
}
