import { treeHash } from '../../formula/hash';
import { contains, isOp, makeNode, ungrouped, unsigned, withArgs, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { CannotEvaluate } from '../budget';
import { letBe, Term } from '../term';
import { inventedFunction, operandTerms } from './inventions';
import { isInfinite, rangeOf } from './ranges';
import type { Translation } from './translation';
import { mapLinear, type Value } from './values';

function isIntegral({ op }: Node): boolean {
  return op === 'integral';
}

/** An integral with one bound that runs to the limit's target is the improper integral. */
function improper(integral: Node, variable: string, target: Node): Node | undefined {
  const [body, by, ...bounds] = integral.args as [Node, Node, Node, Node];
  const mentions = (node: Node): boolean => freeVariables(node).includes(variable);
  const reached = (bound: Node): Node | undefined => {
    const plain = ungrouped(isOp(bound, 'relation', '=') ? bound.right : bound);
    if (isOp(plain, 'symbol', variable)) return target;
    if (plain.op !== 'neg' || !isOp(plain.operand, 'symbol', variable)) return mentions(plain) ? undefined : plain;
    return target.op === 'neg' ? target.operand : makeNode('neg', '', [target]);
  };
  const [lower, upper] = bounds.map(reached);
  if (!lower || !upper || (by.name !== variable && mentions(body)) || bounds.every(mentions)) return undefined;
  return withArgs(integral, [body, by, lower, upper]);
}

/** The limit of a sum of multiples of integrals, term by term: an integral at each of many points is too much work. */
function termByTerm(limit: Node, written: Node): Node | undefined {
  const [, variable, target] = limit.args as [Node, Node, Node];
  const node = ungrouped(written);
  const varies = (each: Node): boolean => freeVariables(each).includes(variable.name);
  if (!varies(node)) return node;
  if (!contains(node, isIntegral)) return withArgs(limit, limit.args.with(0, node));
  if (node.op === 'integral') return improper(node, variable.name, target);
  const isScaled = node.op === 'mul' && node.args.filter(varies).length === 1;
  if (node.op !== 'add' && node.op !== 'neg' && !isScaled) return undefined;
  const parts = node.args.map((arg) => termByTerm(limit, arg));
  return parts.every((part) => part !== undefined) ? withArgs(node, parts) : undefined;
}

/** A quotient by the distance from the target, as in the definition of a derivative. */
function isDifferenceQuotient(body: Node, variable: Node, target: Node): boolean {
  const isDistance = (written: Node): boolean => {
    const { op, name, args } = ungrouped(written);
    if (op === 'symbol') return name === variable.name && isOp(target, 'number', '0');
    if (op === 'mul' || op === 'pow') return args.some(isDistance);
    const hashOfSize = (term: Node): string => treeHash(unsigned(term));
    const terms = args.map(hashOfSize);
    return op === 'add' && terms.length === 2 && [variable, target].every((end) => terms.includes(hashOfSize(end)));
  };
  return contains(body, ({ op, denominator }) => op === 'div' && isDistance(denominator));
}

export function limit(translation: Translation, node: Node): Value | undefined {
  const [body, variable, target] = node.args as [Node, Node, Node];
  if (variable.op !== 'symbol') return undefined;
  const hasIntegral = contains(body, isIntegral);
  const taken = hasIntegral && termByTerm(node, body);
  if (taken) return translation.valueOf(taken);
  const { bound, lower, isEndless, hasInventedBody } = rangeOf(translation, node.args);
  // An unknown function need not be continuous, so its limit is its value at some place other than the target.
  const isUnknown = hasInventedBody && (node.name !== '' || !isDifferenceQuotient(body, variable, target));
  if (!lower || isEndless || isUnknown) {
    translation.distrust();
    // The order of two limits counts.
    const name = `limit ${node.name} ${contains(body, ({ op }) => op === 'limit')}`;
    const place = inventedFunction(translation, name, '', operandTerms(translation, [target]));
    return mapLinear(bound[0], (term) => letBe(bound[1], place, term));
  }
  if (hasIntegral && isInfinite(lower)) throw new CannotEvaluate('a limit of integrals cannot be computed');
  return mapLinear(bound[0], (term) => new Term('limit', [term, bound[1], lower], node.name));
}
