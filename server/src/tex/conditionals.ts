import { commands, each } from './commandTable';
import { missing, present } from './parameters';
import type { Engine, Primitive } from './primitive';
import type { Token } from './token';
import { spell } from './tokenize';
import { TokenStream } from './tokenStream';

/** Reads its operands. Undefined if the answer depends on typesetting. */
type Test = (engine: Engine) => boolean | undefined;

const takeBranchesAsArguments = new Set(
  commands(`iff ifthenelse ifstrempty ifblank ifstrequal ifdef ifundef ifdefempty ifcsdef ifcsundef ifbool iftoggle
    ifnumcomp ifnumequal ifnumgreater ifnumless ifboolexpr ifdefstring ifdefvoid iflanguage ifoot`),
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

function sameMeaning(engine: Engine): boolean {
  const keys = [engine.stream.next(), engine.stream.next()].map((token) => meaningKey(engine, token));
  const undefinedAt = keys.findIndex((key) => key === '\\undefined' || key === '\\@undefined');
  return undefinedAt < 0 ? keys[0] === keys[1] : keys[1 - undefinedAt]?.startsWith('\\') === true;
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

function compareIntegers(engine: Engine): boolean | undefined {
  const left = readInteger(engine);
  const relation = left === undefined ? undefined : engine.stream.nextVisible()?.text;
  const right = relation === undefined ? undefined : readInteger(engine);
  if (left === undefined || right === undefined) return undefined;
  return relation === '<' ? left < right : relation === '>' ? left > right : left === right;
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

/** The tests of ifthen and xifthen that are about switches or the arguments of a macro. */
function ifThenTest(engine: Engine): boolean | undefined {
  const test = TokenStream.of(engine.stream.argument() ?? []);
  const operand = (): string => spell(engine.expandAll(test.argument() ?? []));
  const negated = test.take('\\not') || test.take('\\NOT');
  let holds: boolean | undefined;
  if (test.take('\\equal')) holds = operand() === operand();
  else if (test.take('\\isempty')) holds = operand().trim() === '';
  else if (test.take('\\boolean')) holds = isSwitchedOn(engine, operand());
  return holds === undefined || test.peek() ? undefined : holds !== negated;
}

export const conditionals: readonly [string, Primitive][] = [
  ...each<Primitive>('else or', ({ stream }) => void skipBranch(stream)),
  ...each<Primitive>('fi', () => undefined),
  ['\\iftrue', branching(() => true)],
  ['\\iffalse', branching(() => false)],
  ['\\ifmmode', branching((engine) => engine.inMath)],
  ['\\if@display', branching(() => true)],
  ['\\ifinner', branching(() => false)],
  ['\\ifx', branching(sameMeaning)],
  ['\\if', branching(sameCharacter)],
  ['\\ifnum', branching(compareIntegers)],
  ['\\ifcase', chooseCase],
  ['\\ifdefined', branching((engine) => engine.meaning(word(engine)) !== undefined)],
  ['\\@ifundefined', choosing((engine) => engine.meaning(`\\${word(engine)}`) === undefined)],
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
