import type { Node } from '../../formula/tree';
import { add, apply, choose, div, half, mul, neg, one, sqrt, sub, Term, two, zero } from '../term';

interface Named {
  readonly arity: number;
  readonly value: (x: Term, y: Term) => Term;
}

/** A letter that often names one particular function, but may as well name any. */
interface Convention extends Named {
  readonly meaning: string;
}

const logistic = (x: Term): Term => div(one, add(one, apply('exp', neg(x))));
const beta = (x: Term, y: Term): Term => div(mul(apply('gamma', x), apply('gamma', y)), apply('gamma', add(x, y)));

/** By the word in lower case, in whatever font. */
const words: ReadonlyMap<string, Named> = new Map<string, Named>([
  ['sigmoid', { arity: 1, value: logistic }],
  ['logit', { arity: 1, value: (p) => apply('ln', div(p, sub(one, p))) }],
  ['softplus', { arity: 1, value: (x) => apply('ln', add(one, apply('exp', x))) }],
  ['relu', { arity: 1, value: (x) => choose(x, zero, zero, x) }],
]);

const conventions: ReadonlyMap<string, Convention> = new Map<string, Convention>([
  ['\\sigma', { meaning: 'σ is the logistic function', arity: 1, value: logistic }],
  [
    '\\Phi',
    {
      meaning: 'Φ is the standard normal distribution function',
      arity: 1,
      value: (x) => mul(half, apply('erfc', neg(div(x, sqrt(two))))),
    },
  ],
  ['\\psi', { meaning: 'ψ is the digamma function', arity: 1, value: (x) => apply('digamma', x) }],
  ['B', { meaning: 'B is the beta function', arity: 2, value: beta }],
  ['C', { meaning: 'C is the binomial coefficient', arity: 2, value: (n, k) => new Term('binomial', [n, k]) }],
  ['J_{0}', { meaning: 'J is a Bessel function', arity: 1, value: (x) => apply('besselJzero', x) }],
  ['J_{1}', { meaning: 'J is a Bessel function', arity: 1, value: (x) => apply('besselJone', x) }],
]);

/** The function that a word such as "ReLU" names, or on request a letter such as σ. */
export function namedBy(name: string, arity: number, takesConventions = false): Named['value'] | undefined {
  const word = name.length > 1 ? /^\\[a-z]+\{([A-Za-z]+)\}$/.exec(name)?.[1] : undefined;
  const named = words.get(word?.toLowerCase() ?? '') ?? (takesConventions ? conventions.get(name) : undefined);
  return named?.arity === arity ? named.value : undefined;
}

/** What taking a call's letter by convention assumes, in an author's words. */
export function conventionOf({ op, callee, args }: Node): string | undefined {
  if (op !== 'call') return undefined;
  const convention = conventions.get((callee.op === 'prime' ? callee.base : callee).name);
  return convention?.arity === args.length - 1 ? convention.meaning : undefined;
}
