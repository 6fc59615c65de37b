import { kindOf } from '../formula/kinds';
import { kindByFont } from '../formula/letters/conventions';
import type { Kind, Traits } from '../formula/letters/traits';
import { trigonometric } from '../formula/notation/functions';
import { isOp, mapOperands, withTraits, type Node } from '../formula/tree';
import { isUsualConstant, subjectIn } from '../paragraphs/subjects';
import { query } from '../query/query';
import { symbolLimits } from '../settings/limits/symbols';
import type { Sense } from './entry';
import { positionOf, type Alike, type Use, type Uses } from './uses';

/** The kinds from which that of an expression follows. */
const telling: readonly Kind[] = ['number', 'vector', 'matrix', 'operator'];
const traitsOfTelling = telling.map((kind): Traits => ({ kind, properties: [], dependsOn: [], isSure: true }));

/** For each symbol of a region, a digit: the position of its kind among those, 4 for any other, or 5 for no sense. */
type Kinds = string;

/** The kind of a sum, product or quotient, if that of each symbol in it is known. */
function kindUnder(node: Node, symbols: readonly Use[], kinds: Kinds): Kind | undefined {
  let isKnown = !isOp(node, 'number', '0');
  const marked = (part: Node): Node => {
    if (!isKnown) return part;
    const subject = subjectIn(part);
    // Whatever its entries or its argument are, a matrix is one and a sine is a number.
    if (!subject)
      return part.op === 'matrix' || (part.op === 'function' && isOfNumber(part)) ? part : mapOperands(part, marked);
    const digit = Number(kinds[positionOf(subject.name, symbols)] ?? 5);
    isKnown = digit === 5 ? isUsualConstant(subject.letter) : digit < telling.length;
    return withTraits(subject.letter, traitsOfTelling[digit]);
  };
  const withKinds = marked(node);
  const kind = isKnown ? kindOf(withKinds) : undefined;
  return kind === 'scalar' ? 'number' : kind;
}

function isOfNumber({ name }: Node): boolean {
  return trigonometric.has(name) || /^(?:det|tr|norm|abs|dot)$/.test(name);
}

const lastAsked = query<Alike, { kinds?: Kinds; kind?: Kind }>(() => ({}));

/** The one kind that those of some expressions have whose kind is known. */
function commonKind(alike: Alike, symbols: readonly Use[], kinds: Kinds): Kind | undefined {
  const last = lastAsked(alike);
  if (last.kinds === kinds) return last.kind;
  const known = alike.parts.map((part) => kindUnder(part, symbols, kinds)).filter((kind) => kind !== undefined);
  last.kinds = kinds;
  return (last.kind = known.every((kind) => kind === known[0]) ? known[0] : undefined);
}

/** A region, and the senses of its symbols. */
export type Equating = readonly [Uses, readonly (Sense | undefined)[]];

/** Gives each symbol of unknown kind that of the expressions to which it is added or equated. */
export function unify(regions: readonly Equating[]): ReadonlyMap<Sense, Kind> {
  const found = new Map<Sense, Kind>();
  const isOpen = (sense: Sense | undefined): sense is Sense => sense?.own!.kind === 'unknown' && !found.has(sense);
  const digitOf = (sense: Sense | undefined): number => {
    const kind = sense && (found.get(sense) ?? sense.own!.kind);
    return !kind ? 5 : kind === 'index' ? 0 : telling.includes(kind) ? telling.indexOf(kind) : 4;
  };
  for (let pass = 0, known = -1; pass < symbolLimits.unifyingPasses && found.size > known; pass++) {
    known = found.size;
    for (const { 0: uses, 1: senses } of regions) {
      for (const alike of uses.alike) {
        if (!alike.positions.some((at) => isOpen(senses[at]))) continue;
        const kind = commonKind(alike, uses.symbols, senses.map(digitOf).join(''));
        if (!kind) continue;
        for (const at of alike.positions) {
          const sense = senses[at];
          if (isOpen(sense) && (kind === 'number' ? !kindByFont(sense.name) : !sense.shown.number))
            found.set(sense, kind);
        }
      }
    }
  }
  return found;
}
