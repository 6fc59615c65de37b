import { entries } from '../../formula/notation/table';
import { plainLetter } from '../../formula/parts';
import { perText } from '../../query/perText';

/** The one way in which two letters differ, if they are forms of one letter. */
export type Kinship = 'font' | 'accent' | 'case' | 'look';

interface Dress {
  readonly bare: string;
  readonly font: string;
  readonly accent: string;
}

/** Pairs that are hard to tell apart in print, each in the order of their codes. */
const lookAlikes = new Map(
  entries(String.raw`\nu~v \omega~w \ell~l \rho~p \kappa~k *~\star`).map((pair) => pair.split('~') as [string, string]),
);

const fontCommand = /^\\(?:math[a-z]{2,4}(?<!ring)|boldsymbol|vec|underline)$/;

/** An arrow or an underline does the work of a font, and so does the other shape of a Greek letter. */
const dressOf = perText((letter): Dress => {
  const commands = letter.match(/\\[a-z]+(?=\{)/g) ?? [];
  const bare = plainLetter(letter);
  const isVariant = bare.startsWith('\\var');
  return {
    bare: isVariant ? `\\${bare.slice(4)}` : bare,
    font: commands.filter((command) => fontCommand.test(command)).join('') + (isVariant ? 'var' : ''),
    accent: commands.filter((command) => !fontCommand.test(command)).join(''),
  };
});

export function kinshipOf(a: string, b: string): Kinship | undefined {
  if (a === b) return undefined;
  const [x, y] = [dressOf(a), dressOf(b)];
  if (x.bare !== y.bare) {
    if (x.font !== y.font || x.accent !== y.accent) return undefined;
    if (x.bare.toLowerCase() === y.bare.toLowerCase()) return 'case';
    return lookAlikes.get(x.bare < y.bare ? x.bare : y.bare) === (x.bare < y.bare ? y.bare : x.bare)
      ? 'look'
      : undefined;
  }
  if (x.font === y.font) return x.accent === y.accent ? 'font' : 'accent';
  return x.accent === y.accent ? 'font' : undefined;
}

/** What all the forms of a letter share. */
export const kinKeyOf = perText((name) => plainLetter(name).replace('\\var', '\\').toLowerCase());

export function hasAccent(letter: string): boolean {
  return dressOf(letter).accent !== '';
}

/** What a font makes of a letter: nothing, a vector or a matrix, another shape of the same Greek letter, or something else. */
export const fontOf = perText((letter): 'plain' | 'bold' | 'shape' | 'other' => {
  const { font } = dressOf(letter);
  if (font === '' || font === '\\mathrm') return 'plain';
  if (font === 'var') return 'shape';
  return /mathbf|boldsymbol|vec|underline/.test(font) || /^\\mathsf\{[A-Z]\}$/.test(letter) ? 'bold' : 'other';
});
