import { split } from '../arguments';
import type { DefinitionReader } from '../definitions';
import { createMacro, type Definition } from '../macros';
import type { Engine } from '../primitive';
import type { Token } from '../token';
import { spell, tokenize } from '../tokenize';
import type { TokenStream } from '../tokenStream';

type Fields = Map<string, readonly Token[] | undefined>;

function nameOf(key: string, field: string): string {
  return `\\glo@${key}@${field}`;
}

function fieldsIn(settings: readonly Token[] = []): Fields {
  return new Map(
    split(settings, ',')
      .map((entry) => split(entry, '='))
      .map(([key = [], value]) => [spell(key), value]),
  );
}

/** Reads an entry's key, and then its fields. Those are text as well, in which the scanner goes on to look for formulas. */
function entry(readFields: (stream: TokenStream) => Fields): DefinitionReader {
  return (stream) => {
    stream.enclosed();
    const key = spell(stream.argument() ?? []).trim();
    const { end } = stream;
    const fields = readFields(stream);
    stream.end = end;
    const define = (field: string, body: readonly Token[] | undefined): Definition[] =>
      body
        ? [
            {
              name: nameOf(key, field),
              meaning: createMacro(
                [],
                body.filter(({ text }) => text !== '$'),
              ),
              mode: 'global',
            },
          ]
        : [];
    return [...define('text', fields.get('text') ?? fields.get('name')), ...define('symbol', fields.get('symbol'))];
  };
}

function named(name: readonly Token[] | undefined): Fields {
  return new Map([['name', name]]);
}

const withSettings = entry((stream) => fieldsIn(stream.argument()));
const abbreviation = entry((stream) => named([...tokenize('\\text{'), ...(stream.argument() ?? []), ...tokenize('}')]));

export const glossaryReaders: readonly [string, DefinitionReader][] = [
  ['\\newglossaryentry', withSettings],
  ['\\longnewglossaryentry', withSettings],
  ['\\glsxtrnewsymbol', entry((stream) => named(stream.argument()))],
  ['\\newacronym', abbreviation],
  ['\\newabbreviation', abbreviation],
];

/** What `\gls{key}` prints. An entry that is defined nowhere leaves the call unread. */
export function glossaryField(engine: Engine, call: Token): void {
  const [key, field] = [0, 1].map(() => spell(engine.stream.argument() ?? []).trim());
  const name = nameOf(key!, field!);
  if (!engine.meaning(name)) return engine.giveUp(call);
  const [open, close] = engine.write('{}', call) as [Token, Token];
  engine.stream.putBack([open, { ...open, kind: 'command', text: name }, close]);
}
