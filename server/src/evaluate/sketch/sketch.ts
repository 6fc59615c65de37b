import { called, numeral } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { makeNode, withName, type Node } from '../../formula/tree';
import type { Budget } from '../budget';
import { CannotEvaluate } from '../budget';
import { differentiate } from '../differentiate';
import { imaginaryUnit, isReal, negated, plus, real, unity, type Scalar } from '../numbers/complex';
import { Member, neg, zero, type Term, type Variable } from '../term';
import { Atoms, Nudge } from './atoms';
import { averageIn } from './averages';
import { directions } from './habits';
import { isolated } from './isolation';
import { arithmeticOf, meaningOf } from './meanings';
import { familyOfLabelled, isArithmetic, keyOfPiece, nameIn, type Equality, type Name } from './names';
import { filedStem, ordersOf, Rules, type Rule, type Solved } from './rules';
import { Scope } from './scope';
import type { Usage } from './usage';

/** Translating a node takes about as long as this many operations on numbers. */
const workOfNode = 16;

/** Nodes inside one another, those of the equations that are put in included. */
const deepest = 150;
const depthOfSlope = 15;

/** It stands in a candidate for a number that has yet to be found. */
export const openNumber = '\\square';

/**
 * Gives any formula a value as one complex number, with some equations put in. What it does not know stands for itself,
 * so all notation has a value, and a matrix is taken as if it had one entry. That is quick, and enough to find what a
 * claim follows from.
 */
export class Sketch {
  readonly atoms: Atoms;
  readonly root = new Scope();
  /** The equations that have been put in. */
  readonly used = new Set<Equality>();
  /** The keys of the pieces that are neither names nor arithmetic. */
  readonly pieces = new Set<string>();
  /** Something was taken for simpler than it is, so the full evaluator may know better. */
  isCoarse = false;
  /** What is true may well fail here, so a failure shows nothing. */
  isUnfaithful = false;
  /** A derivative came to nothing, for want of knowing what varies. */
  isIdle = false;
  /** A sum, an integral or a limit could be computed, and stands for itself only because `worksOut` is off. */
  couldWorkOut = false;
  /** The variables that an unknown function has been given, as the masks of terms tell them. */
  argumentMask = 0;
  #depth = 0;
  readonly #rules: Rules;
  readonly #active = new Set<Equality | string>();

  constructor(
    readonly usage: Usage,
    solved: readonly Solved[],
    readonly budget: Budget,
    readonly worksOut: boolean,
  ) {
    this.atoms = new Atoms(budget);
    this.#rules = new Rules(solved, usage);
    this.isCoarse = usage.hasMatrices;
    this.isUnfaithful = usage.hasOperators;
  }

  valueOf(node: Node, scope = this.root): Scalar {
    let value = scope.known.get(node);
    if (!value) {
      this.budget.spend(workOfNode);
      scope.known.set(node, (value = this.#deeper(1, () => this.#translated(node, scope))));
    }
    return value;
  }

  /** An atom that is 1 or -1. */
  sign(key: string): Scalar {
    return real(Object.assign(this.atoms.get(key), { domain: 'sign' }));
  }

  /** A function of which nothing is known, at these arguments. */
  opaque(key: string, args: readonly Scalar[]): Scalar {
    this.isCoarse = true;
    return this.#unknown(
      key,
      undefined,
      args,
      args.map(() => 0),
      this.root,
    );
  }

  #translated(written: Node, scope: Scope): Scalar {
    if (written.op === 'symbol') return scope.valueOf(written.name) ?? this.#named(nameIn(written)!, scope);
    const node = this.usage.read(written);
    if (isArithmetic(node)) return arithmeticOf(this, node, scope);
    const name = averageIn(node) ? undefined : nameIn(node);
    const key = !name || scope.bindsCompounds ? keyOfPiece(written) : '';
    const bound = scope.bindsCompounds ? scope.valueOf(key) : undefined;
    if (bound || name) return bound ?? this.#named(name!, scope);
    this.pieces.add(key);
    const solved = this.#rules.ofPiece.get(key);
    return solved && !this.#active.has(solved.equation) ? this.#putIn(solved, scope) : meaningOf(this, node, scope);
  }

  #named(name: Name, scope: Scope): Scalar {
    const { usage } = this;
    const stem = filedStem(name, usage);
    if (stem === openNumber) return real(this.atoms.get(stem));
    if ((stem.length > 1 || stem === 'I' || stem === usage.imaginaryUnit) && !this.#rules.ofStem.has(stem)) {
      const known = this.#known(name, scope);
      if (known) return known;
    }
    if (scope.isVarying(stem) && name.indices.length > 0) this.isUnfaithful = true;
    if (scope.isVarying(directions.straight.name) && /^(?:\\\w+\{)?[xyzr]\}?$/.test(stem)) this.isUnfaithful = true;
    // y(x) beside x(y) would have no end.
    const isImplying = this.#active.has(stem);
    const written = isImplying ? [...name.indices, ...name.args] : usage.argumentsOf(name);
    this.#active.add(stem);
    const args = written.map((arg) => this.valueOf(arg, scope));
    if (!isImplying) this.#active.delete(stem);
    return this.#member(stem, args, isImplying ? args.map(() => 0) : ordersOf(name, [], usage)!, scope);
  }

  /** The names whose value goes without saying, or is that of another name. */
  #known(name: Name, scope: Scope): Scalar | undefined {
    const { stem, letter, args, indices } = name;
    if (stem === this.usage.imaginaryUnit) return this.unit(scope);
    if (/^\\(?:mathbf|boldsymbol|vec)\{0\}$/.test(stem)) return real(zero);
    const isIdentity =
      isUsually(letter.name, 'identity') &&
      args.length === 0 &&
      (this.usage.hasMatrices || letter.name.startsWith('\\math'));
    if (isIdentity && name.primes === 0) return unity;
    const family = familyOfLabelled(stem);
    if (family && this.#rules.ofStem.has(family)) return this.valueOf(asMember(name, family), scope);
    const index =
      indices.length === 1 && stem.endsWith('_') && !this.#rules.ofStem.has(stem)
        ? wholeOf(this, this.valueOf(indices[0]!, scope))
        : undefined;
    if (index !== undefined && index >= 0)
      return this.#named({ ...name, stem: `${stem}{${index}}`, indices: [] }, scope);
    if (!stem.endsWith('^{*}') || !this.usage.imaginaryUnit) return undefined;
    // A star is the conjugate of what is complex, and marks an optimum otherwise.
    const conjugated = this.#named({ ...name, stem: stem.slice(0, -'^{*}'.length) }, scope.with({ conjugates: true }));
    return isReal(conjugated) ? undefined : conjugated;
  }

  unit(scope: Scope): Scalar {
    return scope.isConjugated ? negated(imaginaryUnit) : imaginaryUnit;
  }

  #member(stem: string, args: readonly Scalar[], orders: readonly number[], scope: Scope): Scalar {
    const rule = this.#rules.ofStem.get(stem)?.find((each) => this.#applies(each, args, orders, scope));
    if (!rule) return this.#unknown(stem, stem, args, orders, scope);
    const nudges = orders.map((order, at) => (order > rule.orders[at]! ? new Nudge() : undefined));
    const bound = rule.parameters.flatMap((parameter, at) =>
      rule.areOpen[at] || nudges[at] ? [[parameter, plus(args[at]!, real(nudges[at] ?? zero))] as const] : [],
    );
    let value = this.#putIn(rule, bound.length > 0 ? scope.binding(bound) : scope);
    nudges.forEach((nudge, at) => {
      for (let order = rule.orders[at]!; order < orders[at]!; order++) value = this.slopeOf(value, nudge!);
    });
    return value;
  }

  #applies(
    { equation, parameters, areOpen, orders: own }: Rule,
    args: readonly Scalar[],
    orders: readonly number[],
    scope: Scope,
  ): boolean {
    if (parameters.length !== args.length || this.#active.has(equation)) return false;
    return parameters.every((parameter, at) => {
      if (areOpen[at]) return own[at]! <= orders[at]!;
      return own[at] === orders[at] && this.atoms.keyOf(this.valueOf(parameter, scope)) === this.atoms.keyOf(args[at]!);
    });
  }

  #putIn(solved: Solved, scope: Scope): Scalar {
    this.used.add(solved.equation);
    this.#active.add(solved.equation);
    try {
      return isolated(this, solved, scope);
    } finally {
      this.#active.delete(solved.equation);
    }
  }

  #unknown(
    label: string,
    stem: string | undefined,
    args: readonly Scalar[],
    orders: readonly number[],
    scope: Scope,
  ): Scalar {
    if (args.length === 0 && !scope.outcome && !(stem && this.usage.has('conjugated', stem)))
      return real(this.atoms.get(label, stem));
    const outcome = stem && scope.outcome && this.usage.isRandom(stem) ? scope.outcome : '';
    const key = label + outcome + args.map((arg, at) => ` ${this.atoms.keyOf(arg)}${"'".repeat(orders[at]!)}`).join('');
    if (stem) for (const { re } of args) this.argumentMask |= re.mask;
    const slopes: Scalar[] = [];
    const slopeBy = (at: number): Scalar => {
      const higher = orders.with(at, orders[at]! + 1);
      return (slopes[at] ??= stem
        ? this.#member(stem, args, higher, scope)
        : this.#unknown(label, stem, args, higher, scope));
    };
    const partOf = (part: 're' | 'im'): Term => {
      const atom = this.atoms.get(
        part === 're' ? key : `${key} im`,
        stem,
        orders.reduce((sum, order) => sum + order, 0),
      );
      const signed = part === 'im' && scope.isConjugated;
      const term =
        args.length > 0
          ? new Member(
              atom,
              args.map(({ re }) => re),
              (at) => (signed ? neg(slopeBy(at).im) : slopeBy(at)[part]),
            )
          : atom;
      return signed ? neg(term) : term;
    };
    return { re: partOf('re'), im: stem && this.usage.has('conjugated', stem) ? partOf('im') : zero };
  }

  /** The slope of a function may be given by an equation, and so call for further slopes. */
  slopeOf({ re, im }: Scalar, variable: Variable): Scalar {
    return this.#deeper(depthOfSlope, () => ({
      re: differentiate(re, variable, this.budget),
      im: differentiate(im, variable, this.budget),
    }));
  }

  #deeper(levels: number, translate: () => Scalar): Scalar {
    try {
      if ((this.#depth += levels) > deepest) throw new CannotEvaluate('its equations lead round in a circle');
      return translate();
    } finally {
      this.#depth -= levels;
    }
  }
}

/** `x_{1}` as a member of the family `x_n`. */
function asMember({ stem, letter, args }: Name, family: string): Node {
  const member = makeNode('index', '', [
    withName(letter, family.slice(0, -1)),
    numeral(Number(stem.slice(family.length + 1, -1))),
  ]);
  return args.length > 0 ? called(member, ...args) : member;
}

/** The whole number that a value is at every point. */
export function wholeOf({ atoms }: Sketch, { re, im }: Scalar): number | undefined {
  const value = im === zero && re.mask === 0 ? atoms.numberOf(re) : NaN;
  return Number.isInteger(value) ? value : undefined;
}
