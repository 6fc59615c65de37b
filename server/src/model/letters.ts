// The network sees no names. Of a letter it learns its kind, and whether it is a piece of notation.

import { kindOf } from '../formula/kinds';
import { isUsually } from '../formula/letters/conventions';
import type { Kind } from '../formula/letters/traits';
import type { Node } from '../formula/tree';
import { perText } from '../query/perText';

export const letterKinds = [
  'number',
  'vector',
  'matrix',
  'operator',
  'tensor',
  'function',
  'random',
  'set',
  'index',
] as const satisfies readonly Kind[];

export type LetterKind = (typeof letterKinds)[number];

/** What the table of symbols says, or else the font. */
export function kindOfLetter(letter: Node): LetterKind {
  const byProducts = kindOf(letter);
  if (byProducts !== 'scalar') return byProducts;
  const { kind = 'unknown', properties = [] } = letter.traits ?? {};
  if (properties.includes('random')) return 'random';
  return kind === 'unknown' ? 'number' : kind;
}

export function isExpectationSign(name: string): boolean {
  return /^(?:E|\\(?:mathbb|mathrm|mathsf|mathbf)\{E\})(?:_|$)/.test(name);
}

type Test = (name: string) => boolean;

const ofCallees: readonly Test[] = [
  isExpectationSign,
  (name) => /^(?:[Pp]|\\mathbb\{P\})(?:_|$)/.test(name),
  (name) => /^(?:\\mathbb\{V\}|V)$/.test(name),
  (name) => /^(?:\\mathcal\{N\}|N)$/.test(name),
  (name) => name === 'H',
  (name) => name === '\\delta',
];

const ofIndexed: readonly Test[] = [(name) => name === '\\delta', (name) => isUsually(name, 'special tensor')];

const ofAny: readonly Test[] = [
  (name) => isUsually(name, 'identity'),
  (name) => name === 'i',
  (name) => name === 'C',
  (name) => name.startsWith('\\bar{'),
  (name) => name.startsWith('\\Delta '),
];

const tests = [...ofCallees, ...ofIndexed, ...ofAny];

export const markCount = tests.length + 1;

/** A number for each letter that may be notation, as E is before brackets, and 0 for the rest. */
export function markOf(letter: Node, parent: Node | undefined): number {
  const heads = parent?.first === letter ? parent.op : undefined;
  return (heads === 'call' ? markOfCallee : heads === 'index' ? markOfIndexed : markOfAny)(letter.name);
}

function markAmong(own: readonly Test[]): (name: string) => number {
  return perText((name) => {
    const test = [...own, ...ofAny].find((each) => each(name));
    return test ? tests.indexOf(test) + 1 : 0;
  });
}

const [markOfCallee, markOfIndexed, markOfAny] = [
  markAmong(ofCallees),
  markAmong([...ofIndexed, isExpectationSign]),
  markAmong([]),
];
