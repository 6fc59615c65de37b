// What was not read, in the words of both the command and the editor.

import type { Stats } from '../stats';
import type { Lacking } from './unread';

type Counts = Pick<Stats, 'formulas' | 'unread'>;

/** Commands or packages that one line names. The rest are counted. */
const namesInALine = 5;

/** "3.5%". It is rounded, but never to none or to all. */
export function unreadShare({ formulas, unread }: Counts): string {
  const tenths = Math.round((1000 * unread) / formulas);
  return tenths === 0 ? 'under 0.1%' : `${Math.min(tenths, unread < formulas ? 999 : 1000) / 10}%`;
}

export function unreadInWords(counts: Counts): string {
  const { unread } = counts;
  return `Not understood: ${unread.toLocaleString('en')} formula${unread === 1 ? '' : 's'} (${unreadShare(counts)})`;
}

function firstNames(names: readonly string[]): string {
  const rest = names.length - namesInALine;
  return names.slice(0, namesInALine).join(', ') + (rest > 0 ? ` and ${rest.toLocaleString('en')} more` : '');
}

export function commandsInWords({ commands }: Lacking): string {
  return firstNames(commands.map(({ name, occurrences }) => `${name} (${occurrences.length.toLocaleString('en')})`));
}

export const supplyingPackages =
  'Copy the package or class into the project, or let TEXINPUTS or an installed TeX find it (in an editor, the workspace must be trusted).';

export const supplyingMacros =
  'Define the commands under "macros" in eqlens.json, or name their file under "macroFiles".';

/** Nothing if all was read. `nameOfFile` gives a path as the reader knows it. */
export function unreadLines(counts: Counts, lacking: Lacking, nameOfFile: (path: string) => string): string[] {
  const packages = lacking.packages.map(({ name, file, line }) => `${name} (${nameOfFile(file)}:${line})`);
  const [lacksCommands, lacksPackages] = [lacking.commands.length > 0, packages.length > 0];
  return [
    counts.unread > 0 && `${unreadInWords(counts)}. Run eqlens list to see why.`,
    lacksCommands && `Undefined commands, which keep formulas from being checked: ${commandsInWords(lacking)}.`,
    lacksCommands && `  ${supplyingMacros}`,
    lacksPackages && `Not found, and may define them: ${firstNames(packages)}.`,
    lacksPackages && `  ${supplyingPackages}`,
  ].filter((line) => line !== false);
}
