import { conflict } from './conflict';
import { dimensionMismatch } from './dimensionMismatch';
import { doesNotFollow } from './doesNotFollow';
import { duplicate } from './duplicate';
import { equivalent } from './equivalent';
import { indexMismatch } from './indexMismatch';
import { malformed } from './malformed';
import { misquoted } from './misquoted';
import { nearMiss } from './nearMiss';
import { shapeMismatch } from './shapeMismatch';
import { straySymbol } from './straySymbol';
import { unbalanced } from './unbalanced';
import { wrongStep } from './wrongStep';

/** Every check. Settings, ignore comments and reports take their codes from here. */
export const checks = [
  duplicate,
  equivalent,
  nearMiss,
  wrongStep,
  unbalanced,
  conflict,
  doesNotFollow,
  malformed,
  indexMismatch,
  straySymbol,
  shapeMismatch,
  dimensionMismatch,
  misquoted,
] as const;

export type Code = (typeof checks)[number]['code'];

export const codes: readonly Code[] = checks.map(({ code }) => code);

export function isCode(word: string): word is Code {
  return codes.some((code) => code === word);
}
