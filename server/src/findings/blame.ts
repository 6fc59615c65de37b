import type { Rival } from '../checks/suspicion';
import { nameOf } from '../checks/wording/naming';
import { listInWords } from '../claims/steps/overlooked';
import { groupBy } from '../query/lists';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Span } from '../tex/token';
import type { Occurrence } from '../workspace/occurrence';
import type { ClaimReport } from './claimReports';
import type { Observation, Opinion } from './judge';

// Which of the places that disagree is at fault. One slip is one finding.

/** What became of the claims of a formula, before any was blamed. */
export type ClaimsAt = (occurrence: Occurrence) => readonly ClaimReport[];

/** Later equations that must ask for the same edit before a premise is blamed. */
const leastWitnesses = 2;

interface Vote {
  readonly opinion: Opinion;
  readonly rival: Rival;
}

/**
 * A premise is at fault if several later equations would follow from it after one and the same edit. None of them
 * follows from another, or it would not be suspected, so each is a witness of its own.
 */
function withPremisesBlamed(opinions: readonly Opinion[], claimsAt: ClaimsAt): Opinion[] {
  const isShown = ({ occurrence, span }: Rival): boolean =>
    claimsAt(occurrence).some(
      ({ left, right, state, move }) =>
        (state === 'verified' || (state === 'derived' && move !== 'restating')) && (span === right || span === left),
    );
  const votes = opinions.flatMap((opinion) =>
    (opinion.rivals ?? []).filter((rival) => !isShown(rival)).map((rival) => ({ opinion, rival })),
  );
  const suspected = new Set(
    opinions.flatMap(({ occurrence, outcome, disagreesWith }) =>
      typeof outcome !== 'string' && disagreesWith ? occurrence : [],
    ),
  );
  const blamed = [...groupBy(votes, ({ rival }) => rival.occurrence)].flatMap(([premise, ofPremise]) => {
    const [most] = [...groupBy(ofPremise, ({ rival }) => rival.becomes).values()]
      .map((alike) => [...new Map(alike.map((vote) => [vote.opinion.occurrence, vote])).values()])
      .sort((a, b) => b.length - a.length);
    return most!.length >= leastWitnesses && !suspected.has(premise) ? opinionAgainst(most!) : [];
  });
  return [...blamed, ...opinions];
}

function opinionAgainst(votes: readonly Vote[]): Opinion {
  const [
    {
      rival: { occurrence, span, fix, values },
      opinion,
    },
  ] = votes as [Vote];
  const witnesses = votes.slice(0, workspaceLimits.relatedPlaces).map((vote) => vote.opinion.occurrence);
  const names = listInWords(witnesses.map((witness) => nameOf(witness, occurrence)));
  const sentences = [
    `Several later equations do not follow from this, and all would after the same edit: ${names}.`,
    values,
    fix && `${fix.title} to make them follow.`,
  ];
  const related = witnesses.map((witness) => ({ occurrence: witness, message: 'This would follow after the edit' }));
  const code = typeof opinion.outcome === 'string' ? 'does-not-follow' : opinion.outcome.code;
  const outcome = {
    code,
    occurrence,
    span,
    message: sentences.filter(Boolean).join(' '),
    evidence: 'numeric' as const,
    related,
    fix,
    isUnsure: false,
  };
  return { occurrence, outcome, disagreesWith: 'premises', isOfPremise: true };
}

/** The closer the evidence, the better it says where a slip is. */
function precedenceOf({ disagreesWith, isOfPremise }: Opinion): number {
  if (disagreesWith === 'neighbour') return 0;
  if (isOfPremise) return 1;
  return disagreesWith === 'look-alike' ? 2 : disagreesWith === 'premises' ? 4 : disagreesWith === 'copy' ? 5 : 3;
}

/** Premises of premises that are followed back to a slip. */
const mostAncestors = 64;

/** What only echoes a finding that comes first gets that for its reason. */
export function withBlame(opinions: readonly Opinion[], claimsAt: ClaimsAt = () => []): Opinion[] {
  /** The formulas at fault, each with its sides that are. */
  const blamed = new Map<Occurrence, Set<Span>>();
  const inherits = (start: Occurrence): boolean => {
    const ancestors = new Set([start]);
    for (const each of ancestors) {
      if (blamed.has(each)) return true;
      if (ancestors.size < mostAncestors)
        for (const { premises = [] } of claimsAt(each)) for (const premise of premises) ancestors.add(premise);
    }
    return false;
  };
  const isEcho = ({ occurrence, link }: Opinion, { related }: Observation): boolean => {
    if (link && !link.isApproximate) return blamed.get(occurrence)?.has(link.left) ?? false;
    return inherits(occurrence) || related.some((other) => inherits(other.occurrence));
  };
  return withPremisesBlamed(opinions, claimsAt)
    .sort((a, b) => precedenceOf(a) - precedenceOf(b))
    .map((opinion) => {
      const { occurrence, outcome, disagreesWith, link, explainsNext } = opinion;
      if (typeof outcome === 'string' || !disagreesWith) return opinion;
      if (isEcho(opinion, outcome)) return { ...opinion, outcome: 'it follows a wrong step' };
      const sides = blamed.get(occurrence) ?? new Set();
      blamed.set(occurrence, explainsNext ? sides.add(link!.right) : sides);
      return opinion;
    });
}
