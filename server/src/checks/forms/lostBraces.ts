import {
  hasScripts,
  isComma,
  isFence,
  isInfixSign,
  isRelationSign,
  isSign,
  isSignIn,
  spanOf,
  type Atom,
} from '../../formula/atoms/atom';
import { spellAtoms } from '../../formula/atoms/spell';
import { isUsually } from '../../formula/letters/conventions';
import { seriesSigns } from '../../formula/notation/calculus';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Flaw, Row, Workmanship } from './flaw';

// TeX takes one character for a script: `x^10` is x to the first, times 0.

const wordsOfLabels = /^(?:max|min)$/;

function isPlainLetter(atom: Atom | undefined): atom is Atom {
  return (
    atom?.kind === 'symbol' && !hasScripts(atom) && /^(?:[A-Za-z]|\\[a-z]+)$/.test(atom.text) && atom.text !== '\\dots'
  );
}

/** The atoms after a script that were meant to be part of it. `isSure` is false if the file must show such a script. */
function overflowOf(
  bearer: Atom,
  script: Atom,
  rest: readonly Atom[],
  isUpper: boolean,
): { atoms: Atom[]; isSure: boolean } | undefined {
  const [next] = rest as [Atom];
  const sure = (count = 1): { atoms: Atom[]; isSure: boolean } => ({ atoms: rest.slice(0, count), isSure: true });
  const isOperator = bearer.kind === 'sign' || bearer.kind === 'word';
  if (script.kind === 'number' && next.kind === 'number' && !hasScripts(next)) {
    // The number may start the next factor, or what `\int_0^1` or `\log_2` acts on. A factor is seldom 0.
    const isLast =
      !rest[1] ||
      (rest[1].kind === 'sign' && isInfixSign(rest[1])) ||
      isComma(rest[1]) ||
      rest[1].kind === 'break' ||
      isSign(rest[1], '.');
    if (isOperator) return isSignIn(bearer, seriesSigns) && /^0+$/.test(next.text) ? sure() : undefined;
    return /^0+$/.test(next.text) || (isLast && bearer.kind !== 'fence') ? sure() : undefined;
  }
  if (isUpper && isSign(script, '-') && !isOperator && !hasScripts(next)) {
    if (next.kind === 'number') return sure();
    return bearer.text === 'e' && /^(?:symbol|fence|construct)$/.test(next.kind)
      ? { atoms: [], isSure: true }
      : undefined;
  }
  if (isSign(script, '(')) return { atoms: [], isSure: true };
  if (!isUpper && script.kind === 'symbol' && isSignIn(bearer, seriesSigns) && isSign(next, '='))
    return { atoms: [], isSure: true };
  if (script.kind !== 'symbol' || isOperator) return undefined;
  const run = rest.slice(
    0,
    Math.max(
      0,
      [...rest, undefined].findIndex((atom, i) => !isPlainLetter(atom) || (i > 0 && atom.spaceBefore !== 'none')),
    ),
  );
  if (run.length === 0 || (isFence(rest[run.length], '( )') && run.length === 1 && !isUsually(next.text, 'index')))
    return undefined;
  const letters = [script, ...run].map(({ text }) => text);
  if (!isUpper && wordsOfLabels.test(letters.join(''))) return sure(run.length);
  const areIndices =
    letters.every((letter) => isUsually(letter, 'index')) ||
    letters.every((letter) => isUsually(letter, 'tensor index'));
  if (new Set(letters).size < letters.length && letters.join('') !== 'ii') return undefined;
  return !isUpper && (areIndices || letters.length > 2)
    ? { atoms: run, isSure: /^ijk?$|^\\mu\\nu$/.test(letters.join('')) }
    : undefined;
}

/** `x \in {0, 1}`: without their backslashes, braces print nothing. */
function unseenBracesAt({ atoms, source, isScript, within }: Row, at: number): Flaw | undefined {
  const { opens: span } = atoms[at]!;
  const before = atoms[at - 1];
  if (
    !span ||
    isScript ||
    isFence(within, '( )') ||
    !/^(?:=|\\in|\\subset(?:eq)?|\\cup|\\setminus|\||\\langle \|)$/.test(before?.text ?? '')
  )
    return undefined;
  const written = source.slice(span.start, span.end);
  const inside = atoms.slice(at, at + misfitLimits.reach).filter(({ end }) => end <= span.end);
  const isList =
    inside.slice(1, -1).some(isComma) &&
    !inside.some((atom) => atom.kind === 'text' || atom.kind === 'break' || isRelationSign(atom));
  if (!isList || !/^\{(?!\s*\\(?:rm|bf|cal|it|sf|\w+style|color)\b)[^]*\}$/.test(written)) return undefined;
  const message = 'These braces print nothing. Those of a set need a backslash each.';
  return { sort: 'sign', span, message, mended: `\\{${written.slice(1, -1)}\\}` };
}

/** `|a\rangle b\rangle`. */
function lostBarAt({ atoms, source }: Row, at: number): Flaw | undefined {
  if (!isFence(atoms[at], '| \\rangle')) return undefined;
  const [label, closer] = atoms.slice(at + 1, at + 3);
  if (label?.kind !== 'symbol' || !isSign(closer, '\\rangle')) return undefined;
  if (atoms.slice(0, at).some((atom) => isSign(atom, '\\langle') || isSign(atom, '|'))) return undefined;
  return {
    sort: 'braces',
    span: label,
    message: 'This ket has lost its bar.',
    mended: `|${source.slice(label.start, label.end)}`,
  };
}

export function lostBracesIn(row: Row, { flaws, sound }: Workmanship): void {
  const { atoms, source } = row;
  atoms.forEach((bearer, at) => {
    const unseen = unseenBracesAt(row, at) ?? lostBarAt(row, at);
    if (unseen) flaws.push(unseen);
    if (bearer.sub && bearer.sub.length > 1) sound.push(`_${spellAtoms(bearer.sub)}`);
    if (!bearer.sub && !bearer.sup) return;
    const isUpper = (bearer.sup?.[0]?.start ?? -1) > (bearer.sub?.[0]?.start ?? -1);
    const [script, more] = (isUpper ? bearer.sup : bearer.sub) ?? [];
    const next = atoms[at + 1];
    if (!script || more || next?.start !== script.end || !/[_^]/.test(source[script.start - 1] ?? '')) return;
    // An escaped mark prints as itself, and lowers nothing.
    if (source[script.start - 2] === '\\') return;
    const overflow = overflowOf(bearer, script, atoms.slice(at + 1, at + 8), isUpper);
    if (!overflow) return;
    const span = spanOf([script, ...overflow.atoms]);
    const [own, whole] = [source.slice(script.start, script.end), source.slice(span.start, span.end)];
    const message = `Only ${own} is ${isUpper ? 'raised' : 'lowered'} here. A longer script needs braces.`;
    const mended = overflow.atoms.length > 0 ? whole : undefined;
    const habit = overflow.isSure ? undefined : `_${spellAtoms([script, ...overflow.atoms])}`;
    flaws.push({ sort: overflow.isSure ? 'braces' : 'script', span, message, mended, habit });
  });
}
