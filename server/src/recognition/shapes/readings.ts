// The ways to take what a formula's notation leaves open.

import type { Node } from '../../formula/tree';
import { mayBeSlope } from './symbols';
import type { Usage } from './usage';

/** What an entry is about decides what a formula's notation may mean: only among matrices is a prime a transpose. */
export type Subject = 'numbers' | 'matrices' | 'tensors';
export const subjects: readonly Subject[] = ['numbers', 'matrices', 'tensors'];

export interface Reading {
  readonly subject: Subject;
  /** The brackets of `a(b + c)`, if not as the parser took them. */
  readonly brackets?: 'factors' | 'arguments';
  /** `u_{tt}` is a derivative. */
  readonly subscriptsDifferentiate?: boolean;
  /** `e` is a quantity, such as a charge, unless a symbol is its exponent. */
  readonly eIsLetter?: boolean;
  /** `\delta k` is a rate times k. */
  readonly deltasMultiply?: boolean;
  /** `x^{k+1}` is an iterate, and `V_{t+1}(s)` is the function `V`. */
  readonly stepsAreLabels?: boolean;
  /** `\max_c a + b` is the greatest `a + b`. */
  readonly extremesReachOn?: boolean;
  /** Sums that stand side by side have one index, as they have in an entry. */
  readonly sumsShareIndex?: boolean;
  /** A sum over a tensor's index need not be written. */
  readonly sumsAreImplied?: boolean;
  /** `k \cdot r` and `a \odot b` are products, as they are in one dimension. */
  readonly dotsMultiply?: boolean;
}

/** Those on which a warning may rest. */
export function strictReadingsOf({ nodes }: Usage, subject: Subject): Reading[] {
  const isSumCalled = ({ op, args }: Node): boolean =>
    op === 'call' && args.length === 2 && /^(?:add|neg)$/.test(args[1]!.op);
  const isBracketed = ({ op, args }: Node): boolean =>
    op === 'mul' && args.some((arg, at) => arg.op === 'group' && /^(?:symbol|index)$/.test(args[at - 1]?.op ?? ''));
  const readings: Reading[] = [{ subject }];
  if (nodes.some(isSumCalled)) readings.push({ subject, brackets: 'factors' });
  if (nodes.some(isBracketed)) readings.push({ subject, brackets: 'arguments' });
  if (subject === 'numbers' && nodes.some(({ name }) => mayBeSlope(name)))
    readings.push({ subject, subscriptsDifferentiate: true });
  return readings;
}

export function isExtreme({ op, name }: Node): boolean {
  return op === 'bigOperator' && /^\\(?:max|min|sup|inf)$/.test(name);
}

/** Those too that are only good enough to name a formula. */
export function allReadingsOf(usage: Usage, subject: Subject): Reading[] {
  const { nodes, counters, steps, steppedFunctions } = usage;
  const hasPlainE = ({ op, args }: Node): boolean =>
    args[0]?.name === 'e' && op === 'pow' ? args[1]!.op === 'number' : args.some(({ name }) => name === 'e');
  const liberties = {
    eIsLetter: nodes.some(hasPlainE),
    deltasMultiply: nodes.some(({ name }) => name.startsWith('\\delta ')),
    stepsAreLabels: steps.size + steppedFunctions.size > 0,
    extremesReachOn: nodes.some(({ op, args }) => op === 'add' && args.slice(0, -1).some(isExtreme)),
    sumsShareIndex: counters.length > 1,
    sumsAreImplied: subject === 'tensors' && nodes.some(({ name }) => name === '\\sum'),
  };
  const strict = strictReadingsOf(usage, subject);
  const free = Object.values(liberties).includes(true) ? strict.map((each) => ({ ...each, ...liberties })) : [];
  const hasDots = nodes.some(({ name }) => name === 'dot' || name === '\\odot');
  return [...strict, ...free, ...(hasDots ? [{ subject, ...liberties, dotsMultiply: true }] : [])];
}
