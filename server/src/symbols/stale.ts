// Which symbols an edit has touched. Only these are followed through the text again.

import type { Paragraph } from '../paragraphs/paragraph';
import { declarationsIn } from '../paragraphs/paragraphDeclarations';
import { areSameItems } from '../query/lists';
import type { Course } from './course';
import { stemOf } from './senses';
import { usesIn, type Use } from './uses';

function countsAlike(a: Use, b: Use): boolean {
  return (
    a.name === b.name &&
    a.variant === b.variant &&
    a.first.op === b.first.op &&
    a.count === b.count &&
    areSameItems(a.shows, b.shows) &&
    areSameItems(a.variesWith, b.variesWith)
  );
}

/** The stems that are used or declared otherwise in two courses that `runAlike`. */
export function staleStems(earlier: Course, { regions }: Course): Set<string> {
  const stale = new Set<string>();
  const mark = (named: { readonly name: string } | undefined): unknown => named && stale.add(stemOf(named.name));
  const compareDeclarations = (old: Paragraph, paragraph: Paragraph): void => {
    const [before, now] = [declarationsIn(old), declarationsIn(paragraph)];
    if (JSON.stringify(before) !== JSON.stringify(now)) [...before, ...now].forEach(mark);
  };
  for (let at = 0; at < regions.length; at++) {
    const old = earlier.regions[at]!;
    const { within, index, syntax } = regions[at]!;
    if (old.within.paragraph === within.paragraph) continue;
    if (index === 0 || at === 0) compareDeclarations(old.within.paragraph, within.paragraph);
    if (old.syntax === syntax) continue;
    const [before, now] = [usesIn(old.syntax).symbols, usesIn(syntax).symbols];
    for (let i = 0; i < Math.max(before.length, now.length); i++)
      if (!before[i] || !now[i] || !countsAlike(before[i]!, now[i]!)) [before[i], now[i]].forEach(mark);
  }
  return stale;
}
