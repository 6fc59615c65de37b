import { figureSigns } from '../notation/symbols';
import { changed, hasScripts, isFence, isSign, spanOf, type Atom } from './atom';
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

function compoundAt(atoms: readonly Atom[], at: number): Compound | undefined {
  const { kind, text } = atoms[at]!;
  if (kind === 'sign' && text === '\\cdot' && isSign(atoms[at + 1], text) && isSign(atoms[at + 2], text))
    return merged(atoms, at, 3, { kind: 'symbol', text: '\\dots' });
  if (kind !== 'symbol') return undefined;
  return text === '\\lambda' ? abstraction(atoms, at) : figureSigns.has(text) ? figure(atoms, at) : undefined;
}

/** Joins the atoms that a reader sees as one, inside brackets too. The list is changed in place. */
export function withCompounds(atoms: Atom[]): Atom[] {
  let kept = 0;
  for (let at = 0; at < atoms.length; at++) {
    const atom = atoms[at]!;
    if (atom.kind === 'fence') withCompounds(atom.content);
    const compound = compoundAt(atoms, at);
    atoms[kept++] = compound?.[0] ?? (atom.sub && numeralValue(atom)) ?? atom;
    if (compound) at += compound[1] - 1;
  }
  if (kept < atoms.length) atoms.length = kept;
  return atoms;
}
