import { withoutControls } from '../../features/controlCharacters';

/** Writes a hover in one format. Whatever it is given comes from an author's files, and stays text. */
export interface Markup {
  readonly kind: 'markdown' | 'plaintext';
  text(words: string): string;
  strong(words: string): string;
  code(words: string): string;
  formula(latex: string): string;
  link(words: string, target: string): string;
}

/** Markdown's own signs, those of its tables, icons and math, and what would make a bare address a link. */
const meaningful = /[\\`*_[\]<>!#&~|$@]|:(?=\/\/)|(?<=www)\./gi;

function oneLine(words: string): string {
  return withoutControls(words.replace(/\s+/g, ' '));
}

function escaped(words: string): string {
  return oneLine(words).replace(meaningful, '\\$&');
}

/** More backticks than stand in a row anywhere in the text. */
function fenceFor(words: string, least: number): string {
  const longest = (words.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

function percentEncoded(character: string): string {
  return encodeURIComponent(character).replace('(', '%28').replace(')', '%29');
}

export const markdown: Markup = {
  kind: 'markdown',
  text: escaped,
  strong: (words) => `**${escaped(words)}**`,
  code(words) {
    const line = oneLine(words);
    const fence = fenceFor(line, 1);
    const margin = line.includes('`') ? ' ' : '';
    return fence + margin + line + margin + fence;
  },
  formula(latex) {
    const line = oneLine(latex);
    const fence = fenceFor(line, 3);
    return `${fence}latex\n${line}\n${fence}`;
  },
  link: (words, target) => `[${escaped(words)}](${target.replace(/[()\s<>\\\p{Cc}\p{Cf}]/gu, percentEncoded)})`,
};

export const plainText: Markup = {
  kind: 'plaintext',
  text: oneLine,
  strong: oneLine,
  code: oneLine,
  formula: oneLine,
  link: oneLine,
};
