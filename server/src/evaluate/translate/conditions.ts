import { isUsually } from '../../formula/letters/conventions';
import { contains, isOp, makeNode, signsOf, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { real } from '../numbers/complex';
import { choose, nowhereDefined, sub, two, zero, type Term } from '../term';
import { remainder } from './functions';
import type { Translation } from './translation';
import { realTermOf, zip, type Value } from './values';

/** Whether each sign holds when left minus right is negative, zero and positive. */
export const holdsAtSign: Readonly<Record<string, readonly [boolean, boolean, boolean]>> = {
  '<': [true, false, false],
  '\\le': [true, true, false],
  '=': [false, true, false],
  '\\ne': [true, false, true],
  '\\ge': [false, true, true],
  '>': [false, false, true],
};

const parityWord = /^(\\mathrm\{)?(is )?(even|odd)\}?$/;

/** Picks one of two terms by whether a condition holds. */
export type Branch = (ifTrue: Term, ifFalse: Term) => Term;

function allOf(branches: readonly (Branch | undefined)[]): Branch | undefined {
  if (!branches.every((branch) => branch !== undefined)) return undefined;
  return (ifTrue, ifFalse) => branches.reduceRight((rest, branch) => branch(rest, ifFalse), ifTrue);
}

function not(branch: Branch | undefined): Branch | undefined {
  return branch && ((ifTrue, ifFalse) => branch(ifFalse, ifTrue));
}

/** `x \in [a, b)` as `a \le x < b`. */
export function asChain(element: Node, { op, name, args, first, second }: Node): Node | undefined {
  if (op !== 'list' || args.length !== 2 || !/^[[(] [\])]$/.test(name)) return undefined;
  const signs = `${name[0] === '[' ? '\\le' : '<'} ${name[2] === ']' ? '\\le' : '<'}`;
  return makeNode('relation', signs, [first, element, second]);
}

function isInfinity(node: Node | undefined): boolean {
  return isOp(node, 'constant', '\\infty');
}

function link(translation: Translation, left: Node, sign: string, right: Node): Branch | undefined {
  if (sign === '\\in' || sign === '\\notin') {
    const chain = asChain(left, right);
    const inside = chain && branchOn(translation, chain);
    return sign === '\\in' ? inside : not(inside);
  }
  if (isOp(left, 'list', '( )') && isOp(right, 'list', '( )') && left.args.length === right.args.length) {
    const isSame = allOf(left.args.map((entry, i) => link(translation, entry, '=', right.args[i]!)));
    return sign === '=' ? isSame : sign === '\\ne' ? not(isSame) : undefined;
  }
  const holds = holdsAtSign[sign];
  if (!holds) return undefined;
  if (sign === '<' && (isInfinity(right) || (left.op === 'neg' && isInfinity(left.operand)))) return (ifTrue) => ifTrue;
  const [a, b] = [left, right].map((side) => realTermOf(translation.valueOf(side)));
  if (!a || !b) return undefined;
  const residual = sub(a, b);
  return (ifTrue, ifFalse) => choose(residual, ...(holds.map((is) => (is ? ifTrue : ifFalse)) as [Term, Term, Term]));
}

/** "n even" or "n is odd", which the parser takes for a product with a word. */
function parity(translation: Translation, factors: readonly Node[]): Branch | undefined {
  const word = factors.find(({ name }) => parityWord.test(name));
  const term = word && factors.length === 2 && realTermOf(translation.valueOf(factors.find((each) => each !== word)!));
  if (!term) return undefined;
  translation.restrict(term, 'integer');
  const isEven: Branch = (ifTrue, ifFalse) => choose(remainder(term, two), ifFalse, ifTrue, ifFalse);
  return word.name.includes('even') ? isEven : not(isEven);
}

/** Undefined unless the condition is made of comparisons of real numbers. */
export function branchOn(translation: Translation, condition: Node): Branch | undefined {
  const node = ungrouped(condition);
  const { op, name, args } = node;
  if (op === 'relation') return allOf(signsOf(node).map((sign, i) => link(translation, args[i]!, sign, args[i + 1]!)));
  const parts = (): (Branch | undefined)[] => args.map((arg) => branchOn(translation, arg));
  if (isOp(node, 'operator', '\\land') || isOp(node, 'list', '')) return allOf(parts());
  if (op === 'mul') return parity(translation, args);
  if (op !== 'operator') return undefined;
  if (name === '\\lor') return not(allOf(parts().map(not)));
  return name === '\\neg' ? not(parts()[0]) : undefined;
}

/** The first row whose condition holds; undefined at points where none does. A condition in words leaves it opaque. */
export function cases(translation: Translation, node: Node): Value | undefined {
  const rows = node.args.map((row) => row.args as [Node, Node]);
  if (rows.slice(0, -1).some(([, condition]) => condition.op === 'blank')) return undefined;
  // A limit that is infinite has no value, so such a row would never be checked against it.
  if (translation.symbols.hasProcess && rows.some(([value]) => contains(value, isInfinity))) return undefined;
  let result: Value | undefined;
  for (const [written, condition] of rows.toReversed()) {
    const value = translation.valueOf(written);
    if (condition.op === 'blank') {
      result = value;
      continue;
    }
    const branch = branchOn(translation, condition);
    if (!branch) return undefined;
    result = result
      ? zip(value, result, (a, b) => ({ re: branch(a.re, b.re), im: branch(a.im, b.im) }))
      : zip(value, real(zero), (a) => ({ re: branch(a.re, nowhereDefined), im: branch(a.im, zero) }));
    if (!result) return undefined;
  }
  return result;
}

const wholeSets: Readonly<Record<string, 'integer' | 'count'>> = { '\\mathbb{Z}': 'integer', '\\mathbb{N}': 'count' };

function isZero(node: Node): boolean {
  return isOp(node, 'number', '0');
}

/** Narrows a variable's domain, if that is all the assumption says. */
function narrowsDomain(translation: Translation, assumption: Node): boolean {
  const [left, right] = assumption.args as [Node, Node];
  if (assumption.op !== 'relation' || left.op !== 'symbol') return false;
  const domain = assumption.name === '\\in' ? wholeSets[right.name] : undefined;
  const isPositive = assumption.name === '>' && isZero(right);
  for (const variable of translation.variables.filter(({ name }) => name === left.name)) {
    if (domain && variable.part === '') translation.restrict(variable, domain);
    variable.isPositive ||= isPositive;
  }
  return domain !== undefined || isPositive;
}

/** A term that is defined exactly where the assumptions hold. It comes after the formulas, whose variables it narrows. */
export function assumed(translation: Translation): Term {
  const stated = translation.premises.inequalities.filter(
    (each) => !contains(each, ({ op }) => op === 'index') && !translation.symbols.holdsArray(each),
  );
  if (stated.length === 0 && !translation.options.assumptions?.length) return zero;
  const { inventions, doubt, hasPresumptions } = translation;
  const isOfIndex = (each: Node): boolean =>
    translation.sizes.isCounted &&
    freeVariables(each).some((name) => isUsually(name, 'index') || translation.sizes.numberOf(name));
  const conditions = [...(translation.options.assumptions ?? []), ...stated.filter((each) => !isOfIndex(each))].filter(
    (assumption) => !narrowsDomain(translation, assumption) && !assumption.name.split(' ').includes('='),
  );
  const branches = conditions.flatMap((condition) => branchOn(translation, condition) ?? []);
  Object.assign(translation, { inventions, doubt, hasPresumptions });
  return allOf(branches)!(zero, nowhereDefined);
}
