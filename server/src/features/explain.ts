import { equationsOf } from '../derivations/equation';
import { byPlace, placeIn, type Place, type Position } from '../document/place';
import type { Status } from '../formula/formula';
import { printLatex } from '../formula/print';
import type { Model } from '../workspace/model';
import { labelOf, placeOf, sourceOf, type Occurrence } from '../workspace/occurrence';
import type { Report } from './check';
import { derivationGraph, type GraphClaim, type GraphNode } from './derivations';
import { standardAt, type Standard } from './standard';

export type Neighbour = Omit<GraphNode, 'claims'>;

/** How one formula was read, and where it stands among the others. */
export interface Explanation extends Place {
  readonly label?: string;
  /** As it is written, and as it was read. */
  readonly text: string;
  readonly latex: string;
  readonly status: Status;
  readonly problem?: string;
  readonly standard?: Standard;
  readonly claims: readonly (Omit<GraphClaim, 'premises'> & { readonly premises: readonly Neighbour[] })[];
  /** Why it has no claims. */
  readonly reason?: string;
  /** The formulas that follow from it. */
  readonly consequences: readonly Neighbour[];
}

/**
 * Of each formula on a line. A line that only opens or closes a display stands for all of it. The model is given apart,
 * since recognition needs it and the report does not.
 */
export function explain(
  report: Report,
  { file, line, cell }: Omit<Position, 'column'>,
  model?: Model,
): Promise<Explanation[]> {
  const document = report.snapshot.document(file);
  const spans = (place: Place): boolean => place.cell === cell && place.line <= line && line <= place.endLine;
  const inRegions = (document ? report.snapshot.occurrencesIn(document) : []).filter(({ passage, region }) =>
    spans(placeIn(document!, passage, region)),
  );
  const onLine = inRegions.filter((occurrence) => spans(placeOf(occurrence)));
  const graph = derivationGraph(report);
  const neighbour = ({ file, cell, line, column, endLine, endColumn, label, latex }: GraphNode): Neighbour => ({
    file,
    cell,
    line,
    column,
    endLine,
    endColumn,
    label,
    latex,
  });
  const all = onLine.length > 0 ? onLine : inRegions;
  // The letters that a sentence names beside its equation need no explaining.
  const compound = all.filter(({ formula }) => formula.tree.args.length > 0);
  const explanations = (compound.length > 0 ? compound : all).map(async (occurrence): Promise<Explanation> => {
    const { tree, status, problem } = occurrence.formula;
    const place = placeOf(occurrence);
    const at = graph.findIndex((node) => byPlace(node, place) === 0);
    const claims = (graph[at]?.claims ?? []).map((claim) => ({
      ...claim,
      premises: claim.premises.map((premise) => neighbour(graph[premise]!)),
    }));
    const consequences = graph
      .filter((node) => node.claims.some(({ premises }) => premises.includes(at)))
      .map(neighbour);
    const reason = claims.length > 0 ? undefined : whyUnclaimed(occurrence);
    return {
      ...place,
      label: labelOf(occurrence),
      text: sourceOf(occurrence),
      latex: printLatex(tree),
      status,
      problem,
      standard: await standardAt(report.snapshot, occurrence, model),
      claims,
      reason,
      consequences,
    };
  });
  return Promise.all(explanations);
}

function whyUnclaimed({ formula, region }: Occurrence): string {
  if (formula.status === 'failed') return 'it could not be read';
  if (equationsOf(formula).length === 0 && formula.status === 'understood')
    return 'it states no equation or inequality';
  return region.display
    ? 'it is a condition, or a part of it could not be read'
    : 'it stands in running text, and is small or holds for its sentence alone';
}
