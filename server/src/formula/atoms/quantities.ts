import type { Token } from '../../tex/token';
import { spell } from '../../tex/tokenize';
import { plainNumber } from './formattedNumbers';
import type { AtomReader, CommandReader } from './reader';
import { filled } from './shorthands';
import { splitTokens } from './splitTokens';
import { unitOf } from './unitNames';

const tex = String.raw;

/** What the options of one command say about how its input is read. */
interface Options {
  readonly parsesNumbers: boolean;
  readonly isPerSticky: boolean;
}

function optionsIn(tokens: readonly Token[] = []): Options {
  const written = spell(tokens).replaceAll(' ', '');
  return { parsesNumbers: !written.includes('parse-numbers=false'), isPerSticky: /sticky-per(?!=false)/.test(written) };
}

/** The plain LaTeX for an argument. What siunitx would refuse is read as mathematics, but is not understood. */
function numberOf(reader: AtomReader, command: Token, written: Token[], { parsesNumbers }: Options): Token[] {
  const plain = parsesNumbers ? plainNumber(reader, command, written) : written;
  if (!plain) reader.complain(`${command.text} is not given a number`, command);
  return plain ?? written;
}

/** Reads the arguments that hold a command's numbers, and gives the plain LaTeX for them. */
type AmountReader = (reader: AtomReader, command: Token, options: Options) => Token[];

const single: AmountReader = (reader, command, options) => numberOf(reader, command, reader.rawArgument(), options);

const range: AmountReader = (reader, command, options) =>
  filled(reader, command, '[#1,\\,#2]', single(reader, command, options), single(reader, command, options));

const list: AmountReader = (reader, command, options) => {
  const items = splitTokens(reader.rawArgument(), ';').flatMap((item, at) =>
    filled(reader, command, at > 0 ? ',\\,#1' : '#1', numberOf(reader, command, item, options)),
  );
  return filled(reader, command, '(#1)', items);
};

/** `1+2i`, or `1:45` for a length and an angle in degrees. */
const complex: AmountReader = (reader, command, options) => {
  const [first, angle] = splitTokens(reader.rawArgument(), ':').map((part) => numberOf(reader, command, part, options));
  return angle ? filled(reader, command, tex`#1\cdot e^{\mathrm{i}(#2\degree)}`, first!, angle) : first!;
};

/** Degrees, or `1;2;3` for degrees, minutes and seconds. */
const angle: AmountReader = (reader, command, options) => {
  const parts = splitTokens(reader.rawArgument(), ';').map((part) => numberOf(reader, command, part, options));
  if (parts.length === 1) return filled(reader, command, tex`#1\degree`, parts[0]!);
  const sign = parts.find((part) => part[0]?.text === '-')?.splice(0, 1) ?? [];
  const [degrees, minutes, seconds] = [0, 1, 2].map((at) =>
    parts[at]?.length ? parts[at] : filled(reader, command, '0'),
  );
  return filled(reader, command, tex`#1(#2+\frac{#3}{60}+\frac{#4}{3600})\degree`, sign, degrees!, minutes!, seconds!);
};

const unitSigns = new Map([
  ['%', '\\%'],
  ['°', '\\degree'],
]);

function emitUnit(reader: AtomReader, command: Token, name: string, followsAmount: boolean): void {
  const sign = name === '%' || followsAmount ? unitSigns.get(name) : undefined;
  if (name) reader.emit(sign ? 'sign' : 'unit', sign ?? name, reader.since(command));
}

function numbers(readAmount: AmountReader): CommandReader {
  return (reader, command) => {
    const first = reader.out.length;
    reader.readInPlace(readAmount(reader, command, optionsIn(reader.rawOption())));
    reader.markWrapped(first, command);
  };
}

function quantity(readAmount: AmountReader): CommandReader {
  return (reader, command) => {
    const first = reader.out.length;
    const options = optionsIn(reader.rawOption());
    const amount = readAmount(reader, command, options);
    // \SI may have a unit such as a currency to print before the number.
    const leading = reader.rawOption() ?? [];
    const unit = unitOf([...leading, ...reader.rawArgument()], options.isPerSticky);
    // In 2 x 3 metres, each factor has the unit.
    const factors = 1 + amount.filter(({ text }, at) => text === '\\times' && !isPowerOfTen(amount, at + 1)).length;
    reader.readInPlace(amount);
    for (let count = 0; count < factors; count++) emitUnit(reader, command, unit, amount.length > 0);
    reader.markWrapped(first, command);
  };
}

function isPowerOfTen(tokens: readonly Token[], at: number): boolean {
  return spell(tokens.slice(at, at + 3)) === '10^';
}

/** siunitx's `\si` and `\unit`, and `\unit[2]{kg}` and `\unitfrac[8]{N}{m}` of the units package. */
function readUnit(reader: AtomReader, command: Token): void {
  const first = reader.out.length;
  const option = reader.rawOption();
  if (option && command.text !== '\\si' && !isSettings(spell(option))) reader.readInPlace(option);
  let name = unitOf(reader.rawArgument(), optionsIn(option).isPerSticky);
  if (command.text === '\\unitfrac') name += `/${unitOf(reader.rawArgument(), false)}`;
  emitUnit(reader, command, name, reader.out.at(-1)?.kind === 'number');
  reader.markWrapped(first, command);
}

function isSettings(option: string): boolean {
  return /^\s*(?:$|[a-z]{2,}(?:-[a-z]{2}|\s*=))/.test(option);
}

export const readSiunitxQuantity = quantity(single);

/** Whether `[options]{number}{unit}` comes next, as after siunitx's `\qty` and hardly ever after that of physics. */
export function startsSiunitxQuantity(reader: AtomReader): boolean {
  const { position } = reader;
  const known = reader.notes.problems.length;
  const option = reader.rawOption();
  const amount = (!option || isSettings(spell(option))) && reader.peek()?.kind === 'open' && reader.rawArgument();
  const next = reader.peek();
  reader.position = position;
  reader.notes.problems.length = known;
  if (!amount) return false;
  return option !== undefined || next?.kind === 'open' || (/^[\d.,]+$/.test(spell(amount)) && next?.kind === 'command');
}

/** The commands of siunitx 2 and 3. Its `\qty` is told from that of physics in physics.ts. */
export const quantityReaders: Record<string, CommandReader> = {
  '\\num \\tablenum \\numproduct': numbers(single),
  '\\numrange': numbers(range),
  '\\numlist': numbers(list),
  '\\complexnum': numbers(complex),
  '\\ang': numbers(angle),
  '\\SI \\qtyproduct': readSiunitxQuantity,
  '\\SIrange \\qtyrange': quantity(range),
  '\\SIlist \\qtylist': quantity(list),
  '\\complexqty': quantity(complex),
  '\\si \\unit \\unitfrac': readUnit,
};
