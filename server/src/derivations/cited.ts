import type { InForce } from '../definitions/inForce';
import { citationsIn, type Citations } from '../paragraphs/citations';
import type { PlacedParagraph, PlacedRegion } from '../paragraphs/paragraph';
import { perPlace } from '../paragraphs/perPlace';
import { withoutComments } from '../paragraphs/plainText';
import { sourceBeside } from '../paragraphs/surroundings';
import { derivationLimits } from '../settings/limits/derivations';
import type { Macros } from '../tex/macros';
import { formulasOfFile } from '../workspace/lookBack';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import { earlierLabels } from './earlierFiles';
import { labelsIn, numbersIn } from './labels';

/** The prose from the display before a formula to the end of its own sentence, and the mathematics in it. */
function textAround(placed: PlacedRegion): [prose: string, mathematics: string] {
  const { within, index, region } = placed;
  const [prose, mathematics] = [[] as string[], [region.source]];
  let length = 0;
  for (let at: PlacedParagraph | undefined = within, gap = index; at && length < derivationLimits.citingLength;) {
    const { gaps, syntaxes, displays, isLatex } = at.paragraph;
    prose.unshift(withoutComments(gaps[gap]!, isLatex));
    length += prose[0]!.length;
    // A blank line may set a display off from its sentence, but a paragraph that says something starts afresh.
    if (displays[gap - 1] || (gap === 0 && prose.join('').trim().length > shortestLead)) break;
    if (gap > 0) mathematics.push(syntaxes[--gap]!.source);
    else gap = (at = at.previous)?.paragraph.syntaxes.length ?? 0;
  }
  const before = prose.join(' ').slice(-derivationLimits.citingLength);
  const after = closingStop.test(region.source) ? '' : reasonAfter(placed);
  // Of running text, only the sentence itself counts.
  return [`${region.display ? before : before.split(/\.\s+(?=[A-Z])/).at(-1)!} ${after}`, mathematics.join(' ')];
}

const closingStop = /\.\s*(?:\\\w+(?:\{[^{}]*\})?\s*)*$/;
const reasonOpening = /^[\s,]*(?:where|by|using|from|which follows|in view|on|after|upon|since|because)\b/;
const reason = new RegExp(String.raw`${reasonOpening.source}[^]*?(?:\.\s+[A-Z\\]|\n\s*\n|$)`);

/** The clause after a formula that says why it holds. */
function reasonAfter(placed: PlacedRegion): string {
  const { gaps, isLatex } = placed.within.paragraph;
  const next = withoutComments(gaps[placed.index + 1]!, isLatex);
  // Its first word mostly tells, and spares the rest of the paragraph.
  if (/[^\s,]/.test(next) && !reasonOpening.test(next)) return '';
  return reason.exec(sourceBeside(placed, 'after'))?.[0] ?? '';
}

/** Characters that are more than markup around a display. */
const shortestLead = 30;

function citationsAt(placed: PlacedRegion): Citations {
  return citationsIn(...textAround(placed), placed.region.macros);
}

/** Most sentences cite nothing. This gives the macros under which that was seen. */
const silentUnder = perPlace((placed): Macros | 'cites' => {
  const { labels, numbers } = citationsAt(placed);
  return labels.length + numbers.length === 0 ? placed.region.macros : 'cites';
});

/** The earlier formulas that the sentence of a claim refers to. A later one may itself rest on the claim. */
export function citedAt({ snapshot, occurrence, stretch }: InForce): Occurrence[] {
  if (silentUnder(occurrence.placed) === occurrence.region.macros) return [];
  const { labels, numbers } = citationsAt(occurrence.placed);
  const all = snapshot.occurrencesIn(occurrence.document);
  const labelled = (label: string): readonly Occurrence[] | undefined => {
    const own = labelsIn(all).get(label);
    const other = own || !stretch ? undefined : earlierLabels.latestBefore(snapshot, stretch, label)?.[1][0];
    return other ? labelsIn(formulasOfFile(snapshot, other.document.path)!).get(label) : own;
  };
  const cited = [
    ...labels.flatMap((label) => labelled(label) ?? []),
    ...numbers.flatMap((number) => labelled(number) ?? numbersIn(all).get(number) ?? []),
  ];
  const isEarlier = (other: Occurrence): boolean =>
    other.document !== occurrence.document || offsetOf(other) < offsetOf(occurrence);
  return [...new Set(cited)].filter(isEarlier).slice(0, derivationLimits.cited);
}
