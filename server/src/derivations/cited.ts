import type { InForce } from '../definitions/inForce';
import { citationsIn } from '../paragraphs/citations';
import type { PlacedParagraph } from '../paragraphs/paragraph';
import { withoutComments } from '../paragraphs/plainText';
import { sourceBeside } from '../paragraphs/surroundings';
import { derivationLimits } from '../settings/limits/derivations';
import { formulasOfFile } from '../workspace/lookBack';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import { labelsIn, numbersIn } from './labels';
import { earlierFiles } from './ledger';

/** The prose from the display before a formula to the end of its own sentence, and the mathematics in it. */
function textAround({ placed, region }: Occurrence): [prose: string, mathematics: string] {
  const { within, index } = placed;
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
  const rest = /\.\s*(?:\\\w+(?:\{[^{}]*\})?\s*)*$/.test(region.source) ? '' : sourceBeside(placed, 'after');
  const after =
    /^[\s,]*(?:where|by|using|from|which follows|in view|on|after|upon|since|because)\b[^]*?(?:\.\s+[A-Z\\]|\n\s*\n|$)/.exec(
      rest,
    )?.[0] ?? '';
  // Of running text, only the sentence itself counts.
  return [`${region.display ? before : before.split(/\.\s+(?=[A-Z])/).at(-1)!} ${after}`, mathematics.join(' ')];
}

/** Characters that are more than markup around a display. */
const shortestLead = 30;

/** The earlier formulas that the sentence of a claim refers to. A later one may itself rest on the claim. */
export function citedAt({ snapshot, occurrence, stretch }: InForce): Occurrence[] {
  const { labels, numbers } = citationsIn(...textAround(occurrence), occurrence.region.macros);
  const all = snapshot.occurrencesIn(occurrence.document);
  const labelled = (label: string): readonly Occurrence[] | undefined => {
    const own = labelsIn(all).get(label);
    const other =
      own || !stretch ? undefined : earlierFiles.latestBefore(snapshot, stretch, `label ${label}`)?.occurrence;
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
