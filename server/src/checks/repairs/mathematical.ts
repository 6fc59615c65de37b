import * as operators from '../../formula/notation/operators';
import { physicsReaders } from '../../formula/atoms/physics';
import { quantityReaders } from '../../formula/atoms/quantities';
import { bigOperatorSigns, integralSigns, newtonDots, seriesSigns } from '../../formula/notation/calculus';
import { latexWords, packageWords } from '../../formula/notation/functions';
import { bracketSizes, spaces } from '../../formula/notation/layout';
import { shorthands } from '../../formula/notation/packages';
import { entries, setOf } from '../../formula/notation/table';
import * as symbols from '../../formula/notation/symbols';

const tex = String.raw;

/** Commands that only give room or size. */
export const spacing: ReadonlySet<string> = new Set([
  ...spaces.keys(),
  ...entries(tex`\displaystyle \textstyle \scriptstyle \limits \nolimits \relax \protect \ensuremath \xspace`),
]);

const structures = setOf(tex`\frac \dfrac \tfrac \cfrac \nicefrac \sfrac \over \binom \dbinom \tbinom \choose \sqrt
  \not \prime \intercal \nabla \mathop \mathrel \mathbin \mathord \mathopen \mathclose \substack`);

const tables: readonly { has(name: string): boolean }[] = [
  structures,
  spacing,
  bracketSizes,
  shorthands,
  new Set(Object.keys({ ...physicsReaders, ...quantityReaders }).flatMap(entries)),
  ...[bigOperatorSigns, integralSigns, newtonDots, seriesSigns],
  ...[operators.signSpellings, operators.relations, operators.infixLevels, operators.additiveSigns],
  ...[operators.productSigns, operators.closerOf, operators.closers, operators.bars, operators.scriptMarks],
  ...[symbols.greekLetters, symbols.otherLetters, symbols.letterSpellings, symbols.constants],
  ...[symbols.fonts, symbols.fontSwitches, symbols.accents],
  new Set(operators.signSpellings.values()),
];

/** A letter or a sign, such as `\top`, to which braces that follow do not belong. */
export function takesNoArgument(command: string): boolean {
  const signs = [symbols.greekLetters, symbols.otherLetters, symbols.constants, operators.scriptMarks];
  return command === '\\intercal' || signs.some((table) => table.has(command));
}

/**
 * Whether a standard command does nothing but set mathematics, so that a fix may remove or copy it. Labels, notes,
 * colours, remarks and all that is unknown do more.
 */
export function isMathematical(command: string): boolean {
  const word = command.slice(1);
  return latexWords.has(word) || packageWords.has(word) || tables.some((table) => table.has(command));
}
