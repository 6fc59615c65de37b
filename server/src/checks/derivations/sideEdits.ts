import { isNumeral } from '../../claims/steps/sides';
import type { Argument } from '../../derivations/argument';
import type { Attempt } from '../../derivations/attempts';
import { namesOf, stemOfHead, type Equation } from '../../derivations/equation';
import { attempt } from '../../evaluate/budget';
import { keyOfPiece, nameIn, stemsIn } from '../../evaluate/sketch/names';
import { negative } from '../../formula/build';
import { contains, ungrouped, type Node } from '../../formula/tree';
import { closedEditsAt, droppedEditsAt, holdsValue, openKindsAt, type Dropped } from '../repairs/candidates/algebra';
import { bracketEditsAt } from '../repairs/candidates/brackets';
import { applied, sitesIn, type Edit, type Repair, type Site } from '../repairs/edits';
import type { EditTrials } from './editTrials';

// The edits that are tried on one side of an equation.

/** The names of an argument, those that stand on one side first. */
function namesIn({ argument: { claim, goal, uses }, stray }: Attempt): Node[] {
  const distinct = new Map<string, readonly [string, Node]>();
  const head = stemOfHead(claim);
  for (let at = -1; at < uses.length; at++)
    for (const named of namesOf(at < 0 ? goal : uses[at]!.equation))
      if (named[0] !== head) distinct.set(keyOfPiece(named[1]), named);
  const [first, others]: [Node[], Node[]] = [[], []];
  distinct.forEach((named) => (stray.includes(named[0]) ? first : others).push(named[1]));
  return first.concat(others);
}

/** Names that are tried in the place of another, or as a lost factor or term. */
const mostNames = 8;

/** The terms and the bracketed factors of some equations that a claim may have lost. */
function lostFrom(equations: readonly Equation[], lone: readonly string[]): Dropped {
  const terms = new Map<string, Node>();
  const factors = new Map<string, Node>();
  const nodes = equations.flatMap(({ left, right }) => [left, right]);
  for (let at = 0; at < nodes.length; at++) {
    const { op, args } = nodes[at]!;
    const found = op === 'add' ? terms : op === 'mul' ? factors : undefined;
    for (let i = 0; i < args.length; i++) {
      const node = ungrouped(args[i]!);
      if (args[i]!.args.length > 0) nodes.push(args[i]!);
      if (!found || found.size === mostNames / 2 || node.size > 8) continue;
      const isPiece = (node.args.length > 0 || node.op === 'constant') && !nameIn(node);
      if (isPiece && lone.every((stem) => stemsIn(node).includes(stem))) found.set(keyOfPiece(node), node);
    }
  }
  return { terms: Array.from(terms.values()), factors: Array.from(factors.values()) };
}

/** A sum below the line needs no brackets until it has a power. */
function isDenominator({ node, above, position }: Site): boolean {
  return node.op === 'add' && above?.node.op === 'div' && position === 1;
}

/** The edits of one family at a site. */
type EditsAt = (site: Site) => Edit[];

function stemOf(node: Node): string {
  return nameIn(node)?.stem ?? '';
}

function editableSitesIn(side: Node, { uses }: Argument, equation: Equation): Site[] {
  const pivots = uses.flatMap((use) => (use.equation === equation ? use.pivot : []));
  const isInPivot = (site: Site | undefined): boolean =>
    site !== undefined && (pivots.includes(site.node) || isInPivot(site.above));
  return sitesIn(side).filter(
    (site) =>
      holdsValue(site) && !isInPivot(site) && !(site.above && site.above.node.op !== 'call' && nameIn(site.above.node)),
  );
}

function closedEdits(site: Site, lone: readonly string[]): Edit[] {
  const { node } = site;
  const edits = closedEditsAt(site, []).filter(({ kind }) => kind !== 'swap' || node.op !== 'div');
  // A lone letter must be brought in, or else be the one that goes.
  if (lone.length > 0)
    return edits.filter(({ kind }) => kind === 'removal' && stemsIn(node).some((stem) => lone.includes(stem)));
  if (node.op === 'div' && !isNumeral(node.numerator)) edits.push({ kind: 'swap', node });
  return node.op === 'add' ? edits.concat(bracketEditsAt(site, true).slice(0, 6)) : edits;
}

interface Names {
  /** Those that a claim may have lost. */
  readonly brought: readonly Node[];
  /** Those that may take the place of one that it should not have. */
  readonly all: readonly Node[];
}

function namesFor(failed: Attempt): Names {
  const { lone } = failed;
  const all = namesIn(failed);
  const brought = lone.length > 0 ? all.filter((name) => lone.includes(stemOf(name))) : all;
  return { brought: brought.slice(0, mostNames), all: all.slice(0, 2 * mostNames) };
}

function letterEdits(failed: Attempt, { brought, all }: Names): EditsAt {
  const { lone, stray, argument } = failed;
  return ({ node }) => {
    const stem = nameIn(node)?.stem;
    if (stem === undefined || stem === stemOfHead(argument.claim)) return [];
    const key = keyOfPiece(node);
    const others = lone.includes(stem) || stray.includes(stem) ? all : brought;
    return others.filter((by) => keyOfPiece(by) !== key).map((by) => ({ kind: 'letter', node, by }));
  };
}

function droppedEdits(failed: Attempt, { brought }: Names): EditsAt {
  const { lone, argument } = failed;
  const equations = [argument.goal, ...argument.uses.map(({ equation }) => equation)];
  const pieces = lostFrom(equations, lone);
  const terms = brought
    .concat(pieces.terms)
    .flatMap((term) => [term, term.op === 'neg' ? term.operand : negative(term)]);
  const dropped = { terms, factors: brought.concat(pieces.factors) };
  return (site) => droppedEditsAt(site, dropped);
}

/** Two names of a side in each other's place. They are edits at its root. */
function exchangesAmong(sites: readonly Site[], { lone, argument: { goal, claim, uses } }: Attempt): Edit[] {
  if (lone.length > 0 || goal !== claim || uses.some(({ equation }) => equation.move)) return [];
  const names = sites.map(({ node }) => node).filter((node) => nameIn(node));
  return (names.length > mostNames ? [] : names).flatMap((node, at) =>
    names
      .slice(at + 1)
      .filter((partner) => keyOfPiece(node) !== keyOfPiece(partner) && !contains(node, (part) => part === partner))
      .map((partner) => ({ kind: 'entries' as const, node, partner })),
  );
}

export function editsOfSide(trials: EditTrials, side: Node, failed: Attempt, equation: Equation): Repair[] {
  const { lone, argument } = failed;
  const sites = editableSitesIn(side, argument, equation);
  const repairs: Repair[] = [];
  const keep = (edit: Edit, site: Site): void => void repairs.push({ side, edit, repaired: applied(edit, site) });
  const keepPassing = (edits: readonly Edit[], site: Site): void => {
    for (let i = 0; i < edits.length && !trials.isSpent; i++)
      if (attempt(() => trials.passes(side, edits[i]!, site), fails)) keep(edits[i]!, site);
  };
  const keepSolved = (site: Site): void => {
    const kinds = openKindsAt(site);
    if (isDenominator(site)) kinds.push('exponent');
    for (let i = 0; i < kinds.length && !trials.isSpent; i++)
      attempt(() => trials.solve(side, kinds[i]!, site).forEach((edit) => keep(edit, site)), fails);
  };
  for (const site of sites) {
    keepPassing(closedEdits(site, lone), site);
    if (lone.length === 0) keepSolved(site);
  }
  if (repairs.length > 0 || equation !== argument.claim) return repairs;
  const names = namesFor(failed);
  const letters = letterEdits(failed, names);
  for (const site of sites) keepPassing(letters(site), site);
  if (repairs.length > 0) return repairs;
  const dropped = droppedEdits(failed, names);
  for (const site of sites) {
    keepPassing(dropped(site), site);
    if (!site.above) keepPassing(exchangesAmong(sites, failed), site);
  }
  return repairs;
}

function fails(): unknown {
  return false;
}
