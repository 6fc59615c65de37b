import { isIndefinite } from '../../formula/binding';
import type { Formula } from '../../formula/formula';
import { isUsually } from '../../formula/letters/conventions';
import { seriesSigns } from '../../formula/notation/calculus';
import { setOf } from '../../formula/notation/table';
import { aroundBar, sidesOf } from '../../formula/parts';
import { breadthFirst, contains, isOp, type Node } from '../../formula/tree';
import { subjectIn } from '../../paragraphs/subjects';
import { misfitLimits } from '../../settings/limits/misfits';
import { kinKeyOf, kinshipOf } from '../letters/kinship';
import { lineOf, lineOfFormula, splitLabel, variablesOfBinder, type Mention } from '../letters/line';
import { letterOf } from '../repairs/marks';
import { distinct, hasLetter, isIndex, type IndexSlip } from './slip';

// Sums, limits, integrals and derivatives that run over another letter than their bodies do.

/** A binder, with what the rest of its formula has. */
class Bound {
  readonly variable: Mention;
  /** The letters that its body does not bind. */
  readonly inside: readonly Mention[];
  #outside: readonly Mention[] | undefined;

  /** `outer` are the variables of the binders around it, and `named` is its own, which is one letter. */
  constructor(
    readonly node: Node,
    readonly outer: readonly string[],
    private readonly named: Node,
    readonly formula: Formula,
  ) {
    this.variable = lineOf(named).mentions[0]!;
    this.inside = free(lineOf(node.body).mentions);
  }

  /** The letters that the rest of the formula has and does not bind. A sound binder seldom needs them. */
  get outside(): readonly Mention[] {
    if (this.#outside) return this.#outside;
    const { node, named, formula } = this;
    const own = new Set([named, ...breadthFirst(node.body), ...partsOfTransforms(formula.tree)]);
    return (this.#outside = free(lineOfFormula(formula).mentions).filter((each) => !own.has(each.node)));
  }
}

const binders = setOf('series bigOperator limit integral derivative');

const nouns: Partial<Record<Node['op'], string>> = { limit: 'limit', integral: 'integral', derivative: 'derivative' };

function nounOf({ op, name }: Node): string {
  return nouns[op] ?? (name === '\\sum' ? 'sum' : 'product');
}

function free(mentions: readonly Mention[]): Mention[] {
  return mentions.filter(({ isBound }) => !isBound);
}

/** What stands in the braces of `\mathcal{L}\{f(t)\}`, or of a family `\{u_j\}`, is bound by them. */
function isTransform({ op, name, args }: Node): boolean {
  return (
    (op === 'list' && name === '\\{ \\}') ||
    (op === 'call' && /^\\math(?:cal|scr)\{[FLZ]/.test(letterOf(args[0]!).name))
  );
}

function partsOfTransforms(tree: Node): Node[] {
  return breadthFirst(tree).filter(isTransform).flatMap(breadthFirst);
}

/** Whether another side than the binder's own has its variable, where it means one value. */
function isTaken({ node, variable, formula }: Bound): boolean {
  const isLoose = ({ name, isBound, role }: Mention): boolean =>
    name === variable.letter && !isBound && role !== 'variable';
  if (!lineOfFormula(formula).mentions.some(isLoose)) return false;
  const { tree } = formula;
  const others = sidesOf(tree).filter((side) => !contains(side, (each) => each === node));
  const inBraces = new Set(partsOfTransforms(tree));
  const isFree = (mention: Mention): boolean => isLoose(mention) && !inBraces.has(mention.node);
  return (
    !hasLetter(variable.letter, ...node.args.slice(2)) && others.some((side) => lineOf(side).mentions.some(isFree))
  );
}

/** Those that are an argument of a function by themselves. */
function calledAmong(mentions: readonly Mention[], { node, variable }: Bound): Mention[] {
  const calls = breadthFirst(node.body).filter(
    (each) => each.op === 'call' && letterOf(each.callee).name !== variable.letter,
  );
  const args = calls.flatMap((call) => aroundBar(call.args.slice(1)).flat());
  return mentions.filter((each) => args.includes(each.node) && each.inLabel === undefined);
}

function boundAt(node: Node, outer: readonly string[], formula: Formula): Bound | undefined {
  const named = node.variable.op === 'relation' && node.variable.args.length === 2 ? node.variable.left : node.variable;
  if (named.op !== 'symbol' || named.end === named.start || splitLabel(named.name)[1]) return undefined;
  return new Bound(node, outer, named, formula);
}

/** Those of the body that nothing else in the formula accounts for. */
function strangersIn({ inside, outside, outer, variable }: Bound, test: (mention: Mention) => boolean): Mention[] {
  const known = [variable.letter, ...outer, ...distinct(outside.filter(({ name, letter }) => name === letter))];
  return inside.filter((each) => test(each) && !known.includes(each.letter));
}

function inOtherForm({ node, variable, inside, outside }: Bound): IndexSlip | undefined {
  const other = inside.find(({ letter, name }) => name === letter && kinshipOf(letter, variable.letter) === 'font');
  // The size of a vector is a variable of its own.
  if (!other || node.op === 'integral' || node.op === 'limit' || distinct(outside).includes(other.letter))
    return undefined;
  const message = `This ${nounOf(node)} runs over ${variable.letter}, but its body has ${other.letter}.`;
  return { sort: 'binder', at: variable, message, meant: other.letter };
}

/** `y_i = \sum_i a_{ij} x_j`. */
function sumOverTaken(bound: Bound): IndexSlip | undefined {
  const {
    node,
    variable,
    outer,
    formula: { tree },
  } = bound;
  const head = tree.op === 'relation' && outer.length === 0 ? subjectIn(tree.left) : undefined;
  if (!head || !hasLetter(variable.letter, tree.left) || contains(tree, ({ op }) => op === 'prime')) return undefined;
  const strangers = strangersIn(bound, (each) =>
    isUsually(each.letter, 'index')
      ? isIndex(each)
      : isUsually(each.name, 'independent variable') && calledAmong([each], bound).length > 0,
  );
  if (distinct(strangers).length !== 1 || !isTaken(bound)) return undefined;
  const { letter } = strangers[0]!;
  const message = `This ${nounOf(node)} runs over ${variable.letter}, but ${variable.letter} also stands on the other side, and ${letter} does not.`;
  return { sort: 'binder', at: variable, message, meant: node.op === 'series' ? letter : undefined };
}

function slipOfSum(bound: Bound): IndexSlip | undefined {
  const { node, variable, inside, formula } = bound;
  const { letter } = variable;
  // Where a body ends is the parser's guess.
  const isUsed = lineOfFormula(formula).mentions.some(
    (each) => each.letter === letter && each.node.start >= node.body.start && !each.isBound,
  );
  if (isUsed || inside.length === 0) return undefined;
  // A condition such as `i < j` may bind both letters, or bound the size of a vector.
  const isCondition = node.variable.op === 'relation' && node.variable.name !== '\\in';
  if (hasLetter(letter, node.body)) return isCondition ? undefined : (lostPrime(bound) ?? sumOverTaken(bound));
  const strangers = strangersIn(bound, (each) => isIndex(each) && isUsually(each.letter, 'index'));
  const [stranger] = strangers;
  if (!stranger || distinct(strangers).length > 1) {
    if (isCondition) return undefined;
    const message = `Nothing in this ${nounOf(node)} depends on its index ${letter}.`;
    return inOtherForm(bound) ?? { sort: 'idle', at: node, message, missed: letter };
  }
  const message = `This ${nounOf(node)} runs over ${letter}, but its body has ${stranger.letter} and no ${letter}.`;
  return strangers.length === 1
    ? { sort: 'binder', at: stranger, message, meant: letter }
    : { sort: 'binder', at: variable, message, meant: stranger.letter };
}

/** The variable of a like binder in another side, which this body has too. */
function variableBeside({ node, formula: { tree } }: Bound, strangers: readonly Mention[]): Mention | undefined {
  const others = sidesOf(tree)
    .filter((side) => !contains(side, (each) => each === node))
    .flatMap(breadthFirst);
  const names = others.filter(({ op }) => op === node.op).map(({ variable }) => variable.name);
  return strangers.find(({ letter, name }) => letter === name && names.includes(letter));
}

/** The letters that a function's variable has, and that are no element of a surface or a volume. */
const variableLetter = /^(?:[hr-z]|\\(?:tau|omega|epsilon))$/;

/** The letter of a body that it is likelier to be taken in. */
function likelierVariable(bound: Bound, isAbsent: boolean): Mention | undefined {
  const { node, outer, formula } = bound;
  const isVariable = ({ name, role, inLabel }: Mention): boolean =>
    variableLetter.test(name) && role !== 'below' && inLabel === undefined;
  // A derivative binds nothing, so its variable stands outside it too.
  const strangers = node.op === 'derivative' ? bound.inside.filter(isVariable) : strangersIn(bound, isVariable);
  const beside = node.op === 'derivative' || node.body.op === 'symbol' ? undefined : variableBeside(bound, strangers);
  if (beside || outer.length > 0 || (node.op === 'limit' && !isAbsent)) return beside;
  const called = calledAmong(strangers, bound);
  // A letter alone, or with an index above it, may be a function of any other.
  const body = node.body.op === 'group' ? node.body.operand : node.body;
  const isExplicit =
    node.op !== 'derivative' ||
    /^(?:add|mul|div|function)$/.test(body.op) ||
    (body.op === 'pow' && body.exponent.op === 'number');
  const mayBeUsual = isAbsent && isExplicit && formula.tree.op === 'relation';
  const likely = called.length > 0 || !mayBeUsual ? called : strangers.filter(({ letter }) => /^[xt]$/.test(letter));
  return distinct(likely).length === 1 ? likely[0] : undefined;
}

function slipOfVariable(bound: Bound): IndexSlip | undefined {
  const { node, variable, inside, formula } = bound;
  const { letter } = variable;
  // Over a region, one letter stands for all the coordinates.
  if (
    !variableLetter.test(letter) ||
    (node.op === 'integral' && node.lower.op !== 'blank' && node.upper.op === 'blank')
  )
    return undefined;
  const isAbsent = !hasLetter(letter, node.body) && !inside.some((each) => kinKeyOf(each.letter) === kinKeyOf(letter));
  if (!isAbsent && (node.op === 'derivative' || isIndefinite(node) || !isTaken(bound))) return undefined;
  const stranger = likelierVariable(bound, isAbsent);
  if (!stranger || (isAbsent && node.op !== 'limit' && sidesOf(formula.tree).some((side) => isOp(side, 'number', '0'))))
    return undefined;
  // A derivative by another letter is the chain rule, unless the result too is in the body's letter alone.
  const isWorkedOut =
    formula.tree.op === 'relation' && !distinct(bound.outside).includes(letter) && /^[xt]$/.test(stranger.letter);
  if (node.op === 'derivative' && !isWorkedOut) return undefined;
  const reason = isAbsent
    ? `its body has ${stranger.letter} and no ${letter}`
    : `${letter} also stands on the other side, and ${stranger.letter} does not`;
  const message = `This ${nounOf(node)} is taken in ${letter}, but ${reason}.`;
  return { sort: 'variable', at: variable, message, meant: stranger.letter, stranger, missed: letter };
}

/** `\int_0^t f(t') \,dt`. */
function lostPrime(bound: Bound): IndexSlip | undefined {
  const { node, variable, formula } = bound;
  const { letter } = variable;
  const primedIn = (tree: Node): Node[] =>
    breadthFirst(tree).filter(({ op, base }) => op === 'prime' && isOp(base, 'symbol', letter));
  if (!contains(node.body, ({ op }) => op === 'prime')) return undefined;
  const primed = primedIn(node.body);
  const isArgument = breadthFirst(node.body).some(
    ({ op, args }) => op === 'call' && aroundBar(args.slice(1)).flat().includes(primed[0]!),
  );
  const isSpokenFor = node.op === 'integral' ? node.upper.name === letter : isTaken(bound);
  if (!isArgument || !isSpokenFor || primedIn(formula.tree).length > primed.length) return undefined;
  const message = `This ${nounOf(node)} is taken in ${letter}, which also stands outside it, and ${letter}' stands only inside it.`;
  return { sort: 'binder', at: variable, message, meant: `${letter}'` };
}

/** `\int\int f \,dy\,dy`, where the inner integral has left no y. */
function integratedTwice({ node, variable, inside, outer }: Bound): IndexSlip | undefined {
  const { letter } = variable;
  const isInner = (each: Node): boolean =>
    each.op === 'integral' && each.start !== node.start && each.variable.name === letter && each.upper.op !== 'blank';
  if (node.upper.op === 'blank' || !contains(node.body, isInner) || distinct(inside).includes(letter)) return undefined;
  const others = distinct(
    inside.filter((each) => isUsually(each.name, 'variable of integration') && !outer.includes(each.letter)),
  );
  if (others.length === 0) return undefined;
  const message = `This integral is taken in ${letter}, which an integral inside it has used up.`;
  return { sort: 'binder', at: variable, message, meant: others.length === 1 ? others[0] : undefined };
}

/** `\lim_{n \to \infty} a_m`. */
function limitOfOtherSequence(bound: Bound): IndexSlip | undefined {
  const {
    node,
    variable: { letter },
    outer,
  } = bound;
  if (node.target.name !== '\\infty' || !isUsually(letter, 'index') || outer.length > 0 || hasLetter(letter, node.body))
    return undefined;
  const strangers = strangersIn(bound, ({ name, inLabel }) => isUsually(name, 'index') && inLabel === undefined);
  const [stranger] = strangers;
  if (distinct(strangers).length !== 1) return undefined;
  const message = `This limit is taken in ${letter}, but its body has ${stranger!.letter} and no ${letter}.`;
  return {
    sort: 'variable',
    at: bound.variable,
    message,
    meant: stranger!.letter,
    stranger: stranger!,
    missed: letter,
  };
}

function slipAt(bound: Bound): IndexSlip | undefined {
  const { op, name, args } = bound.node;
  if (op === 'series' || (op === 'bigOperator' && seriesSigns.has(name))) return slipOfSum(bound);
  if (op === 'integral') return integratedTwice(bound) ?? lostPrime(bound) ?? slipOfVariable(bound);
  if (op === 'limit') return limitOfOtherSequence(bound) ?? slipOfVariable(bound);
  return op === 'derivative' && args.length === 3 ? slipOfVariable(bound) : undefined;
}

export function slipsOfBinders(formula: Formula): IndexSlip[] {
  let left = misfitLimits.binders;
  const slips: IndexSlip[] = [];
  const visit = (node: Node, outer: readonly string[]): void => {
    const bound = binders.has(node.op) && left-- > 0 ? boundAt(node, outer, formula) : undefined;
    const slip = bound && slipAt(bound);
    if (slip) slips.push(slip);
    const own = variablesOfBinder(node);
    const inner = own.length > 0 ? [...outer, ...own] : outer;
    for (const arg of node.args) if (arg.args.length > 0) visit(arg, inner);
  };
  visit(formula.tree, []);
  // Where two binders have each other's letter, the later has strayed.
  return slips.filter(
    ({ missed, meant }, at) =>
      !slips
        .slice(at + 1)
        .some((later) => later.sort === 'variable' && later.missed === meant && later.meant === missed),
  );
}
