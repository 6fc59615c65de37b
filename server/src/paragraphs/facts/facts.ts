import { isUsually } from '../../formula/letters/conventions';
import type { Facts } from '../../formula/letters/facts';
import { familyOf, type Kind, type Property } from '../../formula/letters/traits';
import { filedName, hasUpperIndices, labelledIn, letterOf, marksIn, plainLetter } from '../../formula/parts';
import type { Node } from '../../formula/tree';
import { query } from '../../query/query';
import { proseLimits } from '../../settings/limits/prose';
import { sizesIn } from '../formulaDeclarations';
import type { Paragraph } from '../paragraph';
import { plainTextOf } from '../plainText';
import { matchesIn } from '../words/wordList';
import { chanceIn } from './chance';
import { Sentence } from './sentence';
import { dimensionIn, orderIn, variablesIn } from './setting';
import { statedIn } from './stated';
import { describing, restricting, varyingInTime } from './words';

export const tex = String.raw;

/** What words say of one symbol, beyond what the table keeps. */
export interface Said {
  readonly name: string;
  readonly kind?: Kind;
  /** Its kind gives way to one that is known. */
  readonly isWeak?: boolean;
  readonly properties: readonly Property[];
  readonly dependsOn?: readonly string[];
  readonly shape?: string;
}

/** What one sentence says in words. */
export interface SentenceFacts extends Pick<
  Facts,
  'dimension' | 'fixesLayout' | 'sumsIndices' | 'order' | 'variables'
> {
  /** The positions of its formulas in the paragraph. */
  readonly formulas: readonly number[];
  readonly statements: readonly Node[];
  readonly said: readonly Said[];
  /** A word in it that restricts its symbols, and that none of the readers has turned into a fact. */
  readonly unread: string | undefined;
}

function nameOf(subject: Node): string {
  if (subject.name === '\\ket') return `|${filedName(subject.operand)}\\rangle`;
  // A tensor is named with its indices.
  if (hasUpperIndices(subject))
    return familyOf(plainLetter(letterOf(subject.base).name), marksIn(subject.name.slice(2, -1))!.length);
  const marks = labelledIn(subject);
  return marks && marks.marks.length > 1 && marks.marks.every(({ name }) => isUsually(name, 'any index'))
    ? familyOf(marks.letter.name, marks.marks.length)
    : filedName(subject);
}

/** The members of a group, which do not commute unless it is said that they do. */
function groupMembersIn(sentence: Sentence): Said[] {
  if (!/\bgroup\b/.test(sentence.text) || /(?<!non-?)\babelian/.test(sentence.text)) return [];
  const memberships = sentence.formulas.filter(
    (formula) => sentence.treeAt(formula).name === '\\in' || /\belements?\b/.test(sentence.text),
  );
  const members = memberships
    .flatMap((formula) => sentence.subjectsAt(formula))
    .filter(({ name }) => !isUsually(name, 'capital') && !isUsually(name, 'total'));
  return [...members.map(({ name }) => name), ...(members.length > 0 ? ['e'] : [])].map((name) => ({
    name,
    kind: 'matrix',
    properties: name === 'e' ? ['identity'] : [],
  }));
}

/** In a sentence about matrices or operators, the capitals are some, and a size is theirs. It yields to all else that is said. */
function arraysIn(sentence: Sentence): Said[] {
  const kind = /\bmatri(?:x|ces)\b/.test(sentence.text)
    ? 'matrix'
    : /\boperators\b/.test(sentence.text)
      ? 'operator'
      : undefined;
  const sizes = sentence.formulas
    .map((formula) => sizesIn(sentence.treeAt(formula), sentence.sourceAt(formula)))
    .filter((each) => each !== undefined);
  const shape = sizes.length === 1 && kind === 'matrix' ? sizes[0]!.join(' \\times ') : undefined;
  const named = sentence.formulas.flatMap((formula) =>
    sentence.treeAt(formula).name === '\\mapsto' ? [sentence.treeAt(formula).right] : sentence.subjectsAt(formula),
  );
  const isSize = (name: string): boolean => sizes.flat().includes(name) || isUsually(name, 'total');
  return (kind ? named.map(filedName) : [])
    .filter((name) => isUsually(name, 'capital') && !name.endsWith('__') && !isSize(name))
    .map((name) => ({ name, kind, shape, properties: [], isWeak: true }));
}

function factsOf(sentence: Sentence): SentenceFacts {
  const { text, formulas } = sentence;
  const [stated, chance] = [statedIn(sentence), chanceIn(sentence)];
  const saidBy = (pattern: RegExp, facts: Omit<Said, 'name'>): Said[] =>
    matchesIn(text, pattern).flatMap(({ index, 0: words }) =>
      sentence.ownersAt(index, index + words.length).map((owner) => ({ name: nameOf(owner), ...facts })),
    );
  const said = [
    ...describing.flatMap(([pattern, facts]) => saidBy(pattern, facts)),
    ...saidBy(varyingInTime, { properties: [], dependsOn: ['t'] }),
    ...(/\brows?\b.*\bsums? to/.test(text) ? saidBy(/\bsums? to\b/g, { properties: ['stochastic'] }) : []),
    ...chance.random.map((variable): Said => ({ name: filedName(variable), properties: ['random'] })),
    ...groupMembersIn(sentence),
    ...arraysIn(sentence),
  ];
  const order = orderIn(sentence);
  const hasEquation = formulas.some((formula) => sentence.treeAt(formula).name.includes('='));
  const isRead = ({ index, 0: words }: RegExpExecArray): boolean =>
    stated.read.some(({ start, end }) => start < index + words.length && index < end) ||
    (chance.hasLaw && /^(?:normal|gauss|poisson|binom|gamma|exponential|uniform|geometric|bernoulli)/.test(words)) ||
    (order !== undefined && /^(?:negl|keep|retain|discard|drop|ignor)/.test(words));
  return {
    formulas,
    statements: [...stated.statements, ...chance.statements],
    said,
    // An equation beside such a word mostly spells out what it means.
    unread:
      matchesIn(text, restricting)
        .find(
          (match) =>
            !isRead(match) &&
            !sentence.denies(match.index) &&
            (!hasEquation || /^(?:keep|retain|disc|drop|ignor|negl)/.test(match[0])),
        )?.[0]
        .trim() ?? /\bgenerated by\b/.exec(text)?.[0],
    dimension: dimensionIn(sentence),
    order,
    variables: variablesIn(sentence),
    fixesLayout: /\blayout\b|\bentry of\b/.test(text),
    sumsIndices: /\b(?:summation convention|repeated indices|einstein|sum (?:is )?implied|implied sum)/.test(text),
  };
}

/** What each sentence of a paragraph says in words that evaluation can use. */
export const factsInWords = query((paragraph: Paragraph): readonly SentenceFacts[] => {
  const { text, sentences } = plainTextOf(paragraph);
  return sentences.map((start, i) =>
    factsOf(
      new Sentence(paragraph, {
        start,
        end: Math.min(sentences[i + 1] ?? text.length, start + proseLimits.factsLength),
      }),
    ),
  );
});
