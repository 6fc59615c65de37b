import { setOf } from '../formula/notation/table';
import type { Span } from '../tex/token';
import type { ExpandedDisplay, Item } from './expandedDisplay';

/** A part of a display that can have a number. */
export interface Row extends Span {
  readonly isNumbered: boolean;
  readonly labels: readonly string[];
}

const numberedOnce = setOf('equation multline dmath');
const numberedByRow = setOf('align alignat flalign gather eqnarray');

/** The rows of a display as TeX numbers them. One in an environment that is not known here counts as unnumbered. */
export function rowsOf({ items }: ExpandedDisplay): Row[] {
  const nameOf = ({ text, name }: Item): string => (text === '\\begin' ? (name?.replace('*', '') ?? '') : '');
  const at = items.findIndex((item) => numberedOnce.has(nameOf(item)) || numberedByRow.has(nameOf(item)));
  const opener = items[at];
  const hasRows = opener !== undefined && numberedByRow.has(nameOf(opener));
  const rows: Item[][] = [[]];
  let depth = 0;
  for (const item of items.slice(at + 1)) {
    if (item.kind === 'open' || item.text === '\\begin') depth++;
    else if (item.kind === 'close' || item.text === '\\end') depth--;
    rows.at(-1)!.push(item);
    if (hasRows && depth === 0 && item.text === '\\\\') rows.push([]);
  }
  const isAutomatic = opener !== undefined && !opener.name!.endsWith('*');
  return rows.map((row, i) => {
    const has = (command: string): boolean => row.some(({ text }) => text === command);
    return {
      start: rows[i - 1]?.at(-1)!.end ?? 0,
      end: i === rows.length - 1 ? Infinity : row.at(-1)!.end,
      isNumbered: has('\\tag') || (isAutomatic && !has('\\nonumber') && !has('\\notag')),
      labels: row.flatMap(({ text, name }) => (text === '\\label' && name !== undefined ? [name] : [])),
    };
  });
}
