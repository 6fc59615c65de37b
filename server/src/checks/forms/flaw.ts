import type { Atom } from '../../formula/atoms/atom';
import type { Span } from '../../tex/token';

/** Something that no formula means to have. */
export interface Flaw {
  readonly sort:
    'sign' | 'operand' | 'last sign' | 'argument' | 'differential' | 'backslash' | 'macro' | 'braces' | 'script';
  readonly span: Span;
  readonly message: string;
  /** What the span should read, where only one thing can be meant. */
  readonly mended?: string | undefined;
  /** Flaws with the same habit are one way of writing, which a file may have on purpose. */
  readonly habit?: string;
}

/** What a region's source shows of how it is written. */
export interface Workmanship {
  readonly flaws: Flaw[];
  /** One entry for each place that has a habit's sound form. */
  readonly sound: string[];
}

/** A list of atoms, and what it stands in. */
export interface Row {
  readonly atoms: readonly Atom[];
  readonly within: Atom | undefined;
  readonly isScript: boolean;
  readonly source: string;
}
