import type { Parameter } from './macros';
import type { Token } from './token';
import { spell, tokenize } from './tokenize';
import { TokenStream } from './tokenStream';

const required: Parameter = { kind: 'required' };
export const optional: Parameter = { kind: 'enclosed', open: '[', close: ']' };

function readCount(stream: TokenStream): Parameter[] {
  const count = Number(spell(stream.enclosed() ?? []));
  return Array.from({ length: count >= 1 && count <= 9 ? count : 0 }, () => required);
}

function optionalWith(fallback: readonly Token[] | undefined): Parameter {
  return { kind: 'enclosed', open: '[', close: ']', fallback };
}

/** `[2][default]`, as `\newcommand` has it. With the twoopt package a second default follows. */
export function readCountedParameters(stream: TokenStream): Parameter[] {
  return readCount(stream).map((parameter, index) => {
    const fallback = index < 2 ? stream.enclosed() : undefined;
    return fallback ? optionalWith(fallback) : parameter;
  });
}

/** `[3][1=a, 3=b]`, as `\newcommandx` has it. */
export function readKeyedParameters(stream: TokenStream): Parameter[] {
  const parameters = readCount(stream);
  const entries = TokenStream.of([...(stream.enclosed() ?? []), ...tokenize(',')]);
  for (let entry = entries.until([',']); entry; entry = entries.until([','])) {
    const sign = entry.findIndex((token) => token.text === '=');
    const index = Number(spell(sign < 0 ? entry : entry.slice(0, sign))) - 1;
    if (parameters[index]) parameters[index] = optionalWith(sign < 0 ? [] : withoutBraces(entry.slice(sign + 1)));
  }
  return parameters;
}

/** `(#1,#2)`, as `\def` has it, up to the brace that opens the body. */
export function readParameterText(stream: TokenStream): Parameter[] | undefined {
  const text = stream.beforeGroup();
  if (!text) return undefined;

  const delimiters: string[][] = [[]];
  for (const token of text) {
    if (token.kind !== 'parameter') delimiters.at(-1)!.push(token.text);
    else if (token.text !== '#') delimiters.push([]);
  }
  const [prefix, ...afterEach] = delimiters;
  return [
    ...prefix!.map((mark): Parameter => ({ kind: 'flag', mark, ignored: true })),
    ...afterEach.map((delimiter): Parameter => (delimiter.length > 0 ? { kind: 'until', delimiter } : required)),
  ];
}

/** TeX strips the braces of a delimited argument that is a single group. */
export function withoutBraces(tokens: Token[]): Token[] {
  if (tokens[0]?.kind !== 'open') return tokens;
  const stream = TokenStream.of(tokens);
  const group = stream.argument();
  return group && !stream.next() ? group : tokens;
}
