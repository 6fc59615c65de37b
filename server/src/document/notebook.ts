import { documentLimits } from '../settings/limits/documents';
import type { Problem } from './document';
import { tooLong } from './problems';

/** A text in which offsets count. Only a notebook's cells have a number. */
export interface Cell {
  readonly cell?: number;
  readonly text: string;
}

/** The texts of a file that are to be scanned, and why any others are not. */
export interface Contents {
  readonly cells: readonly Cell[];
  readonly problems: readonly Problem[];
}

export function refused(reason: string): Contents {
  return { cells: [], problems: [{ reason }] };
}

interface StoredCell {
  readonly cell_type?: unknown;
  readonly source?: unknown;
}

/** The Markdown cells of a Jupyter notebook. A broken cell costs no other. */
export function readNotebook(json: string): Contents {
  let stored: unknown;
  try {
    stored = json.trim() === '' ? [] : (JSON.parse(json.trimStart()) as { cells?: unknown } | null)?.cells;
  } catch (error) {
    return refused(`not valid JSON: ${(error as SyntaxError).message.replace(/\s+/g, ' ')}`);
  }
  if (!Array.isArray(stored)) return refused('not a notebook of format 4: it has no list of "cells"');

  const cells: Cell[] = [];
  const problems: Problem[] = [];
  for (const [index, cell] of (stored as (StoredCell | null)[]).entries()) {
    if (cell?.cell_type === 'code' || cell?.cell_type === 'raw') continue;
    const lines = [cell?.source ?? []].flat();
    const refuse = (reason: string): number =>
      problems.push({ reason: `cell ${index + 1}: ${reason}`, cell: index + 1 });
    if (cell?.cell_type !== 'markdown') refuse('"cell_type" is not markdown, code or raw');
    else if (lines.some((line) => typeof line !== 'string')) refuse('"source" is not text');
    else cells.push({ cell: index + 1, text: lines.join('') });
  }
  const length = cells.reduce((sum, { text }) => sum + text.length, 0);
  if (length > documentLimits.fileLength) return refused(`its Markdown is ${tooLong(documentLimits.fileLength)}`);
  return { cells, problems };
}
