import { joinLatex, printText } from '../printing/pieces';
import type { Atom } from './atom';

function spellNucleus({ kind, text, args }: Atom): string {
  if (kind === 'word') return `\\mathrm{${text}}`;
  if (kind === 'text' || kind === 'unit') return printText(text);
  if (kind === 'break') return ',';
  if (kind === 'empty') return '{}';
  const parts = args.map(spellAtoms);
  if (kind === 'environment') return parts[0]!;
  if (kind === 'fence') {
    const [opener, closer] = text.split(' ').map((bracket) => (bracket === '.' ? '' : bracket));
    return joinLatex([opener!, parts[0]!, closer!]);
  }
  if (text === '\\sqrt') return `\\sqrt${parts[1] && `[${parts[1]}]`}{${parts[0]}}`;
  return text + parts.map((part) => `{${part}}`).join('');
}

/** Atoms as clean LaTeX, for what is part of a name and so is not parsed. */
export function spellAtoms(atoms: readonly Atom[]): string {
  return joinLatex(atoms.map((atom) => spellNucleus(atom) + spellScripts(atom)));
}

export function spellScripts({ sub, primes, sup }: Atom): string {
  return (sub ? `_{${spellAtoms(sub)}}` : '') + "'".repeat(primes) + (sup ? `^{${spellAtoms(sup)}}` : '');
}

/** The same LaTeX as one word, since blanks part the signs in a relation's name. */
export function withoutBlanks(latex: string): string {
  return latex.replace(/\\text\{[^}]*\}/g, (text) => text.replaceAll(' ', '~')).replaceAll(' ', '{}');
}
