import { headingOf, type Occurrence } from '../../workspace/occurrence';
import { tierOf, type Match } from './match';
import { relevanceTo } from './relevance';

/** How far fitting words can lift a formula, on the scale of closeness. The query's own heading only breaks ties. */
const weightOfWords = 1;
const weightOfHeading = 0.02;
/** To read the prose around more matches would take longer than to find them. */
const mostForHeading = 300;
/** What answers the whole query comes before what answers a step of it, however close that is. */
const weightOfWhole = 1;

/** The best match for each formula but the query's own, by kind and then by merit. Ties stay in their order. */
export function ranked(
  matches: readonly Match[],
  except: Occurrence | undefined,
  about?: string,
): { match: Match; merit: number }[] {
  const others = matches.filter(
    ({ occurrence }) => occurrence.region !== except?.region || occurrence.formula !== except.formula,
  );
  const words = about ?? (except && others.length <= mostForHeading ? headingOf(except) : undefined) ?? '';
  const relevance = relevanceTo(
    words,
    others.map(({ occurrence }) => occurrence),
  );
  const weight = about ? weightOfWords : weightOfHeading;
  const meritOf = ({ closeness, compared }: Match, i: number): number =>
    closeness + weight * relevance[i]! + (compared?.[0].role === 'whole' ? weightOfWhole : 0);
  const seen = new Set<Occurrence>();
  return others
    .map((match, i) => ({ match, tier: tierOf(match), merit: meritOf(match, i) }))
    .sort((a, b) => a.tier - b.tier || b.merit - a.merit)
    .filter(({ match: { occurrence } }) => !seen.has(occurrence) && seen.add(occurrence));
}
