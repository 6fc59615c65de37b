import { isUsually } from '../../formula/letters/conventions';
import { isOp, makeNode, unsigned, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { Budget } from '../budget';
import { DoubleEvaluator } from '../doubleEvaluator';
import { real } from '../numbers/complex';
import { regions, samplePoint } from '../points';
import { standingOf } from '../sampler';
import { infinity, letBe, number, sub, Term, type Variable } from '../term';
import type { Translation } from './translation';
import { realTermOf, type Value } from './values';

const firstIndices = [1, 0, 2, 3];
const trialPoint = samplePoint(0, regions.ordinary);

function isEllipsis(node: Node): boolean {
  return isOp(unsigned(node), 'constant', '\\dots');
}

/** The index at which a general term gives the written ones, one after the other. */
function firstIndexOf(general: Term, index: Variable, written: readonly Term[]): number | undefined {
  const evaluator = new DoubleEvaluator(new Budget(evaluationLimits.work)).moveTo(trialPoint);
  const gapsFrom = (first: number): Term[] =>
    written.map((term, i) => sub(letBe(index, number(first + i), general), term));
  return firstIndices.find((first) => standingOf(evaluator, gapsFrom(first)) === 'zero');
}

/** A sum or product such as 1 + 3 + … + (2n - 1), whose last term shows the rule. A second ellipsis has no end. */
export function continued(translation: Translation, { op, args }: Node): Value | undefined {
  const gap = args.findIndex(isEllipsis);
  if (gap < 1) return undefined;
  const isEndless = isEllipsis(args.at(-1)!);
  const tail = args.slice(gap + 1, isEndless ? -1 : undefined);
  if (tail.length === 0 || tail.some(isEllipsis)) return undefined;
  const last = tail.length === 1 ? tail[0]! : makeNode(op, '', tail);
  const written = args.slice(0, gap).map((term) => realTermOf(translation.valueOf(term)));
  if (!written.every((term) => term !== undefined)) return undefined;
  for (const name of freeVariables(last).filter((each) => isUsually(each, 'count'))) {
    const { inventions } = translation;
    const [body, index] = translation.binding(name, last);
    const general = realTermOf(body);
    if (!general || (isEndless && translation.inventions > inventions)) continue;
    const first = firstIndexOf(general, index, written);
    const end = isEndless ? infinity : realTermOf(translation.valueOf(makeNode('symbol', name)));
    if (first === undefined || !end) continue;
    translation.restrict(end, 'count');
    // One written term fits too many rules to refute anything.
    if (written.length === 1) translation.distrust();
    return real(new Term(op === 'add' ? 'sum' : 'product', [general, index, number(first), end]));
  }
  return undefined;
}
