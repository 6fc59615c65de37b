import { documentLimits } from '../settings/limits/documents';
import { items } from './argumentSpecification';
import { each } from './commandTable';
import type { Engine, Primitive } from './primitive';
import type { Token } from './token';
import { spell } from './tokenize';

/** Keeps one of `count` arguments, or none. */
export function keeping(index: number | undefined, count: number): Primitive {
  return ({ stream }) => {
    const values = Array.from({ length: count }, () => stream.argument());
    if (index !== undefined) stream.putBack(values[index] ?? []);
  };
}

function lookAhead({ stream }: Engine): void {
  const [wanted] = stream.argument() ?? [];
  const yes = stream.argument();
  const no = stream.argument();
  const text = wanted?.text === '\\bgroup' ? '{' : wanted?.text;
  stream.putBack((stream.peek()?.text === text ? yes : no) ?? []);
}

function lookForStar({ stream }: Engine): void {
  const yes = stream.argument();
  const no = stream.argument();
  stream.putBack((stream.take('*') ? yes : no) ?? []);
}

function expandAfter(engine: Engine): void {
  const held = engine.stream.next();
  engine.expandNext();
  if (held) engine.stream.putBack([held]);
}

/** The commands that `\csname` made. To TeX, one that has no meaning is `\relax`. */
export const spelledOut = new WeakSet<Token>();

function commandNamed(engine: Engine, call: Token, letters: readonly Token[] | undefined): void {
  if (!letters) return engine.giveUp(call);
  const name = `\\${spell(engine.expandAll(letters))}`;
  const command = { ...engine.write('\\relax', call)[0]!, text: name };
  spelledOut.add(command);
  engine.stream.putBack([command]);
}

/** xparse's `\ProcessList{{a}{b}}{\f}` is `\f{a}\f{b}`. */
function processList(engine: Engine, call: Token): void {
  const [list, action = []] = [items(engine.stream.argument()), engine.stream.argument()];
  const [open, close] = engine.write('{}', call) as [Token, Token];
  if (list.length * action.length > documentLimits.argumentTokens) return engine.giveUp(call);
  engine.stream.putBack(list.flatMap((item) => [...action, open, ...item, close]));
}

function detokenize(engine: Engine, call: Token): void {
  const characters = spell(engine.stream.argument() ?? []).replace(/[\\{}%#]/g, '?');
  engine.stream.putBack(engine.write(characters, call));
}

const romanValues = Object.entries({ x: 10, ix: 9, v: 5, iv: 4, i: 1 });

/** Numerals that name things are small. Any other use is a trick of expansion. */
function romanNumeral(engine: Engine, call: Token): void {
  let digits = '';
  while (/^\d$/.test(engine.stream.peek()?.text ?? '')) digits += engine.stream.nextVisible()!.text;
  let value = Number(digits);
  if (value < 1 || value >= 40) return engine.giveUp(call);
  let numeral = '';
  for (const [letters, worth] of romanValues) for (; value >= worth; value -= worth) numeral += letters;
  engine.stream.putBack(engine.write(numeral, call));
}

function upperCase(engine: Engine, call: Token): void {
  if (engine.stream.peek()?.text === '\\expandafter') engine.expandNext();
  const tokens = engine.stream.argument() ?? [];
  if (tokens.some(({ kind }) => kind === 'command')) return engine.giveUp(call);
  engine.stream.putBack(tokens.map((token) => ({ ...token, text: token.text.toUpperCase() })));
}

/** These spell a name, such as the II of a species or a mode. */
export const spelling: readonly [string, Primitive][] = [
  ['\\romannumeral', romanNumeral],
  ...each('uppercase MakeUppercase', upperCase),
];

/** The commands with which macros look ahead and steer their own expansion. */
export const programming: readonly [string, Primitive][] = [
  ...each('@ifnextchar kernel@ifnextchar new@ifnextchar', lookAhead),
  ['\\@ifstar', lookForStar],
  ['\\expandafter', expandAfter],
  ['\\csname', (engine, call) => commandNamed(engine, call, engine.stream.until(['\\endcsname']))],
  ...each<Primitive>('@nameuse csuse', (engine, call) => commandNamed(engine, call, engine.stream.argument())),
  ['\\detokenize', detokenize],
  ['\\ProcessList', processList],
  ...each('@firstofone unexpanded', keeping(0, 1)),
  ...each('@firstoftwo texorpdfstring', keeping(0, 2)),
  ['\\@secondoftwo', keeping(1, 2)],
  ['\\@gobble', keeping(undefined, 1)],
  ['\\@gobbletwo', keeping(undefined, 2)],
  ...each(
    'relax protect noexpand long protected xspace ignorespaces unskip leavevmode makeatletter makeatother @empty',
    keeping(undefined, 0),
  ),
];
