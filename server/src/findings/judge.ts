// Checks propose, and this decides whether a suspicion is worth a warning.

import type { Code } from '../checks/registry';
import type { Disagreement, Misfit, Related, Rival, SourceFix, Suspicion } from '../checks/suspicion';
import { disownedAs } from '../claims/kinds';
import type { Link } from '../claims/link';
import type { Evidence } from '../equivalence/judgement';
import { isUndefinedCommand } from '../formula/commuting';
import { contains, type Node } from '../formula/tree';
import type { Span } from '../tex/token';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import type { Doubt } from './doubts/doubt';
import type { MisfitCase, MisfitDoubt } from './doubts/misfits/doubt';
import { doubtsOfDimensions } from './doubts/misfits/ofDimensions';
import { doubtsOfForms } from './doubts/misfits/ofForms';
import { doubtsOfIndices } from './doubts/misfits/ofIndices';
import { doubtsOfPatterns } from './doubts/misfits/ofPatterns';
import { doubtsOfShapes } from './doubts/misfits/ofShapes';
import { doubtsOfStrays } from './doubts/misfits/ofStrays';
import { doubtsOfBreaks, mayBearWitness } from './doubts/ofBreaks';
import { doubtsOfAnswers, doubtsOfDefinitions, doubtsOfLimits, doubtsOfResults } from './doubts/ofConflicts';
import { doubtsOfCopies } from './doubts/ofCopies';
import { doubtsOfLookAlikes } from './doubts/ofLookAlikes';
import { doubtsOfSteps } from './doubts/ofSteps';

/** A suspicion that the judge has no doubt of, before ignore comments, severities and limits apply. */
export interface Observation {
  readonly code: Code;
  readonly occurrence: Occurrence;
  readonly span: Span | undefined;
  readonly message: string;
  readonly evidence: Evidence;
  readonly related: readonly Related[];
  readonly fix: SourceFix | undefined;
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
  readonly link?: Link;
  readonly explainsNext?: boolean;
  /** For a claim that does not follow: its right side, and the edits to its premises that would mend it. */
  readonly side?: Node;
  readonly rivals?: readonly Rival[];
  /** It blames a premise for what later equations show. */
  readonly isOfPremise?: boolean;
}

const doubts: { readonly [With in Disagreement['with']]: readonly Doubt<With>[] } = {
  neighbour: doubtsOfSteps,
  premises: doubtsOfBreaks,
  copy: doubtsOfCopies,
  'look-alike': doubtsOfLookAlikes,
  definitions: doubtsOfDefinitions,
  'earlier result': doubtsOfResults,
  answer: doubtsOfAnswers,
  limit: doubtsOfLimits,
};

const doubtsOfMisfits: { readonly [Of in Misfit['of']]: readonly MisfitDoubt<Of>[] } = {
  form: doubtsOfForms,
  stray: doubtsOfStrays,
  plain: [],
  shape: doubtsOfShapes,
  dimension: doubtsOfDimensions,
  pattern: doubtsOfPatterns,
  index: doubtsOfIndices,
};

const shownAsMistake = 'the text may show it as a mistake';

function doubtAboutMisfit(at: MisfitCase): string | undefined {
  const own = doubtsOfMisfits[at.of] as readonly MisfitDoubt<Misfit['of']>[];
  return own.find(([, applies]) => applies(at))?.[0] ?? (disownedAs(at.occurrence) && shownAsMistake);
}

function doubtAbout(snapshot: Snapshot, { occurrence, related, disagreement, misfit }: Suspicion): string | undefined {
  // A formula whose macro could not be expanded may say anything.
  if (occurrence.formula.isUnexpanded || related[0]?.occurrence.formula.isUnexpanded)
    return 'a part of it could not be read';
  if (misfit) return doubtAboutMisfit({ ...misfit, snapshot, occurrence });
  if (!disagreement) return undefined;
  // Putting definitions in can take such a command out of what is evaluated.
  if ('dispute' in disagreement && contains(occurrence.formula.tree, isUndefinedCommand))
    return 'it has a command that is not defined';
  const kind = 'claim' in disagreement ? disagreement.claim.kind : disownedAs(occurrence);
  if (kind === 'denial' || kind === 'question') return shownAsMistake;
  const own = doubts[disagreement.with] as readonly Doubt<Disagreement['with']>[];
  return own.find(([, applies]) => applies({ ...disagreement, snapshot, occurrence }))?.[0];
}

export function opinionOf(snapshot: Snapshot, code: Code, suspicion: Suspicion): Opinion {
  const { occurrence, evidence, related, disagreement } = suspicion;
  const observed = (): Observation => {
    const { message, fix, span = suspicion.span } = suspicion.describe();
    return { code, occurrence, span, message, evidence, related, fix };
  };
  const step = disagreement?.with === 'neighbour' && {
    link: disagreement.claim.link,
    explainsNext: disagreement.slip.explainsNext,
  };
  const doubt = doubtAbout(snapshot, suspicion);
  const broken = disagreement?.with === 'premises' && {
    side: disagreement.found.followed.assertion.right,
    rivals: mayBearWitness(doubt) ? suspicion.rivals?.() : [],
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
