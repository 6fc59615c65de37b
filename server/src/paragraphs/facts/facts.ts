import { isUsually } from '../../formula/letters/conventions';
import type { Facts } from '../../formula/letters/facts';
import { familyOf, type Kind, type Property } from '../../formula/letters/traits';
import { bySpelling } from '../../formula/notation/table';
import { filedName, labelledIn, letterOf } from '../../formula/parts';
import type { Node } from '../../formula/tree';
import { query } from '../../query/query';
import { proseLimits } from '../../settings/limits/prose';
import { sizesIn } from '../formulaDeclarations';
import type { Paragraph } from '../paragraph';
import { plainTextOf } from '../plainText';
import { chanceIn } from './chance';
import { aFormula, Sentence } from './sentence';
import { statedIn } from './stated';

const tex = String.raw;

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

/** Words that describe a symbol, with the kind that they show and the properties that they give. */
const describing: readonly (readonly [RegExp, Omit<Said, 'name'>])[] = (
  [
    [
      tex`i\.?i\.?d|independent,? (?:and )?identically distributed|independent cop(?:y|ies)`,
      undefined,
      'random',
      'independent',
      'identically distributed',
    ],
    [
      tex`independent(?:ly)?(?! variable| of (?:\$|time|position)|[^.;]*\b(?:given|conditional))(?<!conditionally independent)`,
      undefined,
      'random',
      'independent',
    ],
    ['random(?! walk)', undefined, 'random'],
    [
      'constants?(?! of)|fixed|deterministic|non-?random|time-independent|uniform(?! on| over|ly)',
      undefined,
      'constant',
    ],
    ['complex(?:-valued)?(?! conjugat| plane)', undefined, 'complex'],
    ['real(?:-valued)?(?! line| part| axis)', undefined, 'real'],
    ['positive(?![ -](?:semi|def))', undefined, 'positive'],
    ['even(?! if| when| though)', undefined, 'even'],
    ['odd', undefined, 'odd'],
    ['(?<!-)symmetric', undefined, 'symmetric'],
    ['anti-?symmetric|skew(?:-symmetric)?(?!-h)', undefined, 'antisymmetric'],
    ['(?<!-)(?:hermitian|self-adjoint)|observables?', 'operator', 'hermitian'],
    ['(?:anti|skew)-?hermitian', 'operator', 'antihermitian'],
    ['unitar(?:y|ies)', 'operator', 'unitary'],
    ['orthonormal|orthogonal(?! to| vectors| states)', undefined, 'orthogonal'],
    ['rotations?(?! rate| angle| axis)', undefined, 'orthogonal', 'unit'],
    ['(?:semi-?)?definite|covariance matri(?:x|ces)', 'matrix', 'definite'],
    ['density (?:matrix|matrices|operators?)', 'operator', 'definite', 'unit', 'hermitian'],
    ['projectors?|projections?|idempotent', undefined, 'projector'],
    ['diagonal', undefined, 'diagonal'],
    ['(?<!strictly )upper[- ]triangular', 'matrix', 'upper triangular'],
    ['(?<!strictly )lower[- ]triangular', 'matrix', 'lower triangular'],
    ['nilpotent|strictly upper[- ]triangular', 'matrix', 'upper triangular', 'nilpotent'],
    ['strictly lower[- ]triangular', 'matrix', 'lower triangular', 'nilpotent'],
    [
      tex`var(?:y|ies) (?:from|in space|with (?:position|height|depth)|across|along|spatially)|(?:depends?|function) (?:on|of) (?:position|space|height|depth)|(?:position|space)-dependent|spatially (?:varying|variable)|non-?uniform|inhomogeneous|not (?:necessarily )?(?:constant|uniform)|variable(?= (?:coeff|dens|visc|diff|cond|mass))`,
      undefined,
      'varying',
    ],
    ['unit(?= vector| normal| norm| length)|normali[sz]ed(?! to)', undefined, 'unit'],
    [
      '(?:row-)?stochastic(?= matri)|transition matrix|probability (?:density|vector|distribution|mass)|pdf|pmf',
      undefined,
      'stochastic',
    ],
    ['pauli', 'operator', 'pauli'],
    ['operators?(?! norm)', 'operator'],
    ['scalars?(?! field| potential| function| product)', 'number'],
  ] as const
).map(([words, kind, ...properties]) => [new RegExp(tex`\b(?:${words})\b`, 'g'), { kind, properties }]);

const varyingInTime =
  /\b(?:(?:changes?|var(?:y|ies)|depends?) (?:smoothly )?(?:with|in|on) time|time-(?:dependent|varying)|functions? of time)\b/g;

/** What a symbol is said to be here holds no matter what value is drawn for it, so the formulas may rest on it. */
const restricting =
  /\b(?:stationary|steady|conserv\w+|periodic|eigen\w+|holomorphic|analytic|martingale|brownian|wiener|involut\w+|circulant|incompressible|divergence-free|irrotational|harmonic(?= func|[.,;])|traceless|uncorrelated|disjoint|partitions?|(?:anti-?)?commut(?:es?|ing)|abelian|isotropic|homogeneous|normal(?:ly)?(?= dist| rand)|gaussian|poisson(?! brack)|binomial(?! coeff)|markov|coherent|vanish\w*|neglect\w*|negligible|solution of|minimi[sz]\w+|maximi[sz]\w+|completeness|pure|keep\w*|retain\w*|discard\w*|drop(?:s|ped|ping)?\b|ignor\w+|leading order|(?:legendre|hermite|laguerre|chebyshev|airy|lambert|bessel|green['’]s) (?=func|poly|\$)|(?:is|are|be|denotes?|for) the (?:[\w-]+ ){1,3}(?<!(?:component|coefficient|entrie|element|mean|average|determinant|densit(?:y|ie)|size|dimension|number|order|value|coordinate|entropy)s? )of (?:the [\w ]+)?(?=\$))/g;

const numberWords = bySpelling({
  '1': 'one first linear leading',
  '2': 'two second quadratic',
  '3': 'three third cubic',
  '4': 'four fourth',
});
const aNumber = [...numberWords.keys()].join('|');

function dimensionIn(sentence: Sentence): string | undefined {
  const [, word, formula] =
    new RegExp(tex`(?:\b(${aNumber})|${aFormula})[- ](?:spa[a-z-]+ )?dimension`).exec(sentence.text) ?? [];
  if (word) return numberWords.get(word);
  if (formula)
    return ((tree) =>
      (tree.op === 'relation' && tree.name === '=' ? tree.right : sentence.valueAt(formula)).name || undefined)(
      sentence.treeAt(formula),
    );
  return /\b(?:in the plane|planar)\b/.test(sentence.text)
    ? '2'
    : /\b(?:space-?time|minkowski|signature|four-(?:velocit|momen|vector))/.test(sentence.text)
      ? '4'
      : undefined;
}

/** "Through $\eta^2$", "terms of order $\beta^3$ are neglected". */
function orderByPower(sentence: Sentence): Facts['order'] {
  const [, words, formula] =
    new RegExp(tex`\b(through|up to|to|beyond|higher than|of)(?: order)? ${aFormula}`).exec(sentence.text) ?? [];
  const written = formula ? sentence.treeAt(formula) : undefined;
  const term = written?.name === 'bigO' ? written.operand : written;
  const isDropped = /\b(?:neglect|drop|ignor|discard|omit)/.test(sentence.text);
  if (!term || !(isDropped || /\b(?:keep|retain|kept)|\bto order\b/.test(sentence.text))) return undefined;
  const [small, power] =
    term.op === 'pow' ? [term.base, Number(term.exponent.name)] : [term, /\border\b/.test(sentence.text) ? 1 : NaN];
  return small.op === 'symbol' && power > 0
    ? { power: power - Number(isDropped && words === 'of'), variable: small.name }
    : undefined;
}

function orderIn(sentence: Sentence): Facts['order'] {
  return orderInWords(sentence) ?? orderByPower(sentence);
}

function orderInWords(sentence: Sentence): Facts['order'] {
  const [, word, formula] =
    new RegExp(tex`\b(?:to|including|through|at) (${aNumber})[- ]order(?:[^$.]*\bin\b[^$.]*${aFormula})?`).exec(
      sentence.text,
    ) ?? [];
  const [, degree, small] =
    new RegExp(
      tex`(?:\b(?=terms? (?:that are )?\w+ in)terms? (?:that are )?|\b(?=\w+(?: and higher|-order and higher)?[- ](?:order|terms)))(${aNumber})\b(?:[^$.]*\bin\b[^$.]*${aFormula})?`,
    ).exec(sentence.text) ?? [];
  const isDropped = /\b(?:neglect|drop|ignor|discard|omit)/.test(sentence.text);
  if (!word && degree && degree !== 'leading' && (isDropped || /\b(?:keep|retain|kept)/.test(sentence.text)))
    return {
      power: Number(numberWords.get(degree)) - Number(isDropped),
      variable: small && sentence.valueAt(small).name,
    };
  if (!word || word === 'leading') return /\blineari[sz]/.test(sentence.text) ? { power: 1 } : undefined;
  const variable = formula ? sentence.valueAt(formula) : undefined;
  return { power: Number(numberWords.get(word)), variable: variable?.op === 'symbol' ? variable.name : undefined };
}

/** "As a function of $\mu$", "terms that do not depend on $x$". */
function variablesIn(sentence: Sentence): string[] | undefined {
  const list =
    /\b(?:as (?:a )?functions? of|independent of|(?:not depend(?:ing)?|no dependence) on|not involv\w+|constant in) ((?:\$\d+\$(?:,? (?:and|or) |, )?)+)/.exec(
      sentence.text,
    )?.[1];
  return list ? sentence.listed(list).map((variable) => letterOf(variable).name) : undefined;
}

function nameOf(subject: Node): string {
  if (subject.name === '\\ket') return `|${filedName(subject.operand)}\\rangle`;
  // A tensor is named with its indices.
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
    Array.from(text.matchAll(pattern)).flatMap(({ index, 0: words }) =>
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
  const hasEquation = formulas.some((formula) => sentence.treeAt(formula).name.includes('='));
  const isRead = ({ index, 0: words }: RegExpExecArray): boolean =>
    stated.read.some(({ start, end }) => start < index + words.length && index < end) ||
    (chance.hasLaw && /normal|gauss|poisson|binom/.test(words)) ||
    (orderIn(sentence) !== undefined && /^(?:negl|keep|retain|discard|drop|ignor)/.test(words));
  return {
    formulas,
    statements: [...stated.statements, ...chance.statements],
    said,
    // An equation beside such a word mostly spells out what it means.
    unread:
      Array.from(text.matchAll(restricting))
        .find(
          (match) =>
            !isRead(match) &&
            !sentence.denies(match.index) &&
            (!hasEquation || /^(?:keep|retain|disc|drop|ignor|negl)/.test(match[0])),
        )?.[0]
        .trim() ?? /\bgenerated by\b/.exec(text)?.[0],
    dimension: dimensionIn(sentence),
    order: orderIn(sentence),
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
