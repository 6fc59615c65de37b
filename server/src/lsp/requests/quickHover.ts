import { isEditedBy, movedBy, movedPosition, movesBack } from '../../document/move';
import type { Position } from '../../document/place';
import { prepareSearch } from '../../features/find';
import { hoverAt, type Hover } from '../../features/hover';
import type { Pace } from '../../query/pace';
import { editorLimits } from '../../settings/limits/editor';
import { extractAround } from '../../workspace/extract';
import { placeOf } from '../../workspace/occurrence';
import { lastOf, regionsAt } from '../../workspace/regionsAt';
import type { LiveCheck, View } from '../liveCheck';

/**
 * A hover that waits for no report. A formula that typing has left alone is taken from the last prepared snapshot, and
 * any other from the text around it. Its own place is in the present text; those in `view` are still to be moved.
 */
export async function quickHover(
  live: LiveCheck,
  position: Position,
  pace: Pace,
): Promise<{ hover: Hover | undefined; view?: View | undefined }> {
  const [now, view, isEarly] = [live.project.snapshot(), live.view(), live.state === 'reading'];
  const regions = regionsAt(now, position);
  if (!regions) return { hover: undefined };
  if (view) {
    const { snapshot, moves, report } = view;
    const earlier = movesBack(moves).reduce(movedPosition, position);
    const [was, is] = [regionsAt(snapshot, earlier), lastOf(regions)];
    if (was && lastOf(was).source === is.source && lastOf(was).macros === is.macros) {
      const hover = await hoverAt(snapshot, earlier, pace, isEarly, { steps: report?.steps });
      return { hover: hover && { ...withoutEdited(hover, view), place: movedBy(hover.place, moves) }, view };
    }
  }
  const isRead = view?.snapshot.document(position.file) !== undefined;
  const reach = isRead ? editorLimits.firstAnswerReach : editorLimits.hoverReach;
  const extract = live.isLarge && (view || isEarly) ? extractAround(now, regions, reach) : undefined;
  // In a small project that costs less than to leave out the file that was just edited.
  if (!live.isLarge && live.state === 'ready') await prepareSearch(now, pace);
  if (!extract) return { hover: await hoverAt(now, position, pace, isEarly) };
  await extract.readAll(pace);
  const hover = await hoverAt(extract, position, pace, isEarly, { among: view?.snapshot });
  return { hover: hover && view ? withoutEdited(hover, view) : hover, view };
}

/** What was edited since may no longer be an equivalent. */
function withoutEdited(hover: Hover, { moves }: View): Hover {
  const { formula } = hover;
  if (!formula || moves.length === 0) return hover;
  const equivalents = formula.equivalents.filter(({ occurrence }) => {
    const { start, end, body } = occurrence.region;
    return !isEditedBy(placeOf(occurrence, { start: start - body.start, end: end - body.start }), moves);
  });
  return { ...hover, formula: { ...formula, equivalents } };
}
