import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { printLatex } from '../../formula/print';
import { breadthFirst, ungrouped, unsigned, type Node } from '../../formula/tree';
import { groupBy } from '../../query/lists';

/** What a whole formula shows of its letters. */
export interface Usage {
  /** Those that count something. An i or a j among them is no imaginary unit. */
  readonly indices: ReadonlySet<string>;
  /** Those that stand both bare and with one list of plain arguments, which are thus the same. */
  readonly implied: ReadonlySet<string>;
  /** The variables of its sums and products, each once. */
  readonly counters: readonly string[];
  /** Those that may count steps as superscripts: k in `x^{k+1} = x^k - g^k`. */
  readonly steps: ReadonlySet<string>;
  /** Those of functions that stand at a later or an earlier step: V in `V_{t+1}(s)`. */
  readonly steppedFunctions: ReadonlySet<string>;
}

function indicesAmong(nodes: readonly Node[]): Set<string> {
  const places = nodes.flatMap(({ op, name, args }) => {
    if (op === 'index') return args.slice(1).flatMap(breadthFirst);
    if (op === 'series' || op === 'bigOperator') return breadthFirst(args[1]!);
    const counts = op === 'pow' ? [args[1]!] : op === 'call' || /^(?:binom|factorial)$/.test(name) ? args : [];
    return counts.filter((each) => isUsually(each.name, 'imaginary unit'));
  });
  return new Set(places.flatMap(({ op, name }) => (op === 'symbol' ? name : [])));
}

function impliedAmong(nodes: readonly Node[]): Set<string> {
  const calls = nodes.filter(({ op, callee }) => op === 'call' && callee.op === 'symbol');
  const implied = [...groupBy(calls, ({ callee }) => callee.name)].filter(
    ([name, own]) =>
      own.every((call) => call.args.every(({ op }) => op === 'symbol') && printLatex(call) === printLatex(own[0]!)) &&
      nodes.filter((node) => node.op === 'symbol' && node.name === name).length > own.length &&
      !nodes.some(({ op, callee }) => op === 'call' && callee.op !== 'symbol' && callee.base?.name === name),
  );
  return new Set(implied.map(([name]) => name));
}

/** The k of `x^k`, `x^{k+1}` and `x_j^{k-1/2}`. */
export function stepIn({ op, base, exponent }: Node): string | undefined {
  if (op !== 'pow' || !/^(?:symbol|index|derivative)$/.test(ungrouped(base).op)) return undefined;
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
  const callees = nodes.flatMap(({ op, callee }) => (op === 'call' && callee.op === 'index' ? callee : []));
  return new Set(callees.filter(({ args }) => args.length === 2 && args[1]!.op === 'add').map(({ base }) => base.name));
}

export function usageIn(tree: Node): Usage {
  const nodes = breadthFirst(tree);
  return {
    indices: indicesAmong(nodes),
    implied: impliedAmong(nodes),
    counters: [
      ...new Set(
        nodes.flatMap(({ op, variable }) => (op === 'series' && variable.op === 'symbol' ? variable.name : [])),
      ),
    ],
    steps: stepsAmong(nodes),
    steppedFunctions: steppedFunctionsAmong(nodes),
  };
}
