import { sitesIn, type Repair } from '../../checks/repairs/edits';
import { isMatch, sameTree } from '../../equivalence/judgement';
import type { Restricted } from '../../equivalence/sideConditions';
import { isUsually } from '../../formula/letters/conventions';
import { contains, isOp, ungrouped } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { confirmUnder } from '../../indexing/confirm';
import type { Display } from '../../indexing/displays';
import { isJoinedToLast, isRecalled } from '../../paragraphs/recalling';
import { isContrasted } from '../../paragraphs/topics';
import { countWhile } from '../../query/lists';
import { problemOf, scopesOf, type Scope } from '../../symbols/scopes';
import { blocksAround, offsetOf, type Occurrence } from '../../workspace/occurrence';
import type { Case, Doubt } from './doubt';
import { isOtherRoot } from './otherIntent';

type LookAlikeCase = Case<'look-alike'>;

/** A sentence that recalls the earlier formula outweighs a doubt that rests on the setting alone. */
function unlessRecalled(applies: (at: LookAlikeCase) => boolean): (at: LookAlikeCase) => boolean {
  return (at) => !isRecalled(at.occurrence.placed) && applies(at);
}

function problemAt(occurrence: Occurrence): Scope | undefined {
  return problemOf(scopesOf(occurrence.document).at(offsetOf(occurrence)));
}

export const doubtsOfLookAlikes: readonly Doubt<'look-alike'>[] = [
  ['the two stand side by side', ({ earlier, occurrence }) => areSideBySide(earlier.occurrence, occurrence)],
  ['they hold on different conditions', ({ earlier, later }) => !haveSameConditions(earlier, later)],
  ['it gives a number', ({ repair }) => freeVariables(repair.side).length === 0],
  [
    'the first belongs to another problem',
    ({ earlier, occurrence }) => ![undefined, problemAt(occurrence)].includes(problemAt(earlier.occurrence)),
  ],
  [
    'it is an exercise, or one of a list',
    unlessRecalled(
      ({ earlier, occurrence }) => Boolean(problemAt(occurrence)) || [earlier.occurrence, occurrence].some(isListed),
    ),
  ],
  ['the text sets it against the first', unlessRecalled(({ occurrence }) => isContrasted(occurrence.placed))],
  ['it is the other root', unlessRecalled(({ repair }) => isOtherRoot(repair))],
  [
    'it is the same formula in other letters',
    unlessRecalled(({ occurrence, repair }) => isRenaming(occurrence, repair)),
  ],
  ['it is one more example', unlessRecalled(({ occurrence, repair }) => isExample(occurrence, repair))],
];

/** In one display, or with no more than an "and" between them. */
export function areSideBySide(first: Occurrence, { passage, region, placed }: Occurrence): boolean {
  const above = passage.regions[countWhile(passage.regions, ({ start }) => start < region.start) - 1];
  const isNext = [placed.within, placed.within.previous].includes(first.placed.within) && first.region === above;
  return first.region === region || (isNext && isJoinedToLast(placed));
}

/** Whether their conditions would let them match, if nothing else differed. */
function haveSameConditions(first: Display, second: Display): boolean {
  const restricted = ({ occurrence, restrictions }: Display): Restricted => ({
    tree: occurrence.formula.standardized,
    restrictions,
  });
  return isMatch(confirmUnder(sameTree, restricted(first), restricted(second)));
}

export function isListed(occurrence: Occurrence): boolean {
  return blocksAround(occurrence).at(-1)?.kind === 'item';
}

/** A letter that stands once and is new gives the same formula in other letters. */
function isRenaming({ formula }: Occurrence, { edit }: Repair): boolean {
  if (edit.kind !== 'letter') return false;
  const standsElsewhere = (name: string): boolean =>
    contains(formula.tree, (node) => node !== edit.node && isOp(node, 'symbol', name));
  return !standsElsewhere(edit.node.name) && !standsElsewhere(edit.by.name);
}

/** A law has parameters. `f(x) = x^2 + 1` and a matrix of numbers are examples, of which a text has many. */
export function isExample({ formula }: Occurrence, { side, edit }: Repair): boolean {
  let site = sitesIn(side).find(({ node }) => node === edit.node);
  while (site && site.node.op !== 'matrix') site = site.above;
  if (site && freeVariables(site.node).length === 0) return true;
  const left = freeVariables(ungrouped(formula.tree.left));
  const parameters = freeVariables(side).filter(
    (name) => !left.includes(name) && !isUsually(name, 'independent variable'),
  );
  return parameters.length === 0 && left.every((name) => isUsually(name, 'placeholder'));
}
