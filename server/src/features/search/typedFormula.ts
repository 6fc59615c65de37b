import type { Formula } from '../../formula/formula';
import { parseFormula } from '../../formula/read';
import { noMacros, type Macros } from '../../tex/macros';
import { tokenize } from '../../tex/tokenize';
import type { Snapshot } from '../../workspace/snapshot';

/** Reads a formula that stands in no document, with the macros of the document that defines most of its commands. */
export function readTyped(snapshot: Snapshot, latex: string): Formula {
  const commands = tokenize(latex).filter(({ kind }) => kind === 'command');
  const countDefined = (macros: Macros): number => commands.filter(({ text }) => macros.get(text)).length;
  let best = noMacros;
  for (const { passages } of snapshot.documents) {
    const macros = passages.findLast(({ regions }) => regions.length > 0)?.regions.at(-1)?.macros;
    if (macros && countDefined(macros) > countDefined(best)) best = macros;
  }
  return parseFormula(latex, best, snapshot.settings.symbols);
}
