import type { Passage } from '../document/document';
import { countWhile, groupBy } from '../query/lists';
import { query } from '../query/query';
import { expandedDisplayOf } from '../workspace/expandedDisplay';
import { rowsOf } from '../workspace/numbering';
import type { Occurrence } from '../workspace/occurrence';

// The names by which a text can cite its displays.

const labelling = /\\(?:label|tag\*?)\s*\{([^{}]{1,200})\}/g;
const grouping = /\\begin\{subequations\}\s*\\label\{([^{}]{1,200})\}/;

/** The formulas that stand in one row of a display with the one at an offset. */
function rowAt(inRegion: readonly Occurrence[], offset: number): readonly Occurrence[] {
  const { source, environment } = inRegion[0]!.region;
  if (!/^(?:align|alignat|flalign|gather|eqnarray)$/.test(environment)) return inRegion;
  const areInOneRow = ({ formula: { start, end } }: Occurrence): boolean =>
    !source.slice(Math.min(end, offset), Math.max(start, offset)).includes('\\\\') ||
    (start <= offset && offset <= end);
  return inRegion.filter(areInOneRow);
}

function displaysAmong(occurrences: readonly Occurrence[]): (readonly Occurrence[])[] {
  return [
    ...groupBy(
      occurrences.filter(({ region }) => region.display),
      ({ region }) => region,
    ).values(),
  ];
}

/** The formulas of a document under each label and tag. */
export const labelsIn = query((occurrences: readonly Occurrence[]): ReadonlyMap<string, readonly Occurrence[]> => {
  const labels = new Map<string, readonly Occurrence[]>();
  const note = (label: string | undefined, some: readonly Occurrence[]): void => {
    if (label !== undefined && some.length > 0)
      labels.set(label.trim(), [...new Set([...(labels.get(label.trim()) ?? []), ...some])]);
  };
  let group: string | undefined;
  for (const inRegion of displaysAmong(occurrences)) {
    const { region, placed } = inRegion[0]!;
    const { gaps } = placed.within.paragraph;
    group = grouping.exec(gaps[placed.index]!)?.[1] ?? group;
    note(group, inRegion);
    if (gaps[placed.index + 1]!.includes('\\end{subequations}')) group = undefined;
    note(region.label, inRegion);
    for (const { formula } of inRegion) note(formula.label, rowAt(inRegion, formula.end));
    for (const { 1: label, index } of region.source.matchAll(labelling)) note(label, rowAt(inRegion, index));
  }
  return labels;
});

/** The formulas under the numbers that TeX would print, were the document numbered through, by chapter or by section. */
export const numbersIn = query((occurrences: readonly Occurrence[]): ReadonlyMap<string, readonly Occurrence[]> => {
  const numbers = new Map<string, readonly Occurrence[]>();
  const counts = new Map<string, number>();
  for (const inRegion of displaysAmong(occurrences)) {
    const first = inRegion[0]!;
    if (first.document.language !== 'latex' || first.region.source.includes('\\tag')) continue;
    if (isUnnumbered(first)) continue;
    const written = expandedDisplayOf(first);
    const shift = written.formula.start - first.formula.start;
    const part = partNumberOf(first);
    for (const { start, end } of rowsOf(written).filter(({ isNumbered }) => isNumbered)) {
      const row = inRegion.filter(({ formula }) => formula.start + shift < end && formula.end + shift > start);
      for (const prefix of ['', `${part}.`])
        numbers.set(prefix + counts.set(prefix, (counts.get(prefix) ?? 0) + 1).get(prefix)!, row);
    }
  }
  return numbers;
});

/** Its opening alone shows it, so its macros need not be expanded. */
function isUnnumbered({ passage, region }: Occurrence): boolean {
  return /^(?:\\\[|\$\$|\\begin\{[a-z]+\*\})/.test(passage.text.slice(region.start, region.body.start));
}

/** The number of the chapter, or else of the section, in which a formula stands. */
function partNumberOf({ passage, region }: Occurrence): number {
  const [chapters, sections] = headingsIn(passage).map((starts) => countWhile(starts, (start) => start < region.start));
  return chapters! || sections!;
}

/** Where its numbered chapters start, and where its sections do. */
const headingsIn = query(({ blocks, text }: Passage): number[][] =>
  ['\\chapter{', '\\section{'].map((command) =>
    blocks.filter(({ kind, start }) => kind === 'section' && text.startsWith(command, start)).map(({ start }) => start),
  ),
);
