import { printLatex } from '../../formula/print';
import { editorLimits } from '../../settings/limits/editor';
import type { Span } from '../../tex/token';
import { headingOf, labelOf, type Occurrence, placeOf } from '../../workspace/occurrence';
import type { Addresses } from '../addresses';
import type { Row } from '../protocol';
import { capitalized } from '../wording';

/** A formula at its place, with a remark on it. Opening the row selects `span`. */
export function formulaRow(occurrence: Occurrence, addresses: Addresses, remark?: string, span?: Span): Row {
  const place = placeOf(occurrence, span);
  const [heading, label] = [headingOf(occurrence), labelOf(occurrence)];
  const inCell = place.cell === undefined ? '' : `, cell ${place.cell}`;
  return {
    id: `${place.file}${inCell}:${place.line}:${place.column}`,
    icon: 'formula',
    formula: printLatex(occurrence.formula.tree),
    description: [addresses.shortName(place), remark, heading].filter(Boolean).join(' · '),
    details: [
      ...(remark ? [capitalized(remark)] : []),
      `${addresses.pathName(place.file)}${inCell}, line ${place.line}`,
      ...(heading ? [`Section: ${heading}`] : []),
      ...(label ? [`Label: ${label}`] : []),
    ],
    spot: addresses.spotOf(place),
  };
}

/** A row whose rows below are made only when they are shown. Its id need only differ from its neighbours'. */
export interface Branch extends Row {
  readonly below?: () => Branch[];
}

/** The first page of a list. The rest stand below a last row. */
export function paged<Item>(
  items: readonly Item[],
  toBranch: (item: Item) => Branch,
  firstPage: number = editorLimits.rowsPerPage,
): Branch[] {
  const page = items.slice(0, firstPage).map(toBranch);
  if (items.length <= firstPage) return page;
  const rest = items.slice(firstPage);
  const title = `${rest.length.toLocaleString('en')} more`;
  return [...page, { id: 'more', icon: 'more', title, below: () => paged(rest, toBranch) }];
}

/** The rows below `parent`, or the top ones. The id of each is the way to it from the top, as JSON. */
export function rowsBelow(top: Branch[], parent = '[]'): Row[] {
  const way = JSON.parse(parent) as string[];
  const branches = way.reduce((level, id) => level.find((branch) => branch.id === id)?.below?.() ?? [], top);
  const distinct = new Map(branches.map((branch) => [branch.id, branch]));
  return Array.from(distinct.values(), ({ id, below, ...row }) => ({
    ...row,
    id: JSON.stringify([...way, id]),
    ...(below && { children: 'on request' as const }),
  }));
}

/** The top rows with the rows right below them, which saves asking for each. */
export function withFirstPages(top: Branch[]): Row[] {
  return top.map(({ below, ...row }) => ({ ...row, children: below && rowsBelow(top, JSON.stringify([row.id])) }));
}
