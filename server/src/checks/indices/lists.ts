import type { Formula } from '../../formula/formula';
import { isUsually } from '../../formula/letters/conventions';
import { breadthFirst, isOp, unsigned, type Node } from '../../formula/tree';
import { lineOf, type Mention } from '../letters/line';
import { distinct, hasLetter, isIndex, type IndexSlip } from './slip';

// The terms on the two sides of an ellipsis differ in their index alone.

function isDots(node: Node | undefined): boolean {
  const inner = node?.op === 'neg' || node?.op === 'row' ? node.first : node;
  return inner?.op === 'constant' && /^\\v?dots$/.test(inner.name) && (node!.op !== 'row' || node!.args.length === 1);
}

/** The letters that bear an index, each with the glyphs of that index. */
function indexedIn(node: Node): { mention: Mention; index: string[] }[] {
  const { glyphs, mentions } = lineOf(unsigned(node));
  const bearers = mentions.filter(({ name, role }) => /_$|,|_\{\w\}$/.test(name) && role !== 'below');
  return bearers.map((mention) => ({ mention, index: glyphs.slice(mention.at + 2, mention.end - 1) }));
}

function slipAround(items: readonly Node[], at: number): IndexSlip | undefined {
  const [earlier, before, after] = [items[at - 2], items[at - 1], items[at + 1]];
  if (!before || !after) return undefined;
  const [from, to] = [indexedIn(before), indexedIn(after)];
  const skeleton = (node: Node): string =>
    lineOf(unsigned(node))
      .glyphs.join(' ')
      .replace(/\S+ _ [^}]*\}/g, '_');
  if (from.length === 0 || from.length !== to.length || skeleton(before) !== skeleton(after)) return undefined;
  const pairs = from.map((first, i) => ({ first, last: to[i]! }));
  const moves = ({ first, last }: (typeof pairs)[number]): boolean => first.index.join() !== last.index.join();
  const renamed = pairs.filter(({ first, last }) => first.mention.letter !== last.mention.letter);
  const [pair] = renamed;
  // A second list may start after the dots, or the first may go on after them.
  const isLast = pair && /^[A-Za-z]$/.test(pair.last.index.at(-1)!) && /^\d$/.test(pair.first.index.at(-1)!);
  if (renamed.length === 1 && isLast && !hasLetter(pair.last.mention.letter, ...items.slice(0, at))) {
    const [meant, { letter }] = [pair.first.mention.letter, pair.last.mention];
    return {
      sort: 'list',
      at: pair.last.mention,
      message: `This list starts with ${meant} and ends with ${letter}.`,
      meant: earlier ? meant : undefined,
    };
  }
  if (pair) return undefined;
  if (!pairs.some(moves)) {
    // One value may be repeated, but a member with two indices is seldom a value.
    const isMember = items.length === 3 && from.length === 1 && from[0]!.index.length > 1;
    return isMember
      ? { sort: 'list', at: before, message: 'This list starts and ends with the same member.' }
      : undefined;
  }
  const steps = earlier && items.filter(isDots).length === 1 ? indexedIn(earlier) : [];
  const stuck = pairs.find(
    (each, i) =>
      !moves(each) &&
      steps.length === pairs.length &&
      steps[i]!.mention.letter === each.first.mention.letter &&
      steps[i]!.index.join() !== each.first.index.join(),
  );
  return (
    stuck && {
      sort: 'list',
      at: stuck.last.mention.whole,
      message: 'This index counts up before the dots, and has stopped after them.',
    }
  );
}

/** `x_{i-i}`, and `x_{x+1}` beside `x_i`. */
function slipInSubscript(node: Node, tree: Node): IndexSlip | undefined {
  const sum = node.op === 'index' ? node.subscript : undefined;
  if (sum?.op !== 'add' || sum.args.length !== 2 || sum.first.op !== 'symbol') return undefined;
  const { name } = sum.first;
  if (sum.second.op === 'neg' && isOp(sum.second.operand, 'symbol', name) && isUsually(name, 'index'))
    return { sort: 'list', at: sum, message: `This index is ${name} less ${name}, which is always 0.` };
  if (name !== node.base.name) return undefined;
  const others = distinct(
    lineOf(tree).mentions.filter((each) => isIndex(each) && each.bearer?.letter === name && each.letter !== name),
  );
  return others.length === 1
    ? {
        sort: 'list',
        at: lineOf(sum.first).mentions[0]!,
        message: `${name} is its own index here, and ${others[0]} is elsewhere.`,
        meant: others[0],
      }
    : undefined;
}

export function slipsOfLists({ tree }: Formula): IndexSlip[] {
  return breadthFirst(tree).flatMap((node) => {
    if (!/^(?:list|add|mul|call|row|matrix|relation|function)$/.test(node.op)) return slipInSubscript(node, tree) ?? [];
    const items = node.op === 'call' ? node.args.slice(1) : node.args;
    // In a product, the factor next to the dots may be only a part of its term.
    if (node.op === 'mul' && items.length > 4) return [];
    return items.flatMap((item, at) => (isDots(item) ? (slipAround(items, at) ?? []) : []));
  });
}
