import { isUsually, type Part } from './letters/conventions';
import { isOrdered } from './letters/traits';
import { exponentIn, plainLetter } from './parts';
import { breadthFirst, contains, maskOf, ungrouped, type Node } from './tree';

// Products that nobody would write of numbers, though no font and no declaration says that their factors are other.

const none: readonly Node[] = [];

function spelling(node: Node): string {
  return `${node.name}(${ungrouped(node).args.map(spelling).sort().join()})`;
}

/** Whether one factor undoes another, as g and g^{-1} do, or e^{At} and e^{-At}. */
function undoes(factor: Node, other: Node): boolean {
  if (factor.op === 'pow' && factor.exponent.op === 'neg' && factor.exponent.operand.name === '1')
    return factor.base.op === 'symbol' && factor.base.name === other.name;
  const [own, theirs] = [exponentIn(factor), exponentIn(other)];
  return (
    own?.op === 'neg' &&
    theirs !== undefined &&
    spelling(ungrouped(own.operand)) === spelling(theirs) &&
    contains(theirs, isLarge)
  );
}

function isLarge({ op, name }: Node): boolean {
  return op === 'symbol' && (isUsually(name, 'capital') || name.startsWith('\\hat'));
}

/** The letters of `g h g^{-1}` and of `e^{At} B e^{-At}`. */
function conjugated(factors: readonly Node[]): Node[] {
  for (const [at, factor] of factors.entries()) {
    const partner =
      factor.op === 'pow' || factor.name === 'exp' ? factors.findIndex((other) => undoes(factor, other)) : -1;
    if (partner < 0 || Math.abs(partner - at) < 2) continue;
    const run = factors.slice(Math.min(at, partner), Math.max(at, partner) + 1);
    const symbols = run.flatMap(breadthFirst).filter(({ op }) => op === 'symbol');
    const areLetters = run.every(
      (each) =>
        (each.op === 'pow' ? each.base : each).op === 'symbol' &&
        !isUsually(each.name, 'coefficient') === !isUsually(run[0]!.name, 'coefficient'),
    );
    if (exponentIn(factor) ? symbols.some(isLarge) : areLetters)
      return exponentIn(factor) ? symbols.filter(isLarge) : symbols;
  }
  return [];
}

const negation = maskOf('neg');

/** It takes two letters with long names, or a negative power and at least two more factors. */
function mayShowOrder(factors: readonly Node[]): boolean {
  let longNames = 0;
  for (const factor of factors) {
    const { op, name } = factor.op === 'pow' ? factor.base : factor;
    if (op === 'symbol' && name.length > 6 && ++longNames > 1) return true;
    if ((factor.op === 'pow' || factor.name === 'exp') && factors.length > 2 && factor.mask & negation) return true;
  }
  return false;
}

/** The symbols that a product shows not to commute. */
export function factorsThatShowOrder(factors: readonly Node[]): readonly Node[] {
  if (!mayShowOrder(factors)) return none;
  const letters = factors
    .map((factor) => (factor.op === 'pow' ? factor.base : factor))
    .filter(({ op }) => op === 'symbol');
  const playing = (part: Part): Node[] => {
    const found = letters.filter(({ name }) => isUsually(name, part));
    return found.some(({ name }) => name !== found[0]!.name) ? found : [];
  };
  const canonical = playing('canonical');
  // Beside ρ, the σ's are standard deviations.
  const spins =
    letters.some(({ name }) => name.startsWith('\\rho')) || factors.some(({ op }) => op === 'pow')
      ? []
      : playing('pauli');
  return [
    ...(canonical.some(({ name }) => plainLetter(name) === 'p') ? canonical : []),
    ...spins,
    ...conjugated(factors),
  ];
}

function isDirac(factor: Node): boolean {
  const { op, name } = factor;
  return (
    (op === 'operator' && factor.base.name === '\\gamma') || name === '\\gamma_{\\mu}' || name === '\\gamma_{\\nu}'
  );
}

/** Dirac's matrices, and a letter with a dagger beside it, keep their order too. */
export function showsOrder(factors: readonly Node[]): boolean {
  let diracs = 0;
  for (const factor of factors) if (isDirac(factor)) diracs++;
  return diracs > 1 || factorsThatShowOrder(factors).length > 0;
}

/** The letters of `(AB)^{-1}`. Of numbers one writes a fraction. */
export function invertedCapitals(node: Node): readonly Node[] {
  if (node.op !== 'pow' || node.exponent.op !== 'neg' || node.exponent.operand.name !== '1') return none;
  const { op: inner, args } = ungrouped(node.base);
  return inner === 'mul' && args.every(({ name, traits }) => /^[A-Z]$/.test(name) && !isOrdered(traits?.kind))
    ? args
    : [];
}
