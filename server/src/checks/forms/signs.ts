import {
  hasScripts,
  isBreak,
  isComma,
  isRelationSign,
  isSign,
  isSignIn,
  spanOf,
  type Atom,
} from '../../formula/atoms/atom';
import { spellAtoms } from '../../formula/atoms/spell';
import { seriesSigns } from '../../formula/notation/calculus';
import { functionWords } from '../../formula/notation/functions';
import { rowEnvironments } from '../../formula/notation/layout';
import { bars } from '../../formula/notation/operators';
import { withoutPunctuation } from '../../formula/notation/prose';
import { entries, setOf } from '../../formula/notation/table';
import type { Flaw, Row, Workmanship } from './flaw';

// Operators and relations that are doubled, or have nothing to act on.

const arithmetic = setOf(String.raw`+ - \pm \mp \cdot \times / \div`);
const binary = new Set([...arithmetic, ...entries(String.raw`\oplus \ominus \otimes \cup \cap`)]);
const comparisons = setOf(String.raw`= < > \le \ge \ne \approx \equiv \ll \gg \propto \in \subset \subseteq`);

function isBare(atom: Atom | undefined, signs: ReadonlySet<string>): atom is Atom {
  return isSignIn(atom, signs) && !hasScripts(atom!) && !atom!.size;
}

function isOperand(atom: Atom | undefined): boolean {
  if (atom?.kind === 'sign') return /^(?:\\(?:[a-z]*int|sum|prod|partial|nabla)|!)$/.test(atom.text);
  return atom !== undefined && !/^(?:break|text|empty)$/.test(atom.kind) && atom.text !== '\\dots';
}

/** A sign may follow another as that of its operand, and `+=` is an assignment. */
function mayFollow(first: Atom, second: Atom): boolean {
  if (first.text === second.text) return first.text === '/';
  if (second.text === '=') return second.spaceBefore === 'none';
  if (comparisons.has(first.text) && comparisons.has(second.text))
    return second.spaceBefore === 'none' || first.text + second.text === '><';
  if (/^[<>]$/.test(first.text) || /^[<>]$/.test(second.text)) return true;
  return second.text === '+' ? !binary.has(first.text) : /^(?:-|\\pm|\\mp|\\ominus)$/.test(second.text);
}

/** `\omega\times` is the matrix of a cross product. */
function isCrossMatrix(operand: Atom | undefined, sign: Atom): boolean {
  return sign.text === '\\times' && operand?.kind !== 'number';
}

/** A macro that sets a relation around its own argument uses it as a bracket. */
function isBracketOfMacro(sign: Atom, operand: Atom): boolean {
  return comparisons.has(sign.text) && operand.start < sign.end && sign.start < operand.end;
}

function doubledAt({ atoms, source }: Row, at: number): Flaw | undefined {
  const first = atoms[at]!;
  const next = isBreak(atoms[at + 1], '&') ? at + 2 : at + 1;
  const second = atoms[next];
  const written = source.slice(first.start, first.end);
  if (!isOperand(atoms[isBreak(atoms[at - 1], '&') ? at - 2 : at - 1])) return undefined;
  // The reader takes two equals signs for one.
  if (/^=\s*=$/.test(written))
    return {
      sort: 'sign',
      span: first,
      message: 'This = is doubled.',
      mended: '=',
      habit: written === '==' ? '==' : undefined,
    };
  if (!(isBare(second, binary) || isBare(second, comparisons)) || !isOperand(atoms[next + 1])) return undefined;
  if (mayFollow(first, second) || second.start < first.end || isBracketOfMacro(second, atoms[next + 1]!))
    return undefined;
  // A step backwards prints one sign over the other.
  if (/\\(?:!|(?:hspace\*?\{|m?kern|[hm]skip)\s*-)/.test(source.slice(first.end, second.start))) return undefined;
  if (isCrossMatrix(atoms[at - 1], first) && comparisons.has(second.text)) return undefined;
  const [span, other] = [spanOf([first, second]), source.slice(second.start, second.end)];
  if (first.text !== second.text)
    return { sort: 'sign', span, message: `Nothing stands between this ${written} and ${other}.` };
  // Either minus may be the one too many, or a plus may be meant.
  if (first.text === '-')
    return atoms[next + 1]!.kind === 'number'
      ? undefined
      : { sort: 'sign', span, message: 'This - is doubled.', habit: '--' };
  return { sort: 'sign', span, message: `This ${written} is doubled.`, mended: next === at + 1 ? written : undefined };
}

function danglingIn({ atoms, within, source }: Row): Flaw | undefined {
  const kept = within ? atoms : withoutPunctuation(atoms);
  const last = kept.at(-1);
  if (!(isBare(last, binary) || isBare(last, comparisons)) || !isOperand(kept.at(-2))) return undefined;
  // A dot may hold an argument's place, and `c+` is the right side of a point.
  const isSide = /^[+-]$/.test(last.text) && (kept.length === 2 || isSign(kept.at(-3), '\\to'));
  const isNotation =
    isSide ||
    isBracketOfMacro(last, kept.at(-2)!) ||
    isCrossMatrix(kept.at(-2), last) ||
    kept.at(-2)!.kind === 'sign' ||
    (!within && source.includes('?')) ||
    (within?.kind === 'fence' && (last.text === '\\cdot' || kept.length === 2 || /\.|angle/.test(within.text)));
  if (isNotation || (/^[<>]$/.test(last.text) && kept.some((atom) => atom !== last && /^[<>|]$/.test(atom.text))))
    return undefined;
  const message = `Nothing follows this ${source.slice(last.start, last.end)}.`;
  return { sort: within ? 'operand' : 'last sign', span: last, message };
}

/** `0 \le x \ge 1`. With letters at its ends, it may say that the middle is the largest of three. */
function turnIn({ atoms, source }: Row): Flaw | undefined {
  if (!atoms.some(({ text }) => text === '>' || text === '\\ge')) return undefined;
  const signs = atoms.filter(
    (atom) =>
      atom.kind === 'break' || isRelationSign(atom) || isComma(atom) || atom.kind === 'text' || atom.text === '\\bot',
  );
  const [first, second] = signs;
  if (signs.length !== 2 || !/^(?:(?:<|\\le)(?:>|\\ge)|(?:>|\\ge)(?:<|\\le))$/.test(first!.text + second!.text))
    return undefined;
  const ends = [atoms.slice(0, atoms.indexOf(first!)), withoutPunctuation(atoms.slice(atoms.indexOf(second!) + 1))];
  const isNumber = (end: readonly Atom[]): boolean => end.at(-1)?.kind === 'number' && end.length <= 2;
  if (!ends.every(isNumber)) return undefined;
  const [before, after] = [first!, second!].map(({ start, end }) => source.slice(start, end));
  return { sort: 'sign', span: second!, message: `This ${after} points against the ${before} before it.` };
}

/** A symbol and then a number, and nothing else: `A_{ii} 1`. */
function lostRelationIn({ atoms, within }: Row): Flaw | undefined {
  if (within) return undefined;
  const [symbol, number, more] = withoutPunctuation(atoms);
  if (more || symbol?.kind !== 'symbol' || number?.kind !== 'number' || !symbol.sub || hasScripts(number))
    return undefined;
  if (!/\}$/.test(symbol.text) && symbol.sub.length === 1 && number.start === symbol.end) return undefined;
  return {
    sort: 'sign',
    span: spanOf([symbol, number]),
    message: 'No sign stands between this symbol and the number.',
  };
}

/** What stands under a limit or a sum: `x = 2` for `x \to 2`, and `i - 1` for `i = 1`. */
function wrongLimitOf({ kind, text, sub = [], sup }: Atom): Flaw | undefined {
  const [variable, sign, start] = sub;
  if (variable?.kind !== 'symbol' || !start) return undefined;
  if (kind === 'word' && text === 'lim' && isSign(sign, '=') && sub.filter(isRelationSign).length === 1)
    return {
      sort: 'sign',
      span: sign!,
      message: 'A limit has an arrow here, and no =.',
      mended: '\\to',
      habit: 'lim =',
    };
  if (seriesSigns.has(text) && sup && sub.length === 3 && isSign(sign, '-') && start.kind === 'number')
    return {
      sort: 'sign',
      span: sign!,
      message: 'The first value of the index follows =, and this is a minus.',
      mended: '=',
    };
  return undefined;
}

/** The order that the scripts of some differentials add up to, if they are all digits: 2 for `dx^2` and for `dx\,dy`. */
function orderBelow(atoms: readonly Atom[]): number | undefined {
  let order = 0;
  for (let at = 0; at < atoms.length; at += 2) {
    const [sign, variable] = [atoms[at]!, atoms[at + 1]];
    const power = sign.sup ?? variable?.sup;
    if (!isDifferential(sign) || variable?.kind !== 'symbol' || (power && spellAtoms(power).search(/^\d$/) < 0))
      return undefined;
    order += power ? Number(power[0]!.text) : 1;
  }
  return order;
}

function isDifferential({ text }: Atom): boolean {
  return /^(?:d|\\mathrm\{d\}|\\partial)$/.test(text);
}

/** `\frac{d^2 y}{dx}`. One element below may be a volume, and `dx^2` below a plain d may be a coordinate or a variance. */
function unevenOrdersOf(atom: Atom): Flaw | undefined {
  const [sign, next] = atom.text === '\\frac' ? atom.content : [];
  if (!sign?.sup || !isDifferential(sign) || !next || !/^[2-9]$/.test(spellAtoms(sign.sup))) return undefined;
  const [above, below] = [Number(sign.sup[0]!.text), orderBelow(atom.args[1]!)];
  const isOfCoordinates = atom.args[1]!.every((each) => isDifferential(each) || /^(?:[a-z]|\\[a-z]+)$/.test(each.text));
  if (!below || below === above || !isOfCoordinates || (atom.args[1]!.length > 2 && below < above)) return undefined;
  return {
    sort: 'sign',
    span: atom,
    message: `This derivative has order ${above} above its bar, and ${below} below it.`,
  };
}

/** A bar where an operand starts can only open a size. */
function openBarIn({ atoms, source, within }: Row): Flaw | undefined {
  const bar = atoms.find(
    (atom, at) =>
      isSignIn(atom, bars) &&
      !hasScripts(atom) &&
      !atom.size &&
      isOperand(atoms[at + 1]) &&
      (at === 0
        ? within?.kind !== 'fence'
        : (isBare(atoms[at - 1], binary) || isSign(atoms[at - 1], '=')) && isOperand(atoms[at - 2])),
  );
  const isDirac = bar && /angle|[<>]|\\(?:ket|bra|right|\\)/.test(source);
  return bar && !isDirac && (within || atoms.some(isRelationSign))
    ? { sort: 'sign', span: bar, message: `This ${source.slice(bar.start, bar.end)} is never closed.` }
    : undefined;
}

/** `\sin()`, and a fraction or a root with nothing in its braces. Outside an equation, that may show the sign itself. */
function emptyPartAt({ atoms, source }: Row, at: number): Flaw | undefined {
  const [atom, before] = [atoms[at]!, at > 0 ? atoms[at - 1] : undefined];
  const mayBeArgument = before?.kind === 'word' && functionWords.has(before.text);
  const mayBePart = atom.kind === 'construct' && atom.args.some(({ length }) => length === 0);
  if (!mayBeArgument && !mayBePart) return undefined;
  const written = source.slice(atom.start, atom.nucleusEnd);
  const isArgument = mayBeArgument && /^\(\s*\)$/.test(written);
  const isPart =
    mayBePart &&
    /^\\(?:sqrt\{\}|[dt]?frac(?:\{\}\{.+\}|\{.+\}\{\}))$/.test(written) &&
    atom.args.slice(0, atom.text === '\\sqrt' ? 1 : 2).some(({ length }) => length === 0);
  if (!(isArgument || isPart) || !source.includes('=')) return undefined;
  return {
    sort: 'operand',
    span: atom,
    message: isArgument ? 'These brackets hold no argument.' : 'A part of this is empty.',
    habit: 'empty part',
  };
}

export function faultySignsIn(row: Row, { flaws }: Workmanship): void {
  const { atoms, within, isScript } = row;
  const note = (flaw: Flaw | undefined): void => void (flaw && flaws.push(flaw));
  for (const atom of atoms) note(atom.kind === 'construct' ? unevenOrdersOf(atom) : atom.sub && wrongLimitOf(atom));
  // In a script signs are marks, and in a grid they may be entries.
  if (isScript || (within?.kind === 'environment' && !rowEnvironments.has(within.text))) return;
  for (let at = 0; at < atoms.length; at++)
    if (isBare(atoms[at], binary) || isBare(atoms[at], comparisons)) note(doubledAt(row, at));
  for (let at = 0; at < atoms.length; at++) note(emptyPartAt(row, at));
  if (atoms.length > 1) for (const flawIn of [danglingIn, openBarIn, turnIn, lostRelationIn]) note(flawIn(row));
}
