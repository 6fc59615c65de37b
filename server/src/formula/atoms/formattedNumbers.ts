import type { Token } from '../../tex/token';
import type { AtomReader } from './reader';
import { filled } from './shorthands';

const tex = String.raw;

/** One character for each token of a number, so that a pattern can read it. */
const characters = new Map([
  ['\\pm', '±'],
  ['\\mp', '∓'],
  ['−', '-'],
  [',', '.'],
  ['\\times', 'x'],
  ...['\\pi', '\\dots', '\\ldots'].map((symbol) => [symbol, 'π'] as const),
  ...tex`> \approx \ge \geq \gg \le \leq \ll \sim ≈ ≤ ≥`.split(' ').map((comparator) => [comparator, '<'] as const),
]);
const unseen = new Set([' ', '{', '}', '\\,', '~']);

const digits = tex`(?:\d+\.?\d*|\.\d+)`;
const uncertainty = tex`(?:\(${digits}(?::${digits})?\))+|(?:(?:±|\+-)${digits})+|\+${digits}-${digits}(?![\d.]*[ij])`;
const number = new RegExp(
  tex`(?<lead><*)(?<sign>\+-|-\+|[-+±∓])?(?<value>${digits}?π*)(?<uncertainty>${uncertainty})?` +
    tex`(?:[eEdD](?<exponent>[-+]?${digits}))?`,
  'dy',
);
/** The signs of a product, a quotient or a complex number. */
const joint = /[x/]|[ij](?![\d.])|[-+]?[ij](?=[\d.]|$)|(?=[-+])/y;
const signs = new Map([
  ['+-', tex`\pm`],
  ['-+', tex`\mp`],
]);
/** No number that is meant to be read has more characters. */
const longestNumber = 500;

/**
 * The plain LaTeX for a number in siunitx's notation, or undefined if it is none. A number with an uncertainty is its
 * value; the uncertainty is noted.
 */
export function plainNumber(reader: AtomReader, command: Token, written: readonly Token[]): Token[] | undefined {
  const tokens = written.filter(({ text }) => !unseen.has(text));
  if (tokens.length > longestNumber) return undefined;
  const code = tokens.map(({ text }) => characters.get(text) ?? (text.length === 1 ? text : '?')).join('');
  const plain: Token[] = [];
  const write = (template: string, ...args: Token[][]): number =>
    plain.push(...filled(reader, command, template, ...args));
  for (let at = 0; at < code.length;) {
    number.lastIndex = at;
    const { groups, indices } = number.exec(code)!;
    const { sign = '', value = '', uncertainty, exponent } = groups!;
    const tokensOf = (name: string): Token[] => tokens.slice(...(indices!.groups![name] ?? [0, 0])).map(withPoint);
    write(`#1${signs.get(sign) ?? '#2'}`, tokensOf('lead'), tokensOf('sign'));
    write('#1', tokensOf('value').slice(0, value.endsWith('.') ? -1 : undefined));
    if (exponent !== undefined) write(value ? tex`\times10^{#1}` : '10^{#1}', tokensOf('exponent'));
    // In brackets an uncertainty counts in the last digits of the value.
    const decimals = uncertainty?.startsWith('(') ? (value.split('.')[1]?.length ?? 0) : 0;
    if (uncertainty) reader.notes.uncertainties.push(`${uncertainty} ${decimals} ${exponent ?? 0}`);

    const end = (joint.lastIndex = number.lastIndex);
    const mark = joint.exec(code)?.[0] ?? (end === code.length ? '' : undefined);
    const isEmpty = value === '' && exponent === undefined && !/[ij]/.test(mark ?? '');
    if (mark === undefined || isEmpty) return undefined;
    write(mark === 'x' ? tex`\times` : '#1', tokens.slice(end, end + mark.length));
    at = end + mark.length;
  }
  return /[ij]/.test(code) && /[-+]/.test(code.slice(1)) ? filled(reader, command, '(#1)', plain) : plain;
}

function withPoint(token: Token): Token {
  return token.text === ',' ? { ...token, text: '.' } : token;
}
