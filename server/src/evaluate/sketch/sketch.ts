import { called, numeral } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { makeNode, withName, type Node } from '../../formula/tree';
import type { Budget } from '../budget';
import { CannotEvaluate } from '../budget';
import { Differentiation } from '../differentiate';
import { imaginaryUnit, isReal, negated, plus, real, unity, type Scalar } from '../numbers/complex';
import { Member, neg, zero, type Term, type Variable } from '../term';
import { Atoms, Nudge } from './atoms';
import { averageIn } from './averages';
import type { Dials } from './dials';
import { directions } from './habits';
import { isolated } from './isolation';
import { arithmeticOf, meaningOf } from './meanings';
import { familyOfLabelled, isArithmetic, keyOfPiece, makeName, nameIn, type Equality, type Name } from './names';
import { Pieces } from './pieces';
import { filedStem, Rules, zeros, type Rule, type Solved } from './rules';
import { Scope } from './scope';
import type { Usage } from './usage';

/** Translating a node takes about as long as this many operations on numbers. */
const workOfNode = 16;

/** Nodes inside one another, those of the equations that are put in included. */
const deepest = 150;
const depthOfSlope = 15;

/** It stands in a candidate for a number that has yet to be found. */
export const openNumber = '\\square';

/** What a sketch knows of all the names with one stem. */
interface Family {
  readonly stem: string;
  readonly rules: readonly Rule[] | undefined;
  /** A value may go without saying, or be that of another name. */
  readonly mayBeKnown: boolean;
  readonly isComplex: boolean;
  /** The arguments of one of them are being evaluated. */
  isActive: boolean;
  /** The value of the bare letter, if that is an atom wherever nothing binds it. */
  plain: Scalar | undefined;
}

const noValues: readonly Scalar[] = [];
const noOrders: readonly number[] = [];

/**
 * Gives any formula a value as one complex number, with some equations put in. What it does not know stands for itself,
 * so all notation has a value, and a matrix is taken as if it had one entry. That is quick, and enough to find what a
 * claim follows from.
 */
export class Sketch {
  readonly root = new Scope();
  /** The equations that have been put in. */
  readonly used = new Set<Equality>();
  /** Those that are neither names nor arithmetic. */
  readonly pieces = new Pieces();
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
  /** The values that a differential has been taken of. */
  readonly changing: Term[] = [];
  private depth = 0;
  private differentiations: Map<Variable, Differentiation> | undefined;
  private readonly rules: Rules;
  private readonly families = new Map<string, Family>();
  /** The equations that are being put in. */
  private readonly active: Equality[] = [];

  constructor(
    readonly usage: Usage,
    solved: readonly Solved[],
    readonly budget: Budget,
    readonly worksOut: boolean,
    readonly atoms = new Atoms(budget),
    private readonly dials?: Dials,
  ) {
    this.rules = new Rules(solved, usage);
    this.isCoarse = usage.hasMatrices;
    this.isUnfaithful = usage.hasOperators;
  }

  valueOf(node: Node, scope = this.root): Scalar {
    let value = scope.known.get(node);
    if (value) return value;
    this.budget.spend(workOfNode);
    this.descend(1);
    try {
      value = node.op === 'symbol' ? this.ofLetter(node, scope) : this.ofCompound(node, scope);
    } finally {
      this.depth--;
    }
    if (this.dials) value = this.dials.fitted(node, scope, value);
    scope.known.set(node, value);
    return value;
  }

  /** Of those that are written. */
  valuesOf(nodes: readonly Node[], scope: Scope): Scalar[] {
    const values: Scalar[] = [];
    for (let i = 0; i < nodes.length; i++) if (nodes[i]!.op !== 'blank') values.push(this.valueOf(nodes[i]!, scope));
    return values;
  }

  /** An atom that is 1 or -1. */
  sign(key: string): Scalar {
    const atom = this.atoms.get(key);
    atom.domain = 'sign';
    return real(atom);
  }

  /** A function of which nothing is known, at these arguments. */
  opaque(key: string, args: readonly Scalar[]): Scalar {
    this.isCoarse = true;
    return this.unknown(key, undefined, args, zeros(args.length), this.root);
  }

  unit(scope: Scope): Scalar {
    return scope.isConjugated ? negated(imaginaryUnit) : imaginaryUnit;
  }

  /** The slope of a function may be given by an equation, and so call for further slopes. */
  slopeOf({ re, im }: Scalar, variable: Variable): Scalar {
    let slopes = this.differentiations?.get(variable);
    if (!slopes)
      (this.differentiations ??= new Map()).set(variable, (slopes = new Differentiation(variable, this.budget)));
    this.descend(depthOfSlope);
    try {
      return { re: slopes.of(re), im: slopes.of(im) };
    } finally {
      this.depth -= depthOfSlope;
    }
  }

  private descend(levels: number): void {
    if (this.depth + levels > deepest) throw new CannotEvaluate('its equations lead round in a circle');
    this.depth += levels;
  }

  private ofLetter(letter: Node, scope: Scope): Scalar {
    const bound = scope.valueOf(letter.name);
    if (bound) return bound;
    const plain = scope.outcome || scope.varied.length > 0 ? undefined : this.families.get(letter.name)?.plain;
    return plain ?? this.named(nameIn(letter)!, scope);
  }

  private ofCompound(written: Node, scope: Scope): Scalar {
    const node = this.usage.read(written);
    if (isArithmetic(node)) return arithmeticOf(this, node, scope);
    const bound = scope.bindsCompounds ? scope.valueOf(keyOfPiece(written)) : undefined;
    if (bound) return bound;
    const name = averageIn(node) ? undefined : nameIn(node);
    if (name) return this.named(name, scope);
    this.pieces.add(written);
    const solved = this.rules.ofPiece?.get(keyOfPiece(written));
    return solved && !this.active.includes(solved.equation) ? this.putIn(solved, scope) : meaningOf(this, node, scope);
  }

  private familyOf(stem: string, letter: Node): Family {
    let family = this.families.get(stem);
    if (family) return family;
    const { usage } = this;
    const rules = this.rules.ofStem.get(stem);
    const mayBeKnown =
      !rules &&
      (stem === usage.imaginaryUnit ||
        stem === 'I' ||
        (stem.length > 1 && (/[_}]'*$/.test(stem) || isUsually(letter.name, 'identity'))));
    const isComplex = usage.hasConjugates && usage.has('conjugated', stem);
    this.families.set(stem, (family = { stem, rules, mayBeKnown, isComplex, isActive: false, plain: undefined }));
    return family;
  }

  private named(name: Name, scope: Scope): Scalar {
    const { usage } = this;
    const stem = filedStem(name, usage);
    if (stem === openNumber) return real(this.atoms.get(stem));
    const family = this.familyOf(stem, name.letter);
    const known = family.mayBeKnown ? this.known(name, scope) : undefined;
    if (known) return known;
    if (scope.varied.length > 0) this.noteVaried(stem, name, scope.varied);
    // y(x) beside x(y) would have no end.
    if (family.isActive) {
      const args = this.argumentsIn(name.indices.concat(name.args), scope);
      return this.member(family, args, zeros(args.length), scope);
    }
    const written = usage.argumentsOf(name);
    if (written.length === 0) {
      const value = this.member(family, noValues, noOrders, scope);
      if (!family.rules && !family.isComplex && !scope.outcome && !stem.endsWith('^{*}')) family.plain = value;
      return value;
    }
    let args: Scalar[];
    family.isActive = true;
    try {
      args = this.argumentsIn(written, scope);
    } finally {
      family.isActive = false;
    }
    const orders = zeros(args.length);
    if (name.primes > 0 && usage.isFunction(name)) orders[name.indices.length] = name.primes;
    return this.member(family, args, orders, scope);
  }

  private argumentsIn(nodes: readonly Node[], scope: Scope): Scalar[] {
    const values: Scalar[] = [];
    for (let i = 0; i < nodes.length; i++) values.push(this.valueOf(nodes[i]!, scope));
    return values;
  }

  /** A sketch cannot differentiate by one member of a family, nor a coordinate along its one direction of space. */
  private noteVaried(stem: string, { indices }: Name, varied: readonly string[]): void {
    this.isUnfaithful ||=
      (indices.length > 0 && varied.includes(stem)) ||
      (varied.includes(directions.straight.name) && /^(?:\\\w+\{)?[xyzr]\}?$/.test(stem));
  }

  /** The names whose value goes without saying, or is that of another name. */
  private known(name: Name, scope: Scope): Scalar | undefined {
    const { stem, letter, args, indices, primes } = name;
    const { usage, rules } = this;
    if (stem === usage.imaginaryUnit) return this.unit(scope);
    if (stem.endsWith('{0}') && /^\\(?:mathbf|boldsymbol|vec)\{0\}$/.test(stem)) return real(zero);
    const mayBeIdentity = args.length === 0 && primes === 0 && (usage.hasMatrices || letter.name.startsWith('\\math'));
    if (mayBeIdentity && isUsually(letter.name, 'identity')) return unity;
    const family = rules.ofStem.size > 0 ? familyOfLabelled(stem) : undefined;
    if (family && rules.ofStem.has(family)) return this.valueOf(asMember(name, family), scope);
    const isIndexed = indices.length === 1 && stem.endsWith('_') && !rules.ofStem.has(stem);
    const index = isIndexed ? wholeOf(this, this.valueOf(indices[0]!, scope)) : undefined;
    if (index !== undefined && index >= 0)
      return this.named(makeName(`${stem}{${index}}`, letter, [], primes, args), scope);
    if (!usage.imaginaryUnit || !stem.endsWith('^{*}')) return undefined;
    // A star is the conjugate of what is complex, and marks an optimum otherwise.
    const unstarred = makeName(stem.slice(0, -'^{*}'.length), letter, indices, primes, args);
    const conjugated = this.named(unstarred, scope.conjugated());
    return isReal(conjugated) ? undefined : conjugated;
  }

  private member(family: Family, args: readonly Scalar[], orders: readonly number[], scope: Scope): Scalar {
    const { rules } = family;
    for (let i = 0; rules && i < rules.length; i++)
      if (this.applies(rules[i]!, args, orders, scope)) return this.byRule(rules[i]!, args, orders, scope);
    return this.unknown(family.stem, family, args, orders, scope);
  }

  private applies(rule: Rule, args: readonly Scalar[], orders: readonly number[], scope: Scope): boolean {
    const { parameters, areOpen, orders: own } = rule;
    if (parameters.length !== args.length || this.active.includes(rule.equation)) return false;
    for (let at = 0; at < args.length; at++) {
      if (areOpen[at] ? own[at]! > orders[at]! : own[at] !== orders[at]) return false;
      if (!areOpen[at] && this.atoms.keyOf(this.valueOf(parameters[at]!, scope)) !== this.atoms.keyOf(args[at]!))
        return false;
    }
    return true;
  }

  private byRule(rule: Rule, args: readonly Scalar[], orders: readonly number[], scope: Scope): Scalar {
    const nudges: Nudge[] = [];
    let inner = scope;
    for (let at = 0; at < args.length; at++) {
      if (!rule.areOpen[at]) continue;
      if (inner === scope) inner = new Scope(scope);
      const nudge = orders[at]! > rule.orders[at]! ? new Nudge() : undefined;
      inner.bind(rule.parameters[at]!, nudge ? plus(args[at]!, real(nudge)) : args[at]!);
      if (nudge) inner.nudges = inner.nudges.concat(nudge);
      for (let order = rule.orders[at]!; order < orders[at]!; order++) nudges.push(nudge!);
    }
    let value = this.putIn(rule, inner);
    for (let i = 0; i < nudges.length; i++) value = this.slopeOf(value, nudges[i]!);
    return value;
  }

  private putIn(solved: Solved, scope: Scope): Scalar {
    this.used.add(solved.equation);
    this.active.push(solved.equation);
    try {
      return isolated(this, solved, scope);
    } finally {
      this.active.pop();
    }
  }

  /** Without a family, it is notation that stands for itself. */
  private unknown(
    label: string,
    family: Family | undefined,
    args: readonly Scalar[],
    orders: readonly number[],
    scope: Scope,
  ): Scalar {
    const stem = family?.stem;
    let key = stem && scope.outcome && this.usage.isRandom(stem) ? label + scope.outcome : label;
    let order = 0;
    const parts: Term[] = [];
    for (let at = 0; at < args.length; at++) {
      const arg = args[at]!;
      key += ` ${this.atoms.keyOf(arg)}`;
      if (orders[at]! > 0) key += "'".repeat(orders[at]!);
      order += orders[at]!;
      parts.push(arg.re);
      if (family) this.argumentMask |= arg.re.mask;
    }
    let re: Term = this.atoms.get(key, stem, order);
    let im: Term = family?.isComplex ? this.atoms.get(`${key} im`, stem, order) : zero;
    const { isConjugated } = scope;
    if (args.length > 0) {
      let slopes: Scalar[] | undefined;
      const slopeBy = (at: number): Scalar => {
        const higher = orders.with(at, orders[at]! + 1);
        return ((slopes ??= [])[at] ??= family
          ? this.member(family, args, higher, scope)
          : this.unknown(label, family, args, higher, scope));
      };
      re = new Member(re as Variable, parts, (at) => slopeBy(at).re);
      if (im !== zero)
        im = new Member(im as Variable, parts, (at) => (isConjugated ? neg(slopeBy(at).im) : slopeBy(at).im));
    }
    return { re, im: isConjugated ? neg(im) : im };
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
