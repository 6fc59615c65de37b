// All that a file says of dimensions: its formulas, its words, and its choice of units.

import type { Document } from '../../document/document';
import type { Formula } from '../../formula/formula';
import { isUsually } from '../../formula/letters/conventions';
import { plainLetter } from '../../formula/parts';
import { parseFormula } from '../../formula/read';
import { isOp } from '../../formula/tree';
import type { Paragraph } from '../../paragraphs/paragraph';
import { subjectIn, type Subject } from '../../paragraphs/subjects';
import { dimensionOf } from '../../paragraphs/words/dimensions';
import { anyWordOf } from '../../paragraphs/words/wordList';
import { query } from '../../query/query';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Sense } from '../../symbols/entry';
import { inRegion, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { introductionOf } from '../../workspace/tables';
import { isEquation } from '../indices/slip';
import { censusIn, type Census } from '../letters/census';
import { isReadWhole } from '../letters/line';
import { meaningOf, sensesIn, sensesOfFile } from '../letters/meanings';
import { hasUnit, Measuring } from './demands';
import { dimensionless, formOfDimension, formOfUnknown, times, type Form } from './form';
import type { Item } from './system';
import { System } from './system';

export interface Anchor extends Item {
  readonly sense: Sense;
  readonly dimension: string;
  /** Where the words give it. There is no place for a constant of nature, or for an earlier file. */
  readonly occurrence: Occurrence | undefined;
}

export interface Statement extends Item {
  readonly occurrence: Occurrence;
  readonly measuring: Measuring;
  readonly formOfSymbol: (subject: Subject) => Form | undefined;
}

export type Testimony = Anchor | Statement;

export interface Dimensions {
  /** The anchors come first. */
  readonly items: readonly Testimony[];
  readonly conventions: readonly Form[];
  /** All the items, solved. */
  readonly whole: System<Testimony>;
}

export function isStatement(item: Testimony): item is Statement {
  return 'measuring' in item;
}

/** These letters are the constants of nature wherever a file has physical quantities at all. */
const constantsOfNature = new Map([
  ['\\hbar', 'M L^2 T^-1'],
  ['k_{B}', 'M L^2 T^-2 Θ^-1'],
  ['\\varepsilon_{0}', 'M^-1 L^-3 T^4 I^2'],
  ['\\epsilon_{0}', 'M^-1 L^-3 T^4 I^2'],
]);

/** What `c = 1` and its like take away. */
const setToOne = new Map([...constantsOfNature, ['c', 'L T^-1'], ['G', 'M^-1 L^3 T^-2'], ['k', 'M L^2 T^-2 Θ^-1']]);

const withoutUnits = anyWordOf(
  'non-?dimensional\\w*, dimensionless (?:form|units|variables|equations?), (?:natural|atomic|planck|geometri\\w+|reduced|lattice|code|scaled) units',
);
const gaussianUnits = anyWordOf('(?:gaussian|cgs|heaviside\\S*) units, cgs');

/** The unit that the words right after a symbol give it: "$v$ in \si{m/s}", "$h$ (m)". */
function unitAfter({ placed: { within, index }, formula, region }: Occurrence): string | undefined {
  const { gaps, syntaxes } = within.paragraph;
  const [lead, rest = ''] =
    /^[\s~,]*(?:\(in|\[|\(|(?:is )?(?:measured |expressed |given )?in(?: units of)?|(?:has|with) units?(?: of)?)[\s~]*([^]{0,80})/.exec(
      gaps[index + 1]!,
    ) ?? [];
  if (!lead || formula.tree.op === 'relation') return undefined;
  const command = /^\\(?:si|unit)\{(?:[^{}]|\{[^{}]*\})*\}/.exec(rest)?.[0];
  const tree = command
    ? parseFormula(command, region.macros).tree
    : rest === ''
      ? syntaxes[index + 1]?.formulas[0]?.tree
      : undefined;
  return tree?.op === 'unit' ? dimensionOf(tree.name) : undefined;
}

/** `c` and `G` are constants of nature too, where one is squared and the other stands before a mass. */
function byItsUse(name: string, census: Census, anchors: readonly Anchor[]): string | undefined {
  const follows = (test: (glyphs: readonly string[]) => boolean): boolean =>
    (census.byName.get(name) ?? []).some(({ line, mention }) => test(line.glyphs.slice(mention.end, mention.end + 2)));
  const masses = anchors.flatMap(({ sense, dimension }) => (dimension === 'M' ? plainLetter(sense.name) : []));
  if (name === 'c')
    return masses.length > 0 && follows((glyphs) => glyphs.join('') === '^2') ? setToOne.get(name) : undefined;
  if (name === 'G') return follows(([next]) => masses.includes(next!)) ? setToOne.get(name) : undefined;
  return name === '\\mu_{0}' && anchors.some(({ dimension }) => dimension.includes('I')) ? 'M L T^-2 I^-2' : undefined;
}

function anchorsOf(snapshot: Snapshot, census: Census, senses: readonly Sense[]): Anchor[] {
  const { occurrences } = census;
  const anchors = new Map<Sense, Anchor>();
  const add = (own: Sense, dimension: string | undefined, occurrence?: Occurrence): void => {
    const sense = meaningOf(own);
    if (dimension && !anchors.has(sense))
      anchors.set(sense, {
        sense,
        dimension,
        occurrence,
        demands: [times(formOfUnknown(sense), formOfDimension(dimension), -1)],
      });
  };
  for (const sense of senses) {
    const isSaidHere = sense.declared?.dimension !== undefined;
    const placed = isSaidHere ? introductionOf(snapshot, occurrences[0]!.document, sense).placed : undefined;
    add(sense, sense.configured?.dimension);
    add(sense, sense.declared?.dimension, placed && inRegion(occurrences, placed.passage, placed.region)[0]);
    if (
      !sense.problem &&
      sense.entry?.isSure &&
      !sense.declared?.description &&
      !(sense.before && 'first' in sense.before)
    )
      add(sense, sense.entry.dimension);
  }
  for (const occurrence of occurrences) {
    const subject = occurrence.region.display ? undefined : subjectIn(occurrence.formula.tree);
    const dimension = subject && unitAfter(occurrence);
    const sense = dimension && sensesIn(snapshot, occurrence)(subject);
    if (sense) add(sense, dimension, occurrence);
  }
  const said = [...anchors.values()];
  for (const sense of said.length > 0 ? senses : [])
    if (!sense.declared?.description || sense.name.length > 1)
      add(sense, constantsOfNature.get(sense.name) ?? byItsUse(sense.name, census, said));
  return [...anchors.values()];
}

function statementAt(snapshot: Snapshot, occurrence: Occurrence): Statement | undefined {
  const senseOf = sensesIn(snapshot, occurrence);
  const formOfSymbol = (subject: Subject): Form | undefined => {
    const { name, variant, written, args } = subject;
    const sense = senseOf(subject);
    if (!sense || (/^[ij]$/.test(name) && !sense.entry?.dimension))
      return /^(?:[ij]|\\pi)$/.test(name) ? dimensionless : undefined;
    // A name such as `\delta(x)` may have any dimension, and another each time.
    const isGeneric =
      args.length > 0 &&
      (isUsually(name, 'generic function') || isUsually(name, 'name') || /^\\(?:delta|Theta)$/.test(name));
    if (
      isGeneric ||
      /^\\(?:text|mathrm\{const)/.test(name) ||
      (isUsually(name, 'constant of integration') && name[0] === 'C' && !sense.declared)
    )
      return undefined;
    // A comma among indices is a derivative.
    if (written.op === 'index' && written.args.slice(1).some(({ op }) => op === 'mul')) return undefined;
    const form = formOfUnknown(meaningOf(sense));
    if (!variant || sense.name === variant) return form;
    const by =
      written.op === 'prime' && name === plainLetter(name) && args.length === 1 && subjectIn(args[0]!)
        ? formOfSymbol(subjectIn(args[0]!)!)
        : undefined;
    return by && times(form, by, -Number(written.name));
  };
  const measuring = new Measuring(formOfSymbol);
  measuring.formOf(occurrence.formula.tree);
  const demands = measuring.demands.map(({ form }) => form).filter(({ size }) => size > 0);
  return demands.length > 0 ? { occurrence, measuring, formOfSymbol, demands } : undefined;
}

function conventionsOf({ occurrences }: Census, anchors: readonly Anchor[], document: Document): Form[] {
  const ones = occurrences.flatMap(({ formula: { tree } }) =>
    isEquation(tree) && isOp(tree.args.at(-1), 'number', '1') ? tree.args : [],
  );
  const dimensions = ones.flatMap(
    ({ name }) => anchors.find(({ sense }) => sense.name === name)?.dimension ?? setToOne.get(name) ?? [],
  );
  const isGaussian = document.passages.some(({ text }) => gaussianUnits.test(text));
  // In Gaussian units a charge squared is an energy times a length.
  return [...dimensions, ...(isGaussian ? [constantsOfNature.get('\\epsilon_{0}')!] : [])].map(formOfDimension);
}

/** Undefined for a file in which nothing has a dimension, or that does not keep its dimensions at all. */
export function* dimensionsIn(snapshot: Snapshot, document: Document): Generator<undefined, Dimensions | undefined> {
  const census = censusIn(snapshot, document);
  const senses = sensesOfFile(snapshot, document);
  const anchors = anchorsOf(snapshot, census, senses);
  const hasUnits = census.occurrences.some(({ formula }) => formulaHasUnit(formula));
  if (anchors.length < 2 && !hasUnits) return undefined;
  const conventions = conventionsOf(census, anchors, document);
  const items: Testimony[] = [...anchors];
  const whole = new System(items, conventions);
  for (const occurrence of census.occurrences) {
    const { formula, placed } = occurrence;
    if (formula.tree.args.length === 0 || !isReadWhole(formula)) continue;
    if (scalesAway(placed.within.paragraph)) break;
    const statement = snapshot.attempt(occurrence, () => statementAt(snapshot, occurrence));
    if (!statement) continue;
    items.push(statement);
    whole.add(statement);
    if (whole.conflicts.size > misfitLimits.conflicts) return undefined;
    if (items.length >= misfitLimits.statements) break;
    yield;
  }
  return { items, conventions, whole };
}

const formulaHasUnit = query(({ tree }: Formula) => hasUnit(tree));

/** From such words on, a symbol may have lost its dimension and kept its name. */
const scalesAway = query(({ gaps }: Paragraph) => gaps.some((gap) => withoutUnits.test(gap)));
