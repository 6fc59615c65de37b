import { seriesSigns } from '../../formula/notation/calculus';
import { isOp, makeNode, signsOf, ungrouped, withName, type Node } from '../../formula/tree';
import { isReal } from '../numbers/complex';
import { add, infinity, letBe, mul, neg, number, sub, Term, total, Variable, zero } from '../term';
import { overOutcomes } from './chance/densities';
import { writtenOut } from './counting';
import { volumeIntegral } from './fields/volumes';
import { functionsDecay, inventedFunction, linearStandIn, opaque } from './inventions';
import { overUnknownRange } from './linearOperators';
import type { Translation } from './translation';
import { isMatrix, mapLinear, realTermOf, termsOf, type Value } from './values';

function boundOf(translation: Translation, written: Node): Term | undefined {
  // A bound may name its variable, as in u = 1.
  const node = ungrouped(isOp(written, 'relation', '=') ? written.right : written);
  if (node.op === 'blank') return undefined;
  if (isOp(node, 'constant', '\\infty')) return infinity;
  if (node.op === 'add' && node.args.length === 1) return boundOf(translation, node.first);
  if (node.op === 'neg' && isOp(node.operand, 'constant', '\\infty')) return neg(infinity);
  return realTermOf(translation.valueOf(node));
}

export function isInfinite(bound: Term | undefined): boolean {
  return bound === infinity || (bound?.op === 'neg' && bound.operand === infinity);
}

interface Ranged {
  readonly bound: [body: Value, variable: Variable];
  readonly lower: Term | undefined;
  readonly upper: Term | undefined;
  readonly hasInventedBounds: boolean;
  readonly hasInventedBody: boolean;
  /** A made-up function neither decays nor settles, so it cannot be followed to infinity. */
  readonly isEndless: boolean;
}

export function rangeOf(translation: Translation, [body, variable, ...bounds]: readonly Node[]): Ranged {
  const before = translation.inventions;
  const [lower, upper] = bounds.map((each) => boundOf(translation, each));
  const beforeBody = translation.inventions;
  const bound = translation.binding(variable!.name, body!);
  const hasInventedBody = translation.inventions > beforeBody;
  const isEndless = hasInventedBody && (isInfinite(lower) || isInfinite(upper));
  return { bound, lower, upper, hasInventedBounds: beforeBody > before, hasInventedBody, isEndless };
}

function standIn(translation: Translation, node: Node, { bound }: Ranged): Value {
  const range = node.args.slice(2);
  const name = `${node.op} ${node.name} ${range.map((end) => end.op === 'blank').join()}`;
  return linearStandIn(translation, name, bound, range);
}

/** A series of unknown terms stands for its first few, each with a weight that only its place in the series decides. */
function firstTerms(translation: Translation, { bound: [body, index], lower }: Ranged): Value {
  translation.distrust();
  const places = [0, 1, 2, 5].map(
    (place) => [translation.variable('series', `term ${place}`), add(lower!, number(place))] as const,
  );
  return mapLinear(body, (term) => total(places.map(([weight, place]) => mul(weight, letBe(index, place, term)))));
}

/** An operator that is not linear is some function of its body's value at an arbitrary place. */
function atArbitraryPlace(
  translation: Translation,
  node: Node,
  [body, variable]: Ranged['bound'],
  range: Node[],
): Value {
  const place = inventedFunction(translation, 'arbitrary place', String(translation.askDepth()), []);
  const rangeTerms = range.flatMap((end) => (end.op === 'blank' ? [] : termsOf(translation.valueOf(end))));
  return opaque(translation, node, [...termsOf(body).map((term) => letBe(variable, place, term)), ...rangeTerms]);
}

export function series(translation: Translation, node: Node): Value | undefined {
  const finite = overOutcomes(translation, node) ?? writtenOut(translation, node);
  if (finite) return finite;
  if (node.variable.op !== 'symbol') return node.name === '\\sum' ? overUnknownRange(translation, node) : undefined;
  const range = rangeOf(translation, node.args);
  const { lower, upper } = range;
  const [body, index] = range.bound;
  const isCounted = lower && upper && !range.isEndless && !range.hasInventedBounds && !isInfinite(lower);
  const isSum = node.name === '\\sum';
  if (isSum && isInfinite(lower) && upper === infinity && !range.isEndless) {
    const outwards = (term: Term, from: Term): Term => new Term('sum', [term, index, from, infinity]);
    return mapLinear(body, (term) => add(outwards(term, zero), outwards(letBe(index, neg(index), term), number(1))));
  }
  if (!isSum && (!isCounted || isMatrix(body) || !isReal(body)))
    return atArbitraryPlace(translation, node, range.bound, node.args.slice(2));
  if (!isCounted)
    return lower && lower.mask === 0 && upper === infinity
      ? firstTerms(translation, range)
      : standIn(translation, node, range);
  translation.restrict(add(lower, upper), 'count');
  return mapLinear(body, (term) => new Term(isSum ? 'sum' : 'product', [term, index, lower, upper]));
}

function antiderivative(translation: Translation, body: Node, by: Node): Value | undefined {
  const variable = realTermOf(translation.valueOf(by));
  if (!(variable instanceof Variable)) return undefined;
  translation.hasAntiderivatives = true;
  const shares = ['first', 'second'].map((label) => translation.variable('antiderivative', label, 'fraction'));
  return mapLinear(translation.valueOf(body), (integrand) => {
    const [first, second] = shares.map((share) => mul(share, letBe(variable, mul(share, variable), integrand)));
    return new Term('antiderivative', [mul(variable, add(first!, second!)), variable, integrand]);
  });
}

export function integral(translation: Translation, node: Node): Value | undefined {
  const [body, variable, ...bounds] = node.args as [Node, Node, ...Node[]];
  const finite = overOutcomes(translation, node);
  if (finite) return finite;
  if (variable.op !== 'symbol') return overUnknownRange(translation, node);
  if (translation.symbols.kindOf(variable) === 'vector' && bounds[1]!.op === 'blank')
    return volumeIntegral(translation, node);
  const isPlain = node.name === '\\int' && !translation.symbols.dependence.variablesOf(variable.name);
  if (isPlain && bounds.every((end) => end.op === 'blank')) return antiderivative(translation, body, variable);
  const range = rangeOf(translation, node.args);
  const { lower, upper } = range;
  if (node.name !== '\\int' || !lower || !upper || (range.isEndless && !functionsDecay(translation)))
    return standIn(translation, node, range);
  return mapLinear(range.bound[0], (term) => new Term('integral', [term, range.bound[1], lower, upper]));
}

/** An evaluation bar. At infinity it takes the limit. */
export function evaluatedAt(translation: Translation, node: Node): Value | undefined {
  if (node.variable.op !== 'symbol') return undefined;
  if (node.lower.op === 'blank' && translation.symbols.kindOf(node.variable) !== 'scalar') return undefined;
  const { bound, lower, upper, isEndless } = rangeOf(translation, node.args);
  const [body, variable] = bound;
  if (!upper || isEndless || (!lower && node.lower.op !== 'blank')) return undefined;
  const at = (term: Term, place: Term): Term =>
    isInfinite(place) ? new Term('limit', [term, variable, place]) : letBe(variable, place, term);
  return mapLinear(body, (term) => sub(at(term, upper), lower ? at(term, lower) : zero));
}

/** `\sum_{n \ge 0}` or `\sum_{1 \le k < n}`, with its bounds in their usual places. */
function asSeries({ name, args: [body, under, over] }: Node): Node | undefined {
  if (!seriesSigns.has(name) || under!.op !== 'relation' || over!.op !== 'blank') return undefined;
  const one = makeNode('number', '1');
  const inside = (bound: Node, sign: string, step: Node): Node =>
    sign.length === 1 ? makeNode('add', '', [bound, step]) : bound;
  const [first, second] = signsOf(under!) as [string, string];
  const [a, b, c] = under!.args as [Node, Node, Node];
  if (/^(>|\\ge)$/.test(under!.name) && a.op === 'symbol' && b.op === 'number')
    return makeNode('series', name, [body!, a, inside(b, first, one), makeNode('constant', '\\infty')]);
  if (!/^(<|\\le) (<|\\le)$/.test(under!.name) || b.op !== 'symbol') return undefined;
  return makeNode('series', name, [body!, b, inside(a, first, one), inside(c, second, makeNode('neg', '', [one]))]);
}

/** An operator with a variable beneath it, as in `\max_x` or `\sum_{i \in S}`. */
export function bigOperator(translation: Translation, node: Node): Value | undefined {
  const finite = overOutcomes(translation, node) ?? writtenOut(translation, node);
  if (finite) return finite;
  const counted = asSeries(node);
  if (counted) return series(translation, counted);
  const [body, under, over] = node.args as [Node, Node, Node];
  const isRanged = under.op === 'relation' && under.args.length === 2;
  const variable = isRanged ? under.left : under;
  if (body.op === 'blank') return undefined;
  if (node.name.includes('int') || (node.name === '\\sum' && variable.op !== 'symbol'))
    return overUnknownRange(translation, node);
  if (variable.op !== 'symbol') return undefined;
  const bound = translation.binding(variable.name, body);
  const range = [...(isRanged ? [under.right] : []), over];
  const name = `${node.name} ${isRanged ? under.name : ''}`;
  if (node.name === '\\sum') return linearStandIn(translation, name, bound, range);
  return atArbitraryPlace(translation, withName(node, name), bound, range);
}
