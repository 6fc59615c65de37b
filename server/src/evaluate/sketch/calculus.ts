import { ungrouped, type Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { CannotEvaluate } from '../budget';
import { exp, isReal, minus, plus, power, real, times, unity, type Scalar } from '../numbers/complex';
import { infinity, neg, subterms, Term, Variable, zero } from '../term';
import { whole } from '../translate/values';
import { Atom, Nudge } from './atoms';
import { directions } from './habits';
import { nameIn } from './names';
import { Scope } from './scope';
import { wholeOf, type Sketch } from './sketch';

// Derivatives, sums, integrals and limits in a sketch.

/** Terms of a sum between two numbers that are written out. */
const mostTerms = 8;

/** Binders inside one another, each of which doubles the work. */
const deepest = 12;

export function calculusOf(sketch: Sketch, node: Node, scope: Scope): Scalar | undefined {
  if (scope.depth > deepest) throw new CannotEvaluate('it is nested too deeply');
  switch (node.op) {
    case 'derivative':
      return node.body.op === 'blank' ? undefined : derivativeOf(sketch, node, scope);
    case 'differential':
      return differentialOf(sketch, node, scope);
    case 'call':
      return node.callee.op === 'derivative' && node.args.length === 2
        ? valueAt(sketch, node.callee, node.callee.variable, node.argument, scope)
        : undefined;
    case 'at':
      if (node.variable.op === 'blank' || node.upper.op === 'blank') return undefined;
      return node.lower.op === 'blank'
        ? valueAt(sketch, node.body, node.variable, node.upper, scope)
        : minus(
            valueAt(sketch, node.body, node.variable, node.upper, scope),
            valueAt(sketch, node.body, node.variable, node.lower, scope),
          );
    case 'series':
    case 'integral':
    case 'limit':
      return nameIn(node.variable)
        ? (writtenOut(sketch, node, scope) ?? workedOut(sketch, node, scope) ?? linear(sketch, node, scope))
        : undefined;
    case 'bigOperator':
      return node.name === '\\sum' ? overSet(sketch, node, scope) : undefined;
    default:
      return undefined;
  }
}

function valueAt(sketch: Sketch, body: Node, variable: Node, point: Node, scope: Scope): Scalar {
  return sketch.valueOf(body, scope.binding(variable, sketch.valueOf(point, scope)));
}

function derivativeOf(sketch: Sketch, node: Node, scope: Scope): Scalar | undefined {
  const nudges: Nudge[] = [];
  let inner = scope;
  for (let at = 1; at < node.args.length; at += 2) {
    const variable = node.args[at]!;
    const order = Number(node.args[at + 1]!.name);
    if (!(order <= evaluationLimits.derivativeOrder)) return undefined;
    const nudge = new Nudge();
    // To differentiate by log x is to differentiate by x, and multiply by x.
    const isLogarithm = (variable.name === 'ln' || variable.name === 'log') && variable.args.length === 1;
    const moved = isLogarithm ? ungrouped(variable.operand) : variable;
    const value = sketch.valueOf(moved, inner);
    const stem = nameIn(moved)?.stem;
    inner = inner.binding(moved, isLogarithm ? times(value, exp(real(nudge))) : plus(value, real(nudge)));
    inner.nudges = inner.nudges.concat(nudge);
    if (stem !== undefined) inner.varied = inner.varied.concat(stem);
    if (moved === directions.straight || moved === directions.turning) sketch.isCoarse = true;
    for (let i = 0; i < order; i++) nudges.push(nudge);
  }
  let value = sketch.valueOf(node.body, inner);
  for (let i = 0; i < nudges.length; i++) value = sketch.slopeOf(value, nudges[i]!);
  if (value.re === zero && value.im === zero) sketch.isIdle = true;
  return value;
}

/** The change of a value when each letter that has a differential changes by it. */
function differentialOf(sketch: Sketch, { operand }: Node, scope: Scope): Scalar | undefined {
  const { re, im } = sketch.valueOf(operand, scope);
  sketch.changing.push(re, im);
  const atoms = [...subterms([re, im])].filter((term) => term instanceof Atom && term.stem !== undefined) as Atom[];
  const changing = atoms.filter(({ stem }) => sketch.usage.has('differentials', stem!));
  if (changing.length === 0 || [...subterms([re, im])].some(({ op }) => op === 'member')) return undefined;
  return changing
    .map((atom) => times(sketch.slopeOf({ re, im }, atom), real(sketch.atoms.get(`d ${atom.name}`, atom.stem))))
    .reduce(plus);
}

function writtenOut(
  sketch: Sketch,
  { op, name, body, variable, lower, upper }: Node,
  scope: Scope,
): Scalar | undefined {
  if (op !== 'series' || lower.op === 'blank' || upper.op === 'blank' || isEndless(lower) || isEndless(upper))
    return undefined;
  const first = wholeOf(sketch, sketch.valueOf(lower, scope));
  const last = wholeOf(sketch, sketch.valueOf(upper, scope));
  if (first === undefined || last === undefined || last < first || last - first >= mostTerms) return undefined;
  const terms = Array.from({ length: last - first + 1 }, (_, at) =>
    sketch.valueOf(body, scope.binding(variable, whole(first + at))),
  );
  return terms.reduce(name === '\\sum' ? plus : times);
}

function isEndless(bound: Node): boolean {
  return bound.name === '\\infty' || (bound.args.length === 1 && bound.operand.name === '\\infty');
}

/** By the evaluator, if no unknown function of its variable stands under it. */
function workedOut(sketch: Sketch, node: Node, scope: Scope): Scalar | undefined {
  if (!sketch.worksOut) return undefined;
  const { op, name } = node;
  const bounds = node.args.slice(2);
  if (bounds.some((bound) => bound.op === 'blank')) return undefined;
  const variable = new Variable(node.variable.name, 'bound');
  const body = sketch.valueOf(node.body, scope.binding(node.variable, real(variable)));
  const isOpen = (term: Term): boolean => term.op === 'member' && subterms([term]).has(variable);
  if ([...subterms([body.re, body.im])].some(isOpen) || (name === '\\prod' && !isReal(body))) return undefined;

  const ends = bounds.map((bound) =>
    isEndless(bound) ? (bound.op === 'neg' ? neg(infinity) : infinity) : sketch.valueOf(bound, scope).re,
  );
  for (const term of op === 'series' ? subterms(ends) : []) if (term instanceof Atom) term.domain = 'count';
  const kind = op === 'series' ? (name === '\\sum' ? 'sum' : 'product') : op === 'limit' ? 'limit' : 'integral';
  const of = (part: Term): Term =>
    part === zero ? zero : new Term(kind, [part, variable, ...ends], op === 'limit' ? name : '');
  return { re: of(body.re), im: of(body.im) };
}

/** Its body at two unknown places, with weights. That keeps all that follows from its being linear. */
function linear(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const { op, name, body, variable } = node;
  const known: Scalar[] = [];
  let range = `${op} `;
  let ends = '';
  for (let at = 2; at < node.args.length; at++) {
    const bound = node.args[at]!;
    const value = bound.op === 'blank' || isEndless(bound) ? undefined : sketch.valueOf(bound, scope);
    range += (at > 2 ? ',' : '') + (value ? 'bounded' : 'open');
    if (!value) continue;
    known.push(value);
    ends += ` ${sketch.atoms.keyOf(value)}`;
  }
  // Two sums over one range, one inside the other, run through different places.
  let nesting = 0;
  while (scope.valueOf(`${range}${ends} ${nesting}`)) nesting++;
  const marker = `${range}${ends} ${nesting}`;
  const unknown = (role: string): Scalar => sketch.opaque(`${role} of ${range} ${nesting}`, known);
  const valueAtPlace = (at: Scalar): Scalar => sketch.valueOf(body, scope.binding(variable, at).bindKey(marker, unity));
  const { argumentMask } = sketch;
  sketch.argumentMask = 0;
  const firstPlace = unknown(op === 'limit' ? `end ${name}` : 'first place');
  const first = valueAtPlace(firstPlace);
  const place = firstPlace.re;
  const isClosed = !(sketch.argumentMask & (place.op === 'member' ? place.operand : place).mask);
  sketch.couldWorkOut ||= isClosed && node.args.every((arg) => arg.op !== 'blank');
  sketch.argumentMask |= argumentMask;
  if (op === 'limit') return first;
  const second = valueAtPlace(unknown('second place'));
  const length =
    known.length === 2 ? plus(minus(known[1]!, known[0]!), op === 'series' ? unity : real(zero)) : unknown('length');
  const weight = times(length, unknown('share'));
  if (name === '\\prod') return times(power(first, weight), power(second, minus(length, weight)));
  return plus(times(first, weight), times(second, minus(length, weight)));
}

/** How the keys begin of the atoms that stand for the places where an operator takes its body. */
export function placeLabelOf({ op }: Node): string | undefined {
  if (op === 'series' || op === 'integral') return `first place of ${op}`;
  return op === 'limit' ? 'end ' : op === 'bigOperator' ? 'weight at 0' : undefined;
}

/** A sum over the members of a set, or under any other condition. */
function overSet(sketch: Sketch, { body, under, over: above }: Node, scope: Scope): Scalar | undefined {
  const subject = under.op === 'relation' ? under.left : under;
  const variables = subject.op === 'list' || subject.op === 'mul' ? subject.args : [subject];
  if (!variables.every((variable) => nameIn(variable))) return undefined;
  const written = under.op === 'relation' ? under.args.slice(1).concat(above) : [above];
  const limits = sketch.valuesOf(written, scope);
  const termAt = (place: number): Scalar => {
    const label = ` at ${place} of ${under.op === 'relation' ? under.name : ''}`;
    const weight = sketch.opaque(`weight${label}`, limits);
    const inner = new Scope(scope);
    for (let at = 0; at < variables.length; at++) inner.bind(variables[at]!, sketch.opaque(at + label, limits));
    return times(weight, sketch.valueOf(body, inner));
  };
  return plus(termAt(0), termAt(1));
}
