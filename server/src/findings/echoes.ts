import type { Misfit } from '../checks/suspicion';
import { groupBy } from '../query/lists';
import type { Occurrence } from '../workspace/occurrence';
import type { Observation, Opinion } from './judge';

// A wrong letter also breaks sizes, dimensions and steps. The plainest account of it is kept.

const plainestFirst: readonly Misfit['of'][] = [
  'form',
  'standard',
  'index',
  'plain',
  'pattern',
  'stray',
  'shape',
  'dimension',
];

interface Reported extends Opinion {
  readonly outcome: Observation;
}

function isReported(opinion: Opinion): opinion is Reported {
  return typeof opinion.outcome !== 'string';
}

function overlap({ occurrence, outcome: a }: Reported, { outcome: b }: Reported): boolean {
  const [x, y] = [a.span ?? occurrence.formula, b.span ?? occurrence.formula];
  return x.start < y.end && y.start < x.end;
}

/** Sizes and dimensions are those of the whole formula. A letter or a sign has a place of its own. */
function isEcho(opinion: Reported, kept: Reported): boolean {
  if (opinion.misfit === 'shape' || opinion.misfit === 'dimension')
    return kept.misfit !== 'form' || overlap(opinion, kept);
  return opinion.misfit !== 'form' && overlap(opinion, kept);
}

/** What evaluation has found comes first, since it has a counterexample. */
export function withoutEchoedMisfits(opinions: readonly Opinion[]): Opinion[] {
  const reported = opinions.filter(isReported).filter(({ misfit, disagreesWith }) => misfit ?? disagreesWith);
  const order = ({ misfit }: Opinion): number => (misfit ? plainestFirst.indexOf(misfit) : -1);
  const echoes = new Set<Opinion>();
  const misshapen = new Set<Occurrence>();
  for (const inFormula of groupBy(reported, ({ occurrence }) => occurrence).values()) {
    const kept: Reported[] = [];
    for (const opinion of inFormula.sort((a, b) => order(a) - order(b))) {
      if (opinion.misfit && kept.some((other) => isEcho(opinion, other))) echoes.add(opinion);
      else kept.push(opinion);
    }
    if (kept.some(({ misfit }) => misfit === 'shape' || misfit === 'dimension' || misfit === 'index'))
      misshapen.add(inFormula[0]!.occurrence);
  }
  for (const opinion of reported)
    if (
      opinion.disagreesWith === 'premises' &&
      opinion.outcome.related.some(({ occurrence }) => misshapen.has(occurrence))
    )
      echoes.add(opinion);
  return opinions.map((opinion) =>
    echoes.has(opinion) ? { ...opinion, outcome: 'another finding tells of the same slip' } : opinion,
  );
}
