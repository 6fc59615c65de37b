import { documentLimits } from '../settings/limits/documents';
import { formulaLimits } from '../settings/limits/formula';
import { expand, type Expansion } from '../tex/expand';
import type { Macros } from '../tex/macros';
import type { Span } from '../tex/token';
import { isRefused, type Formula } from './formula';
import { readFormulas, unread, type ParseOptions } from './read';
import { partsOf, stretchesOf } from './statements/parts';

export interface ParsedRegion {
  /** The commands that expansion looked up. */
  readonly uses: readonly string[];
  readonly formulas: readonly Formula[];
}

/** Expands some rows of a region by themselves, or else all of it. Spans count from the start of the region. */
export function expandPart(source: string, macros: Macros, part: Span | undefined): Expansion {
  if (!part) return expand(source, macros);
  const expansion = expand(source.slice(part.start, part.end), macros);
  const moved = expansion.tokens.map((token) => ({
    ...token,
    start: token.start + part.start,
    end: token.end + part.start,
  }));
  return { ...expansion, tokens: moved };
}

function isRefusedWhole(formulas: readonly Formula[]): boolean {
  return formulas.length === 1 && isRefused(formulas[0]!);
}

const tooManyRows = `the rows from here on are past the limits for one region: ${formulaLimits.statements} statements, and ${documentLimits.expansionTokens.perCharacter} tokens of macros for each character`;

/** The statements of a region. If it is past a limit as a whole, each of them is read and limited by itself. */
export function readRegion(source: string, macros: Macros, options: ParseOptions): ParsedRegion {
  let allUses: readonly string[] = [];
  const { most, perCharacter } = documentLimits.expansionTokens;
  let budget = 2 * most + perCharacter * source.length;
  const read = (part?: Span): Formula[] => {
    const { tokens, uses, problem, work } = expandPart(source, macros, part);
    allUses = allUses.length > 0 ? [...new Set([...allUses, ...uses])] : uses;
    budget -= work;
    const formulas = problem ? [unread(written(source, part), problem)] : readFormulas(tokens, options);
    return part ? formulas.map((formula) => Object.assign(formula, { part })) : formulas;
  };

  const whole = read();
  const parts = isRefusedWhole(whole) && source.includes('\\\\') ? partsOf(source) : [];
  if (parts.length < 2 && (parts[0]?.steps.length ?? 0) < 3) return { uses: allUses, formulas: whole };
  const formulas: Formula[] = [];
  const spans = parts.flatMap((part) => {
    const isLong = part.end - part.start > formulaLimits.stretchLength && part.steps.length > 2;
    return isLong ? stretchesOf(part, formulaLimits.stretchLength) : { start: part.start, end: part.end };
  });
  for (const part of spans) {
    if (budget < 0 || formulas.length >= formulaLimits.statements) {
      const left = { start: part.start, end: source.length };
      formulas.push({ ...unread(written(source, left), tooManyRows), part: left });
      break;
    }
    formulas.push(...read(part));
  }
  return { uses: allUses, formulas };
}

/** A part without the blanks before it, so that it starts on its own line. */
function written(source: string, part: Span | undefined): Span {
  if (!part) return { start: 0, end: source.length };
  return { start: part.end - source.slice(part.start, part.end).trimStart().length, end: part.end };
}

/** Where a formula's rows stand in `edited`, which is `source` after edits inside them. Undefined for a whole region. */
export function partAfterEdits({ part }: Formula, source: string, edited: string): Span | undefined {
  return part && { start: part.start, end: part.end + edited.length - source.length };
}
