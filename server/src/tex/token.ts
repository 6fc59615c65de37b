/** UTF-16 offsets; the end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type TokenKind = 'command' | 'character' | 'space' | 'open' | 'close' | 'parameter';

/** One TeX token. Its span counts from the start of the source that was tokenized. Comments leave no token. */
export interface Token extends Span {
  readonly kind: TokenKind;
  /** A command has its backslash (`\frac`, `\\`, `\,`); a character is one code point; a run of space is one blank. */
  readonly text: string;
  /** True if it came out of a macro's body, and so has the span of the whole call. Arguments keep their own spans. */
  readonly expanded: boolean;
  /** On a macro that was left as it stands: it draws a symbol, draws round its arguments, or computes. */
  readonly opaque?: 'symbol' | 'draws' | 'computes';
  /** On a command to which the physics package gives a meaning of its own, if that package is loaded. */
  readonly isPhysics?: true;
}
