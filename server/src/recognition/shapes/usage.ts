import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { printLatex } from '../../formula/print';
import { breadthFirst, ungrouped, unsigned, type Node } from '../../formula/tree';
import { groupBy } from '../../query/lists';

function indicesAmong(nodes: readonly Node[]): Set<string> {
  const indices = new Set<string>();
  const addAll = ({ op, name, args }: Node): void => {
    if (op === 'symbol') indices.add(name);
    else args.forEach(addAll);
  };
  const addCount = ({ op, name }: Node): void => {
    if (op === 'symbol' && isUsually(name, 'imaginary unit')) indices.add(name);
  };
  for (const { op, name, args } of nodes) {
    if (op === 'index') args.slice(1).forEach(addAll);
    else if (op === 'series' || op === 'bigOperator') addAll(args[1]!);
    else if (op === 'pow') addCount(args[1]!);
    else if (op === 'call' || name === 'binom' || name === 'factorial') args.forEach(addCount);
  }
  return indices;
}

function impliedAmong(nodes: readonly Node[]): Set<string> {
  const calls = nodes.filter((node) => node.op === 'call' && node.callee.op === 'symbol');
  if (calls.length === 0) return new Set();
  const implied = [...groupBy(calls, ({ callee }) => callee.name)].filter(
    ([name, own]) =>
      nodes.filter((node) => node.op === 'symbol' && node.name === name).length > own.length &&
      own.every((call) => call.args.every(({ op }) => op === 'symbol') && printLatex(call) === printLatex(own[0]!)) &&
      !nodes.some(({ op, callee }) => op === 'call' && callee.op !== 'symbol' && callee.base?.name === name),
  );
  return new Set(implied.map(([name]) => name));
}

/** The k of `x^k`, `x^{k+1}` and `x_j^{k-1/2}`. */
export function stepIn({ op, base, exponent }: Node): string | undefined {
  if (op !== 'pow' || exponent.op === 'number' || !/^(?:symbol|index|derivative)$/.test(ungrouped(base).op))
    return undefined;
  const [letter, shift, more] = exponent.op === 'add' ? exponent.args : [exponent];
  const isShift = !shift || /^(?:number|div)$/.test(unsigned(shift).op);
  return letter!.op === 'symbol' && /^[a-z]$/.test(letter!.name) && isShift && !more ? letter!.name : undefined;
}

/** A vector has no powers, and a formula seldom has two neighbouring ones of one letter. */
function stepsAmong(nodes: readonly Node[]): Set<string> {
  const raised = nodes.filter((node) => stepIn(node));
  const isStep = (node: Node): boolean =>
    kindOf(node.base) === 'vector' ||
    raised.some(
      (other) =>
        stepIn(other) === stepIn(node) &&
        other.exponent.op !== node.exponent.op &&
        printLatex(other.base) === printLatex(node.base),
    );
  return new Set(raised.filter(isStep).map((node) => stepIn(node)!));
}

function steppedFunctionsAmong(nodes: readonly Node[]): Set<string> {
  const callees = nodes.filter((node) => node.op === 'call' && node.callee.op === 'index').map(({ callee }) => callee);
  return new Set(callees.filter(({ args }) => args.length === 2 && args[1]!.op === 'add').map(({ base }) => base.name));
}

function countersAmong(nodes: readonly Node[]): string[] {
  const series = nodes.filter((node) => node.op === 'series' && node.variable.op === 'symbol');
  return [...new Set(series.map(({ variable }) => variable.name))];
}

/** What a whole formula shows of its letters. Most readings ask for little of it. */
export class Usage {
  /** Parents first. */
  readonly nodes: readonly Node[];
  #indices: ReadonlySet<string> | undefined;
  #implied: ReadonlySet<string> | undefined;
  #counters: readonly string[] | undefined;
  #steps: ReadonlySet<string> | undefined;
  #steppedFunctions: ReadonlySet<string> | undefined;

  constructor(tree: Node) {
    this.nodes = breadthFirst(tree);
  }

  /** Those that count something. An i or a j among them is no imaginary unit. */
  get indices(): ReadonlySet<string> {
    return (this.#indices ??= indicesAmong(this.nodes));
  }

  /** Those that stand both bare and with one list of plain arguments, which are thus the same. */
  get implied(): ReadonlySet<string> {
    return (this.#implied ??= impliedAmong(this.nodes));
  }

  /** The variables of its sums and products, each once. */
  get counters(): readonly string[] {
    return (this.#counters ??= countersAmong(this.nodes));
  }

  /** Those that may count steps as superscripts: k in `x^{k+1} = x^k - g^k`. */
  get steps(): ReadonlySet<string> {
    return (this.#steps ??= stepsAmong(this.nodes));
  }

  /** Those of functions that stand at a later or an earlier step: V in `V_{t+1}(s)`. */
  get steppedFunctions(): ReadonlySet<string> {
    return (this.#steppedFunctions ??= steppedFunctionsAmong(this.nodes));
  }
}
