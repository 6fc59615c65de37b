// What the words around a formula are about. They are English, with a little of four other languages.

import { setOf } from '../formula/notation/table';
import { proseLimits } from '../settings/limits/prose';
import type { PlacedRegion } from './paragraph';
import { followingFrom, leadUpTo, sentenceAfter, sentenceBefore } from './surroundings';
import { hasWordAbout } from './words/modifiers';
import { anyWordOf, pattern } from './words/wordList';

const arguing = anyWordOf(`neglect(?:ed|ing)?, negligible, ignor(?:e|ed|ing), drop(?:ped|ping)?, discard(?:ed|ing)?,
  (?:first|second|leading|lowest|higher|linear)[-\\s]order, lineari[sz](?:e|ed|ing|ation), approximat(?:e|ely|ion), small,
  symmetry, orthogonal, orthonormal, perpendicular, independent, independence, uncorrelated, vanish(?:es)?, eigen[a-z]+,
  unit (?:circle|sphere|vector|length), normali[sz](?:ed|ation), constraint, by (?:assumption|hypothesis),
  vernachlässig[a-z]+, unabhängig, néglig[a-z]+, indépendantes?, 独立, 忽略`);

const otherAlgebra = anyWordOf(`modulo, \\\\?[bp]?mod, characteristic \\$?(?:\\d+|p|two|three),
  base (?:\\S?\\d+|two), xor, (?:single|double) precision, integer division, remainder \\$?\\d+, finite fields?, quaternions?, (?:anti-?)?commutators?,
  anti-?commut[a-z]+, idempotent, nilpotent, pauli, clifford, grassmann, legendre symbols?, jacobi symbols?,
  quadratic (?:residues?|reciprocity), gruppe, restklassen?, groupe,
  (?:abelian|cyclic|finite|symmetric|dihedral|lie) (?:sub)?groups?`);

/** These are everyday words too, so they count only where they describe numbers or their arithmetic. */
const ofOtherAlgebra = anyWordOf(
  'modular, congruent, binary, octal, hexadecimal, boolean, tropical, projective, permutations?',
);
const arithmeticNouns = setOf(`number integer arithmetic addition multiplication sum product operation digit
  representation notation expansion form system algebra semiring ring field group coordinate variable value point`);

/** A group is one of algebra where it has a symbol or an order, or is spoken of in general. */
const group = pattern(
  String.raw`groups? (?:\$|of order|operation|law|element)|\$ (?:is|be) an? (?:(?:sub)?group|(?:orthogonal )?project(?:ion|or))\b|\bin (?:a|any|every) group[,.:]`,
);
const finiteRing =
  /\\(?:math[a-z]+\s*\{?[FZ]\}?|[FZ]{1,2})\s*(?:_\{?(?:\d|[mnpq]\b)|\/)|GF\}?\(|(?:\b[Ii]n \$|\\in\s*)[DSA]_\{?\d/;
const commuting = anyWordOf('commut(?:e|es|ing|ative), diagonal, simultaneously');
/** What makes a matrix, an operator or a number equal to its own transpose, adjoint and so on, or lets it commute. */
const selfAdjoint = `symmetri(?:c|cal|[sz]ed), hermitian, hermitean, self-?adjoint, diagonal, covariances?, hessians?, gram,
  (?:semi-?)?definite, projections?, projectors?, symmetrische?[mnrs]?, symétriques?, 对称`;
const properties = {
  symmetric: anyWordOf(
    `${selfAdjoint}, symmetry, metric, stress, strain, inertia, undirected, distances?, correlations?,
    (?:kernel|mass|stiffness|precision|information|laplacian|adjacency|weighting) matri[a-z]+`,
  ),
  hermitian: anyWordOf(`${selfAdjoint}, real, observables?, hamiltonians?, density (?:matri[a-z]+|operators?), pauli`),
  real: anyWordOf(
    'real(?! (?:and imaginary )?parts?), reals, reelle?[mnrs]?, réel(?:le)?s?, 实数, hermitian, self-?adjoint',
  ),
  involutory:
    anyWordOf(`involut[a-z]+, own inverse, self-inverse, reflections?, householder, pauli, hadamard, orthogonal,
    unitary, transpositions?`),
  commuting:
    anyWordOf(`commut(?:e|es|ing|ative), abelian, scalars?, circulant, isomorphi(?:c|sms?), vertauschen, commutent,
    (?:different|distinct|separate|disjoint) (?:modes|sites|qubits|particles|subsystems|spaces)`),
};
const denied =
  /(?:\bnot|n't|\bnon|\bnor|\bnever)[-\s]+(?:(?:be|an?|assumed|necessarily|generally|in general|to)\s+){0,3}\p{L}+/giu;
const convolving = anyWordOf('convolutions?, convolved?, faltung, 卷积');
const limitWords = /continu|limit|stetig|grenzwert|连续|极限/i;
const unitAhead =
  /^[, ]*(?:%|°|(?:per ?cent|degrees?|thousand|million|billion|(?:kilo|milli|centi|micro|mega)[a-z]+|[ckmMG][a-zA-Z]|cents|minutes|hours|seconds|days|years|inches|feet|miles)\b)/;

const contrasting =
  anyWordOf(`similar(?:ly)?, likewise, analogous(?:ly)?, instead, whereas, while, however, but, otherwise, conversely,
  except, unlike, differ(?:s|ent(?:ly)?)?, opposite, reverse[ds]?, modified, corrected, replac(?:e|ed|ing), convention,
  (?:an)?other(?! (?:form|way|words)), second, case, regime, if, when, now, next, consider, let, take, try, guess, suppose, assume, solve, compare,
  analog, falls, wenn, sei, soit, si, seja, 若, 令, 同理, 类似`);

const qualifying = anyWordOf('^(?:for|if|when)');

function sentenceOfFormula(formula: PlacedRegion, remarks: string): string {
  return `${sentenceBefore(formula)} ${remarks} ${sentenceAfter(formula)}`;
}

/** `remarks` are the words that stand beside the formula in its own region. */
export function givesReason(formula: PlacedRegion, remarks: string): boolean {
  return arguing.test(sentenceOfFormula(formula, remarks));
}

export function namesHopital(formula: PlacedRegion, remarks: string): boolean {
  return /pital/i.test(sentenceOfFormula(formula, remarks));
}

export function speaksOfConvolution(formula: PlacedRegion): boolean {
  return convolving.test(sentenceOfFormula(formula, ''));
}

export function speaksOfCommuting(formula: PlacedRegion, remarks: string): boolean {
  return commuting.test(`${leadUpTo(formula)} ${remarks} ${sentenceAfter(formula)}`);
}

export type SpecialProperty = keyof typeof properties;

/** "Not necessarily symmetric" does not count. */
export function speaksOfProperty(property: SpecialProperty, formula: PlacedRegion, remarks: string): boolean {
  const setting = `${leadUpTo(formula, proseLimits.settingLength)} ; ${remarks} ; ${followingFrom(formula)}`;
  return properties[property].test(setting.replace(denied, ';'));
}

export function speaksOfOtherAlgebra(formula: PlacedRegion, remarks: string): boolean {
  const setting = `${leadUpTo(formula, proseLimits.settingLength)} $x$ ${remarks} ; ${sentenceAfter(formula)}`;
  return (
    [otherAlgebra, finiteRing, group].some((words) => words.test(setting)) ||
    hasWordAbout(ofOtherAlgebra, arithmeticNouns, setting)
  );
}

export function speaksOfLimits(formula: PlacedRegion): boolean {
  const { settingLength } = proseLimits;
  return limitWords.test(leadUpTo(formula, settingLength) + followingFrom(formula, settingLength));
}

export function isFollowedByUnit(formula: PlacedRegion): boolean {
  return unitAhead.test(followingFrom(formula));
}

/** It is set against another formula, as a further case or example. */
export function isContrasted(formula: PlacedRegion): boolean {
  return contrasting.test(sentenceBefore(formula)) || qualifying.test(sentenceAfter(formula).replace(/^[\s,]+/, ''));
}
