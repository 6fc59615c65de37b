import { commands, each } from './commandTable';
import { readLength, takeWord } from './lengths';
import type { Macro } from './macros';
import type { Engine, Primitive } from './primitive';
import { keeping } from './programming';
import type { Token } from './token';
import { spell } from './tokenize';

/** A gap as wide as a `\quad` may separate two statements, so it stays. */
function gap(engine: Engine, call: Token): void {
  const points = readLength(engine.stream) ?? 0;
  for (const stretch of ['plus', 'minus']) if (takeWord(engine.stream, stretch)) readLength(engine.stream);
  if (points >= 9.9) engine.stream.putBack(engine.write('\\quad', call));
}

/** The content of a box is text, unless it is one piece of math. */
function boxContent(engine: Engine, call: Token): void {
  const content = engine.stream.argument() ?? [];
  const math = onlyMath(content);
  if (content.length === 0) return;
  const whole = { ...call, end: engine.stream.end };
  engine.stream.putBack([
    ...engine.write(math ? '{' : '\\text{', whole),
    ...(math ?? content),
    ...engine.write('}', whole),
  ]);
}

const sizes = new Set(commands('tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge'));
const boxes = new Set(commands('raisebox scalebox resizebox hbox mbox makebox'));

function onlyMath(content: readonly Token[]): readonly Token[] | undefined {
  const visible = content.filter((token) => token.kind !== 'space' && !sizes.has(token.text));
  const [first, last] = [visible[0], visible.at(-1)];
  if (first?.text === '\\ensuremath' || boxes.has(first?.text ?? '')) return visible;
  const dollars = visible.filter((token) => token.text === '$').length;
  const enclosed =
    (dollars === 2 && first?.text === '$' && last?.text === '$') || (first?.text === '\\(' && last?.text === '\\)');
  return enclosed ? content.slice(content.indexOf(first!) + 1, content.lastIndexOf(last!)) : undefined;
}

/** A box that only moves or scales its content, after `measures` arguments that say how. */
function box(measures: number): Primitive {
  return (engine, call) => {
    engine.stream.take('*');
    for (let count = 0; count < measures; count++) engine.stream.argument();
    while (engine.stream.enclosed());
    if (takeWord(engine.stream, 'to')) readLength(engine.stream);
    boxContent(engine, call);
  };
}

/** `\mathpalette\draw{x}` is `\draw\textstyle{x}`. */
function mathPalette(engine: Engine, call: Token): void {
  engine.stream.putBack([...(engine.stream.argument() ?? []), ...engine.write('\\textstyle', call)]);
}

/** A rule without width only makes room. */
function rule(engine: Engine, call: Token): void {
  engine.stream.enclosed();
  const width = engine.stream.shortGroup() ?? [];
  if (/^\{\s*0*\.?0+\s*[a-z]{2}\s*\}$/.test(spell(width))) return void engine.stream.argument();
  engine.stream.putBack(width);
  engine.giveUp(call);
}

/** A frame or a highlight, with its options. */
function frame(engine: Engine): void {
  engine.stream.enclosed();
}

function replacedBy(source: string): Primitive {
  return (engine, call) => engine.stream.putBack(engine.write(source, call));
}

/** Commands that place or size mathematics without changing what it says. */
export const typesetting: readonly [string, Primitive][] = [
  ['\\ensuremath', keeping(0, 1)],
  ['\\mathchoice', keeping(0, 4)],
  ['\\mathpalette', mathPalette],
  ...each('kern mkern hskip mskip', gap),
  ...each<Primitive>('raise lower', ({ stream }) => void readLength(stream)),
  ...each('hbox mbox makebox', box(0)),
  ...each('raisebox scalebox', box(1)),
  ['\\resizebox', box(2)],
  ['\\rule', rule],
  ...each('tcboxmath tcbhighmath', frame),
  ...each('scaleto stretchto', keeping(0, 2)),
  ['\\delimsize', replacedBy('\\middle')],
  ...each('vcenter ensurestackMath', keeping(0, 1)),
  ...each(
    'm@th nonscript mathstrut strut hfil hfill hss nobreak allowbreak begingroup endgroup',
    keeping(undefined, 0),
  ),
  ...each('index glossary vspace', keeping(undefined, 1)),
  ['\\bgroup', replacedBy('{')],
  ['\\egroup', replacedBy('}')],
];

const fixedCommands = new Set(
  commands(
    'frac sqrt left right label tag text color eqref nonumber notag Xint ensuremath begin end quad qquad , ; : ! \\',
  ),
);
const vectorLooks = new Set(
  commands('mathbf bf bm boldsymbol pmb mathbold mathbfit symbf symbfit mathrm underline overrightarrow vv ensuremath'),
);

/** Whether redefining a standard command changes only how it looks. */
export function onlyRestyles(name: string, macro: Macro): boolean {
  if (name !== '\\vec') return fixedCommands.has(name);
  return macro.body.every(
    (token) => token.kind !== 'character' && (token.kind !== 'command' || vectorLooks.has(token.text)),
  );
}

/**
 * Standard commands that take a bare macro whole, as in `\frac\dy\dx`; the narrow accents do so with amsmath.
 * `\sqrt`, `\widehat` and `\widetilde` are not among them: like a script, they take the first thing that it writes.
 */
export const argumentCounts: ReadonlyMap<string, number> = new Map([
  ...each('frac dfrac tfrac cfrac nicefrac binom dbinom tbinom overset underset stackrel', 2),
  ...each('hat tilde bar overline underline vec dot ddot check breve overrightarrow underbrace overbrace boxed', 1),
  ...each('mathbf mathrm mathcal mathbb mathsf mathit mathfrak mathscr boldsymbol bm', 1),
]);
