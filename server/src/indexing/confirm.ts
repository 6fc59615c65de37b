import { judge } from '../equivalence/judge';
import { sameTree, type Judgement } from '../equivalence/judgement';
import { underConditions, type Restricted } from '../equivalence/sideConditions';
import { lawsOf } from '../equivalence/standIns/laws';
import { canBePaired, matchByStandIns } from '../equivalence/standIns/match';
import { readingsOf } from '../equivalence/standIns/statement';
import { onlyIfConstant } from '../evaluate/outcome';
import { turnsOnOrder } from '../formula/factorOrder';
import { hasResearchNotation } from '../formula/letters/research';
import { plainLetter } from '../formula/parts';
import type { Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { pairQuery, query } from '../query/query';
import { evaluationLimits } from '../settings/limits/evaluation';
import { noAssumptions, type Assumptions } from '../symbols/assumptions';
import type { Form } from '../workspace/form';

interface Pair {
  readonly a: Form;
  readonly b: Form;
}

const pairOf = pairQuery((b: Form, a: Form): Pair => ({ a, b }));

function verdicts(renaming: boolean): (assumptions: Assumptions, pair: Pair) => Judgement {
  return pairQuery((assumptions, { a, b }) =>
    judge(a.tree, b.tree, { renaming, assumptions, sideBySide: true, unexplained: true }),
  );
}

const [asNamed, withRenaming] = [verdicts(false), verdicts(true)];

/** The verdict on a candidate. Identities and statements without variables match side by side only. */
export function confirm(a: Form, b: Form, renaming: boolean, assumptions = noAssumptions): Judgement {
  return (renaming ? withRenaming : asNamed)(assumptions, pairOf(b, a));
}

const lawsOfForm = query(({ tree }: Form) => lawsOf(tree), { lasts: true });
const outlinesOf = query(({ tree }: Form) => readingsOf(tree).map(({ outline }) => outline));
const matchesByStandIns = pairQuery(
  (b: Form, a: Form) =>
    matchByStandIns(a.tree, b.tree, { searchWork: evaluationLimits.standInScreenWork }) !== undefined,
);

/** Whether stand-ins soon match two forms, which says that they are worth a verdict. */
export function haveStandIns(a: Form, b: Form): boolean {
  return (
    lawsOfForm(a) === lawsOfForm(b) &&
    outlinesOf(a).some((outline) => outlinesOf(b).includes(outline)) &&
    matchesByStandIns(b, a)
  );
}

const bothRestrictions = pairQuery((a: readonly Node[], b: readonly Node[]) => [a, b]);
const restricted = pairQuery<object, Judgement, { judgement?: Judgement }>(() => ({}));

/** What becomes of a verdict of `confirm` under the restrictions of two formulas. */
export function confirmUnder(judgement: Judgement, a: Restricted, b: Restricted): Judgement {
  if (a.restrictions.length + b.restrictions.length === 0) return judgement;
  // Each verdict but `sameTree` belongs to one pair of trees, and for that one the trees play no part.
  const known = restricted(bothRestrictions(a.restrictions, b.restrictions), judgement);
  return (known.judgement ??= underConditions(judgement, a, b, judgement !== sameTree));
}

/**
 * The model's word on a pair that evaluation could not decide. It cannot say which variable is which, and it has no
 * word on a pair that turns on order or on what varies. In research notation it can overlook a slip, so it counts only
 * between other authors' letters, where stand-ins could not be tried.
 */
export function likelyVerdict(a: Node, b: Node, { reason }: Judgement): Judgement | undefined {
  if (reason === onlyIfConstant || turnsOnOrder([a, b])) return undefined;
  if ([a, b].some(hasResearchNotation) && (shareMostLetters(a, b) || canBePaired(a, b))) return undefined;
  return { verdict: haveSameVariables(a, b) ? 'equivalent' : 'renamed', evidence: 'model' };
}

function shareMostLetters(a: Node, b: Node): boolean {
  const [inA, inB] = [a, b].map((tree) => new Set(freeVariables(tree).map(plainLetter))) as [Set<string>, Set<string>];
  return 2 * [...inA].filter((letter) => inB.has(letter)).length >= Math.min(inA.size, inB.size);
}

export function haveSameVariables(a: Node, b: Node): boolean {
  const [inA, inB] = [freeVariables(a), freeVariables(b)];
  return inA.length === inB.length && inA.every((name) => inB.includes(name));
}
