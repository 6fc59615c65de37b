import type { Atom } from '../atoms/atom';
import { usualVariables } from '../letters/conventions';
import { contains, isOp, makeNode, ungrouped, unsigned, type Node } from '../tree';
import { freeVariables } from '../variables';
import { blankAt, cover, type Cursor } from './cursor';
import { parseScript } from './scripts';

/** The variable that a bar without one must mean. */
function impliedVariable(body: Node, bounds: readonly Node[]): Node | undefined {
  const inner = ungrouped(body);
  if (inner.op === 'derivative') return inner.variable;
  const inBounds = bounds.flatMap(freeVariables);
  const all = freeVariables(body).filter(
    (name) => !contains(body, (node) => node.op === 'call' && node.callee.name === name),
  );
  const names = all.length > 1 ? all.filter((name) => !inBounds.includes(name)) : all;
  const name = names.length === 1 ? names[0] : usualVariables.find((usual) => names.includes(usual));
  return name === undefined ? undefined : makeNode('symbol', name, undefined, blankAt(body.end));
}

/** A body evaluated at the scripts of a bar or a bracket. */
export function evaluatedAt(cursor: Cursor, body: Node, bar: Atom): Node {
  const scripts = [bar.sub, bar.sup].flatMap((script) => (script ? parseScript(cursor, script, bar) : []));
  const isAssignment = (script: Node): boolean => isOp(script, 'relation', '=') && script.left.op === 'symbol';
  const bounds = scripts.map((script) => (isAssignment(script) ? script.right : script));
  const named = scripts.find(isAssignment)?.left;
  const isRestriction =
    !named && bounds.length === 1 && (bounds[0]!.op !== 'number' || ungrouped(body).op === 'symbol');
  if (isRestriction) return cover('operator', '|_', [body, bounds[0]!], bar);
  const variable = named ?? impliedVariable(body, bounds) ?? blankAt(bar.end);
  return cover('at', '', [body, variable, ...(bounds.length === 1 ? [blankAt(bar.end)] : []), ...bounds], bar);
}

/** The nodes made from a bar with no `\left.` to say where its body starts. */
const openEnded = new WeakSet<Node>();

export function parseEvaluationBar(cursor: Cursor, body: Node, from: number): Node {
  const { op, name, args } = evaluatedAt(cursor, body, cursor.take());
  const node = cursor.node(op, name, args, from);
  if (op === 'at' && body.op !== 'group') openEnded.add(node);
  return node;
}

function isEvaluated(term: Node): boolean {
  return unsigned(term).op === 'at';
}

/** In `x^2 - x \Big|_0^1` the bar reaches back over the terms that use its variable. */
export function widenEvaluations(sum: Node): Node {
  if (!sum.args.some(isEvaluated)) return sum;
  const terms: Node[] = [];
  for (const term of sum.args) {
    const at = unsigned(term);
    let first = terms.length;
    if (at.op === 'at' && openEnded.has(at)) {
      const usesVariable = (earlier: Node): boolean =>
        freeVariables(earlier).includes(at.variable.name) &&
        !contains(earlier, (node) => node.op === 'at' || node.op === 'integral');
      while (first > 0 && usesVariable(terms[first - 1]!)) first--;
    }
    if (first === terms.length) {
      terms.push(term);
      continue;
    }
    const last = at === term ? at.body : cover('neg', '', [at.body], { start: term.start, end: term.start });
    terms.push(cover('at', '', at.args.with(0, cover('add', '', [...terms.splice(first), last])), at));
  }
  if (terms.length === sum.args.length) return sum;
  return terms.length === 1 ? terms[0]! : cover('add', '', terms, sum);
}
