import type { Assumptions } from '../symbols/assumptions';
import type { Scope } from '../symbols/scopes';
import type { Occurrence } from '../workspace/occurrence';
import type { Meaning } from './meaning';

/** A place where a document brings in a name. Places are offsets in the document. */
export interface Introduction {
  readonly key: string;
  readonly occurrence: Occurrence;
  /** Where it comes into force: after its own start, or before the formula that its "where" clause explains. */
  readonly from: number;
  readonly scope: Scope | undefined;
  /** Absent if the name is only declared, as in "let $f$ be continuous", which ends its earlier definition. */
  readonly meaning?: Meaning;
}

export interface Definition extends Introduction {
  /** The name in LaTeX, without arguments. */
  readonly symbol: string;
  readonly meaning: Meaning;
  /** A sign or a word says that it defines; otherwise it may as well be a result. */
  readonly isDeliberate: boolean;
}

export function isDefinition(introduction: Introduction | undefined): introduction is Definition {
  return introduction?.meaning !== undefined;
}

/** One key, or several of which the latest to be defined counts. */
export type Keys = string | readonly string[];

export type LookUp = (keys: Keys) => Definition | undefined;

/** What is in force where two expressions are compared. */
export interface Setting {
  readonly lookUp: LookUp;
  readonly assumptions: Assumptions;
}

export function withLookUp({ assumptions }: Setting, lookUp: LookUp): Setting {
  return { lookUp, assumptions };
}

/** The same setting with another definition, or none, in the place of each that is found. */
export function replacing(setting: Setting, replace: (found: Definition) => Definition | undefined): Setting {
  return withLookUp(setting, (keys) => {
    const found = setting.lookUp(keys);
    return found && replace(found);
  });
}
