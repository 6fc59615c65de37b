import type { Definition } from '../../tex/macros';
import { definitionsIn } from '../../tex/preamble';

const forAuthors = String.raw`(?=\s*\\[a-zA-Z]+(?![a-zA-Z_:]))`;
const defining = new RegExp(String.raw`\\cs_(?:new|g?set)(?:_protected)?(?:_nopar)?:Np[nxe]${forAuthors}`, 'g');
const copying = new RegExp(String.raw`\\cs_(?:new|g?set)_eq:NN${forAuthors}`, 'g');
const ownName = /\\[a-zA-Z@]*[_:][a-zA-Z@_:]*/g;

/**
 * The commands that LaTeX3 code defines for authors. Its own functions and variables are not followed: they all become
 * one internal name, so that a formula which needs one is known not to be expanded in full.
 */
export function definitionsInLatex3(code: string): Definition[] {
  const plain = code
    .replace(defining, '\\def')
    .replace(copying, '\\let')
    .replace(ownName, (name) => (name.length > 2 ? '\\latex@three ' : name))
    // Spaces count for nothing there, so they cannot delimit a parameter.
    .replace(/(#\d)\s+/g, '$1');
  return definitionsIn(plain).definitions.filter(({ name }) => name !== '\\latex@three');
}
