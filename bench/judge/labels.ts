import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Place } from '../../server/src/document/place';

/** A warning that was read and judged. Its file is named from its work's folder. */
export interface Label extends Pick<Place, 'file' | 'cell' | 'line' | 'column'> {
  readonly code: string;
  readonly isReal: boolean;
}

const rows = readFileSync(join(__dirname, 'labels.tsv'), 'utf8')
  .trim()
  .split('\n')
  .map((row) => row.split('\t') as [string, string, string, string, string, string, string]);

export function labelsOf(work: string): Label[] {
  return rows
    .filter(([name]) => name === work)
    .map(([, file, cell, line, column, code, verdict]) => ({
      file,
      cell: cell ? Number(cell) : undefined,
      line: Number(line),
      column: Number(column),
      code,
      isReal: verdict === 'real',
    }));
}

/** The label with a code that stands within a place of the work in `folder`. */
export function labelAt(labels: readonly Label[], folder: string, place: Place, code: string): Label | undefined {
  const file = relative(folder, place.file).replaceAll('\\', '/');
  const isWithin = ({ line, column }: Label): boolean =>
    (line - place.line || column - place.column) >= 0 && (line - place.endLine || column - place.endColumn) < 0;
  return labels.find(
    (label) => label.code === code && label.file === file && label.cell === place.cell && isWithin(label),
  );
}
