// The labels of bras and kets.

import { hasScripts, isComma, spanOf, splitAtoms, type Atom } from '../atoms/atom';
import { isUsually } from '../letters/conventions';
import { joinLatex } from '../printing/pieces';
import type { Node } from '../tree';
import { cover, type Cursor } from './cursor';
import { parseAtoms } from './expression';
import { isLabel } from './operandSigns';
import { parseLabel } from './scripts';

function isDigits(atom: Atom): boolean {
  return atom.kind === 'number' && /^\d+$/.test(atom.text) && !hasScripts(atom);
}

/** In `|01\rangle`, `|1\,0\rangle` and `|0\dots 01\rangle` each digit is the state of one particle. */
function isDigitString(atoms: readonly Atom[]): boolean {
  const [first, second] = atoms;
  return (
    atoms.some(isDigits) &&
    atoms.every((atom) => isDigits(atom) || atom.text === '\\dots') &&
    (second !== undefined || /^0./.test(first!.text))
  );
}

/** It is a number only if it stays the same as one. */
function parseDigitString(atoms: readonly Atom[]): Node {
  const digits = joinLatex(atoms.map(({ text }) => text));
  return cover(/^[1-9]\d*$/.test(digits) ? 'number' : 'constant', digits, [], spanOf(atoms));
}

/** `|ij\rangle` and `|n0\rangle` list their labels in order, while `|2n\rangle` holds a product. */
function isRunOfStates(atoms: readonly Atom[]): boolean {
  const isState = (atom: Atom): boolean =>
    atom.kind === 'number'
      ? isDigits(atom) && /^[01]$/.test(atom.text)
      : atom.kind === 'symbol' && isUsually(atom.text, 'index') && !atom.sup;
  return atoms.length > 1 && atoms.every(isState);
}

export function parseState(cursor: Cursor, label: readonly Atom[], fence: Atom): Node {
  if (isLabel(label)) return parseLabel(label);
  const parts = splitAtoms(label, isComma);
  if (parts.some((part) => part.length === 0) || !parts.some((part) => isDigitString(part) || isRunOfStates(part)))
    return parseAtoms(label, cursor.parsing, fence);
  const states = parts.flatMap((part) => {
    if (isDigitString(part)) return parseDigitString(part);
    const pieces = isRunOfStates(part) ? part.map((atom) => [atom]) : [part];
    return pieces.map((piece) => parseAtoms(piece, cursor.parsing, fence));
  });
  return states.length === 1 ? states[0]! : cover('list', '', states);
}
