// What the prose around a step may say that makes a false link sound. English, and a little of four other languages.
import { anyWordOf } from '../prose';

const denying = anyWordOf(`false, wrong, incorrect(?:ly)?, mistake(?:s|nly)?, erroneous(?:ly)?, absurd, nonsense,
  contradict(?:ion|s), (?:which|that|this) is impossible, untrue, invalid, not (?:true|valid|correct|hold|a solution|the case),
  no solutions?, extraneous, falsch, widerspruch, faux, errado, 错误, 矛盾`);

/** These speak only of what comes after them. */
const warning = anyWordOf(`tempt(?:ing|ed), cannot (?:write|say|conclude), do not have, students (?:often|sometimes),
  na[iï]vely, is it true`);

/** Whether the words before and after a formula say that it is not so. */
export function denies(before: string, after: string): boolean {
  return warning.test(before) || denying.test(before) || denying.test(after);
}

export const quizzing = anyWordOf(`true or false, (?:is|went|goes) wrong, fallacy, wahr oder falsch, vrai ou faux,
  (?:find|spot|identify|correct|fix) (?:the|any|all) (?:error|mistake|flaw)s?, (?:work|reasoning|argument|solution) (?:correct|valid|right|sound)`);

export const solving = anyWordOf(
  'solve, solving, solutions? (?:of|to), equating, löse, lösen, résoudre, resolva, 解方程',
);

/** Such words bring in a condition, unless the left side is there to be worked out. */
export const posing =
  anyWordOf(`equations?, intersect(?:s|ion)?, meet, such that, so that, for which, satisf(?:y|ies|ying),
  conditions?, requires?, need, want, must, suppose, assume, only if, iff, when, whenever, setting, gleichung, angenommen,
  équation, equação, 方程`);

export const arguing =
  anyWordOf(`neglect(?:ed|ing)?, negligible, ignor(?:e|ed|ing), drop(?:ped|ping)?, discard(?:ed|ing)?,
  (?:first|second|leading|lowest|higher|linear)[-\\s]order, lineari[sz](?:e|ed|ing|ation), approximat(?:e|ely|ion), small,
  symmetry, orthogonal, orthonormal, perpendicular, independent, independence, uncorrelated, vanish(?:es)?, eigen[a-z]+,
  unit (?:circle|sphere|vector|length), normali[sz](?:ed|ation), constraint, by (?:assumption|hypothesis),
  vernachlässig[a-z]+, unabhängig, néglig[a-z]+, indépendantes?, 独立, 忽略`);

export const otherAlgebra =
  anyWordOf(`modulo, \\\\?[bp]?mod, modular, congruent, characteristic \\$?(?:\\d+|p|two|three),
  binary, octal, hexadecimal, base (?:\\S?\\d+|two), boolean, xor, remainder \\$?\\d+, finite fields?, tropical, projective,
  (?:a|the|any|every|abelian|cyclic|finite|symmetric|dihedral|lie) groups?, subgroups?, permutations?, quaternions?,
  (?:anti-?)?commutators?, anti-?commut[a-z]+, idempotent, nilpotent, pauli, clifford, grassmann, legendre symbols?,
  jacobi symbols?, quadratic (?:residues?|reciprocity), gruppe, restklassen?, groupe`);

export const finiteRing = /\\(?:math[a-z]+\s*\{?[FZ]\}?|[FZ]{1,2})\s*(?:_\{?(?:\d|[mnpq]\b)|\/)|GF\}?\(|\$[DSA]_\{?\d/;

export const hopital = /pital/i;

export const convolving = anyWordOf('convolutions?, convolved?, faltung, 卷积');

/** It names a representation or an element, not an amount. */
export const boldNumber = /\\(?:mathbf|bf|boldsymbol|bm)\b\W*\d/;

export const unitAhead =
  /^[~\\, ]*(?:%|°|(?:per ?cent|degrees?|thousand|million|billion|(?:kilo|milli|centi|micro|mega)[a-z]+|[ckmMG][a-zA-Z]|cents|minutes|hours|seconds|days|years|inches|feet|miles)\b)/;
