import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { trigonometric } from '../../formula/notation/functions';
import { setOf } from '../../formula/notation/table';
import { factorsOf } from '../../formula/parts';
import { contains, isOp, signsOf, unsigned, type Node } from '../../formula/tree';
import { subjectIn, type Subject } from '../../paragraphs/subjects';
import { dimensionOf } from '../../paragraphs/words/dimensions';
import { misfitLimits } from '../../settings/limits/misfits';
import { dimensionless, formOfDimension, times, type Form } from './form';

// What a formula asks of the dimensions of its symbols.

/** Two parts with the same dimension, or one that has none. */
export interface Demand {
  readonly how: 'added' | 'equated' | 'argument' | 'bound';
  readonly parts: readonly [Measured, Measured?];
  readonly form: Form;
}

export interface Measured {
  readonly node: Node;
  readonly form: Form;
}

/** What is tried as a repair: one part is raised to a power, which may be 0. */
export interface Raising {
  readonly node: Node;
  readonly power: number;
}

const comparing = setOf(String.raw`= := =: \equiv \approx \simeq < > \le \ge \ll \gg \lesssim \gtrsim`);
const keepsDimension = setOf('abs norm re im conj transpose adjoint expectation tr');
const ofPureNumbers = (name: string): boolean => trigonometric.has(name) || /^(?:exp|erf|arcsin|arccos)$/.test(name);
const length = formOfDimension('L');

/** The value of an exponent that is a plain number or fraction. */
export function valueOfExponent(node: Node): number | undefined {
  const [first, second] = node.args.map(valueOfExponent);
  if (node.op === 'number') return Number(node.name);
  if (node.op === 'group') return first;
  if (first === undefined) return undefined;
  return node.op === 'neg' ? -first : node.op === 'div' && second ? first / second : undefined;
}

export function hasUnit(node: Node): boolean {
  return contains(node, ({ op }) => op === 'unit');
}

function isPureNumber(node: Node): boolean {
  return !contains(node, ({ op }) => op === 'symbol' || op === 'unit' || op === 'text');
}

/** Undefined is a dimension that cannot be told, and that asks nothing of its neighbours. */
export class Measuring {
  readonly demands: Demand[] = [];
  /** The symbols whose dimensions were asked for. */
  readonly symbols: Measured[] = [];

  constructor(
    private readonly formOfSymbol: (subject: Subject) => Form | undefined,
    private readonly raising?: Raising,
  ) {}

  formOf(node: Node): Form | undefined {
    const form = this.#own(node);
    return form && this.raising?.node === node ? times(dimensionless, form, this.raising.power) : form;
  }

  #own(node: Node): Form | undefined {
    const { op, name, args } = node;
    // Brackets round a sum may hold a factor.
    if (op === 'call' && args.length === 2 && /^(?:add|div|neg)$/.test(node.argument.op))
      return this.#unknown([node.argument]);
    const subject = subjectIn(node);
    if (subject) {
      this.#unknown(subject.args);
      const form = this.formOfSymbol(subject);
      if (form?.size) this.symbols.push({ node, form });
      return form;
    }
    switch (op) {
      case 'number':
        // A measured constant may have a unit.
        return name === '0' || name.includes('.') || Number(name) > misfitLimits.pureCoefficient
          ? undefined
          : dimensionless;
      case 'constant':
        return name === '\\mathrm{i}' ? dimensionless : undefined;
      case 'group':
      case 'neg':
      case 'plusMinus':
      case 'differential':
      case 'limit':
        return this.formOf(node.operand);
      case 'series':
        return name === '\\sum' ? this.formOf(node.body) : this.#unknown([node.body]);
      case 'add':
        return this.#alike('added', args);
      case 'relation':
        // Things of any dimension may be listed as zero.
        return signsOf(node).every((sign) => comparing.has(sign)) &&
          !(isOp(args.at(-1), 'number', '0') && subjectIn(node.left))
          ? this.#alike('equated', args)
          : this.#unknown(args);
      case 'mul':
        // The argument of `\cosh m(L - x)` may take in the brackets.
        if (
          args.some(
            (arg, at) =>
              arg.op === 'function' &&
              args[at + 1]?.op === 'group' &&
              arg.operand.op === 'symbol' &&
              ofPureNumbers(arg.name),
          )
        )
          return undefined;
        return hasUnit(node) ? formOfQuantity(node) : this.#product(args.map((arg) => [arg, 1]));
      case 'div':
        return (
          (hasUnit(node) && formOfQuantity(node)) ||
          this.#product([
            [node.numerator, 1],
            [node.denominator, -1],
          ])
        );
      case 'pow':
        return this.#power(node);
      case 'root': {
        const degree = valueOfExponent(node.degree);
        return degree ? this.#product([[node.radicand, 1 / degree]]) : undefined;
      }
      case 'derivative':
        return this.#derivative(node);
      case 'integral':
        return this.#integral(node);
      case 'function':
        return this.#function(node);
      case 'list':
        return name === '\\langle \\rangle' && args.length === 1 ? this.formOf(node.operand) : this.#unknown(args);
      default:
        return this.#unknown(op === 'index' || op === 'bigOperator' || op === 'at' ? [node.operand] : args);
    }
  }

  #unknown(parts: readonly Node[]): undefined {
    for (const part of parts) this.formOf(part);
    return undefined;
  }

  #product(factors: readonly (readonly [Node, number])[]): Form | undefined {
    const forms = factors.map(([node]) => this.formOf(node));
    return forms.includes(undefined)
      ? undefined
      : forms.reduce((all: Form, form, i) => times(all, form!, factors[i]![1]), dimensionless);
  }

  #pure(node: Node): Form {
    const form = isPureNumber(node) ? undefined : this.formOf(node);
    if (form) this.demands.push({ how: 'argument', parts: [{ node, form }], form });
    return dimensionless;
  }

  #power({ base, exponent }: Node): Form | undefined {
    if (base.name === 'e' && base.op === 'constant') return this.#pure(exponent);
    // A power of ten is part of a measured constant.
    if (isOp(base, 'number', '10')) return undefined;
    const power = valueOfExponent(exponent);
    return power === undefined ? this.#unknown([base]) : this.#product([[base, power]]);
  }

  #derivative({ name, args, body, variable }: Node): Form | undefined {
    if (name === '\\partial' && isUsually(variable.name, 'Greek index')) return this.#unknown([body]);
    let form = this.formOf(body);
    for (let at = 1; at < args.length; at += 2) {
      const [variable, order] = [args[at]!, valueOfExponent(args[at + 1]!)];
      const below = variable.start === variable.end ? formOfDimension('T') : this.formOf(variable);
      form = form && below && order ? times(form, below, -order) : undefined;
    }
    return form;
  }

  #integral(node: Node): Form | undefined {
    const { body, variable, lower, upper } = node;
    // Over a region, one letter may stand for several coordinates.
    if (variable.op !== 'symbol' || kindOf(variable) !== 'scalar' || (lower.op === 'pow' && upper.op === 'blank'))
      return this.#unknown([body]);
    if (upper.op !== 'blank')
      this.#alike('bound', [variable, ...[lower, upper].filter((bound) => !isPureNumber(bound))]);
    return this.#product([
      [body, 1],
      [variable, 1],
    ]);
  }

  #function(node: Node): Form | undefined {
    const { name, args } = node;
    if (ofPureNumbers(name)) return this.#pure(node.operand);
    if (keepsDimension.has(name)) return this.formOf(node.operand);
    if (name === 'dot' || name === 'cross') return this.#product(args.map((arg) => [arg, 1]));
    if (/^(?:grad|divergence|curl|laplacian)$/.test(name)) {
      const form = this.formOf(node.operand);
      return form && times(form, length, name === 'laplacian' ? -2 : -1);
    }
    this.#unknown(args);
    return name === 'ln' || name === 'log' ? dimensionless : undefined;
  }

  /** A number that is a whole side may have a unit that is not written, unless it is a 1 beside a ratio or a product. */
  #alike(how: Demand['how'], nodes: readonly Node[]): Form | undefined {
    const isBesideCompound = nodes.some((node) => /^(?:mul|div)$/.test(unsigned(node).op) && !isPureNumber(node));
    const isTold = (node: Node): boolean =>
      !isPureNumber(node) || how === 'added' || (isBesideCompound && isOp(unsigned(node), 'number', '1'));
    const parts = nodes.flatMap((node) => {
      const form = isTold(node) ? this.formOf(node) : undefined;
      return form ? { node, form } : [];
    });
    const [first, ...rest] = parts;
    for (const part of rest) this.demands.push({ how, parts: [first!, part], form: times(part.form, first!.form, -1) });
    return first?.form;
  }
}

/** Of one number with its unit. Beside a symbol or another number, a unit may be that of the whole expression. */
function formOfQuantity(node: Node): Form | undefined {
  const unitIn = (part: Node): Form | undefined => {
    const dimension =
      part.op === 'unit'
        ? dimensionOf(part.name)
        : part.op === 'symbol'
          ? dimensionOf(/^\\mathrm\{(\w+)\}$/.exec(part.name)?.[1] ?? '?')
          : undefined;
    if (dimension) return formOfDimension(dimension);
    if (isPureNumber(part)) return dimensionless;
    const forms = /^(?:mul|div|group)$/.test(part.op) ? part.args.map(unitIn) : [undefined];
    if (forms.includes(undefined)) return undefined;
    return forms.reduce(
      (all: Form, form, i) => times(all, form!, part.op === 'div' && i === 1 ? -1 : 1),
      dimensionless,
    );
  };
  const amounts = factorsOf(node.op === 'div' ? node.numerator : node).filter((factor) => factor.op === 'number');
  const isOneAmount =
    amounts.length === 1 && !(node.op === 'div' && contains(node.denominator, ({ op }) => op === 'number'));
  return isOneAmount && !contains(node, (part) => part.op === 'group' && contains(part, ({ op }) => op === 'number'))
    ? unitIn(node)
    : undefined;
}
