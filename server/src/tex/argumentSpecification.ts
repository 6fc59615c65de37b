import type { Parameter, Processor } from './macros';
import { optional } from './parameters';
import type { Token } from './token';
import { spell, tokenize } from './tokenize';
import { TokenStream } from './tokenStream';

/** `s O{1} m`, as `\NewDocumentCommand` has it. A `b` argument runs to the end of `environment`. */
export function readArgumentSpecification(tokens: readonly Token[], environment = ''): Parameter[] {
  const stream = TokenStream.of(tokens);
  const parameters: Parameter[] = [];
  let prefixes: Pick<Parameter, 'isTight' | 'processors'> = {};
  for (let token = stream.nextVisible(); token; token = stream.nextVisible()) {
    if (token.text === '!') {
      prefixes = { ...prefixes, isTight: true };
    } else if (token.text === '>') {
      // The processor that stands nearest to the argument acts first.
      prefixes = { ...prefixes, processors: [readProcessor(stream), ...(prefixes.processors ?? [])] };
    } else if (token.text === '=') {
      stream.argument();
    } else if (token.text !== '+') {
      for (const parameter of readType(token.text, stream, environment)) parameters.push({ ...parameter, ...prefixes });
      prefixes = {};
    }
  }
  return parameters;
}

function readProcessor(stream: TokenStream): Processor {
  const [name = '', ...args] = items(stream.argument()).map(spell);
  return { name, args };
}

/** The groups and single tokens in a row. */
export function items(tokens: readonly Token[] = []): Token[][] {
  const stream = TokenStream.of(tokens);
  const found: Token[][] = [];
  for (let item = stream.argument(); item; item = stream.argument()) found.push(item);
  return found;
}

/** A capital letter is the same type with a default. */
function readType(letter: string, stream: TokenStream, environment: string): Parameter[] {
  const type = letter.toLowerCase();
  const mark = (): string => spell(stream.argument() ?? []).trim();
  const fallback = (): Token[] | undefined => (letter === type ? undefined : stream.argument());
  const until = (tokens: readonly Token[]): Parameter[] => [
    { kind: 'until', delimiter: tokens.map(({ text }) => text) },
  ];
  switch (type) {
    case 'm':
      return [{ kind: 'required' }];
    case 'v':
      return [{ kind: 'verbatim' }];
    case 'l':
      return [{ kind: 'beforeGroup' }];
    case 's':
    case 't':
      return [{ kind: 'flag', mark: type === 's' ? '*' : mark() }];
    case 'u':
      return until(stream.argument() ?? []);
    case 'b':
    case 'c':
      return until(tokenize(`\\end{${environment}}`));
    case 'o':
      return [{ ...optional, fallback: fallback() }];
    case 'g':
      return [{ kind: 'enclosed', open: '{', close: '}', fallback: fallback() }];
    case 'd':
    case 'r':
      return [{ kind: 'enclosed', open: mark(), close: mark(), fallback: fallback() }];
    case 'e': {
      const [marks, fallbacks] = [items(stream.argument()), items(fallback())];
      return marks.map((each, index) => ({ kind: 'marked', mark: spell(each), fallback: fallbacks[index] }));
    }
    default:
      return [];
  }
}
