import { respelled } from '../workspace/spelling';
import type { Definition } from './definition';

/** The defined name, as its author spells it. */
export function nameDefined({ symbol, occurrence }: Pick<Definition, 'symbol' | 'occurrence'>): string {
  return respelled(symbol, [occurrence]);
}

/** "using the definitions of u and f"; empty for none. */
export function usingDefinitions(used: readonly Definition[]): string {
  const symbols = [...new Set(used.map(nameDefined))];
  if (symbols.length === 0) return '';
  if (symbols.length === 1) return `using the definition of ${symbols[0]}`;
  return `using the definitions of ${symbols.slice(0, -1).join(', ')} and ${symbols.at(-1)}`;
}
