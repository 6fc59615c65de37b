import { documentLimits } from '../settings/limits/documents';
import type { Token } from './token';
import { Tokenizer } from './tokenize';

const shortGroupTokens = 64;

export const overrun = `does not end within the limit of ${documentLimits.argumentTokens} tokens`;

/** Tokens still to be read: those that were put back, then the rest of a text. */
export class TokenStream {
  /** Counts every token read, so that callers can keep to a budget. */
  work = 0;
  /** The end of the furthest token that was consumed since this was last set. */
  end: number;
  /** The search for the end of an argument was given up at the limit on its length. */
  hasOverrun = false;
  private readonly pending: Token[] = [];
  private readonly tokenizer: Tokenizer;

  constructor(source: string, offset = 0, atIsLetter = false) {
    this.tokenizer = new Tokenizer(source, offset, atIsLetter);
    this.end = offset;
  }

  static of(tokens: readonly Token[]): TokenStream {
    const stream = new TokenStream('');
    stream.putBack(tokens);
    return stream;
  }

  /** How far the text has been looked at. */
  get reach(): number {
    return this.tokenizer.offset;
  }

  next(): Token | undefined {
    const token = this.pending.pop() ?? this.tokenizer.next();
    this.work++;
    if (token && token.end > this.end) this.end = token.end;
    return token;
  }

  putBack(tokens: readonly Token[]): void {
    for (let index = tokens.length - 1; index >= 0; index--) this.pending.push(tokens[index]!);
  }

  /** The next token that is not a space. Nothing is consumed. */
  peek(): Token | undefined {
    let space: Token | undefined;
    let token = this.pending.pop() ?? this.tokenizer.next();
    while (token?.kind === 'space') {
      space = token;
      token = this.pending.pop() ?? this.tokenizer.next();
    }
    if (token) this.pending.push(token);
    if (space) this.pending.push(space);
    return token;
  }

  get isAtSpace(): boolean {
    this.peek();
    return this.pending.at(-1)?.kind === 'space';
  }

  nextVisible(): Token | undefined {
    let token = this.next();
    while (token?.kind === 'space') token = this.next();
    return token;
  }

  /** Consumes the next visible token if it is `text`. */
  take(text: string): boolean {
    if (this.peek()?.text !== text) return false;
    this.nextVisible();
    return true;
  }

  /** One token, or a group without its braces. Undefined, with nothing consumed, if there is none or it is unclosed. */
  argument(): Token[] | undefined {
    const first = this.peek();
    if (!first || first.kind === 'close') return undefined;
    return first.kind === 'open' ? this.enclosed('{', '}') : [this.nextVisible()!];
  }

  /** A group with its braces, if a short one comes next. Looking no further keeps deep nesting linear. */
  shortGroup(): Token[] | undefined {
    if (this.peek()?.kind !== 'open') return undefined;
    const tokens = [this.nextVisible()!];
    for (let depth = 1; tokens.length < shortGroupTokens;) {
      const token = this.next();
      if (!token) break;
      tokens.push(token);
      if (token.kind === 'open') depth++;
      else if (token.kind === 'close' && --depth === 0) return tokens;
    }
    this.putBack(tokens);
    return undefined;
  }

  /** What stands between `open` and `close`, if `open` comes next. */
  enclosed(open = '[', close = ']'): Token[] | undefined {
    if (this.peek()?.text !== open) return undefined;
    const opening = this.nextVisible()!;
    const content = this.until([close], open === '{' || open === close ? undefined : open);
    if (!content) this.pending.push(opening);
    return content;
  }

  /** Everything before the next opening brace, which is not consumed. */
  beforeGroup(): Token[] | undefined {
    const tokens = this.until(['{']);
    if (tokens) this.pending.push({ kind: 'open', text: '{', start: this.end - 1, end: this.end, expanded: false });
    return tokens;
  }

  /** Everything before `delimiter` outside braces; the delimiter is consumed too. Each `nested` awaits its own. */
  until(delimiter: readonly string[], nested?: string): Token[] | undefined {
    const tokens: Token[] = [];
    const endBefore = this.end;
    const last = delimiter.at(-1);
    let depth = 0;
    let awaited = 0;
    while (depth >= 0 && tokens.length < documentLimits.argumentTokens) {
      const token = this.next();
      if (!token) break;
      tokens.push(token);
      const closesInnerGroup = token.kind === 'close' && depth === 1 && delimiter.length > 1;
      if (token.text === last && (depth === 0 || closesInnerGroup) && endsWith(tokens, delimiter) && awaited-- === 0) {
        tokens.length -= delimiter.length;
        return tokens;
      }
      if (token.kind === 'open') depth++;
      else if (token.kind === 'close') depth--;
      else if (depth === 0 && token.text === nested) awaited++;
    }
    this.hasOverrun ||= tokens.length >= documentLimits.argumentTokens;
    this.putBack(tokens);
    this.end = endBefore;
    return undefined;
  }
}

function endsWith(tokens: readonly Token[], texts: readonly string[]): boolean {
  const start = tokens.length - texts.length;
  return start >= 0 && texts.every((text, index) => tokens[start + index]!.text === text);
}
