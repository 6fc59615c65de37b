import { hasScripts, isSign, type Atom } from '../../formula/atoms/atom';
import { readAtoms } from '../../formula/atoms/reader';
import { closerOf, closers, signSpellings } from '../../formula/notation/operators';
import { expandPart } from '../../formula/region';
import { sourceBeside } from '../../paragraphs/surroundings';
import type { Syntax } from '../../paragraphs/syntax';
import { pairQuery } from '../../query/query';
import type { Span } from '../../tex/token';
import type { Occurrence } from '../../workspace/occurrence';
import { withoutIntervals } from './intervals';

interface Bracket extends Span {
  readonly text: string;
  /** Notation lets it stand alone, though it may still be another's partner. */
  readonly mayStandAlone: boolean;
  readonly isInScript?: boolean;
}

const openerOf = new Map(Array.from(closerOf, ([opener, closer]) => [closer, opener]));

/** The first bracket of a region that has no partner, if it stands in this formula. */
export function strayIn(occurrence: Occurrence): Bracket | undefined {
  const { formula, placed } = occurrence;
  const stray = straysOf(placed.syntax, formula.part ?? wholeRegion).find(
    (bracket) => !hasPartnerOutside(bracket, occurrence),
  );
  return stray && formula.start <= stray.start && stray.start < formula.end ? stray : undefined;
}

const wholeRegion: Span = { start: 0, end: Infinity };

const straysOf = pairQuery(({ source, macros }: Syntax, part: Span): readonly Bracket[] => {
  const { tokens } = expandPart(source, macros, part === wholeRegion ? undefined : part);
  const { atoms, notes } = readAtoms(tokens);
  const counts = new Map<string | undefined, number>();
  const countOf = (text: string | undefined): number => counts.get(text) ?? 0;
  const texts = tokens.map(({ text }) => signSpellings.get(text) ?? text);
  for (const text of withoutIntervals(texts)) counts.set(text, countOf(text) + 1);
  // Its partner may stand in words, which the reader does not look into.
  const isOutnumbered = ({ text }: Bracket): boolean => countOf(text) > countOf(partnerOf(text));
  // The prose names a bracket on its own, as in "the $[$ above".
  const isNamed = atoms.every((atom) => atom.kind === 'sign');
  // A macro that could not be expanded may write a partner for any row.
  const brackets = isNamed || notes.unexpanded.length > 0 ? [] : unmatchedIn(atoms).sort((a, b) => a.start - b.start);
  // One bracket that symmetrizes indices may be closed in each term of a sum.
  const symmetrizes = ({ text, isInScript }: Bracket): boolean =>
    isInScript === true && brackets.some((other) => other.isInScript && other.text === openerOf.get(text));
  return withoutPairs(brackets, source).filter(
    (bracket) => !bracket.mayStandAlone && !symmetrizes(bracket) && isOutnumbered(bracket),
  );
});

/** The brackets that the reader left unmatched, at any depth, and those that it matched with `\left.` or `\right.`. */
function unmatchedIn(atoms: readonly Atom[]): Bracket[] {
  return atoms.flatMap((atom, at) => {
    // In a diagram, brackets are parts of arrows.
    if (atom.text === '\\xymatrix') return [];
    const inScripts = [atom.sub ?? [], atom.sup ?? []]
      .flatMap(unmatchedIn)
      .map((each) => ({ ...each, isInScript: true }));
    const inside: Bracket[] = [...atom.args.flatMap(unmatchedIn), ...inScripts];
    const { start, nucleusEnd: end } = atom;
    if (atom.kind === 'sign' && (closerOf.has(atom.text) || closers.has(atom.text))) {
      inside.push({
        text: atom.text,
        start,
        end,
        mayStandAlone: mayStandAlone(atoms, at),
      });
    } else if (atom.kind === 'fence' && atom.text !== '. .') {
      const [opener, closer] = atom.text.split(' ') as [string, string];
      if (closer === '.') inside.push({ text: opener, start, end: start, mayStandAlone: true });
      if (opener === '.') inside.push({ text: closer, start: end, end, mayStandAlone: true });
    }
    return inside;
  });
}

function mayStandAlone(atoms: readonly Atom[], at: number): boolean {
  const bracket = atoms[at]!;
  switch (bracket.text) {
    case ']':
      // An evaluation bar, as in x^2 \Big]_0^1.
      return bracket.sub !== undefined;
    case ')':
      return !hasScripts(bracket) && isItemMark(atoms.slice(0, at));
    case '\\{':
      return atoms[at + 1]?.kind === 'environment';
    case '\\}':
      return atoms[at - 1]?.kind === 'environment';
    case '\\langle':
    case '\\rangle':
      // Bras and kets end in a bar, which may also be a "given" or an absolute value.
      return atoms.some((atom) => ['|', '\\mid', '<', '>'].some((sign) => isSign(atom, sign)) || /\|/.test(atom.text));
    default:
      return false;
  }
}

/** Whether the last cell of some atoms is the number of an item, as in "a)" or "iv)". */
function isItemMark(atoms: readonly Atom[]): boolean {
  const cell = atoms.slice(atoms.findLastIndex(({ kind }) => kind === 'break') + 1);
  return !cell.some(hasScripts) && /^(?:\d{1,2}|[a-h]|[ivx]+)$/i.test(cell.map(({ text }) => text).join(''));
}

/** Drops brackets that pair up across rows and groups, and the ends of intervals such as ]a, b[. */
function withoutPairs(brackets: readonly Bracket[], source: string): Bracket[] {
  const left: Bracket[] = [];
  for (const bracket of brackets) {
    if (left.length > 0 && arePartners(left.at(-1)!, bracket, source)) left.pop();
    else left.push(bracket);
  }
  return left;
}

function arePartners(first: Bracket, second: Bracket, source: string): boolean {
  const pair = first.text + second.text;
  if (closerOf.get(first.text) === second.text || pair === '\\lfloor\\rceil') return true;
  return /^[[\](][[\])]$/.test(pair) && pair !== '((' && /(?<!\\)[,;]/.test(source.slice(first.end, second.start));
}

function partnerOf(bracket: string): string | undefined {
  return closerOf.get(bracket) ?? openerOf.get(bracket);
}

/** An author may open a bracket in one region and close it in the prose or in the next. */
function hasPartnerOutside({ text }: Bracket, occurrence: Occurrence): boolean {
  const isOpener = closerOf.has(text);
  const partner = partnerOf(text);
  const outside = sourceBeside(occurrence.placed, isOpener ? 'after' : 'before');
  // Chinese and Japanese prose has brackets of its own width.
  const tokens = withoutIntervals(outside.normalize('NFKC').match(/\\[a-zA-Z]+|\\?\S/g) ?? []);
  let depth = 1;
  for (const token of isOpener ? tokens : tokens.toReversed()) {
    if (token === text) depth++;
    else if (token === partner && --depth === 0) return true;
  }
  return false;
}
