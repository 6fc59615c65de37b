import { casesEnvironments, matrixEnvironments } from '../../formula/notation/layout';
import { setOf } from '../../formula/notation/table';
import type { Macros } from '../../tex/macros';
import { spell, tokenize } from '../../tex/tokenize';
import type { ExpandedDisplay, Item } from '../../workspace/expandedDisplay';
import { isMathematical, spacing } from '../repairs/mathematical';

const tex = String.raw;

const environments = setOf(`equation displaymath align flalign gather multline eqnarray dmath split aligned gathered
  multlined array`);
const arranging = setOf(tex`\[ \] $ & \\ \nonumber \notag`);
const wordCommands = setOf(tex`\text \textrm \textnormal \textup \textit \textsf \textbf \mbox`);
const punctuation = setOf('. , ; : ? 。 ，');
/** `\newif` and the like choose between editions, of which expansion shows one. */
const switches = /^\\if(?!f$|x$|mmode$)/;

/**
 * The punctuation that ends a display, if it holds nothing else but its formula: only commands that are known to set
 * mathematics, and no words but those of the `earlier` statement. Undefined if it holds more.
 */
export function punctuationOfBare(
  display: ExpandedDisplay,
  earlier: ExpandedDisplay,
  macros: Macros,
): string | undefined {
  const { items, formula, problem, definitions, uses } = display;
  if (problem !== undefined || definitions.length > 0 || uses.some((name) => switches.test(name))) return undefined;
  if (!showsAllOfItsSource(display, macros)) return undefined;

  let marks = '';
  for (const [at, item] of items.entries()) {
    if (isLayout(item)) continue;
    const isInside = formula.start <= item.start && item.end <= formula.end;
    if (wordCommands.has(item.text)) {
      if (isInside && !spell(earlier.items).includes(wordsAfter(items, at))) return undefined;
    } else if (!isInside && punctuation.has(item.text)) {
      marks += item.text;
    } else if (!isInside || !(item.kind === 'character' || isMathematical(item.text))) {
      return undefined;
    }
  }
  return marks;
}

function isLayout({ kind, text, name }: Item): boolean {
  if (text === '\\begin' || text === '\\end') {
    const environment = name?.replace('*', '') ?? '';
    return [environments, matrixEnvironments, casesEnvironments].some((table) => table.has(environment));
  }
  return kind === 'open' || kind === 'close' || arranging.has(text) || spacing.has(text);
}

function wordsAfter(items: readonly Item[], at: number): string {
  const close = items.findIndex(({ kind }, i) => i > at && kind === 'close');
  return spell(items.slice(at + 2, close));
}

/** Comments, the arguments that a macro drops and the branches that are not taken leave no token. */
function showsAllOfItsSource({ text, tokens }: ExpandedDisplay, macros: Macros): boolean {
  if (/%[ \t]*\S/.test(text.replace(/\\[^]/g, ''))) return false;
  const starts = new Set(tokens.map(({ start }) => start));
  const names = Array.from(text.matchAll(/\\(?:begin|end)\s*\{[^{}]*\}/g), ({ 0: { length }, index }) => ({
    index,
    length,
  }));
  return tokenize(text).every(
    ({ kind, text: written, start }) =>
      starts.has(start) ||
      (kind !== 'command' && kind !== 'character') ||
      '[]*'.includes(written) ||
      names.some(({ index, length }) => index <= start && start < index + length) ||
      (macros.get(written)?.body.length ?? 0) > 0,
  );
}
