import type { Macro } from './macros';
import type { Token } from './token';
import type { TokenStream } from './tokenStream';

/** What a primitive may ask of the expansion that it is part of. */
export interface Engine {
  readonly stream: TokenStream;
  readonly inMath: boolean;
  meaning(name: string): Macro | undefined;
  /** Whether the project, LaTeX or a loaded package has the name. */
  isDefined(name: string): boolean;
  /** Expands the next token once, if it is a macro or a primitive. */
  expandNext(): void;
  /** The tokens with their macros expanded, for a test or a name. */
  expandAll(tokens: readonly Token[]): Token[];
  /** New tokens that stand where `call` stood. */
  write(source: string, call: Token): Token[];
  /** The meaning of `call` cannot be worked out, so the macro that it came from stays unexpanded. */
  giveUp(call: Token): void;
}

/** Reads its arguments from the stream, and puts back what they stand for. */
export type Primitive = (engine: Engine, call: Token) => void;
