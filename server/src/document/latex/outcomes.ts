import { each } from '../../tex/commandTable';
import { expand } from '../../tex/expand';
import { spell } from '../../tex/tokenize';
import type { Recorder } from '../recorder';
import type { Source } from '../source';

/** What a conditional in the text of a file comes to. */
export interface Outcome {
  /** Undefined if that is not known. A name that nothing here defines is taken to be undefined. */
  readonly holds: boolean | undefined;
  /** It is written out in constants, as `\iffalse` and `\ifnum0=1` are, and so the same in every edition. */
  readonly isFixed: boolean;
  /** Where its operands end. */
  readonly end: number;
}

const tex = String.raw;
const command = tex`\\[a-zA-Z@]+`;
const token = tex`(?:\\csname[^\n]{0,200}?\\endcsname\s*|${command}\s*|\\?[^])`;
const quantity = tex`\s*(?:[-+]?[\d.]+(?:\s*(?:pt|em|ex|cm|mm|in|sp|bp))?|${command})`;
const sticky = (pattern: string): RegExp => new RegExp(pattern, 'y');

/** What follows each test that awaits a `\fi`. */
const operandsOf = new Map([
  ...each('iftrue iffalse', sticky('')),
  ...each('if ifx', sticky(tex`\s*${token}${token}`)),
  ...each('ifnum ifdim', sticky(tex`${quantity}\s*[<=>]${quantity}`)),
  ...each('ifodd', sticky(quantity)),
  ...each('ifdefined', sticky(tex`\s*${token}`)),
  ...each('ifcsname', sticky(tex`[^\n]{0,200}?\\endcsname`)),
]);

/** How many arguments each test has before the two that are its branches. */
const operandCounts = new Map([
  ...each('ifthenelse iftoggle ifbool ifdef ifundef ifcsdef ifcsundef @ifundefined', 1),
  ...each('@ifpackageloaded @ifclassloaded IfPackageLoadedTF IfClassLoadedTF', 1),
  ...each('ifnumequal ifnumless ifnumgreater ifstrequal', 2),
  ...each('ifnumcomp', 3),
]);

export const choosingTests = [...operandCounts.keys()];

const asksForName = /def|cs|toggle|bool|loaded/i;
/** Authors write `\if0` before any text that they set aside, though it starts with a command. */
const zero = /\s*0(?![0-9])/y;
/** What may go on with a number, as in `\ifnum0=0\ifxetex1\fi`. */
const moreDigits = /(?<=\d)(?:\\(?:if|the|number|value)|#)/y;
/** A longer test is left undecided. */
const testLength = 500;

/** Decides a test that awaits a `\fi`, whose name ends at `from`. */
export function branchingOutcome(source: Source, recorder: Recorder, name: string, from: number): Outcome {
  if (name === '\\if' && source.has(zero, from)) return { holds: false, isFixed: true, end: from };
  const pattern = operandsOf.get(name);
  if (pattern) source.lookTo(from + testLength);
  const operands = pattern && source.match(pattern, from)?.[0];
  if (operands === undefined || operands.length > testLength) return { holds: undefined, isFixed: false, end: from };
  // An `\expandafter` stands before the test whenever its first operand is spelled out.
  const test = /^\s*\\csname/.test(operands) ? `\\expandafter${name}` : name;
  const holds = decided(`${test}${operands} T\\else F\\fi`, source, recorder);
  const isConstant =
    !asksForName.test(name) && !/[\\#%]/.test(operands) && !source.has(moreDigits, from + operands.length);
  return { holds, isFixed: isConstant && holds !== undefined, end: from + operands.length };
}

/** Decides a test whose branches are arguments. Undefined if the name is of none. */
export function choosingOutcome(source: Source, recorder: Recorder, name: string, from: number): Outcome | undefined {
  let end: number | undefined = operandCounts.has(name) ? from : undefined;
  for (let count = operandCounts.get(name) ?? 0; count > 0 && end !== undefined; count--)
    end = source.group(end)?.end ?? bareCommandEnd(source, end);
  if (end === undefined) return undefined;
  const operands = source.text.slice(from, end);
  const holds = operands.length > testLength ? undefined : decided(`${name}${operands}{T}{F}`, source, recorder);
  const isConstant = !asksForName.test(name) && !/#|\\(?!equal|not)/.test(operands);
  return { holds, isFixed: isConstant && holds !== undefined, end };
}

const bareCommand = sticky(tex`\s{0,20}${command}`);

function bareCommandEnd(source: Source, from: number): number | undefined {
  return source.has(bareCommand, from) ? bareCommand.lastIndex : undefined;
}

/** The expander decides, so that a test means the same in the text as in a formula. */
function decided(code: string, source: Source, recorder: Recorder): boolean | undefined {
  const { tokens, uses, work } = expand(code, recorder.macros, 'document');
  source.spendTokens(work);
  for (const name of uses) recorder.assume(name);
  const answer = spell(tokens).trim();
  return answer === 'T' ? true : answer === 'F' ? false : undefined;
}
