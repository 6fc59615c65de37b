import { atomAt, hasScripts, isFence, isSign, isSignIn, type Atom } from '../atoms/atom';
import { isUsually } from '../letters/conventions';
import { newtonDots, seriesSigns } from '../notation/calculus';
import { additiveSigns } from '../notation/operators';

/** How a statement uses its letters, which settles what `a(b+c)`, `a_r` and `dx` mean in it. */
export interface Usage {
  /** Letters that stand somewhere as a plain value. */
  readonly bare: Set<string>;
  /** Letters that are primed or composed somewhere, or stand before a bracket that can only hold arguments. */
  readonly applied: Set<string>;
  /** Letters that are summed over or shifted in a subscript. */
  readonly indices: Set<string>;
  /** Indices of space-time that stand below a letter, and so are no exponents above another. */
  readonly lowered: Set<string>;
  /** Brackets that a product would not need, as in `(a*b)*c`, show that a star is another operation. */
  groupsStars: boolean;
  /** Square brackets round two operands follow no letter somewhere. */
  hasCommutator: boolean;
}

/** A letter with its subscript, which tells `f_1` from `f`. */
export function usageKey(atom: Atom): string {
  return atom.sub ? `${atom.text}_${atom.sub.map((each) => each.text).join('')}` : atom.text;
}

export function isDifferentialSign(atom: Atom | undefined): boolean {
  return (
    (atom?.kind === 'symbol' && (atom.text === 'd' || atom.text === '\\mathrm{d}') && !atom.sub) ||
    isSign(atom, '\\partial')
  );
}

export function isVariableAtom(atom: Atom | undefined): boolean {
  return (
    (atom?.kind === 'symbol' && atom.text !== '\\dots') || (atom?.kind === 'construct' && newtonDots.has(atom.text))
  );
}

/** Whether a delta and the letter after it could be one quantity. */
export function startsIncrement(atom: Atom, next: Atom | undefined): boolean {
  if ((atom.text !== '\\Delta' && atom.text !== '\\delta') || hasScripts(atom)) return false;
  return next?.kind === 'symbol' && isVariableAtom(next) && next.spaceBefore !== 'thin' && next.text !== atom.text;
}

function holdsArguments(letter: Atom, fence: Atom): boolean {
  const { content } = fence;
  const [first] = content;
  if (content.length === 1 && first!.kind === 'symbol') return !first!.sup && first!.text !== letter.text;
  return content.some((atom) => isSign(atom, ','));
}

function isStarredPair(atom: Atom | undefined): boolean {
  if (!isFence(atom, '( )') || atom!.sup) return false;
  const [left, sign, right, extra] = atom!.content;
  return left?.kind === 'symbol' && isSign(sign, '*') && right?.kind === 'symbol' && !extra;
}

function noteIndices(atom: Atom, sub: readonly Atom[], usage: Usage): void {
  if (isSignIn(atom, seriesSigns)) {
    for (const each of sub) {
      if (each.kind === 'symbol') usage.indices.add(each.text);
      else if (!isSign(each, ',')) break;
    }
  } else if (atom.kind === 'symbol' && sub.length > 2 && isSignIn(sub.at(-2), additiveSigns)) {
    for (const each of sub) if (each.kind === 'symbol') usage.indices.add(each.text);
  }
}

function survey(atoms: readonly Atom[], usage: Usage): void {
  for (let i = 0; i < atoms.length; i++) {
    const atom = atoms[i]!;
    const next = atomAt(atoms, i + 1);
    if (atom.kind === 'symbol') {
      const isCalled =
        isFence(next, '( )') &&
        (!atom.sup || atom.text === '\\delta' || atom.sup[0]!.kind === 'sign' || isFence(atom.sup[0], '( )'));
      const isDifferential =
        atom.text === 'd' ? isVariableAtom(next) || atoms.length === 1 : startsIncrement(atom, next);
      const isComposed = isSign(next, '\\circ') || isSign(atomAt(atoms, i - 1), '\\circ');
      if (atom.primes > 0 || isComposed || (isCalled && holdsArguments(atom, next!))) usage.applied.add(usageKey(atom));
      else if (!isCalled && !isDifferential && !isDifferentialSign(atomAt(atoms, i - 1)))
        usage.bare.add(usageKey(atom));
    }
    if (isFence(atom, '[ ]') && atomAt(atoms, i - 1)?.kind !== 'symbol')
      usage.hasCommutator ||= atom.content.some((each) => isSign(each, ','));
    if (isSign(atom, '*')) usage.groupsStars ||= isStarredPair(atomAt(atoms, i - 1)) && next?.kind === 'symbol';
    if (atom.sub) noteIndices(atom, atom.sub, usage);
    // The order of a Bessel function is often an exponent too.
    if (atom.sub && !isFence(next, '( )'))
      for (const { text } of atom.sub)
        if (isUsually(text, 'tensor index') || (atom.sub.length > 1 && isUsually(text, 'any index')))
          usage.lowered.add(text);
    if (atom.sup && atom.kind !== 'sign') survey(atom.sup, usage);
    for (const arg of atom.args) survey(arg, usage);
  }
}

export function usageOf(atoms: readonly Atom[]): Usage {
  const usage: Usage = {
    bare: new Set(),
    applied: new Set(),
    indices: new Set(),
    lowered: new Set(),
    groupsStars: false,
    hasCommutator: false,
  };
  survey(atoms, usage);
  return usage;
}
