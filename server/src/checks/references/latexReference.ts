import { setOf } from '../../formula/notation/table';
import { loadedMark, loadedUnder } from '../../tex/loaded';
import type { Macros } from '../../tex/macros';
import type { Occurrence } from '../../workspace/occurrence';

const packagesWithAmsmath = ['amsmath', 'mathtools', 'empheq', 'physics', 'nccmath'];
const classesWithAmsmath = setOf('amsart amsbook amsproc beamer');

/** `(\ref{…})` needs no package. A fragment is taken to have amsmath, as nearly every document does. */
function hasEqref(macros: Macros): boolean {
  const own = macros.get('\\eqref');
  if (own) return own.builtIn || own.parameters.length === 1;
  if (packagesWithAmsmath.some((name) => macros.get(loadedMark(`${name}.sty`)))) return true;
  const { classes } = loadedUnder(macros);
  return classes.length === 0 || classes.some((name) => classesWithAmsmath.has(name));
}

/** Characters on each side of a display that show whether it touches a word. */
const reach = 200;
const comments = /(?<!\\)%.*\r?\n[ \t]*/g;

/** What takes a display's place in LaTeX. A display needs no space beside it, and a word does. */
export function latexReference(
  { passage, region }: Occurrence,
  label: string,
  punctuation: string,
): string | undefined {
  const before = passage.text.slice(Math.max(0, region.start - reach), region.start).replace(comments, '');
  const after = passage.text.slice(region.end, region.end + reach).replace(comments, '');
  // More arguments of the macro that made the display.
  if (/^\s{0,9}[{[]/.test(after) && passage.text[region.end - 1] === '}') return undefined;
  const reference = hasEqref(region.macros) ? `\\eqref{${label}}` : `(\\ref{${label}})`;
  const lead = /[^\s{(~]$/.test(before) && !/\\[a-zA-Z]+$/.test(before) ? '~' : '';
  return lead + reference + punctuation + (/^[^\s.,;:)}]/.test(after) ? ' ' : '');
}
