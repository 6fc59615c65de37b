import { documentLimits } from '../settings/limits/documents';
import { Expander, type Mode } from './expander';
import type { Definition, Macros } from './macros';
import type { Token } from './token';
import { tokenize } from './tokenize';

export interface Expansion {
  /** The source's own tokens if a macro ran away; none if the source is too long. */
  readonly tokens: Token[];
  /** Every name that was looked up, defined or not: the result holds wherever they mean the same. */
  readonly uses: readonly string[];
  /** The definitions made on the way that no group has ended. */
  readonly definitions: readonly Definition[];
  /** Tokens that macros read and wrote, for callers that keep a budget of their own. */
  readonly work: number;
  /** Names the limit that was reached, and the macro that ran into it. */
  readonly problem?: string;
}

/**
 * Replaces the project's macros by what they stand for. Other commands pass through, and so does a macro that draws
 * its symbol with TeX's machinery. In `text` mode boxes and machinery are left as they are. So they are in
 * `document` mode, for a piece of a file's own code, in which `@` may be a letter.
 */
export function expand(source: string, macros: Macros, mode: Mode = 'math'): Expansion {
  if (source.length > documentLimits.formulaLength) {
    const problem = `the formula is longer than the limit of ${documentLimits.formulaLength.toLocaleString('en')} characters`;
    return { tokens: [], uses: [], definitions: [], work: 0, problem };
  }
  if (!source.includes('\\')) return { tokens: tokenize(source), uses: [], definitions: [], work: 0 };
  const uses = new Set<string>();
  const opaque = new Set<string>();
  for (let work = 0; ; work += source.length) {
    const expander = new Expander(source, macros, mode, uses, opaque, work);
    const tokens = expander.run();
    const { problem, unreadable, definitions } = expander;
    work = expander.work;
    if (problem !== undefined) return { tokens: tokenize(source), uses: [...uses], definitions: [], work, problem };
    if (unreadable === undefined) return { tokens, uses: [...uses], definitions, work };
    opaque.add(unreadable);
  }
}
