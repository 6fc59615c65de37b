import type { Declaration } from '../paragraphs/declaration';
import type { Pools } from '../paragraphs/paragraph';
import { input, query } from '../query/query';
import type { Configured } from './configured';
import type { Entry } from './entry';
import type { Inherited } from './senses';

/** What the text before a stretch, and the settings, say of its symbols. */
export interface Heritage {
  readonly pools: Pools;
  readonly entries: ReadonlyMap<string, Entry>;
  /** What comments in earlier files say. It comes before `configured`. */
  readonly commented: ReadonlyMap<string, Declaration>;
  readonly configured: Configured;
  /** In a book with chapters, what an earlier file said is no longer sure. */
  readonly isBook: boolean;
}

interface Digested extends Inherited {
  /** All of it that a table depends on. */
  readonly digest: string;
}

const nothing: Digested = { entry: undefined, configured: undefined, digest: '' };

function digested(entry: Entry): Digested {
  const { kind, source, isSure, noun, shape, dimension, properties, dependsOn } = entry;
  const digest = JSON.stringify([kind, source, isSure, noun, shape, dimension, properties, dependsOn]);
  return { entry, configured: undefined, digest };
}

const asItIs = query(digested);
const asUnsure = query((entry: Entry) => digested({ ...entry, isSure: false }));

export const inheritedBy = input(
  ({ entries, isBook, commented, configured }: Heritage, name: string): Digested => {
    const entry = entries.get(name);
    const own = !entry
      ? nothing
      : isBook && entry.isSure && entry.source !== 'configured'
        ? asUnsure(entry)
        : asItIs(entry);
    const declaration = commented.get(name) ?? configured.declarationOf(name);
    return declaration ? { ...own, configured: declaration, digest: own.digest + JSON.stringify(declaration) } : own;
  },
  ({ digest }) => digest,
);
