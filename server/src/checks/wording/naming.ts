import { posix } from 'node:path';
import { lineAt } from '../../document/place';
import { labelOf, type Occurrence } from '../../workspace/occurrence';
import { respelled, type Writing } from '../../workspace/spelling';

/** How a message at `from` names another formula: "eq:energy (waves.tex, line 12)", or "the formula at line 12". */
export function nameOf(other: Occurrence, from: Occurrence): string {
  const { document, passage, region, formula } = other;
  const where = [
    ...(document === from.document ? [] : [shortPath(document.path, from.document.path)]),
    ...(passage.cell === undefined ? [] : [`cell ${passage.cell}`]),
    `line ${lineAt(passage, region.body.start + formula.start)}`,
  ].join(', ');
  const label = labelOf(other);
  return label ? `${label} (${where})` : `the formula at ${where}`;
}

/** A file's name, with its folder if the other file has the same name. The finding links to the whole path. */
function shortPath(path: string, other: string): string {
  return path
    .split('/')
    .slice(posix.basename(path) === posix.basename(other) ? -2 : -1)
    .join('/');
}

/** "t for x and u for y", from a renaming that maps x to t and y to u. Two letters that trade places are named once. */
export function renamingInWords(renaming: Readonly<Record<string, string>>, writings: readonly Writing[]): string {
  const parts = Object.entries(renaming).flatMap(([from, to]) => {
    if (renaming[to] !== from) return `${to} for ${from}`;
    return from < to ? `${from} and ${to} swapped` : [];
  });
  const joint = parts.some((part) => part.endsWith(' swapped')) ? ', and ' : ' and ';
  return respelled(parts.length > 1 ? parts.slice(0, -1).join(', ') + joint + parts.at(-1)! : parts.join(''), writings);
}
