import { isOrdered, type Kind } from '../formula/letters/traits';
import { setOf } from '../formula/notation/table';
import type { Declaration } from '../paragraphs/declaration';
import { ofSizes } from '../paragraphs/formulaDeclarations';
import { dimensionOf } from '../paragraphs/words/dimensions';
import {
  isKnownAdjective,
  isKnownNoun,
  meaningOfNoun,
  propertiesAmong,
  singularOf,
  type NounMeaning,
} from '../paragraphs/words/nouns';

/** What some words after a name say: "symmetric 3x3 matrix", "positive integer", "velocity in m/s". */
export interface SaidInWords {
  readonly facts?: Omit<Declaration, 'name'>;
  /** The rest of a relation that starts with the name, in LaTeX. */
  readonly conditions: readonly string[];
}

export const conditionOfWord: ReadonlyMap<string, string> = new Map(
  Object.entries({
    integer: '\\in \\mathbb{Z}',
    natural: '\\in \\mathbb{N}',
    real: '\\in \\mathbb{R}',
    positive: '> 0',
    negative: '< 0',
    nonnegative: '\\ge 0',
    nonpositive: '\\le 0',
    nonzero: '\\ne 0',
  }),
);
const fillerWords = setOf('is are an a the');

const dimensionClause =
  /(?:^| )(?:in|(?:has|have|of|with) (?:the )?(?:dimensions?|units?)(?: of)?) (.+)$|(?:^| )(dimensionless)$/;
const size = String.raw`(?:\d+|\\?[A-Za-z](?:_\w)?|\\[a-z]+)`;
const times = String.raw`\s*(?:-?by-?|×|\\times|x)\s*`;
const shapeClause = new RegExp(
  String.raw`(?:^| )(?:of (?:size|shape) )?(${size}(?:${times}${size})+)(?= |$)| of (?:size|length) (${size})$`,
);
const nextSize = new RegExp(String.raw`(?:^|${times})(${size})`, 'gy');

const varyingNouns = setOf('field function map mapping potential');

/** What the first word of "vector field" or "matrix-valued function" says of the values. */
function kindOfValues(word: string): Kind | undefined {
  const noun = /^(scalar|vector|matrix|tensor|operator)(?:-valued)?$/.exec(word)?.[1];
  return noun === undefined ? undefined : meaningOfNoun(noun, []).kind;
}

/** "Velocity" in "velocity field" and "stress" in "stress tensor" say what it is of, and leave its kind alone. */
function isQualifier(word: string): boolean {
  return isKnownNoun(word) && !meaningOfNoun(word, []).kind;
}

/** Undefined if a word before the noun is not understood, or contradicts it. */
function meaningOfPhrase(noun: string, modifiers: readonly string[]): NounMeaning | undefined {
  const [kind, other] = modifiers.flatMap((word) => kindOfValues(word) ?? []);
  const isKnown = (word: string): boolean => isKnownAdjective(word) || isQualifier(word) || !!kindOfValues(word);
  if (!modifiers.every(isKnown) || other || (kind && !varyingNouns.has(singularOf(noun)))) return undefined;
  const meaning = meaningOfNoun(noun, modifiers);
  if (!kind) return meaning;
  const properties = propertiesAmong(modifiers);
  if (properties.includes('constant')) return { kind, properties };
  return { kind: kind === 'number' ? 'function' : kind, properties: [...properties, 'varying'] };
}

/** Undefined unless every word is understood. */
export function readWords(written: string): SaidInWords | undefined {
  const measured = dimensionClause.exec(written);
  const dimension = measured ? dimensionOf(measured[1] ?? measured[2]!) : undefined;
  const unmeasured = dimension ? written.slice(0, measured!.index) : written;
  const [shaped = '', several, one] = shapeClause.exec(unmeasured) ?? [];
  const sizes = Array.from((several ?? one ?? '').matchAll(nextSize), ([, each]) => each!);
  const words = unmeasured
    .replace(shaped, '')
    .toLowerCase()
    .split(' ')
    .filter((word) => word && !fillerWords.has(word));
  const conditionOf = (word: string): string | undefined =>
    conditionOfWord.get(word.replace('-', '').replace(/(?<=...)s$/, ''));
  const noun = words.findLast((word) => isKnownNoun(word) && !conditionOf(word));
  const others = words.filter((word) => word !== noun);
  const modifiers = others.filter((word) => isKnownAdjective(word) || !conditionOf(word));
  const ofAdjectives = modifiers.every(isKnownAdjective) ? { properties: propertiesAmong(modifiers) } : undefined;
  const meaning: NounMeaning | undefined = noun ? meaningOfPhrase(noun, modifiers) : ofAdjectives;
  if (!meaning || (words.length + sizes.length === 0 && !dimension)) return undefined;

  // A sign or a set of numbers is a condition, which a later comment can take back.
  const properties = meaning.properties?.filter((each) => each !== 'positive' && each !== 'integer') ?? [];
  const isOfMatrix =
    properties.some((each) => !/^(?:constant|real|complex)$/.test(each)) ||
    others.some((word) => /singular|invertible|square/.test(word));
  const bySize = sizes.length > 0 ? ofSizes(sizes) : undefined;
  const kind =
    meaning.kind ?? bySize?.kind ?? (others.includes('random') ? 'random' : isOfMatrix ? 'matrix' : undefined);
  const conditions = isOrdered(kind) ? [] : others.flatMap((word) => conditionOf(word) ?? []);
  const isOnlyCondition = !kind && !dimension && properties.length === 0 && (!noun || singularOf(noun) === 'number');
  if (isOnlyCondition) return { conditions, facts: { likelyKind: 'number' } };
  const facts = {
    ...meaning,
    kind,
    properties,
    shape: bySize?.shape,
    noun: noun && singularOf(noun),
    ...(dimension && { dimension }),
  };
  return { conditions, facts };
}
