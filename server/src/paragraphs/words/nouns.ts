import { isOrdered, type Kind, type Property } from '../../formula/letters/traits';
import { bySpelling, entries, setOf } from '../../formula/notation/table';
import { perText } from '../../query/perText';
import { dimensionOfQuantity, isQuantity } from './dimensions';

/** What a noun says of the symbol that it names. */
export interface NounMeaning {
  readonly kind?: Kind;
  /** It is mostly so, but a font or the use of the symbol may show otherwise: a velocity can be a vector. */
  readonly likelyKind?: Kind;
  readonly properties?: readonly Property[];
}

const meanings: readonly (readonly [NounMeaning, string])[] = [
  [{ kind: 'matrix' }, 'matrix submatrix hessian'],
  [{ kind: 'vector' }, 'vector eigenvector covector spinor'],
  [{ kind: 'tensor' }, 'tensor'],
  [{ kind: 'operator' }, 'operator observable projector gate superoperator'],
  [{ kind: 'number' }, 'scalar'],
  [{ kind: 'index' }, 'index subscript superscript'],
  [
    { kind: 'set' },
    `set subset space subspace group subgroup ring interval domain region collection family manifold neighborhood
    neighbourhood algebra alphabet dataset class ball`,
  ],
  [
    { kind: 'function' },
    `function map mapping functional polynomial homomorphism isomorphism homeomorphism bijection permutation policy
    eigenfunction wavefunction antiderivative`,
  ],
  [{ likelyKind: 'number', properties: ['constant'] }, 'constant'],
  [{ likelyKind: 'number', properties: ['integer'] }, 'integer prime'],
  [
    { likelyKind: 'number' },
    `number real parameter hyperparameter coefficient factor exponent ratio fraction share proportion probability
    rate angle eigenvalue threshold tolerance size dimension degree order rank count amplitude magnitude modulus norm
    phase variance deviation price cost wage income elasticity efficiency strength scale level bound precision
    latitude longitude inclination eccentricity albedo flux intensity concentration likelihood total fidelity
    entropy loss gain step iteration wavenumber viscosity conductivity`,
  ],
  [{ likelyKind: 'function' }, 'field kernel potential'],
  [{ likelyKind: 'matrix' }, 'jacobian'],
  [
    {},
    `variable value point element entry component state mean weight error term sample node vertex edge graph tree
    distribution signal measure solution transformation transform`,
  ],
];

const byNoun = new Map(meanings.flatMap(([meaning, nouns]) => entries(nouns).map((noun) => [noun, meaning] as const)));

const byAdjective: ReadonlyMap<string, string> = bySpelling({
  positive: 'positive',
  integer: 'integer natural whole',
  constant: 'constant',
  identity: 'identity',
  symmetric: 'symmetric',
  hermitian: 'hermitian self-adjoint selfadjoint',
  antihermitian: 'anti-hermitian antihermitian skew-hermitian',
  orthogonal: 'orthogonal orthonormal',
  'orthogonal unit': 'rotation',
  unitary: 'unitary',
  definite: 'definite semidefinite semi-definite positive-definite positive-semidefinite covariance',
  projector: 'projection idempotent',
  stochastic: 'stochastic row-stochastic',
  unit: 'unit',
  pauli: 'pauli',
  real: 'real real-valued',
  complex: 'complex complex-valued',
  antisymmetric: 'antisymmetric anti-symmetric skew-symmetric skew',
  diagonal: 'diagonal',
  commuting: 'commuting commutative commute commutes',
  special: 'normal nilpotent involutory reflection permutation triangular circulant zero inverse similar',
});

/** These are understood too, and ask nothing that arbitrary values lack. */
const harmlessAdjectives = setOf('square invertible nonsingular non-singular column row smooth random');

const ofVectors = setOf(`velocity acceleration force momentum position location displacement torque flux current
  coefficient parameter hyperparameter probability price`);
const ofNumbersAlone = setOf('time period location parameter constant integer count degree order dimension exponent');

/** Of the nouns that mostly name a number, those that can name a list of numbers or an arrow too. */
export function mayBeVector(noun = ''): boolean {
  return ofVectors.has(noun);
}

/** And those that do not name what varies, as a density or a rate may. */
export function isNeverFunction(noun = ''): boolean {
  return ofNumbersAlone.has(noun);
}

const irregularPlurals = bySpelling({ matrix: 'matrices', index: 'indices', vertex: 'vertices', radius: 'radii' });

export const singularOf = perText((noun): string => {
  const last = noun.slice(noun.lastIndexOf('-') + 1);
  const forms = [last, last.replace(/s$/, ''), last.replace(/ies$/, 'y'), last.replace(/es$/, '')];
  return irregularPlurals.get(last) ?? forms.find((form) => byNoun.has(form) || isQuantity(form)) ?? forms[1]!;
});

export function isKnownNoun(noun: string): boolean {
  const singular = singularOf(noun);
  return byNoun.has(singular) || isQuantity(singular);
}

export function isKnownAdjective(word: string): boolean {
  return byAdjective.has(word) || harmlessAdjectives.has(word);
}

export function propertiesAmong(words: readonly string[]): Property[] {
  const properties = words.flatMap((word) => (byAdjective.get(word)?.split(' ') ?? []) as Property[]);
  // A positive definite matrix has entries of either sign.
  return properties.includes('definite') ? properties.filter((each) => each !== 'positive') : properties;
}

/** What "symmetric matrix" or "random variables" says: a noun, and the words before it. */
export function meaningOfNoun(noun: string, modifiers: readonly string[]): NounMeaning & { dimension?: string } {
  const [singular, last] = [singularOf(noun), modifiers.at(-1)];
  const dimension = dimensionOfQuantity(singular, modifiers);
  const meaning = byNoun.get(singular) ?? (isQuantity(singular) ? { likelyKind: 'number' } : {});
  const properties = [...(meaning.properties ?? []), ...propertiesAmong(modifiers)];
  if (modifiers.includes('random') && !isOrdered(meaning.kind) && /^(?:variable|process|number|field)$/.test(singular))
    return { kind: 'random' };
  if (singular === 'field' && (last === 'vector' || last === 'tensor')) return { kind: last };
  if (singular === 'index' && modifiers.some((word) => /^(?:refracti|spectral|price)/.test(word)))
    return { likelyKind: 'number' };
  return { ...meaning, properties, ...(dimension && { dimension }) };
}
