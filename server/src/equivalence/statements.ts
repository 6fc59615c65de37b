import { decideUpTo } from '../evaluate/compare';
import { equal, unknown, type Decision } from '../evaluate/outcome';
import { hasConstantWord, variablesNamedBy } from '../evaluate/proportion';
import { compareRelations, compareSolutions, sameSolutions } from '../evaluate/relations/compareRelations';
import { treeHash } from '../formula/hash';
import { isUsually } from '../formula/letters/conventions';
import { setOf } from '../formula/notation/table';
import { mentions } from '../formula/parts';
import { contains, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { compareSides } from './expressions';
import { comparisonSigns, inLinks, isEqualityChain, isStatement, symmetricSigns } from './links';
import { matchInAnyOrder } from './matching';
import type { JudgeOptions } from './options';

const unlike = unknown('they are statements of a kind that evaluation cannot compare');
const branching = setOf('abs max min floor ceil sign');
const subjects = setOf('symbol index call limit series integral');

/** Equal if each side is; unequal if just one surely is not, since the others then pin it down. */
function sideBySide(a: Node, b: Node, options: JudgeOptions): Decision {
  if (a.op !== 'relation' || a.name !== b.name) return unlike;
  if (
    a.args.length === 2 &&
    (a.name === '\\propto' || hasConstantWord(a.right)) &&
    compareSides(a.left, b.left, options).kind === 'equal'
  )
    return decideUpTo(
      a.name === '=' ? 'term' : 'factor',
      a.right,
      b.right,
      options,
      variablesNamedBy(a.left) ??
        options.facts?.variables ??
        (a.name === '='
          ? undefined
          : freeVariables(a.right).filter((name) => mentions(b.right, name) || !isUsually(name, 'parameter'))),
    );
  const orders = symmetricSigns.has(a.name) ? [b.args, b.args.toReversed()] : [b.args];
  let decision: Decision = unlike;
  for (const sides of orders) {
    const open = a.args.map((side, i) => compareSides(side, sides[i]!, options)).filter(({ kind }) => kind !== 'equal');
    if (open.length === 0) return equal;
    if (open.length === 1) decision = open[0]!;
    if (decision.kind === 'unequal') break;
  }
  return a.name === '\\propto' ? unlike : decision;
}

function hasBranches(tree: Node): boolean {
  return contains(tree, ({ op, name }) => op === 'cases' || (op === 'function' && branching.has(name)));
}

/** Whether two equations give a value to one and the same thing, which is then on neither's other side. */
function haveOneSubject(a: Node, b: Node): boolean {
  const subjectsOf = ({ name, args }: Node): string[] =>
    args.flatMap((side, i) => {
      const hash = name === '=' && subjects.has(side.op) && treeHash(side);
      return hash && !contains(args[1 - i]!, (node) => node.op === side.op && treeHash(node) === hash) ? [hash] : [];
    });
  return subjectsOf(a).some((subject) => subjectsOf(b).includes(subject));
}

function compareLinks(a: Node, b: Node, options: JudgeOptions): Decision {
  if (!comparisonSigns.has(a.name) || !comparisonSigns.has(b.name) || hasConstantWord(a) || hasConstantWord(b))
    return sideBySide(a, b, options);
  if (options.matchOnly && a.name !== b.name) return unlike;
  // Branches may differ at one point, or where the other side has no value, and a search for solutions meets neither.
  const byBranches = [a, b].some(hasBranches) && haveOneSubject(a, b) ? sideBySide(a, b, options) : unlike;
  if (byBranches.kind === 'unequal') return byBranches;
  const decision = compareRelations(a, b, options);
  if (decision.kind === 'trivial') {
    if (!options.sideBySide) return equal;
    const bySides = sideBySide(a, b, options);
    return bySides === unlike ? { kind: 'unequal', conclusive: true, explain: () => ({}) } : bySides;
  }
  if (decision.kind === 'equal' || (decision.kind === 'unequal' && decision.conclusive)) return decision;
  const bySides = sideBySide(a, b, options);
  return bySides.kind === 'equal' || (bySides.kind === 'unequal' && decision !== sameSolutions) ? bySides : decision;
}

/** Parts of statements in links. */
function partsMatch(a: Node, b: Node, options: JudgeOptions): boolean {
  if (treeHash(a) === treeHash(b)) return true;
  if (!isStatement(a) || !isStatement(b)) return compareSides(a, b, options).kind === 'equal';
  if (a.op === 'relation' && b.op === 'relation') return compareLinks(a, b, options).kind === 'equal';
  if (a.op !== b.op || a.name !== b.name || a.args.length !== b.args.length) return false;
  const matches = (x: Node, y: Node): boolean => partsMatch(x, y, options);
  if (a.name !== '\\implies') return matchInAnyOrder(a.args, b.args, matches);
  return a.args.every((part, i) => matches(part, b.args[i]!));
}

/** Relations, chains, and statements joined by connectives, with their variables taken as named. */
export function compareStatements(a: Node, b: Node, options: JudgeOptions): Decision {
  const [linksOfA, linksOfB] = [inLinks(a), inLinks(b)];
  if (linksOfA.op === 'relation' && linksOfB.op === 'relation') return compareLinks(linksOfA, linksOfB, options);
  const sidesMatch = (x: Node, y: Node): boolean => compareSides(x, y, options).kind === 'equal';
  // The ± of one side goes with that of another, so such sides cannot be compared one by one.
  const areLinked = a.args.filter((side) => contains(side, ({ op }) => op === 'plusMinus')).length > 1;
  if (!areLinked && isEqualityChain(a) && isEqualityChain(b) && matchInAnyOrder(a.args, b.args, sidesMatch))
    return equal;
  if (partsMatch(linksOfA, linksOfB, options)) return equal;
  if (options.matchOnly) return unlike;
  const decision = compareSolutions(linksOfA, linksOfB, options);
  if (decision.kind !== 'unknown' || !isEqualityChain(a)) return decision;
  // A chain holds only where all its links do, which a search along one variable seldom meets.
  const bySides = a.args.length > 2 ? sideBySide(a, b, options) : unlike;
  return bySides.kind === 'unequal' ? bySides : decision;
}
