import { setOf } from '../../formula/notation/table';
import { arrivalAt } from '../../paragraphs/recalling';
import { countWhile } from '../../query/lists';
import { blocksAround, type Occurrence } from '../../workspace/occurrence';

/** What stands in any other environment is a theorem's statement, a step of its proof or an exercise's answer. */
const plainEnvironments = setOf('itemize enumerate description center minipage frame columns column quote multicols');

/** Whether a display only calls an earlier one to mind. One that was arrived at is the point of its sentence. */
export function onlyRecalls(later: Occurrence, earlier: Occurrence): boolean {
  const arrival = arrivalAt(later.placed);
  if (arrival === 'derived' || continuesDisplay(later, earlier)) return false;
  const environments = blocksAround(later).filter(({ kind }) => kind === 'environment');
  if (environments.some(({ name }) => name === 'subequations')) return false;
  return arrival === 'recalled' || environments.every(({ name }) => plainEnvironments.has(name));
}

/** A display right below another is the next line of a derivation, or one of a list. */
function continuesDisplay(later: Occurrence, earlier: Occurrence): boolean {
  const { passage, region } = later;
  const above = passage.regions[countWhile(passage.regions, ({ start }) => start < region.start) - 1];
  if (!above?.display || above === earlier.region) return false;
  return !/\p{L}/u.test(passage.text.slice(above.end, region.start).replace(/\\[a-zA-Z]+|\{#.*\}|%.*|<!--.*-->/g, ''));
}
