import { inForceAt, type InForce } from '../definitions/inForce';
import { usingDefinitions } from '../definitions/wording';
import type { Steps } from '../query/pace';
import type { Entry } from '../symbols/entry';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { respelled } from '../workspace/spelling';
import { entryAt } from '../workspace/tables';
import { verifyByCurrentDefinitions, verifyByDefinitions } from './byDefinitions';
import { stepByFacts } from './byFacts';
import { kindOfClaim, type ClaimKind } from './kinds';
import { linksAt, type Link } from './link';
import { conditionInWords } from './steps/overlooked';
import { stepOf, type Step } from './steps/step';

/** A link at its place. Its kind and its step are worked out once, when they are first asked for. */
export class Claim {
  #kind: ClaimKind | undefined;
  #step: Step | undefined;

  constructor(
    readonly link: Link,
    private readonly formula: PlacedFormula,
  ) {}

  get kind(): ClaimKind {
    return (this.#kind ??= kindOfClaim(this.link, this.formula.inForce));
  }

  /** Whether it gives a name its meaning. Unlike `kind`, this reads no words. */
  get defines(): boolean {
    return this.formula.inForce.ownDefinition?.meaning.head === this.link.left;
  }

  /** What evaluation says of the link with no definition put in. */
  get plainStep(): Step {
    return stepOf(this.link, this.formula.inForce.assumptions);
  }

  /** The link is taken first by itself, and then with the definitions in force. */
  get step(): Step {
    return (this.#step ??= this.#withDefinitions());
  }

  #withDefinitions(): Step {
    const { link, plainStep, formula } = this;
    if (plainStep.outcome === 'verified') return this.#withGuess(plainStep);
    const { inForce } = formula;
    const used = link.isApproximate || link.otherSign ? undefined : verifyByDefinitions(link, inForce);
    if (!used) return (this.defines ? undefined : stepByFacts(link, plainStep, inForce)) ?? plainStep;
    const lapsed = used.filter((definition) => inForce.hasLapsed(definition));
    const current = lapsed.length > 0 ? verifyByCurrentDefinitions(link, inForce) : used;
    if (current) return { outcome: 'verified', reason: usingDefinitions(current) };
    return { outcome: 'unchecked', reason: `it holds only ${usingDefinitions(lapsed)} from under another heading` };
  }

  /** That numbers commute is no guess. */
  #withGuess(step: Step): Step {
    const { formula } = this;
    const names = step.commuting?.filter((name) => formula.entryOf(name)?.kind !== 'number') ?? [];
    if (names.length < 2) return step;
    const condition = respelled(conditionInWords({ fact: 'order', names }), [formula.occurrence]);
    return { ...step, reason: step.reason ? `${step.reason} and ${condition}` : `if ${condition}` };
  }
}

/** A formula at its place, with all that a check may ask about it. */
export class PlacedFormula {
  #inForce: InForce | undefined;
  #claims: readonly Claim[] | undefined;
  readonly #shared = new Map<object, unknown>();

  constructor(
    readonly snapshot: Snapshot,
    readonly occurrence: Occurrence,
  ) {}

  get inForce(): InForce {
    return (this.#inForce ??= inForceAt(this.snapshot, this.occurrence));
  }

  get claims(): readonly Claim[] {
    return (this.#claims ??= linksAt(this.snapshot, this.occurrence).map((link) => new Claim(link, this)));
  }

  /** Those with an equals sign. */
  get equalities(): readonly Claim[] {
    return this.claims.filter(({ link }) => !link.isApproximate && !link.otherSign);
  }

  /** Those that an author is told the state of. */
  get steps(): readonly Claim[] {
    return this.claims.filter(({ link }) => !link.isApproximate);
  }

  /** What several checks need, and a higher layer works out. It is worked out once. */
  *shared<Value>(compute: (here: PlacedFormula) => Steps<Value>): Steps<Value> {
    if (!this.#shared.has(compute)) this.#shared.set(compute, yield* compute(this));
    return this.#shared.get(compute) as Value;
  }

  entryOf(name: string): Entry | undefined {
    return entryAt(this.snapshot, this.occurrence, name);
  }
}
