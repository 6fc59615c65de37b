import type { Parameter } from './macros';
import type { Token } from './token';
import { spell, tokenize } from './tokenize';
import { TokenStream } from './tokenStream';

const required: Parameter = { kind: 'required' };
export const optional: Parameter = { kind: 'enclosed', open: '[', close: ']' };

/** What xparse hands a macro for a star and for an argument that was left out. */
export const present = '\\BooleanTrue';
export const missing = '\\NoValue';
const presentTokens = tokenize(present);
const absentTokens = tokenize('\\BooleanFalse');
const missingTokens = tokenize(missing);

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
  const text = stream.until(['{']);
  if (!text) return undefined;
  stream.putBack(tokenize('{'));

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

/** `s O{1} m`, as `\NewDocumentCommand` has it. A `b` argument runs to the end of `environment`. */
export function readArgumentSpecification(tokens: readonly Token[], environment = ''): Parameter[] {
  const stream = TokenStream.of(tokens);
  const nextText = (): string => spell(stream.argument() ?? []);
  const parameters: Parameter[] = [];
  for (let token = stream.nextVisible(); token; token = stream.nextVisible()) {
    const type = token.text.toLowerCase();
    const fallback = (): Token[] | undefined => (token.text === type ? undefined : stream.argument());
    if (type === 'm' || type === 'v') parameters.push(required);
    else if (type === 's') parameters.push({ kind: 'flag', mark: '*' });
    else if (type === 't') parameters.push({ kind: 'flag', mark: nextText() });
    else if (type === 'u') parameters.push({ kind: 'until', delimiter: texts(stream.argument() ?? []) });
    else if (type === 'b') parameters.push(environmentBody(environment));
    else if (type === '>' || type === '=') stream.argument();
    else if (type === 'o') parameters.push(optionalWith(fallback()));
    else if (type === 'g') parameters.push({ kind: 'enclosed', open: '{', close: '}', fallback: fallback() });
    else if (type === 'd' || type === 'r') {
      parameters.push({ kind: 'enclosed', open: nextText(), close: nextText(), fallback: fallback() });
    } else if (type === 'e') {
      for (const mark of texts(stream.argument() ?? [])) parameters.push({ kind: 'marked', mark });
      fallback();
    }
  }
  return parameters;
}

function texts(tokens: readonly Token[]): string[] {
  return tokens.map((token) => token.text);
}

function environmentBody(name: string): Parameter {
  return { kind: 'until', delimiter: texts(tokenize(`\\end{${name}}`)) };
}

/** Arguments by the mark that stood before them. */
type Marked = Map<string, readonly Token[]>;

/** The numbered arguments of a call. One that is not there, as in half-typed math, is empty. */
export function readArguments(stream: TokenStream, parameters: readonly Parameter[]): (readonly Token[])[] {
  const values: (readonly Token[])[] = [];
  const marked: Marked = new Map();
  for (const parameter of parameters) {
    if (parameter.kind === 'marked') readMarked(stream, parameters, marked);
    const value = readArgument(stream, parameter, marked);
    if (!parameter.ignored) values.push(value);
  }
  return values;
}

/** Subscripts, superscripts and the like come in any order. */
function readMarked(stream: TokenStream, parameters: readonly Parameter[], marked: Marked): void {
  for (let mark = stream.peek()?.text; mark !== undefined && !marked.has(mark); mark = stream.peek()?.text) {
    if (!parameters.some((parameter) => parameter.kind === 'marked' && parameter.mark === mark)) return;
    stream.nextVisible();
    marked.set(mark, stream.argument() ?? []);
  }
}

function readArgument(stream: TokenStream, parameter: Parameter, marked: Marked): readonly Token[] {
  switch (parameter.kind) {
    case 'required':
      return stream.argument() ?? [];
    case 'until':
      return withoutBraces(stream.until(parameter.delimiter) ?? []);
    case 'enclosed': {
      const value = stream.enclosed(parameter.open, parameter.close);
      return value ? withoutBraces(value) : asBody(parameter.fallback ?? missingTokens);
    }
    case 'flag':
      return asBody(stream.take(parameter.mark) ? presentTokens : absentTokens);
    case 'marked':
      return marked.get(parameter.mark) ?? asBody(missingTokens);
  }
}

/** Marks tokens that the author did not write at the call, with an empty span that the call's will replace. */
function asBody(tokens: readonly Token[]): Token[] {
  return tokens.map(({ kind, text }) => ({ kind, text, start: -1, end: -1, expanded: true }));
}

/** TeX strips the braces of a delimited argument that is a single group. */
function withoutBraces(tokens: Token[]): Token[] {
  if (tokens[0]?.kind !== 'open') return tokens;
  const stream = TokenStream.of(tokens);
  const group = stream.argument();
  return group && !stream.next() ? group : tokens;
}
