// Checks propose, and this decides whether a suspicion is worth a warning.

import type { Code } from '../checks/registry';
import type { Disagreement, Misfit, Related, Rival, SourceFix, Suspicion } from '../checks/suspicion';
import type { Evidence } from '../equivalence/judgement';
import type { Span } from '../tex/token';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { dismissalOf, followsOtherwise } from './dismissals/dismissals';
import type { Case } from './doubts/doubt';
import { creditOfWarning, weighed } from './weighing';

/** A suspicion that the judge upholds, before ignore comments, severities and limits apply. */
export interface Observation {
  readonly code: Code;
  readonly occurrence: Occurrence;
  readonly span: Span | undefined;
  readonly message: string;
  readonly evidence: Evidence;
  readonly related: readonly Related[];
  readonly fix: SourceFix | undefined;
  /** It is worth a look, but is false too often for a warning. */
  readonly isUnsure: boolean;
}

/** What became of a suspicion by itself. It holds no snapshot, so it can outlast one. */
export interface Opinion {
  readonly occurrence: Occurrence;
  /** Or else the reason why it is no finding. */
  readonly outcome: Observation | string;
  readonly disagreesWith: Disagreement['with'] | undefined;
  /** For a slip that is seen without evaluation. */
  readonly misfit?: Misfit['of'] | undefined;
  /** For a step: its link, and whether the side at fault breaks the next link too. */
  readonly link?: { readonly left: Span; readonly right: Span; readonly isApproximate: boolean };
  readonly explainsNext?: boolean;
  /** For a claim that does not follow: its right side, and the edits to its premises that would mend it. */
  readonly side?: Span;
  readonly rivals?: readonly Rival[];
  /** It blames a premise for what later equations show. */
  readonly isOfPremise?: boolean;
}

/** A restatement or an unmatched bracket is there for all to see, and is no case for the judge. */
export function caseOf(snapshot: Snapshot, { occurrence, related, disagreement, misfit }: Suspicion): Case | undefined {
  const grounds = disagreement ?? misfit;
  return grounds && { ...grounds, snapshot, occurrence, related };
}

/** A formula whose macro could not be expanded may say anything. */
export function isUnread({ occurrence, related }: Suspicion): boolean {
  return Boolean(occurrence.formula.isUnexpanded || related[0]?.occurrence.formula.isUnexpanded);
}

/** Several claims that ask for one edit to a premise bear one another out, so each needs less credit. */
const creditOfWitness = -1.5;

interface Ruling {
  /** Why it is no finding. */
  readonly doubt?: string | undefined;
  readonly isUnsure?: boolean;
  readonly mayBearWitness?: boolean;
}

function rulingOn(snapshot: Snapshot, suspicion: Suspicion): Ruling {
  if (isUnread(suspicion)) return { doubt: 'a part of it could not be read' };
  const at = caseOf(snapshot, suspicion);
  if (!at) return {};
  const dismissal = dismissalOf(at);
  if (dismissal && dismissal !== followsOtherwise) return { doubt: dismissal };
  const { creditLeft, doubt } = weighed(at, suspicion.rivals ? creditOfWitness : 0);
  return {
    doubt: dismissal ?? (creditLeft < 0 ? doubt : undefined),
    isUnsure: creditLeft < creditOfWarning,
    mayBearWitness: creditLeft >= creditOfWitness,
  };
}

export function opinionOf(snapshot: Snapshot, code: Code, suspicion: Suspicion): Opinion {
  const { occurrence, evidence, related, disagreement } = suspicion;
  const { doubt, isUnsure = false, mayBearWitness } = rulingOn(snapshot, suspicion);
  const observed = (): Observation => {
    const { message, fix, span = suspicion.span } = suspicion.describe();
    return { code, occurrence, span, message, evidence, related, fix, isUnsure };
  };
  const step = disagreement?.with === 'neighbour' && {
    link: disagreement.claim.link,
    explainsNext: disagreement.slip.explainsNext,
  };

  const broken = disagreement?.with === 'premises' && {
    side: disagreement.found.followed.assertion.right,
    rivals: mayBearWitness ? suspicion.rivals?.() : [],
  };
  return {
    occurrence,
    outcome: doubt ?? observed(),
    disagreesWith: disagreement?.with,
    misfit: suspicion.misfit?.of,
    ...step,
    ...broken,
  };
}
