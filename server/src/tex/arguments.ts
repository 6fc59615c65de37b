import { documentLimits } from '../settings/limits/documents';
import type { Parameter, Processor } from './macros';
import { withoutBraces } from './parameters';
import type { Token } from './token';
import { spell, tokenize } from './tokenize';
import { TokenStream } from './tokenStream';

/** What xparse hands a macro for a star and for an argument that was left out. */
export const present = '\\BooleanTrue';
export const missing = '\\NoValue';
const presentTokens = asBody(tokenize(present));
const absentTokens = asBody(tokenize('\\BooleanFalse'));
const missingTokens = asBody(tokenize(missing));
const [openBrace, closeBrace] = asBody(tokenize('{}')) as [Token, Token];

type Value = readonly Token[];

/** Arguments by the mark that stood before them. */
type Marked = Map<string, Value>;

/** The numbered arguments of a call. One that is not there, as in half-typed math, is empty. */
export function readArguments(stream: TokenStream, parameters: readonly Parameter[]): Value[] {
  const numbered: Parameter[] = [];
  const written: (Value | undefined)[] = [];
  const marked: Marked = new Map();
  for (const parameter of parameters) {
    if (parameter.kind === 'marked') readMarked(stream, parameters, marked);
    const value = readArgument(stream, parameter, marked);
    if (parameter.ignored) continue;
    numbered.push(parameter);
    written.push(value);
  }
  return withDefaults(written, numbered).map(
    (value, index) => numbered[index]!.processors?.reduce(processed, value) ?? value,
  );
}

/** Subscripts, superscripts and the like come in any order. */
function readMarked(stream: TokenStream, parameters: readonly Parameter[], marked: Marked): void {
  for (let mark = stream.peek()?.text; mark !== undefined && !marked.has(mark); mark = stream.peek()?.text) {
    const parameter = parameters.find((each) => each.kind === 'marked' && each.mark === mark);
    if (!parameter || (parameter.isTight && stream.isAtSpace)) return;
    stream.nextVisible();
    marked.set(mark, stream.argument() ?? []);
  }
}

/** Undefined for an optional argument that is left out. */
function readArgument(stream: TokenStream, parameter: Parameter, marked: Marked): Value | undefined {
  const isCutOff = parameter.isTight && stream.isAtSpace;
  switch (parameter.kind) {
    case 'required':
      return stream.argument() ?? [];
    case 'verbatim': {
      const mark = stream.peek()?.text ?? '{';
      return (mark === '{' ? stream.argument() : stream.enclosed(mark, mark)) ?? [];
    }
    case 'until':
      return withoutBraces(stream.until(parameter.delimiter) ?? []);
    case 'beforeGroup':
      return stream.beforeGroup() ?? [];
    case 'enclosed': {
      const value = isCutOff ? undefined : stream.enclosed(parameter.open, parameter.close);
      return value && withoutBraces(value);
    }
    case 'flag':
      return !isCutOff && stream.take(parameter.mark) ? presentTokens : absentTokens;
    case 'marked':
      return marked.get(parameter.mark);
  }
}

/** A default may name other arguments, as `O{#2}` does. Defaults that name each other in a ring are left out. */
function withDefaults(values: (Value | undefined)[], parameters: readonly Parameter[]): Value[] {
  const valueAt = (index: number): Value => {
    const fallback = parameters[index]?.fallback;
    if (values[index] || !fallback) return values[index] ?? missingTokens;
    values[index] = missingTokens;
    const value: Token[] = [];
    for (const token of asBody(fallback)) {
      if (value.length > documentLimits.argumentTokens) break;
      for (const each of /^#\d$/.test(token.text) ? valueAt(Number(token.text[1]) - 1) : [token]) value.push(each);
    }
    return (values[index] = value);
  };
  return parameters.map((_, index) => valueAt(index));
}

/** Far more than the nine arguments that a macro could take from `\SplitArgument`. */
const mostParts = 100;

const processors = new Map<string, (value: Value, args: readonly string[]) => Value>([
  ['\\TrimSpaces', trimmed],
  ['\\ReverseBoolean', (value) => (spell(value) === present ? absentTokens : presentTokens)],
  ['\\SplitList', (value, [mark = '']) => (value === missingTokens ? value : inBraces(split(value, mark)))],
  [
    '\\SplitArgument',
    (value, [cuts, mark = '']) => {
      const parts = split(value, mark);
      const length = Math.min(Number(cuts) + 1, mostParts);
      return inBraces(Array.from({ length }, (_, index) => parts[index] ?? missingTokens));
    },
  ],
]);

/** Whether it is known what a macro with these parameters is handed. */
export function areReadable(parameters: readonly Parameter[]): boolean {
  return parameters.every((parameter) => parameter.processors?.every(({ name }) => processors.has(name)) ?? true);
}

function processed(value: Value, { name, args }: Processor): Value {
  return processors.get(name)?.(value, args) ?? value;
}

function trimmed(value: Value): Value {
  const isVisible = ({ kind }: Token): boolean => kind !== 'space';
  return value.slice(Math.max(0, value.findIndex(isVisible)), value.findLastIndex(isVisible) + 1);
}

/** Without a mark, each token or group is an item. */
export function split(value: Value, mark: string): Value[] {
  const delimiter = tokenize(mark);
  const stream = TokenStream.of([...value, ...delimiter]);
  const texts = delimiter.map(({ text }) => text);
  const next = (): Value | undefined => (mark === '' ? stream.argument() : stream.until(texts));
  const parts: Value[] = [];
  for (let part = next(); part; part = next()) parts.push(trimmed(part));
  return parts;
}

function inBraces(parts: readonly Value[]): Value {
  return parts.flatMap((part) => [openBrace, ...part, closeBrace]);
}

/** Marks tokens that the author did not write at the call, with an empty span that the call's will replace. */
function asBody(tokens: Value): Token[] {
  return tokens.map(({ kind, text }) => ({ kind, text, start: -1, end: -1, expanded: true }));
}
