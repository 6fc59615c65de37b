import { split } from '../arguments';
import { items } from '../argumentSpecification';
import { withoutBraces } from '../parameters';
import type { Engine, Primitive } from '../primitive';
import type { Token } from '../token';
import { spell } from '../tokenize';
import { TokenStream } from '../tokenStream';
import { glossaryField } from './glossaries';

type Tokens = readonly Token[];

/** Makes a primitive from what it writes. A string in that is LaTeX that stands at the place of the call. */
function writing(count: number, pieces: (...args: Tokens[]) => (string | Tokens)[]): Primitive {
  return (engine, call) => {
    const args = Array.from({ length: count }, () => engine.stream.argument() ?? []);
    engine.stream.putBack(
      pieces(...args).flatMap((each) => (typeof each === 'string' ? engine.write(each, call) : each)),
    );
  };
}

/** `2,3`, or the same among settings as `order={2,3}`. */
function ordersIn(option: Tokens): Tokens[] {
  const entries = split(option, ',');
  const keyed = entries.find((entry) => /^ord(?:er)?\s*=/.test(spell(entry)));
  if (!keyed) return entries.filter((entry) => !/=|^[a-z-]{3,}$/.test(spell(entry)));
  return split(withoutBraces([...(split(keyed, '=')[1] ?? [])]), ',');
}

interface Differential {
  readonly variable: Tokens;
  /** Empty for the first order. */
  readonly order: Tokens;
}

/** Variables are listed as `x,y` or `{x}{y}`. In a list, one may have its order with it, as `x:2` or `x^2`. */
function differentialsOf(option: Tokens, list: Tokens): Differential[] {
  const groups = items(list);
  const areGroups = groups.length > 1 && list[0]?.kind === 'open' && !list.some(({ text }) => text === ',');
  const orders = ordersIn(option);
  return (areGroups ? groups : split(list, ',')).map((entry, at) => {
    const [variable = [], order = orders[at] ?? []] = split(entry, areGroups ? '^' : ':');
    return { variable, order: spell(order) === '1' ? [] : order };
  });
}

function raised(order: Tokens): (string | Tokens)[] {
  return order.length > 0 ? ['^{', order, '}'] : [];
}

function totalOrder(differentials: readonly Differential[]): (string | Tokens)[] {
  const isWhole = ({ order }: Differential): boolean => /^\d*$/.test(spell(order));
  const whole = differentials.filter(isWhole).reduce((sum, { order }) => sum + Number(spell(order) || 1), 0);
  const others = differentials.filter((each) => !isWhole(each)).flatMap(({ order }) => ['+', order]);
  if (others.length === 0) return whole === 1 ? [] : [`^{${whole}}`];
  return ['^{', ...others.slice(1), whole > 0 ? `+${whole}}` : '}'];
}

const derivative = writing(4, (d, option, operand, list) => {
  const differentials = differentialsOf(option, list);
  const below = differentials.flatMap(({ variable, order }) => [d, ' ', variable, ...raised(order)]);
  return ['\\frac{', d, ...totalOrder(differentials), ' ', operand, '}{', ...below, '}'];
});

const differentials = writing(3, (d, option, list) =>
  differentialsOf(option, list).flatMap(({ variable, order }) => [d, ...raised(order), ' ', variable]),
);

/** `^a_b_c` is `^{a}{}_{bc}`: indices of one height join, and each run stands after the last. */
const indices = writing(1, (written) => {
  const runs: { mark: string; tokens: Token[] }[] = [];
  const stream = TokenStream.of(written);
  for (let token = stream.peek(); token; token = stream.peek()) {
    const mark = stream.take('^') ? '^' : stream.take('_') ? '_' : runs.at(-1)?.mark;
    if (mark !== undefined && mark !== runs.at(-1)?.mark) runs.push({ mark, tokens: [] });
    const index = token.text === mark ? (stream.argument() ?? []) : [stream.nextVisible()!];
    if (token.text !== '*') runs.at(-1)?.tokens.push(...index);
  }
  return runs.flatMap(({ mark, tokens }, at) => [`${at > 0 ? '{}' : ''}${mark}{`, tokens, '}']);
});

const interval = writing(3, (option, from, to) => {
  const settings = split(option, ',').map(spell);
  const isOpen = (side: string): boolean => settings.includes('open') || settings.includes(`open ${side}`);
  return [isOpen('left') ? '(' : '[', from, ',', to, isOpen('right') ? ')' : ']'];
});

const reactionArrows: readonly [RegExp, string][] = [
  [/^(?:<+=+>+|<-+>)/, '\\rightleftharpoons '],
  [/^(?:->|=$)/, '\\to '],
  [/^<-/, '\\gets '],
];

/** Each species of a reaction is one name, after its coefficient. What is written on an arrow is a remark. */
const chemistry = writing(1, (written) => {
  const terms = spell(written)
    .replace(/(?<=[>-])(?:\[[^\]]{0,200}\]){1,2}/g, '')
    .replace(/&|\\\\/g, ' $& ')
    .split(/\s+/);
  return terms.map((term) => {
    if (/^(?:\+|&|\\\\|)$/.test(term)) return term;
    const [, coefficient, species] = /^(\d*)(.*)$/.exec(term.replace(/[\\{}$_%#]/g, ''))!;
    const arrow = reactionArrows.find(([pattern]) => pattern.test(term))?.[1];
    return arrow ?? `${coefficient}${species && `\\text{${species}}`}`;
  });
});

/** `1\farcs25` is 1.25 seconds of arc. */
function decimals(engine: Engine, call: Token): void {
  const { stream } = engine;
  const unit = stream.argument() ?? [];
  const digits: Token[] = [];
  while (/^\d$/.test(stream.peek()?.text ?? '')) digits.push(stream.nextVisible()!);
  stream.putBack([...engine.write('.', call), ...digits, ...unit]);
}

/** What the shipped packages do that a macro's body cannot say. */
export const packagePrimitives: readonly [string, Primitive][] = [
  ['\\derivative@of', derivative],
  ['\\differentials@of', differentials],
  ['\\indices@of', indices],
  ['\\interval@of', interval],
  ['\\chemistry@of', chemistry],
  ['\\decimals@in', decimals],
  ['\\glossary@field', glossaryField],
];
