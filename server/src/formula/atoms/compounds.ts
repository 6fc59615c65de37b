import { abbreviations } from '../notation/prose';
import { figureSigns } from '../notation/symbols';
import { atomAt, changed, hasScripts, isFence, isRelationSign, isSign, spanOf, type Atom } from './atom';
import { isPoint } from './fonts';
import { numeralValue } from './numerals';
import { spellAtoms } from './spell';

/** One atom that stands for several, and how many. */
type Compound = [atom: Atom, length: number];

function merged(atoms: readonly Atom[], at: number, length: number, fields: Partial<Atom>): Compound {
  const { start, end } = spanOf(atoms, at, at + length);
  return [
    changed(atoms[at]!, { start, end, nucleusEnd: end, subEnd: end, opens: undefined, closes: undefined, ...fields }),
    length,
  ];
}

/** `\lambda x.` is a sign that has its variable as a subscript. */
function abstraction(atoms: readonly Atom[], at: number): Compound | undefined {
  const [lambda, variable, point, body] = atoms.slice(at, at + 4) as [Atom, ...(Atom | undefined)[]];
  const isVariable = variable?.kind === 'symbol' || isFence(variable, '( )');
  if (hasScripts(lambda) || !isVariable || !isSign(point, '.') || !body || body.kind === 'break') return undefined;
  return merged(atoms, at, 3, { kind: 'sign', sub: [variable!] });
}

/** `\triangle ABC` and `\angle PQR` are names. */
function figure(atoms: readonly Atom[], at: number): Compound | undefined {
  const points = atoms.slice(at + 1, at + 4);
  if (points.length < 3 || !points.every(isPoint)) return undefined;
  return merged(atoms, at, 4, { text: spellAtoms([atoms[at]!, ...points]) });
}

/** Bars that have found no partner, as in `KL(p||q)`, are one double bar. */
function doubleBar(atoms: readonly Atom[], at: number): Compound | undefined {
  const [before, first, second, after] = [atoms[at - 1], atoms[at]!, atoms[at + 1], atoms[at + 2]];
  const isBetween = before && after && before.kind !== 'sign' && after.kind !== 'sign';
  return isBetween && isSign(second, first.text) && !hasScripts(first) && !hasScripts(second!)
    ? merged(atoms, at, 2, { text: '\\|' })
    : undefined;
}

/** `c.c.` and `s.t.` are words, also in italics. */
function abbreviation(atoms: readonly Atom[], at: number): Compound | undefined {
  let letters = atoms[at]!.text;
  for (let length = 3; length <= 5 && isSign(atoms[at + length - 2], '.'); length += 2) {
    letters += `.${atoms[at + length - 1]?.text}`;
    const whole = isSign(atoms[at + length], '.') ? length + 1 : length;
    if (abbreviations.has(letters) && !atoms.slice(at, at + whole).some(hasScripts))
      return merged(atoms, at, whole, { kind: 'text', text: `${letters}.` });
  }
  return undefined;
}

/** The matrix of a cross product, as in `[\omega\times]` and `\omega\times = \dots`, is also written `\omega^\times`. */
function crossMatrix(atoms: readonly Atom[], at: number, isEnclosed: boolean): Compound | undefined {
  const [vector, cross, next] = [atoms[at]!, atoms[at + 1]!, atoms[at + 2]];
  if (vector.sup || hasScripts(cross) || !(next ? isRelationSign(next) : isEnclosed)) return undefined;
  return [changed(vector, { sup: [cross], end: Math.max(vector.end, cross.end) }), 2];
}

/** `I\!R` and `1\!\!1` imitate blackboard bold. */
function blackboard(atoms: readonly Atom[], at: number): Compound | undefined {
  const [stroke, letter] = [atoms[at]!, atoms[at + 1]!];
  const name =
    stroke.text === 'I' ? /^[RNPEKFHD]$/.exec(letter.text)?.[0] : /^[1lI]$/.test(letter.text) ? '1' : undefined;
  if (!name || hasScripts(stroke)) return undefined;
  return [
    changed(letter, {
      kind: 'symbol',
      text: `\\mathbb{${name}}`,
      start: stroke.start,
      spaceBefore: stroke.spaceBefore,
      opens: stroke.opens,
    }),
    2,
  ];
}

/** `[\![u]\!]` is one pair of brackets. */
function doubleBrackets(outer: Atom): Compound | undefined {
  const [inner, more] = outer.content;
  return !more && isFence(inner, '[ ]') && !hasScripts(inner!) && inner!.spaceBefore === 'negative'
    ? [changed(outer, { text: '\\llbracket \\rrbracket', args: inner!.args }), 1]
    : undefined;
}

function compoundAt(atoms: readonly Atom[], at: number, isEnclosed: boolean): Compound | undefined {
  const { kind, text } = atoms[at]!;
  if (kind === 'sign' && (text === '|' || text === '\\mid')) return doubleBar(atoms, at);
  if (kind === 'sign' && text === '\\cdot' && isSign(atoms[at + 1], text) && isSign(atoms[at + 2], text))
    return merged(atoms, at, 3, { kind: 'symbol', text: '\\dots' });
  const next = atomAt(atoms, at + 1);
  if (next?.spaceBefore === 'negative' && (text === 'I' || text === '1')) return blackboard(atoms, at);
  if (kind === 'fence' && text === '[ ]' && !isSign(next, '\\times')) return doubleBrackets(atoms[at]!);
  if ((kind === 'symbol' || kind === 'fence') && isSign(next, '\\times')) return crossMatrix(atoms, at, isEnclosed);
  if (kind !== 'symbol') return undefined;
  if (isSign(next, '.')) return abbreviation(atoms, at);
  return text === '\\lambda' ? abstraction(atoms, at) : figureSigns.has(text) ? figure(atoms, at) : undefined;
}

/** Joins the atoms that a reader sees as one, inside brackets too. The list is changed in place. */
export function withCompounds(atoms: Atom[], isEnclosed = false): Atom[] {
  let kept = 0;
  for (let at = 0; at < atoms.length; at++) {
    const atom = atoms[at]!;
    if (atom.kind === 'fence') withCompounds(atom.content, !atom.text.includes('.'));
    const compound = compoundAt(atoms, at, isEnclosed);
    atoms[kept++] = compound?.[0] ?? (atom.sub && numeralValue(atom)) ?? atom;
    if (compound) at += compound[1] - 1;
  }
  if (kept < atoms.length) atoms.length = kept;
  return atoms;
}
