import type { Remark } from '../../formula/atoms/reader';
import { latexWords } from '../../formula/notation/functions';
import { greekLetters } from '../../formula/notation/symbols';
import { setOf } from '../../formula/notation/table';
import type { Syntax } from '../../paragraphs/syntax';
import type { Flaw, Workmanship } from './flaw';

// Without its backslash a command prints as a product of italic letters.

const structural = setOf(`frac sqrt cdot cdots ldots dots times infty partial nabla hbar approx equiv langle rangle quad
  qquad mathbf mathrm mathcal mathbb boldsymbol tilde leq geq neq`);

/** These are words too, and commands only before an argument or limits. */
const beforeArgument = setOf('text hat bar vec dot sum int prod');

function flawOfRun({ text, start, end }: Remark, { source, macros }: Syntax, isInScript: boolean): Flaw | undefined {
  const after = source.slice(end, end + 20).trimStart();
  const name = latexWords.has(text) ? text : /^(?:sin|cos|tan|log|exp|ln)(?=[a-z]$)/.exec(text)?.[0];
  const flaw = (sort: Flaw['sort'], word: string): Flaw => ({
    sort,
    span: { start, end: start + word.length },
    message: `Without its backslash, ${word} prints as a product of letters.`,
    mended: `\\${word}`,
    habit: `\\${word}`,
  });
  // In a script, two letters are a label or two indices.
  if (isInScript && text.length === 2) return undefined;
  if (greekLetters.has(`\\${text}`)) return flaw(text.length > 2 ? 'backslash' : 'macro', text);
  if (structural.has(text) || (beforeArgument.has(text) && /^[{_]/.test(after) && !isInScript))
    return flaw('backslash', text);
  if (isInScript && !after.startsWith('(')) return undefined;
  // A word that acts on nothing is the name of a value, as in `max - min`.
  const acts = name !== text || /^(?:[_^({[|\w]|\\(?![\\,;]|q?quad|[lg]eq?\b|in\b|cdot|times|to\b))/.test(after);
  if (name && acts) return flaw(name.length > 2 || /^(?:\(|\\left)/.test(after) ? 'backslash' : 'macro', name);
  const macro = macros.get(`\\${text}`);
  return macro && !macro.builtIn ? flaw('macro', text) : undefined;
}

/** `isInScript` says whether a place is in a subscript or a superscript, where a word is a label. */
export function lostBackslashesIn(
  runs: readonly Remark[],
  syntax: Syntax,
  isInScript: (place: number) => boolean,
  { flaws }: Workmanship,
): void {
  for (const run of runs) {
    const flaw = syntax.source.slice(run.start, run.end) === run.text && flawOfRun(run, syntax, isInScript(run.start));
    if (flaw) flaws.push(flaw);
  }
}
