import { isNumeral } from '../../claims/steps/sides';
import type { Attempt } from '../../derivations/attempts';
import { namesOf, stemOfHead, type Equation } from '../../derivations/equation';
import { attempt } from '../../evaluate/budget';
import { keyOfPiece, nameIn, stemsIn } from '../../evaluate/sketch/names';
import { multiplied, negative } from '../../formula/build';
import { breadthFirst, contains, sizeOf, ungrouped, type Node, type Op } from '../../formula/tree';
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

export function editsOfSide(trials: EditTrials, side: Node, failed: Attempt, equation: Equation): Repair[] {
  const isClaim = equation === failed.argument.claim;
  const { lone, stray, argument } = failed;
  const pivots = argument.uses.flatMap((use) => (use.equation === equation ? use.pivot : []));
  const isInPivot = (site: Site | undefined): boolean =>
    site !== undefined && (pivots.includes(site.node) || isInPivot(site.above));
  const sites = sitesIn(side).filter(
    (site) =>
      holdsValue(site) && !isInPivot(site) && !(site.above && nameIn(site.above.node) && site.above.node.op !== 'call'),
  );
  const stemOf = (node: Node): string => nameIn(node)?.stem ?? '';
  const all = namesIn(failed).filter((name) => stemOf(name) !== stemOfHead(argument.claim));
  // A lone letter must be brought in, or else be the one that goes.
  const isGone = (node: Node): boolean => lone.some((stem) => stemsIn(node).includes(stem));
  const brought = (lone.length > 0 ? all.filter((name) => lone.includes(stemOf(name))) : isClaim ? all : []).slice(
    0,
    mostNames,
  );
  const closed = (site: Site): Edit[] =>
    [
      ...closedEditsAt(site, []).filter(({ kind, node }) => kind !== 'swap' || node.op !== 'div'),
      ...(site.node.op === 'div' && !isNumeral(site.node.numerator)
        ? [{ kind: 'swap' as const, node: site.node }]
        : []),
      ...bracketEditsAt(site, true).slice(0, 6),
    ].filter((edit) => lone.length === 0 || (edit.kind === 'removal' && isGone(edit.node)));
  const letters = (site: Site): Edit[] => {
    const { node } = site;
    const others =
      !nameIn(node) || stemOf(node) === stemOfHead(argument.claim)
        ? []
        : lone.includes(stemOf(node)) || (isClaim && stray.includes(stemOf(node)))
          ? all.slice(0, 2 * mostNames)
          : brought;
    return others.filter((by) => keyOfPiece(by) !== keyOfPiece(node)).map((by) => ({ kind: 'letter', node, by }));
  };
  const elsewhere = multiplied(
    ...[argument.goal, ...argument.uses.map(({ equation }) => equation)].flatMap(({ left, right }) => [left, right]),
  );
  const pieces = lostFrom(elsewhere, lone);
  const dropped = (site: Site): Edit[] => {
    const terms = [...brought, ...pieces.terms].flatMap((term) => [
      term,
      term.op === 'neg' ? term.operand : negative(term),
    ]);
    return droppedEditsAt(site, { terms, factors: [...brought, ...pieces.factors] });
  };
  const passing =
    (edits: (site: Site) => Edit[]) =>
    (site: Site): Edit[] =>
      edits(site).filter((edit) =>
        attempt(
          () => trials.passes(side, applied(edit, site)),
          () => false,
        ),
      );
  const solving = (site: Site): Edit[] =>
    lone.length > 0
      ? []
      : [...openKindsAt(site), ...(isDenominator(site) ? (['exponent'] as const) : [])].flatMap((kind) =>
          attempt(
            () => trials.solve(side, kind, site),
            () => [],
          ),
        );
  const exchanges = ({ node, above }: Site): Edit[] => {
    const names =
      above ||
      !isClaim ||
      lone.length > 0 ||
      argument.goal !== argument.claim ||
      argument.uses.some(({ equation }) => equation.move)
        ? []
        : sites.flatMap((site) => (nameIn(site.node) ? site.node : []));
    return names.length > mostNames
      ? []
      : names
          .flatMap((first, at) =>
            names
              .slice(at + 1)
              .flatMap((partner) =>
                keyOfPiece(first) === keyOfPiece(partner) || contains(first, (part) => part === partner)
                  ? []
                  : [{ kind: 'entries' as const, node: first, partner }],
              ),
          )
          .filter(() => node === side);
  };
  const rounds = [[passing(closed), solving], [passing(letters)], [passing(dropped), passing(exchanges)]];
  for (const round of isClaim ? rounds : rounds.slice(0, 1)) {
    const repairs = sites.flatMap((site) =>
      round.flatMap((edits) => edits(site)).map((edit) => ({ side, edit, repaired: applied(edit, site) })),
    );
    if (repairs.length > 0) return repairs;
  }
  return [];
}
