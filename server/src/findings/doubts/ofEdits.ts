// The edit that would end a disagreement: the less it leaves alone and the freer its choice, the less it shows.

import { isOfNumbers } from '../../checks/derivations/convincing';
import { sitesIn, type Repair, type Site } from '../../checks/repairs/edits';
import type { Disagreement } from '../../checks/suspicion';
import { isNumeral, isProcess } from '../../claims/steps/sides';
import { nameIn, stemsIn } from '../../evaluate/sketch/names';
import { isUsually } from '../../formula/letters/conventions';
import { plainLetter } from '../../formula/parts';
import { contains, ungrouped, unsigned, type Node } from '../../formula/tree';
import { repairIn, sizeAgreeing, type Disagreeing, type SharedDoubt } from './disagreement';
import { doubtsBelow } from './doubt';
import { isOtherRoot } from './otherIntent';

function ofRepair(applies: (repair: Repair) => boolean): (at: Disagreeing) => boolean {
  return (at) => {
    const repair = repairIn(at);
    return repair !== undefined && applies(repair);
  };
}

function isKind(kinds: RegExp, more: (repair: Repair) => boolean = () => true): (at: Disagreeing) => boolean {
  return ofRepair((repair) => kinds.test(repair.edit.kind) && more(repair));
}

/** Whether the edit falls in an operand, at any depth, of a node that passes a test. */
function isWithin({ side, edit }: Repair, test: (node: Node, position: number) => boolean): boolean {
  let site: Site | undefined = sitesIn(side).find(({ node }) => node === edit.node);
  while (site?.above && !test(site.above.node, site.position)) site = site.above;
  return site?.above !== undefined;
}

function isOfWhole({ side, edit }: Repair): boolean {
  return unsigned(ungrouped(edit.node)) === unsigned(ungrouped(side));
}

/** The old and the new name, of an edit that puts one letter for another. */
function lettersOf({ edit }: Repair): string[] {
  return edit.kind === 'letter' ? [edit.node, edit.by].map((name) => nameIn(name)?.stem ?? name.name) : [];
}

function bringsUnusualNumber({ edit }: Repair): boolean {
  return 'by' in edit && isNumeral(edit.by) && contains(edit.by, ({ op, name }) => op === 'number' && Number(name) > 3);
}

export const doubtsOfEdits: readonly SharedDoubt[] = [
  ...doubtsBelow<Disagreement['with']>(
    [4, 6, 9, 12, 16, 22, 30],
    (bar) => `fewer than ${bar} symbols agree, which may be chance`,
    sizeAgreeing,
  ),
  ['another sign may be meant', isKind(/^signs?$/)],
  ['the opposite of the whole may be meant', isKind(/^sign$/, isOfWhole)],
  ['it may be the other root, or the conjugate', ofRepair(isOtherRoot)],
  ['another number may be meant', isKind(/^constant$/)],
  ['some number closes almost any gap', ofRepair(bringsUnusualNumber)],
  ['another power may be meant', isKind(/^exponent$/)],
  ['a multiple may be meant', isKind(/^(?:factor|divisor|removal)$/, isOfNumbers)],
  [
    'it may be scaled by another quantity',
    isKind(/^(?:factor|divisor|removal|constant)$/, (repair) => !isOfNumbers(repair)),
  ],
  ['it may leave out a term on purpose', isKind(/^term$/)],
  ['it may have one part more on purpose', isKind(/^removal$/)],
  ['another quantity may be meant', isKind(/^letter$/)],
  [
    'the two letters may be one quantity in two cases',
    isKind(/^letter$/, (repair) => new Set(lettersOf(repair).map(plainLetter)).size === 1),
  ],
  [
    'it may be the same formula in other letters',
    isKind(
      /^letter$/,
      (repair) =>
        stemsIn(repair.side).filter((stem) => stem === lettersOf(repair)[0]).length === 1 &&
        !stemsIn(repair.side).includes(lettersOf(repair)[1]!),
    ),
  ],
  [
    'the letter may be a variable that is renamed',
    ofRepair((repair) =>
      lettersOf(repair).some((name) => isUsually(name, 'index') || isUsually(name, 'independent variable')),
    ),
  ],
  ['another arrangement may be meant', isKind(/^(?:mark|index|order|entries|swap|function)$/)],
  ['a multiple or a power of the whole is another quantity', isKind(/^(?:factor|divisor|exponent)$/, isOfWhole)],
  [
    'it may be taken at another point, or for another member',
    ofRepair((repair) =>
      isWithin(
        repair,
        (node, position) => position > 0 && (node.op === 'call' || node.op === 'index' || isProcess(node)),
      ),
    ),
  ],
  [
    'it may turn on the signs of its symbols',
    ofRepair((repair) => isWithin(repair, ({ name }) => name === 'abs' || name === 'norm')),
  ],
  [
    'the edit is to a unit or a constant',
    ofRepair(({ edit }) =>
      [edit.node, 'by' in edit ? edit.by : edit.node].some(
        ({ op, name }) => op === 'unit' || name.startsWith('\\mathrm') || isUsually(name, 'imaginary unit'),
      ),
    ),
  ],
];
