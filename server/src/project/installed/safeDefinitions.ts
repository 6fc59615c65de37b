import { delimiters } from '../../document/delimiters';
import { includesIn } from '../../document/latex/includeCommands';
import { trialCall } from '../../document/latex/roles';
import { isNotation } from '../../formula/atoms/commands';
import { packageWords } from '../../formula/notation/functions';
import { casesEnvironments, matrixEnvironments, rowEnvironments } from '../../formula/notation/layout';
import { shorthands } from '../../formula/notation/packages';
import { letterSpellings } from '../../formula/notation/symbols';
import { expand } from '../../tex/expand';
import { isBuiltIn } from '../../tex/expander';
import { noMacros, undisputed, type Definition, type Macros } from '../../tex/macros';
import type { Packages } from '../../tex/packages/package';
import { isStandard, isTextLetter } from '../../tex/standardCommands';
import { toSource } from '../../tex/tokenize';

/** Whether EqLens knows better than a package's code what a name means. `\abs`, `\R` and `\Tr` it only guesses. */
function isKnown(name: string): boolean {
  const environment = /^\\(?:begin|end)\{(.*?)\*?\}$/.exec(name)?.[1];
  if (environment !== undefined) {
    const tables = [casesEnvironments, matrixEnvironments, rowEnvironments];
    return delimiters.has(`\\begin{${environment}}`) || tables.some((table) => table.has(environment));
  }
  if (isTextLetter(name)) return false;
  if (!/^\\[a-zA-Z@]+$/.test(name) || isStandard(name) || isBuiltIn(name)) return true;
  return isNotation(name) && !(shorthands.has(name) || letterSpellings.has(name) || packageWords.has(name.slice(1)));
}

/** It only clears the way for a definition. */
function isPlaceholder({ meaning, mode }: Definition): boolean {
  return typeof meaning === 'string'
    ? /^\\(?:relax|@?undefined)$/.test(meaning)
    : mode === 'provide' && !meaning.body[0];
}

/** Options are not followed, so a name to which a package gives several meanings is left undefined. */
function unambiguous(all: readonly Definition[]): Definition[] {
  const definitions = all.filter((each) => !isPlaceholder(each) && !isKnown(each.name));
  return undisputed(definitions).map((each) => ({ ...each, mode: isTextLetter(each.name) ? 'local' : 'provide' }));
}

/** The names that a macro needs, if all it does is abbreviate: it does not draw, compute, define, include or hide. */
function needsOf(name: string, macros: Macros): readonly string[] | undefined {
  const macro = macros.get(name);
  if (!macro) return undefined;
  const isEnvironment = name.startsWith('\\begin{');
  const call = trialCall(name, macro) + (isEnvironment ? name.replace('begin', 'end') : '');
  const { tokens, uses, definitions, problem } = expand(call, macros);
  const code = toSource(tokens);
  const acts = definitions.length > 0 || includesIn(code).length > 0 || tokens.some(({ opaque }) => opaque);
  return problem !== undefined || acts || code.trim() === '' ? undefined : uses;
}

/** Installed packages with only those definitions that can add to how formulas are read, and cannot spoil it. */
export function withSafeDefinitions(packages: Packages): Packages {
  const candidates = new Map(Array.from(packages, ([file, { definitions }]) => [file, unambiguous(definitions)]));
  const safe = new Set<Definition>();
  for (const file of packages.keys()) {
    const reached = new Set([file]);
    for (const each of reached) for (const inner of packages.get(each)?.loads ?? []) reached.add(inner);
    const inForce = [...reached].reverse().flatMap((each) => candidates.get(each) ?? []);
    const macros = inForce.reduce((before, each) => before.with(each), noMacros);
    const typed = candidates.get(file)!.filter(({ name }) => !name.includes('@') && !name.startsWith('\\end{'));
    const needed = new Set(typed.flatMap(({ name }) => needsOf(name, macros) ?? []));
    // A copy is made when the package is loaded, so its original has to be there.
    for (const { name, meaning } of inForce.toReversed())
      if (needed.has(name) && typeof meaning === 'string') needed.add(meaning);
    for (const each of inForce) if (needed.has(each.name)) safe.add(each);
  }
  return new Map(
    Array.from(packages, ([file, { loads }]) => [
      file,
      { loads, definitions: candidates.get(file)!.filter((each) => safe.has(each)) },
    ]),
  );
}
