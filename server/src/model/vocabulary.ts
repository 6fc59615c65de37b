import { entries } from '../formula/notation/table';
import type { Node } from '../formula/tree';
import { kindOfLetter, letterKinds } from './letters';

const tex = String.raw;

function named(op: string, names: string): string[] {
  return entries(names).map((name) => `${op} ${name}`);
}

/** A variable that occurs more often than this has the same token as one that occurs this often. */
const mostOccurrences = 3;
const spareCount = 40;

const anonymous = letterKinds.flatMap((kind) =>
  Array.from({ length: mostOccurrences }, (_, i) => `variable ${kind} ${i + 1}`),
);

/**
 * The network's tokens, in the order of its embedding's rows. The list stands apart from the parser's tables, so that
 * a new notation costs no training: it falls on the token of its operator, or on a spare one.
 */
export const vocabulary: readonly string[] = [
  'padding',
  ...anonymous,
  ...entries(`text unit fragment blank index add neg plusMinus mul div pow root call prime derivative
    differential integral limit at matrix row cases relation list`),
  ...named('number', '0 1 2 3 4 5 6 7 8 9 10 11 12 15 16 100 0.5'),
  ...named('symbol', tex`a b c d f g h i j k m n p q r s t u v w x y z A B C F L R T \alpha \beta \theta`),
  ...named('constant', tex`e \pi \infty \mathrm{i} \dots \nabla \partial \mathbb{R}`),
  ...named(
    'function',
    `sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh exp ln log abs floor ceil factorial binom gamma erf
    max min re im conj transpose adjoint det tr norm dot cross inner grad divergence curl laplacian expectation
    variance covariance probability bigO`,
  ),
  ...named('series', tex`\sum \prod`),
  ...named('bigOperator', tex`\sum \prod \max \min`),
  ...named('relation', tex`= < > \le \ge \ne \approx \in \to \sim \equiv := \propto`),
  ...named('operator', tex`\mid \circ \cup \cap \land \lor \otimes \odot : \ket \bra \| ^{*} ^`),
  ...['( )', '[ ]', tex`\{ \}`, tex`\langle \rangle`].map((brackets) => `list ${brackets}`),
  ...named('derivative', tex`\partial D`),
  ...named('prime', '2'),
  ...Array.from({ length: spareCount }, (_, i) => `spare ${i}`),
];

/** By a token's first word, then by the rest, so that a look-up joins no strings. */
const tokenIds = new Map<string, Map<string, number>>();
vocabulary.forEach((token, id) => {
  const [op, ...name] = token.split(' ') as [string, ...string[]];
  tokenIds.set(op, (tokenIds.get(op) ?? new Map<string, number>()).set(name.join(' '), id));
});

const firstAnonymousIds = new Map(letterKinds.map((kind) => [kind, vocabulary.indexOf(`variable ${kind} 1`)]));

/** FNV-1a, as an unsigned number of 32 bits. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** The paper's node type identifier, in which each letter has a token of its own. */
export function tokenOf({ op, name }: Node): number {
  const byName = tokenIds.get(op);
  // Indices written above are part of an operator's name, and as free as any other letters.
  const family = op === 'operator' && name.startsWith('^') ? '^' : '';
  return byName?.get(name) ?? byName?.get(family) ?? vocabulary.length - 1 - (hashText(name) % spareCount);
}

/** What the shipped network sees in place of a letter, so that renaming leaves it unchanged. */
export function anonymousToken(variable: Node, occurrences: number): number {
  return firstAnonymousIds.get(kindOfLetter(variable))! + Math.min(occurrences, mostOccurrences) - 1;
}

const word = /^\\math[a-z]+\{[A-Za-z]{2}/;

/** An author may swap one letter for another, but a word such as `\mathrm{softmax}` carries its meaning. */
export function isVariable(node: Node): boolean {
  return node.op === 'symbol' && !word.test(node.name);
}
