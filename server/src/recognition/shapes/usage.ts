import { isUsually } from '../../formula/letters/conventions';
import { printLatex } from '../../formula/print';
import { breadthFirst, type Node } from '../../formula/tree';
import { groupBy } from '../../query/lists';

/** What a whole formula shows of its letters. */
export interface Usage {
  /** Those that count something. An i or a j among them is no imaginary unit. */
  readonly indices: ReadonlySet<string>;
  /** Those that stand both bare and with one list of plain arguments, which are thus the same. */
  readonly implied: ReadonlySet<string>;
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

export function usageIn(tree: Node): Usage {
  const nodes = breadthFirst(tree);
  return { indices: indicesAmong(nodes), implied: impliedAmong(nodes) };
}
