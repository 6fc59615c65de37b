import type { Kind, Property } from '../formula/letters/traits';

/** What one sentence, formula, comment or setting says of a symbol. What it leaves out, it does not say. */
export interface Declaration {
  readonly name: string;
  readonly kind?: Kind;
  /** What it is unless its font or its use shows otherwise. */
  readonly likelyKind?: Kind;
  /** Its sizes, in LaTeX: `m \times n`. */
  readonly shape?: string;
  readonly dimension?: string;
  readonly properties?: readonly Property[];
  readonly dependsOn?: readonly string[];
  /** The author's own words for it, and their noun in the singular. */
  readonly description?: string;
  readonly noun?: string;
}

/** Two declarations of one symbol as one. Where they differ, the first holds. */
export function combined<First extends Declaration>(first: First, second: Declaration | undefined): First {
  if (!second) return first;
  const named = first.description === undefined ? second : first;
  return {
    ...first,
    kind: first.kind ?? second.kind,
    likelyKind: first.likelyKind ?? second.likelyKind,
    shape: first.shape ?? second.shape,
    dimension: first.dimension ?? second.dimension,
    properties: [...new Set([...(first.properties ?? []), ...(second.properties ?? [])])],
    dependsOn: first.dependsOn?.length ? first.dependsOn : second.dependsOn,
    description: named.description,
    noun: named.noun,
  };
}

/** An index is a number, and a function or a random variable may have values of any kind. */
export function areCompatible(a: Kind | undefined, b: Kind | undefined): boolean {
  if (!a || !b || a === b || a === 'unknown' || b === 'unknown') return true;
  const both = [a, b];
  if (both.includes('set')) return false;
  if (both.includes('index')) return both.includes('number');
  return (
    both.includes('function') || both.includes('random') || !both.some((kind) => kind === 'number' || kind === 'vector')
  );
}
