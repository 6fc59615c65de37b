import type { Block } from '../document/document';
import { wordsSinceLast } from '../paragraphs/moves';
import type { PlacedRegion } from '../paragraphs/paragraph';
import { offersChoice } from '../paragraphs/stance';
import { leadUpTo } from '../paragraphs/surroundings';
import { proseLimits } from '../settings/limits/prose';
import { blocksAround, type Occurrence } from '../workspace/occurrence';

/** The environments for choices in the classes for exams, as `choices`, `oneparcheckboxes` and `multipleChoice`. */
const listsOfChoices = /choice|checkbox|selectall/i;

/** In running text, as after "(b)" or "iii.". */
function isAfterItemMark(placed: PlacedRegion): boolean {
  return /(?:^|\s)\(?(?:[a-e]|[ivx]{1,3})[.)]\s*$/i.test(wordsSinceLast(placed));
}

/** Whether a formula is one of several answers, of which most are wrong on purpose. */
export function isChoice(occurrence: Occurrence): boolean {
  const { blocks, text } = occurrence.passage;
  const around = blocksAround(occurrence);
  if (around.some(({ kind, name }) => kind === 'environment' && listsOfChoices.test(name))) return true;
  let first = around.findLast(({ kind }) => kind === 'item');
  if (!first) return isAfterItemMark(occurrence.placed) && offersChoice(leadUpTo(occurrence.placed));
  const isJustBefore = ({ kind, end }: Block): boolean =>
    kind === 'item' &&
    end <= first!.start &&
    first!.start - end < proseLimits.questionLength &&
    text.slice(end, first!.start).trim() === '';
  for (let at = blocks.indexOf(first) - 1; at >= 0 && blocks[at]!.kind !== 'section'; at--)
    if (isJustBefore(blocks[at]!)) first = blocks[at]!;
  return offersChoice(text.slice(Math.max(0, first.start - proseLimits.questionLength), first.start));
}
