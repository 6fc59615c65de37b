import { readArgumentSpecification } from './argumentSpecification';
import { each } from './commandTable';
import { createMacro, type Definition, type Parameter } from './macros';
import { glossaryReaders } from './packages/glossaries';
import { optional, readCountedParameters, readKeyedParameters, readParameterText } from './parameters';
import { shortVerbReaders } from './shortVerbs';
import type { Token } from './token';
import { spell, tokenize } from './tokenize';
import type { TokenStream } from './tokenStream';

type Mode = Definition['mode'];

/** Reads what follows a defining command. Undefined if the definition is not whole. */
export type DefinitionReader = (stream: TokenStream) => Definition[] | undefined;

function readWord(stream: TokenStream): string {
  return spell(stream.argument() ?? []).trim();
}

/** `\name`, `{\name}` or `\csname name\endcsname`. */
function readName(stream: TokenStream): string | undefined {
  if (stream.take('\\csname')) {
    const letters = stream.until(['\\endcsname']);
    return letters && `\\${spell(letters)}`;
  }
  const name = readWord(stream);
  return name.startsWith('\\') ? name : undefined;
}

function define(name: string, parameters: readonly Parameter[], body: readonly Token[], mode: Mode): Definition {
  return { name, meaning: createMacro(parameters, body), mode };
}

/** The name as `\csdef{name}` has it. */
function readBareName(stream: TokenStream): string | undefined {
  const letters = readWord(stream);
  return letters === '' ? undefined : `\\${letters}`;
}

function command(
  readParameters: (stream: TokenStream) => Parameter[] | undefined,
  mode: Mode,
  nameReader = readName,
): DefinitionReader {
  return (stream) => {
    stream.take('*');
    // Beamer's `\newcommand<>` makes a command that may be told its slides.
    if (stream.take('<')) stream.take('>');
    const name = nameReader(stream);
    const parameters = name === undefined ? undefined : readParameters(stream);
    const body = parameters && stream.argument();
    return body && [define(name!, parameters, body, mode)];
  };
}

function readSpecification(stream: TokenStream, environmentName?: string): Parameter[] {
  return readArgumentSpecification(stream.argument() ?? [], environmentName);
}

function environment(
  readParameters: (stream: TokenStream, name: string) => Parameter[],
  mode: Mode = 'local',
): DefinitionReader {
  return (stream) => {
    stream.take('*');
    const name = readWord(stream);
    const parameters = readParameters(stream, name);
    const opening = stream.argument();
    const closing = stream.argument();
    if (!opening || !closing) return undefined;
    const readsItsBody = parameters.at(-1)?.kind === 'until';
    const definitions = readsItsBody
      ? defineEnvironment(name, parameters, [...opening, ...closing], [])
      : defineEnvironment(name, parameters, ...withArgumentsKept(name, opening, closing));
    return definitions.map((definition) => ({ ...definition, mode }));
  };
}

/** xparse lets an environment's end use the arguments of its beginning, so the beginning keeps them in macros. */
function withArgumentsKept(name: string, opening: Token[], closing: Token[]): [Token[], Token[]] {
  const isArgument = ({ text }: Token): boolean => /^#\d$/.test(text);
  const keeper = (token: Token): Token => ({ ...token, kind: 'command', text: `\\${name}@${token.text[1]}` });
  const keeping = closing
    .filter(isArgument)
    .flatMap((token) => [...tokenize('\\def'), keeper(token), ...tokenize(`{${token.text}}`)]);
  return [[...keeping, ...opening], closing.map((token) => (isArgument(token) ? keeper(token) : token))];
}

function defineEnvironment(name: string, parameters: Parameter[], opening: Token[], closing: Token[]): Definition[] {
  return [define(`\\begin{${name}}`, parameters, opening, 'local'), define(`\\end{${name}}`, [], closing, 'local')];
}

/** The environ package writes the whole environment as one body around `\BODY`. */
function environ(stream: TokenStream): Definition[] | undefined {
  const name = readWord(stream);
  const parameters = readCountedParameters(stream);
  const code = stream.argument();
  if (!code) return undefined;
  const body = code.findIndex((token) => token.text === '\\BODY');
  return body < 0
    ? defineEnvironment(name, parameters, code, [])
    : defineEnvironment(name, parameters, code.slice(0, body), code.slice(body + 1));
}

/** Declares an environment for code or for text that is left out; `skipped` arguments follow its name. */
function verbatimEnvironment(skipped: number): DefinitionReader {
  return (stream) => {
    stream.enclosed();
    const name = readWord(stream);
    readCountedParameters(stream);
    for (let count = 0; count < skipped; count++) stream.argument();
    return hiding(name);
  };
}

function hiding(name: string): Definition[] {
  return defineEnvironment(name, [], tokenize('\\begin{verbatim}'), tokenize('\\end{verbatim}'));
}

function copy(stream: TokenStream): Definition[] | undefined {
  const name = readName(stream);
  stream.take('=');
  const original = stream.peek()?.text === '\\csname' ? readName(stream) : readWord(stream);
  return name && original ? [{ name, meaning: original, mode: 'local' }] : undefined;
}

function mathOperator(stream: TokenStream): Definition[] | undefined {
  const opening = stream.take('*') ? '\\operatorname*{' : '\\operatorname{';
  const name = readName(stream);
  const text = stream.argument();
  return name && text ? [define(name, [], [...tokenize(opening), ...text, ...tokenize('}')], 'local')] : undefined;
}

/** mathtools: `pieces` is 2 for the delimiters alone, 3 with a body, and 5 with code before and after as well. */
function pairedDelimiter(pieces: 2 | 3 | 5): DefinitionReader {
  return (stream) => {
    const name = readName(stream);
    const parameters: Parameter[] = pieces === 2 ? [{ kind: 'required' }] : readCountedParameters(stream);
    const before = pieces === 5 ? stream.argument() : [];
    const left = stream.argument();
    const right = stream.argument();
    const after = pieces === 5 ? stream.argument() : [];
    const inside = pieces === 2 ? tokenize('#1') : stream.argument();
    if (!name || !before || !left || !right || !after || !inside) return undefined;

    const sized = (side: string, fence: Token[]): Token[] =>
      tokenize(fence.length > 0 ? side : `${side}.`).concat(fence);
    const body = [...before, ...sized('\\left', left), ...inside, ...sized('\\right', right), ...after];
    const size: Parameter[] = [
      { kind: 'flag', mark: '*', ignored: true },
      { ...optional, ignored: true },
    ];
    return [define(name, [...size, ...parameters], body, 'local')];
  };
}

/** `\newif\ifdraft` also makes `\drafttrue` and `\draftfalse`. */
function newSwitch(stream: TokenStream): Definition[] | undefined {
  const test = stream.nextVisible();
  if (!test?.text.startsWith('\\if')) return undefined;
  const setter = (value: string): Definition =>
    define(`\\${test.text.slice(3)}${value}`, [], [...tokenize('\\let'), test, ...tokenize(`\\if${value}`)], 'local');
  return [{ name: test.text, meaning: '\\iffalse', mode: 'local' }, setter('true'), setter('false')];
}

/** `\newtoggle{draft}`, `\toggletrue{draft}` and `\setboolean{draft}{true}`, all kept as `\ifdraft`. */
function namedSwitch(value?: string): DefinitionReader {
  return (stream) => {
    const name = `\\if${readWord(stream)}`;
    const meaning = `\\if${value ?? readWord(stream).toLowerCase()}`;
    return name === '\\if' ? undefined : [{ name, meaning, mode: 'local' }];
  };
}

/** The standard font that is nearest to a new one, by its name, family and series. */
const nearestFonts: readonly [RegExp, string][] = [
  [/bb|ds/, '\\mathbb'],
  [/frak|goth|euf/, '\\mathfrak'],
  [/cal|scr|pzc|rsfs/, '\\mathscr'],
  [/sf|ss/, '\\mathsf'],
  [/bf|bold| bx?$/, '\\boldsymbol'],
];

function mathAlphabet(stream: TokenStream): Definition[] | undefined {
  const name = readName(stream);
  const [, family, series, shape] = Array.from({ length: 4 }, () => readWord(stream));
  if (!name || !shape) return undefined;
  const meaning = nearestFonts.find(([pattern]) => pattern.test(`${name} ${family} ${series}`))?.[1] ?? '\\mathit';
  return /^\\math(?:bb|frak|cal|scr|sf|bf|it|rm|tt)$/.test(name) ? [] : [{ name, meaning, mode: 'local' }];
}

/** minted's `\newminted{python}{options}` makes the environment `pythoncode`. */
function mintedEnvironment(stream: TokenStream): Definition[] {
  const chosen = stream.enclosed();
  const language = readWord(stream);
  return hiding(chosen ? spell(chosen) : `${language}code`);
}

function global(stream: TokenStream): Definition[] | undefined {
  stream.take('\\long');
  const reader = definitionReaders.get(stream.peek()?.text ?? '');
  if (!reader || reader === global) return [];
  stream.nextVisible();
  return reader(stream)?.map((definition) => ({ ...definition, mode: 'global' }));
}

export const definitionReaders: ReadonlyMap<string, DefinitionReader> = new Map([
  ...each('newcommand renewcommand DeclareRobustCommand', command(readCountedParameters, 'local')),
  ...each('newrobustcmd renewrobustcmd', command(readCountedParameters, 'local')),
  ...each('newmathcommand renewmathcommand declaremathcommand', command(readCountedParameters, 'local')),
  ...each('providecommand providerobustcmd', command(readCountedParameters, 'provide')),
  ...each('def edef', command(readParameterText, 'local')),
  ...each('gdef xdef', command(readParameterText, 'global')),
  ...each('csdef @namedef', command(readParameterText, 'local', readBareName)),
  ...each('csgdef', command(readParameterText, 'global', readBareName)),
  ...each('newcommandtwoopt renewcommandtwoopt', command(readCountedParameters, 'local')),
  ...each('providecommandtwoopt', command(readCountedParameters, 'provide')),
  ...each('providecommandx', command(readKeyedParameters, 'provide')),
  ...each('newcommandx renewcommandx', command(readKeyedParameters, 'local')),
  ...each('NewDocumentCommand RenewDocumentCommand DeclareDocumentCommand', command(readSpecification, 'local')),
  ...each('NewExpandableDocumentCommand DeclareExpandableDocumentCommand', command(readSpecification, 'local')),
  ...each('RenewExpandableDocumentCommand', command(readSpecification, 'local')),
  ...each('ProvideDocumentCommand ProvideExpandableDocumentCommand', command(readSpecification, 'provide')),
  ...each('let LetLtxMacro NewCommandCopy RenewCommandCopy DeclareCommandCopy', copy),
  ...each('DeclareMathOperator', mathOperator),
  ...each('DeclarePairedDelimiter', pairedDelimiter(2)),
  ...each('DeclarePairedDelimiterX', pairedDelimiter(3)),
  ...each('DeclarePairedDelimiterXPP', pairedDelimiter(5)),
  ...each('newenvironment renewenvironment', environment(readCountedParameters)),
  ...each('NewDocumentEnvironment RenewDocumentEnvironment DeclareDocumentEnvironment', environment(readSpecification)),
  ...each('ProvideDocumentEnvironment', environment(readSpecification, 'provide')),
  ...each('NewEnviron RenewEnviron', environ),
  ...each('excludecomment', verbatimEnvironment(0)),
  ...each('newtcblisting', verbatimEnvironment(1)),
  ...each('lstnewenvironment DefineVerbatimEnvironment', verbatimEnvironment(2)),
  ...each('newminted', mintedEnvironment),
  ...each('DeclareMathAlphabet', mathAlphabet),
  ...each('newif', newSwitch),
  ...each('newboolean newbool newtoggle boolfalse togglefalse', namedSwitch('false')),
  ...each('booltrue toggletrue', namedSwitch('true')),
  ...each('setboolean setbool settoggle', namedSwitch()),
  ...each('global', global),
  ...shortVerbReaders,
  ...glossaryReaders,
]);
