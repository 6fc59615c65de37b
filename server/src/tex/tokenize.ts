import { interned } from '../query/perText';
import type { Token, TokenKind } from './token';

export function isLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90);
}

/** Includes the byte order mark and the no-break space, which arrive by pasting. */
export function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13) || code === 0xa0 || code === 0xfeff;
}

/** The end of the command whose backslash is at `start`. */
export function commandEnd(source: string, start: number, atIsLetter: boolean): number {
  let end = start + 1;
  for (; end < source.length; end++) {
    const code = source.charCodeAt(end);
    if (!isLetter(code) && !(atIsLetter && code === 64)) break;
  }
  return end > start + 1 || end === source.length ? end : characterEnd(source, end);
}

function characterEnd(source: string, start: number): number {
  return start + (source.codePointAt(start)! > 0xffff ? 2 : 1);
}

/** Turns text into tokens one at a time, as TeX does: comments, and spaces after a command word, leave none. */
export class Tokenizer {
  private afterWord = false;

  constructor(
    private readonly source: string,
    public offset = 0,
    private readonly atIsLetter = false,
  ) {}

  next(): Token | undefined {
    const { source } = this;
    const blankStart = this.offset;
    const spaced = this.skipBlanks();
    if (spaced && !this.afterWord) return this.token('space', ' ', blankStart, this.offset);

    const start = this.offset;
    if (start >= source.length) return undefined;
    this.afterWord = false;
    switch (source[start]) {
      case '\\':
        return this.command(start);
      case '{':
        return this.token('open', '{', start, start + 1);
      case '}':
        return this.token('close', '}', start, start + 1);
      case '#':
        return this.parameter(start);
      default: {
        const end = characterEnd(source, start);
        return this.token('character', source.slice(start, end), start, end);
      }
    }
  }

  /** Passes spaces and comments; true if a space came before any comment. */
  private skipBlanks(): boolean {
    const { source } = this;
    const start = this.offset;
    while (this.offset < source.length) {
      const code = source.charCodeAt(this.offset);
      if (isSpace(code)) {
        this.offset++;
      } else if (code === 37) {
        const lineEnd = source.indexOf('\n', this.offset);
        this.offset = lineEnd < 0 ? source.length : lineEnd;
      } else {
        break;
      }
    }
    return this.offset > start && isSpace(source.charCodeAt(start));
  }

  private command(start: number): Token {
    const end = commandEnd(this.source, start, this.atIsLetter);
    const first = this.source.charCodeAt(start + 1);
    this.afterWord = isLetter(first) || (this.atIsLetter && first === 64);
    return this.token('command', isSpace(first) ? '\\ ' : interned(this.source.slice(start, end)), start, end);
  }

  /** `#1`, or `##1` inside a nested definition. */
  private parameter(start: number): Token {
    let end = start;
    while (this.source[end] === '#') end++;
    const code = this.source.charCodeAt(end);
    if (code >= 49 && code <= 57) end++;
    return this.token('parameter', this.source.slice(start, end), start, end);
  }

  private token(kind: TokenKind, text: string, start: number, end: number): Token {
    this.offset = end;
    return { kind, text, start, end, expanded: false };
  }
}

export function tokenize(source: string): Token[] {
  const tokenizer = new Tokenizer(source);
  const tokens: Token[] = [];
  for (let token = tokenizer.next(); token; token = tokenizer.next()) tokens.push(token);
  return tokens;
}

/** The tokens' texts in a row, for names and keys. */
export function spell(tokens: readonly Token[]): string {
  let text = '';
  for (const token of tokens) text += token.text;
  return text;
}

/** A text that gives these tokens again. */
export function toSource(tokens: readonly Token[]): string {
  let text = '';
  for (const token of tokens) {
    text += token.kind === 'command' && isLetter(token.text.charCodeAt(1)) ? `${token.text} ` : token.text;
  }
  return text;
}
