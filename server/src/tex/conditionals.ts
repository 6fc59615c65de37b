import { missing, present } from './arguments';
import { commands, each } from './commandTable';
import { readLength } from './lengths';
import { loadedMark } from './macros';
import type { Engine, Primitive } from './primitive';
import { spelledOut } from './programming';
import type { Token } from './token';
import { spell } from './tokenize';
import { TokenStream } from './tokenStream';

/** Reads its operands. Undefined if the answer depends on typesetting. */
type Test = (engine: Engine) => boolean | undefined;

const takeBranchesAsArguments = new Set(
  commands(`iff ifthenelse ifstrempty ifblank ifstrequal ifdef ifundef ifdefempty ifcsdef ifcsundef ifbool iftoggle
    ifnumcomp ifnumequal ifnumgreater ifnumless ifboolexpr ifdefstring ifdefvoid iflanguage ifoot ifnumodd
    ifcsempty ifcsvoid ifdefmacro ifcsmacro`),
);

/** Whether a command awaits a `\fi`. */
export function isConditional(name: string): boolean {
  return name.startsWith('\\if') && !takeBranchesAsArguments.has(name);
}

/** Drops tokens up to this conditional's `\fi`, or up to one of its `stops`; returns where it ended. */
function skipBranch(stream: TokenStream, stops: readonly string[] = []): string | undefined {
  let depth = 0;
  for (let token = stream.next(); token; token = stream.next()) {
    if (token.kind !== 'command') continue;
    if (isConditional(token.text)) depth++;
    else if (token.text === '\\fi' ? depth-- === 0 : depth === 0 && stops.includes(token.text)) return token.text;
  }
  return undefined;
}

/** `\if… yes \else no \fi` */
function branching(test: Test): Primitive {
  return (engine, call) => {
    const holds = test(engine);
    if (holds === undefined) engine.giveUp(call);
    else if (!holds) skipBranch(engine.stream, ['\\else']);
  };
}

/** `\If…{yes}{no}`; `branches` says which of the two are written. */
function choosing(test: Test, branches = 'TF'): Primitive {
  return (engine, call) => {
    const holds = test(engine);
    if (holds === undefined) return engine.giveUp(call);
    const yes = branches.includes('T') ? engine.stream.argument() : [];
    const no = branches.includes('F') ? engine.stream.argument() : [];
    engine.stream.putBack((holds ? yes : no) ?? []);
  };
}

function xparseTest(name: string, test: Test): [string, Primitive][] {
  return ['TF', 'T', 'F'].map((branches) => [`\\${name}${branches}`, choosing(test, branches)]);
}

function word({ stream }: Engine): string {
  return spell(stream.argument() ?? []).trim();
}

const emptyMacros = new Set(commands('empty @empty'));

function meaningKey(engine: Engine, token: Token | undefined): string | undefined {
  if (token?.kind !== 'command') return token?.text;
  if (emptyMacros.has(token.text)) return '>';
  const macro = engine.meaning(token.text);
  return macro && !macro.builtIn ? macro.key : (macro?.body[0] ?? token).text;
}

const undefinedNames = new Set(commands('undefined @undefined'));

function sameMeaning(engine: Engine): boolean {
  const tokens = [engine.stream.next(), engine.stream.next()];
  const keys = tokens.map((token) => meaningKey(engine, token));
  const isLacking = (at: number): boolean => tokens[at]?.kind === 'command' && !engine.isDefined(tokens[at].text);
  const standsForNothing = (at: number): boolean =>
    undefinedNames.has(keys[at] ?? '') || (keys[at] === '\\relax' && spelledOut.has(tokens[1 - at] ?? tokens[at]!));
  return keys[0] === keys[1] || [0, 1].some((at) => standsForNothing(at) && isLacking(1 - at));
}

function sameCharacter(engine: Engine): boolean {
  const operand = (): string | undefined => {
    if (engine.stream.peek()?.text !== '\\relax') engine.expandNext();
    const token = engine.stream.next();
    return token?.kind === 'command' ? '\\' : token?.text;
  };
  return operand() === operand();
}

function readInteger(engine: Engine): number | undefined {
  let digits = '';
  engine.expandNext();
  for (let token = engine.stream.nextVisible(); token && token.kind !== 'space'; token = engine.stream.next()) {
    if (!'-0123456789'.includes(token.text)) {
      engine.stream.putBack([token]);
      break;
    }
    digits += token.text;
  }
  return digits === '' ? undefined : Number(digits);
}

function holdsBetween(left?: number, relation?: string, right?: number): boolean | undefined {
  if (left === undefined || right === undefined) return undefined;
  return relation === '<' ? left < right : relation === '>' ? left > right : left === right;
}

/** `1<2` or `1pt<2pt`. */
function comparing(read: (engine: Engine) => number | undefined): Test {
  return (engine) => {
    const left = read(engine);
    return left === undefined ? undefined : holdsBetween(left, engine.stream.nextVisible()?.text, read(engine));
  };
}

function isOdd(value: number | undefined): boolean | undefined {
  return value === undefined ? undefined : value % 2 !== 0;
}

function integerIn(engine: Engine, tokens: readonly Token[] = []): number | undefined {
  const written = spell(engine.expandAll(tokens)).trim();
  return /^[-+]?\d+$/.test(written) ? Number(written) : undefined;
}

/** etoolbox's `{1}{<}{2}`, or `{1}{2}` if the command's name gives the relation. */
function comparingArguments(relation?: string): Test {
  return (engine) => {
    const operand = (): number | undefined => integerIn(engine, engine.stream.argument());
    return holdsBetween(operand(), relation ?? word(engine), operand());
  };
}

function not(test: Test): Test {
  return (engine) => {
    const holds = test(engine);
    return holds === undefined ? undefined : !holds;
  };
}

const hasCommand: Test = (engine) => engine.isDefined(word(engine));

function hasName(engine: Engine, letters = engine.stream.argument()): boolean {
  return engine.isDefined(`\\${spell(engine.expandAll(letters ?? [])).trim()}`);
}

function hasLoaded(ending: string): Test {
  return (engine) => engine.isDefined(loadedMark(word(engine) + ending));
}

function chooseCase(engine: Engine, call: Token): void {
  const chosen = readInteger(engine);
  if (chosen === undefined) return engine.giveUp(call);
  for (let skipped = 0; skipped !== chosen; skipped++) {
    if (skipBranch(engine.stream, ['\\or', '\\else']) !== '\\or') return;
  }
}

function isSwitchedOn(engine: Engine, name: string): boolean | undefined {
  const macro = engine.meaning(`\\if${name}`);
  return macro && macro.body[0]?.text === '\\iftrue';
}

function comparisonIn(engine: Engine, test: TokenStream): boolean | undefined {
  const tokens: Token[] = [];
  for (let token = test.next(); token; token = test.next()) tokens.push(token);
  const at = tokens.findIndex(({ text }) => text === '<' || text === '=' || text === '>');
  if (at < 0) return undefined;
  return holdsBetween(
    integerIn(engine, tokens.slice(0, at)),
    tokens[at]!.text,
    integerIn(engine, tokens.slice(at + 1)),
  );
}

/** The tests of ifthen and xifthen that are about switches, definitions, whole numbers or the arguments of a macro. */
function ifThenTest(engine: Engine): boolean | undefined {
  const test = TokenStream.of(engine.stream.argument() ?? []);
  const operand = (): string => spell(engine.expandAll(test.argument() ?? []));
  const negated = test.take('\\not') || test.take('\\NOT');
  let holds: boolean | undefined;
  if (test.take('\\equal')) holds = operand() === operand();
  else if (test.take('\\isempty')) holds = operand().trim() === '';
  else if (test.take('\\boolean')) holds = isSwitchedOn(engine, operand());
  else if (test.take('\\isundefined')) holds = !engine.isDefined(spell(test.argument() ?? []).trim());
  else if (test.take('\\isodd')) holds = isOdd(integerIn(engine, test.argument()));
  else holds = comparisonIn(engine, test);
  return holds === undefined || test.peek() ? undefined : holds !== negated;
}

/** The tests that await a `\fi`. */
const branchingTests = new Map<string, Test>([
  ['\\iftrue', () => true],
  ['\\iffalse', () => false],
  ['\\ifmmode', (engine) => engine.inMath],
  ['\\if@display', () => true],
  ['\\ifinner', () => false],
  ['\\ifx', sameMeaning],
  ['\\if', sameCharacter],
  ['\\ifnum', comparing(readInteger)],
  ['\\ifdim', comparing(({ stream }) => readLength(stream))],
  ['\\ifodd', (engine) => isOdd(readInteger(engine))],
  ['\\ifdefined', hasCommand],
  ['\\ifcsname', (engine) => hasName(engine, engine.stream.until(['\\endcsname']) ?? [])],
]);

/** `\unless` turns round the test after it, which may be an author's switch. */
function testAfterUnless(engine: Engine): boolean | undefined {
  const name = engine.stream.nextVisible()?.text ?? '';
  return branchingTests.get(engine.meaning(name)?.body[0]?.text ?? name)?.(engine);
}

export const conditionals: readonly [string, Primitive][] = [
  ...each<Primitive>('else or', ({ stream }) => void skipBranch(stream)),
  ...each<Primitive>('fi', () => undefined),
  ...Array.from(branchingTests, ([name, test]): [string, Primitive] => [name, branching(test)]),
  ['\\unless', branching(not(testAfterUnless))],
  ['\\ifcase', chooseCase],
  ['\\ifdef', choosing(hasCommand)],
  ['\\ifundef', choosing(not(hasCommand))],
  ['\\ifcsdef', choosing(hasName)],
  ...each('@ifundefined ifcsundef', choosing(not(hasName))),
  ['\\@ifpackageloaded', choosing(hasLoaded('.sty'))],
  ['\\@ifclassloaded', choosing(hasLoaded('.cls'))],
  ...xparseTest('IfPackageLoaded', hasLoaded('.sty')),
  ...xparseTest('IfClassLoaded', hasLoaded('.cls')),
  ['\\ifnumcomp', choosing(comparingArguments())],
  ['\\ifnumequal', choosing(comparingArguments('='))],
  ['\\ifnumless', choosing(comparingArguments('<'))],
  ['\\ifnumgreater', choosing(comparingArguments('>'))],
  ['\\ifthenelse', choosing(ifThenTest)],
  ...each(
    'ifbool iftoggle',
    choosing((engine) => isSwitchedOn(engine, word(engine))),
  ),
  ['\\ifstrequal', choosing((engine) => word(engine) === word(engine))],
  ...['\\ifstrempty', '\\ifblank', '\\@ifmtarg'].map((name): [string, Primitive] => [
    name,
    choosing((engine) => word(engine) === ''),
  ]),
  ['\\notblank', choosing((engine) => word(engine) !== '')],
  ...xparseTest('IfBoolean', (engine) => word(engine) === present),
  ...xparseTest('IfNoValue', (engine) => word(engine) === missing),
  ...xparseTest('IfValue', (engine) => word(engine) !== missing),
  ...xparseTest('IfBlank', (engine) => word(engine) === ''),
];
