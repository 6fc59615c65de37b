// The shapes of a file's symbols, in reading order: what is declared, and what its equations then show.

import type { Document } from '../../document/document';
import { isUsually, kindByFont } from '../../formula/letters/conventions';
import { isOrdered } from '../../formula/letters/traits';
import { printLatex } from '../../formula/print';
import type { Node } from '../../formula/tree';
import type { PlacedRegion } from '../../paragraphs/paragraph';
import type { Subject } from '../../paragraphs/subjects';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Entry, Sense } from '../../symbols/entry';
import { inRegion, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { introductionOf } from '../../workspace/tables';
import { isEquation } from '../indices/slip';
import { censusIn, type Census, type Sighting } from '../letters/census';
import { kinKeyOf } from '../letters/kinship';
import { isReadWhole, lineOfFormula, splitLabel } from '../letters/line';
import { meaningOf, sensesIn, sensesOfFile } from '../letters/meanings';
import { anyShape, isNamed, isVector, many, scalar, shapeFrom, someVector, type Shape } from './shape';
import { Sizing, type Known } from './sizing';

/** A shape, and the place that gives it. */
export interface Source {
  readonly shape: Shape;
  readonly by: 'declaration' | 'equation' | 'font';
  readonly occurrence?: Occurrence | undefined;
}

export interface SizedFormula {
  readonly occurrence: Occurrence;
  readonly sizing: Sizing;
  readonly known: Known;
  sourceOf(subject: Subject): Source | undefined;
  meaningOf(subject: Subject): Sense | undefined;
}

/** The pairs of sizes that a file sets equal somewhere, as in `m = n`, or to a number. */
function equalSizesIn(occurrences: readonly Occurrence[], upTo: number): (a: string, b: string) => boolean {
  return (a, b) =>
    occurrences
      .slice(Math.max(0, upTo - misfitLimits.reach), upTo + misfitLimits.sentenceReach)
      .some(({ formula: { tree }, placed }, at, near) => {
        const own = occurrences[upTo]!;
        if (at > near.indexOf(own) && placed.within !== own.placed.within) return false;
        const names = isEquation(tree) ? tree.args.map(({ name }) => name) : [];
        return names.includes(a) && names.includes(b);
      });
}

/** `X'X`, in a file with no other mark for a transpose. */
function primesTransposeIn({ all }: Census): boolean {
  const after = ({ line, mention }: Sighting, offset = 0): string | undefined => line.glyphs[mention.end + offset];
  return (
    !all.some((each) => after(each) === 'transpose') &&
    all.some(
      (each) => after(each) === "'" && after(each, 1) === each.mention.letter && /^[A-Z\\]/.test(each.mention.letter),
    )
  );
}

/** `n - k` is not `n`. */
function isOffset(size: string, from: string): boolean {
  return /^\(?(\S+) [+-] \S+$/.exec(size)?.[1] === from;
}

const smallLetter = /^(?:[a-z]|\\[a-z]+)(?:_|$)/;

const isSimpleSize = (size: string): boolean => /^\\?\w+(?:_\{?\\?\w+\}?)?$/.test(size);

/** The identity has whatever size is needed, unless its subscript gives one. */
function identityOf({ name, written }: Subject): Source | undefined {
  const size = written.op === 'index' ? printLatex(written.subscript) : splitLabel(name)[1];
  const isSized = size !== undefined && /^[a-hk-su-zA-Z2-9]$/.test(size);
  return isSized ? { shape: { rows: size, columns: size }, by: 'declaration' } : undefined;
}

export class FileShapes {
  readonly formulas: SizedFormula[] = [];
  readonly #learnt = new Map<Sense, Source>();
  /** The last declared shape of each name. */
  readonly #declared = new Map<string, Source>();
  readonly #primesTranspose: boolean;
  /** The file sets its vectors in a font of their own, so a plain small letter is a number. */
  readonly #marksVectors: boolean;
  /** So is a capital that is also written with an arrow. */
  readonly #arrowed: ReadonlySet<string>;
  /** Without any, a bold capital in a dot product is a field. */
  readonly #hasMatrices: boolean;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly census: Census,
    senses: readonly Sense[],
  ) {
    this.#primesTranspose = primesTransposeIn(census);
    this.#hasMatrices = census.all.some(({ line, mention }) => line.glyphs[mention.end] === 'transpose');
    const vectors = [...census.byName.keys()].filter((name) => kindByFont(name) === 'vector');
    const isPlainVector = ({ name, entry }: Sense): boolean =>
      smallLetter.test(name) &&
      !kindByFont(name) &&
      entry?.shape !== undefined &&
      entry.isSure &&
      isVector(shapeFrom(entry.shape) ?? anyShape);
    this.#marksVectors = vectors.length > 1 && !senses.some(isPlainVector);
    this.#arrowed = new Set(vectors.flatMap((name) => /^\\vec\{([A-Z])\}$/.exec(name)?.[1] ?? []));
  }

  read(occurrence: Occurrence, rank: number): SizedFormula {
    const senseOf = sensesIn(this.snapshot, occurrence);
    const sources = new Map<Node, Source | undefined>();
    const sourceOf = (subject: Subject): Source | undefined =>
      (sources.has(subject.written)
        ? sources
        : sources.set(subject.written, this.#sourceOf(subject, senseOf(subject), occurrence.placed))
      ).get(subject.written);
    const areEqual = equalSizesIn(this.census.occurrences, rank);
    const known: Known = {
      shapeOf: (subject) => sourceOf(subject)?.shape ?? anyShape,
      differ: (a, b) =>
        isOffset(a, b) ||
        isOffset(b, a) ||
        (isSimpleSize(a) && isSimpleSize(b) && /^\d/.test(a) === /^\d/.test(b) && !areEqual(a, b)),
      primesTranspose: this.#primesTranspose,
    };
    const sizing = new Sizing(known);
    sizing.shapeOf(occurrence.formula.tree);
    const meaning = (subject: Subject): Sense | undefined => {
      const sense = senseOf(subject);
      return sense && meaningOf(sense);
    };
    for (const { subject, shape } of sizing.clashes.length === 0 ? sizing.learnt : []) {
      const [sense, old] = [meaning(subject), sourceOf(subject)];
      const isNews = !old || (old.by === 'font' && (isNamed(shape.rows) || isNamed(shape.columns)));
      if (sense && isNews && !subject.variant && shape.rows && shape.columns)
        this.#learnt.set(sense, { shape, by: 'equation', occurrence });
    }
    const formula = { occurrence, sizing, known, sourceOf, meaningOf: meaning };
    this.formulas.push(formula);
    return formula;
  }

  #sourceOf(subject: Subject, sense: Sense | undefined, { within }: PlacedRegion): Source | undefined {
    const { name, letter, variant, written, args } = subject;
    const entry = sense?.entry;
    // An e that is not raised may be an error or a unit vector.
    if (letter.op === 'constant') return letter.name === 'e' ? undefined : { shape: scalar, by: 'font' };
    if (/\{\d\}/.test(letter.name.split('_')[0]!)) return undefined;
    if (isUsually(letter.name, 'identity')) return identityOf(subject);
    // `W^{(q)}` and `W^{(k)}` are two symbols, and `x[1]` is an entry.
    if (
      written.name === '^()' ||
      (args.length > 1 && entry?.kind === 'matrix') ||
      (args.length > 0 && args.every(({ op }) => op === 'number') && args[0]!.name !== '0')
    )
      return undefined;
    // A mark may transpose or invert, unless it is the star of an optimum on a vector.
    if (!sense || !entry || (variant && sense.name !== variant && written.op !== 'operator')) return undefined;
    const meaning = meaningOf(sense);
    const declared = entry.shape && entry.isSure ? shapeFrom(entry.shape) : undefined;
    const isMarked = variant !== undefined && sense.name !== variant;
    if (declared && (!isMarked || (isVector(declared) && /\*|star/.test(written.name)))) {
      const source: Source = { shape: declared, by: 'declaration', occurrence: this.#declarationOf(sense) };
      this.#declared.set(name, source);
      return source;
    }
    if (isMarked) return undefined;

    const learnt = this.#learnt.get(meaning);
    // The next example may give the letter another matrix.
    if (learnt && (!/^\d/.test(learnt.shape.rows!) || learnt.occurrence!.placed.within === within)) return learnt;
    // An estimate, or a mean of a vector, has the shape of what it is of.
    const [, accent, ...unaccented] = /^\\(hat|tilde|bar)\{(.*)\}(_.*)?$/.exec(name) ?? [];
    const bare = this.#declared.get(unaccented.join(''));
    if (bare && (accent === 'hat' || isVector(bare.shape))) return { ...bare, by: 'equation' };
    const font = kindByFont(letter.name);
    // An underline is as often a bound, and a bold letter with two indices an entry.
    if ((letter.name.includes('underline') && entry.source === 'convention') || name.endsWith('__')) return undefined;
    if (font === 'vector' || (font === 'matrix' && entry.kind === 'vector' && !this.#hasMatrices))
      return { shape: someVector, by: 'font' };
    if (font === 'matrix')
      return entry.kind === 'matrix' && (entry.source === 'declared' || this.#hasMatrices)
        ? { shape: { rows: many, columns: many }, by: 'font' }
        : undefined;
    // Words such as "coefficients" or "rows" may name a vector too.
    const isSurelyNumber =
      sense.declared?.kind === 'number' || (entry.kind === 'number' && entry.source === 'inferred');
    const isSmall = smallLetter.test(name) && !isOrdered(entry.kind);
    const isPlainTwin = this.#arrowed.has(name) && entry.source !== 'declared';
    const isNumber =
      (entry.kind === 'index' && entry.source !== 'declared') ||
      isPlainTwin ||
      (isSmall && (this.#marksVectors || (isSurelyNumber && args.length === 0)));
    return isNumber ? { shape: scalar, by: 'font' } : undefined;
  }

  #declarationOf(sense: Sense): Occurrence | undefined {
    let at: Sense | Entry | undefined = sense;
    while (at && 'first' in at && !at.declared?.shape) at = at.before;
    const { occurrences } = this.census;
    const placed = at && 'first' in at ? introductionOf(this.snapshot, occurrences[0]!.document, at).placed : undefined;
    return placed && inRegion(occurrences, placed.passage, placed.region)[0];
  }
}

/** Nothing is read in a file that has no vector or matrix. */
export function* shapesIn(snapshot: Snapshot, document: Document): Generator<undefined, readonly SizedFormula[]> {
  const census = censusIn(snapshot, document);
  const senses = sensesOfFile(snapshot, document);
  const ordered = new Set(
    senses.flatMap(({ name, entry }) =>
      entry?.shape || isOrdered(entry?.kind) || kindByFont(name) ? kinKeyOf(name) : [],
    ),
  );
  if (ordered.size === 0) return [];
  const shapes = new FileShapes(snapshot, census, senses);
  for (const [rank, occurrence] of census.occurrences.entries()) {
    const { formula } = occurrence;
    const { mentions, glyphs } = lineOfFormula(formula);
    if (formula.tree.args.length === 0 || !isReadWhole(formula)) continue;
    if (
      !glyphs.includes('matrix') &&
      !mentions.some(({ letter }) => letter.length > 1 || ordered.has(letter.toLowerCase()))
    )
      continue;
    snapshot.attempt(occurrence, () => shapes.read(occurrence, rank));
    yield;
  }
  return shapes.formulas;
}
