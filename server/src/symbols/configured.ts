import type { Symbols } from '../formula/letters/traits';
import { parseFormula } from '../formula/read';
import type { Node } from '../formula/tree';
import { combined, type Declaration } from '../paragraphs/declaration';
import { subjectIn } from '../paragraphs/subjects';
import type { Settings } from '../settings/settings';
import type { Macros } from '../tex/macros';
import { readAssumed } from './assumed';

/** What a project's settings say of its symbols. */
export interface Configured {
  declarationOf(name: string): Declaration | undefined;
  readonly conditions: readonly Node[];
  /** What is wrong in each of `symbols.declarations`. */
  readonly faults: readonly (readonly string[])[];
}

export const nothingConfigured: Configured = { declarationOf: () => undefined, conditions: [], faults: [] };

export function configuredBy(
  { functions, constants, matrices, declarations }: Settings['symbols'],
  macros: Macros,
): Configured {
  const byName = new Map<string, Declaration>();
  const add = (declaration: Declaration): void =>
    void byName.set(declaration.name, combined(declaration, byName.get(declaration.name)));
  const nameOf = (latex: string): string => subjectIn(parseFormula(latex, macros).tree)?.name ?? latex;
  for (const latex of constants) add({ name: nameOf(latex), likelyKind: 'number', properties: ['fixed'] });
  for (const latex of functions) add({ name: nameOf(latex), kind: 'function', properties: ['called'] });
  for (const latex of matrices) add({ name: nameOf(latex), kind: 'matrix' });
  const ofLetters = new Map(byName);
  const assumed = declarations.map((text) => readAssumed(text, macros, 'This declaration'));
  assumed.flatMap((each) => each.declarations).forEach(add);
  return {
    // A letter in one of the three lists is meant with any indices, and a function with any label too.
    declarationOf(name) {
      const ofLetter = name.includes('_') ? ofLetters.get(name.slice(0, name.indexOf('_'))) : undefined;
      return byName.get(name) ?? (name.endsWith('_') || ofLetter?.kind === 'function' ? ofLetter : undefined);
    },
    conditions: assumed.flatMap(({ conditions }) => conditions),
    faults: assumed.map(({ faults }) => faults),
  };
}

/** The symbols of a formula that stands in no document. */
export function symbolsOf(configured: Configured): Symbols {
  return {
    traitsOf(name) {
      const { kind = 'unknown', properties = [], dependsOn = [] } = configured.declarationOf(name) ?? {};
      const isUsual = (name === 'e' || name === '\\pi') && kind === 'unknown';
      const saysNothing = kind === 'unknown' && properties.length + dependsOn.length === 0;
      return isUsual || saysNothing ? undefined : { kind, properties, dependsOn, isSure: true };
    },
  };
}
