import { isNumeral } from '../../claims/steps/sides';
import type { Argument } from '../../derivations/argument';
import type { Attempt } from '../../derivations/attempts';
import { namesOf, stemOfHead, type Equation } from '../../derivations/equation';
import { attempt } from '../../evaluate/budget';
import { keyOfPiece, nameIn, stemsIn } from '../../evaluate/sketch/names';
import { multiplied, negative } from '../../formula/build';
import { breadthFirst, contains, sizeOf, ungrouped, type Node, type Op } from '../../formula/tree';
import { query } from '../../query/query';
import { closedEditsAt, droppedEditsAt, holdsValue, openKindsAt, type Dropped } from '../repairs/candidates/algebra';
import { bracketEditsAt } from '../repairs/candidates/brackets';
import { applied, sitesIn, type Edit, type Repair, type Site } from '../repairs/edits';
import type { EditTrials } from './editTrials';

// The edits that are tried on one side of an equation.

/** The names of an argument, those that stand on one side first. */
function namesIn({ argument: { goal, uses }, stray }: Attempt): Node[] {
  const all = [goal, ...uses.map(({ equation }) => equation)].flatMap(namesOf);
  const distinct = [...new Map(all.map(([stem, name]) => [keyOfPiece(name), [stem, name] as const])).values()];
  return distinct.sort(([a], [b]) => Number(stray.includes(b)) - Number(stray.includes(a))).map(([, name]) => name);
}

/** Names that are tried in the place of another, or as a lost factor or term. */
const mostNames = 8;

/** The terms and the bracketed factors of some equations that a claim may have lost. */
function lostFrom(equations: Node, lone: readonly string[]): Dropped {
  const operandsOf = (op: Op): Node[] => {
    const all = breadthFirst(equations)
      .flatMap((node) => (node.op === op && node !== equations ? node.args : []))
      .map(ungrouped);
    const fitting = all.filter(
      (node) =>
        (node.args.length > 0 || node.op === 'constant') &&
        !nameIn(node) &&
        sizeOf(node) <= 8 &&
        lone.every((stem) => stemsIn(node).includes(stem)),
    );
    return [...new Map(fitting.map((node) => [keyOfPiece(node), node])).values()].slice(0, mostNames / 2);
  };
  return { terms: operandsOf('add'), factors: operandsOf('mul') };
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

/** The names that a claim may have lost, and those that may take the place of one that it should not have. */
const namesFor = query((failed: Attempt): { brought: Node[]; all: Node[] } => {
  const { lone, argument } = failed;
  const all = namesIn(failed).filter((name) => stemOf(name) !== stemOfHead(argument.claim));
  const brought = lone.length > 0 ? all.filter((name) => lone.includes(stemOf(name))) : all;
  return { brought: brought.slice(0, mostNames), all: all.slice(0, 2 * mostNames) };
});

function letterEdits(failed: Attempt): EditsAt {
  const { lone, stray, argument } = failed;
  const { brought, all } = namesFor(failed);
  return ({ node }) => {
    const stem = nameIn(node)?.stem;
    if (stem === undefined || stem === stemOfHead(argument.claim)) return [];
    const key = keyOfPiece(node);
    const others = lone.includes(stem) || stray.includes(stem) ? all : brought;
    return others.filter((by) => keyOfPiece(by) !== key).map((by) => ({ kind: 'letter', node, by }));
  };
}

function droppedEdits(failed: Attempt): EditsAt {
  const { lone, argument } = failed;
  const { brought } = namesFor(failed);
  const equations = [argument.goal, ...argument.uses.map(({ equation }) => equation)];
  const pieces = lostFrom(multiplied(...equations.flatMap(({ left, right }) => [left, right])), lone);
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
  const letters = letterEdits(failed);
  for (const site of sites) keepPassing(letters(site), site);
  if (repairs.length > 0) return repairs;
  const dropped = droppedEdits(failed);
  for (const site of sites) {
    keepPassing(dropped(site), site);
    if (!site.above) keepPassing(exchangesAmong(sites, failed), site);
  }
  return repairs;
}

function fails(): unknown {
  return false;
}
