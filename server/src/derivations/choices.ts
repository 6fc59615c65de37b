import { keyOfPiece, nameIn } from '../evaluate/sketch/names';
import { added, negative } from '../formula/build';
import { derivationLimits } from '../settings/limits/derivations';
import { additionOf, costs, type Addition, type Tried } from './addition';
import type { Argument, Premise } from './argument';
import { headOf, isBound, isHead, type Equation } from './equation';
import { costOfNaming, hasBoth, type Kinship } from './kinship';
import { isAffordable } from './odds';
import { leadsBack, pivotsFor } from './pivots';
import { profileOf } from './profile';
import { fitsSigns } from './showing';
import type { Candidate, Sources } from './sources';
import type { Stock } from './stock';
import { centresOf, nearPointOf, offset, stepBefore } from './variants';

/** Says which premises are worth adding to an argument, and what each would cost a reader. */
export class Choices {
  constructor(
    private readonly sources: Sources,
    private readonly kinship: Kinship,
    private readonly stock: Stock,
  ) {}

  /** `fresh` are the stems that stand once, and in no premise. */
  after(tried: Tried): { additions: Addition[]; fresh: string[] } {
    const { argument, ends } = tried;
    const definitions: Candidate[] = [];
    for (const stem of ends.stems) {
      const definition = this.stock.definitionOf(stem);
      if (definition) definitions.push(definition);
    }
    const [fresh, open] = [[] as string[], [] as Addition[][]];
    for (const stem of ends.lone) {
      const ofStem = this.#additionsFor(stem, tried, definitions);
      if (ofStem.length > 0) open.push(ofStem);
      else fresh.push(stem);
    }
    const additions: Addition[] = [];
    // One letter may be the slip, but not the name that the claim is about.
    if (fresh.includes(profileOf(argument.claim).stemOfHead ?? '')) return { additions, fresh };
    this.#addSpecialCase(additions, tried);
    this.#addNearPoints(additions, tried);
    this.#addAllDefinitions(additions, tried, definitions);
    const mayDrop = this.#mayDrop(argument);
    if (fresh.length > (mayDrop ? 3 : 1)) return { additions, fresh };
    const stranded = mayDrop ? 0 : costs.deadEnd * fresh.length;
    if (!isAffordable(tried.cost, stranded, argument.uses.length)) return { additions, fresh };
    const chosen =
      open.length > 0
        ? this.#cheapestOf(open, tried)
        : Array.from(ends.stems, (stem) => this.#additionsFor(stem, tried, ends.stray.includes(stem) && definitions));
    for (const ofStem of chosen)
      for (const addition of ofStem) {
        addition.left += stranded;
        additions.push(addition);
      }
    return { additions, fresh };
  }

  /** Those for the two stems that are easiest to get rid of. */
  #cheapestOf(open: Addition[][], tried: Tried): Addition[][] {
    if (open.length < 2) return open;
    const priced = open.map((additions) => {
      let least = Infinity;
      for (const addition of additions) {
        if (addition.cost + addition.left >= least) continue;
        this.settle(addition, tried);
        least = Math.min(least, addition.cost + addition.left);
      }
      return { additions, price: least + 0.05 * additions.length };
    });
    priced.sort((a, b) => a.price - b.price);
    return [priced[0]!.additions, priced[1]!.additions];
  }

  /** Adds the cost of the stems that a premise brings in and nothing could take away. That takes a look back for each. */
  settle(addition: Addition, { argument, goal, ends }: Tried): void {
    const { candidate } = addition;
    if (addition.isSettled || !candidate) return;
    addition.isSettled = true;
    const { equation, profile } = candidate;
    if (equation.move === 'optimum' || goal.hasDerivative || this.#mayDrop(argument)) return;
    for (let at = 0; at < profile.stems.length; at++) {
      const stem = profile.stems[at]!;
      const isDeadEnd =
        !ends.stems.has(stem) &&
        profile.hasOnce(stem) &&
        profile.isFreeAt(at) &&
        !this.stock.hasElsewhere(stem, candidate) &&
        this.kinship.kinOf(stem).length === 0;
      if (isDeadEnd) addition.left += costs.deadEnd;
    }
  }

  /** The ways to use an addition, each as the premises that it adds. */
  waysOf({ candidate, stem, premises }: Addition, tried: Tried): (readonly Premise[])[] {
    if (!candidate) return premises ? [premises] : this.#allDefinitions(tried);
    const { equation, tie, cost } = candidate;
    const implicit = tried.argument.uses.filter(({ pivot }) => !pivot).length;
    const ways: Premise[][] = [];
    for (const pivot of pivotsFor(stem, equation, tried))
      if (pivot || (implicit < derivationLimits.implicit && cost <= costs.atHand))
        ways.push([{ equation, tie, pivot }]);
    return ways;
  }

  /** In a limit or an approximation, a symbol can drop out. */
  #mayDrop({ claim }: Argument): boolean {
    const { small, large } = this.sources.cues;
    return claim.sign === '≈' || small.length + large.length > 0;
  }

  /** All the numbers that the claim's own sentence gives to its symbols. */
  #addSpecialCase(additions: Addition[], { argument: { uses, goal }, ends: { stems } }: Tried): void {
    const given: Premise[] = [];
    for (const { equation, profile, tie } of this.sources.close) {
      const isNew =
        tie === 'beside' &&
        profile.givesNumber &&
        equation.sign === '=' &&
        equation !== goal &&
        stems.has(profile.stemOfHead!) &&
        profile.stemOfHead !== this.kinship.subject &&
        !uses.some((use) => use.equation === equation);
      if (isNew) given.push({ equation, tie, pivot: equation.left });
    }
    if (given.length > 0) additions.push(additionOf(0.3, 0, given));
  }

  /** A symbol as a little more than the value that it tends to, or that it is expanded about. */
  #addNearPoints(additions: Addition[], { argument: { claim }, premises, ends }: Tried): void {
    if (premises.length === 0) return;
    const centres: Equation[] = [];
    for (const { equation } of this.sources.close)
      if (equation.move === 'limit' && equation.right.name !== '0') centres.push(equation);
    if (claim.sign === '≈') centres.push(...centresOf(claim));
    for (const centre of centres) {
      if (!ends.stems.has(nameIn(centre.left)!.stem) || premises.some((each) => each.has(offset.name))) continue;
      const equation = nearPointOf(centre);
      additions.push(additionOf(0.4, 0, [{ equation, tie: 'beside', pivot: equation.left }]));
    }
  }

  #addAllDefinitions(additions: Addition[], { goal, ends }: Tried, definitions: readonly Candidate[]): void {
    let left = 0;
    for (const stem of ends.lone)
      if (!this.stock.definitionOf(stem) && !definitions.some(({ profile }) => profile.has(stem))) left++;
    additions.push(additionOf(0.7, (goal.habits.derivatives.length > 0 ? costs.leftOver : costs.deadEnd) * left));
  }

  /** Every definition at once, and those that they lead to. */
  #allDefinitions({ argument, goal, sketch, ends }: Tried): Premise[][] {
    // What a derivative did away with may yet vary, once its definition is put in.
    const stems = new Set(ends.stems);
    for (const stem of goal.stems) stems.add(stem);
    const uses = argument.uses.slice();
    const grown = { ...argument, uses };
    let isHidden = false;
    for (const stem of stems) {
      if (uses.length >= derivationLimits.premises) break;
      const definition = this.stock.definitionOf(stem);
      if (!definition || !isFree(definition, grown) || leadsBack(definition.equation, grown, sketch.usage)) continue;
      const { equation, tie, profile } = definition;
      uses.push({ equation, tie, pivot: equation.left });
      isHidden ||= !ends.stems.has(stem);
      for (const next of profile.stems) stems.add(next);
    }
    return uses.length > argument.uses.length + 1 || isHidden ? [uses.slice(argument.uses.length)] : [];
  }

  /**
   * `definitions` are those of the stems in play. A stem that stands on both sides already comes without them, since only
   * its own definition or a relation among the others can matter.
   */
  #additionsFor(stem: string, tried: Tried, definitions: readonly Candidate[] | false): Addition[] {
    const additions: Addition[] = [];
    const candidates = this.stock.candidates(stem);
    for (const candidate of candidates) addStated(additions, candidate, stem, tried, !definitions);
    if (!definitions) return additions;
    // A definition in running text is filed under the name that it gives, and not under what it is made of.
    definitions.forEach((definition, at) => {
      if (definition.profile.has(stem) && !candidates.includes(definition) && definitions.indexOf(definition) === at)
        addStated(additions, definition, stem, tried, false);
    });
    this.#addNamings(additions, stem, tried);
    if (stem.startsWith('\\Delta ')) this.#addDifference(additions, stem);
    return additions;
  }

  /** `\Delta q` is the step from `q` to `q'`, or from one member to the next. */
  #addDifference(additions: Addition[], stem: string): void {
    const [own, letter] = [this.kinship.nameOf(stem), stem.slice('\\Delta '.length).replace(/_$/, '')];
    const next = this.sources.close
      .map(({ equation }) => equation.left)
      .find((side) => [letter, `${letter}_`].includes(nameIn(side)?.stem ?? '') && stepBefore(side));
    if (!own || !next) return;
    additions.push(
      additionOf(costOfNaming / 2, 0, [this.kinship.naming(own, added(next, negative(stepBefore(next)!)))]),
    );
  }

  #addNamings(additions: Addition[], stem: string, { argument: { goal, uses }, ends }: Tried): void {
    const kin = this.kinship.kinOf(stem);
    const own = kin.length > 0 && this.kinship.nameOf(stem);
    if (!own) return;
    const equations = [goal, ...uses.map(({ equation }) => equation)];
    const namings = equations.filter(({ move }) => move === 'naming');
    const isNamed = ({ left, right }: Equation): boolean => nameIn(left)?.stem === stem || nameIn(right)?.stem === stem;
    if (namings.length >= 3 || namings.some(isNamed)) return;
    const cost = costOfNaming / (stem === this.kinship.subject ? 2 : 1);
    for (const name of kin) {
      const other = nameIn(name)!.stem;
      if (equations.some((equation) => hasBoth(equation, stem, other))) continue;
      const left = costs.leftOver * (ends.lone.length - (ends.stems.has(other) ? 2 : 0));
      additions.push(additionOf(cost, left, [this.kinship.naming(own, name)]));
    }
  }
}

/** Adds a candidate as a way to get rid of a stem, if it is one. `isShared` says that the stem stands on both sides. */
function addStated(additions: Addition[], candidate: Candidate, stem: string, tried: Tried, isShared: boolean): void {
  const { equation, profile, tie, cost } = candidate;
  const { stems, lone } = tried.ends;
  let known = 0;
  let unknown = 0;
  let brought = 0;
  for (let at = 0; at < profile.stems.length; at++) {
    const other = profile.stems[at]!;
    const isKnown = stems.has(other);
    if (!isKnown && profile.isFreeAt(at)) brought++;
    if (other === stem) continue;
    if (isKnown) known++;
    else unknown++;
  }
  const isGiver = profile.stemOfHead === stem || (!isShared && givesWanted(candidate, tried));
  // After x = 0, every slip in a later polynomial would vanish.
  if (isShared && !equation.move && (isGiver ? profile.givesNumber && tie !== 'beside' : unknown > 0)) return;
  if (!isFree(candidate, tried.argument)) return;
  let leftOver = brought;
  for (const other of lone) if (!profile.has(other)) leftOver++;
  additions.push({
    cost:
      (isGiver ? costs.giverShare * cost : cost + costs.solving) + (isShared ? costs.shared * (known > 0 ? 1 : 3) : 0),
    left: costs.leftOver * Math.min(6, leftOver),
    premises: undefined,
    candidate,
    stem,
    isSettled: brought === 0,
  });
}

function givesWanted({ equation, profile }: Candidate, { ends, sketch }: Tried): boolean {
  if (equation.left.op === 'symbol') return ends.stems.has(profile.stemOfHead!);
  const head = headOf(equation);
  if (!head) return false;
  const name = nameIn(head);
  return name ? ends.stems.has(name.stem) : sketch.pieces.has(keyOfPiece(head));
}

function isFree({ equation, tie }: Candidate, argument: Argument): boolean {
  const { claim, goal, uses } = argument;
  if ((tie === 'fellow' && goal === claim) || clashes(equation, goal, claim)) return false;
  for (const use of uses) if (clashes(equation, use.equation, claim)) return false;
  return !isBound(equation) || (tie !== 'far' && !fitsSigns(argument));
}

/** Whether an equation says again what one that is taken says, or has both the names that this takes for one. */
function clashes(equation: Equation, taken: Equation, claim: Equation): boolean {
  if (taken === equation) return true;
  if (taken.move === 'naming') return hasBoth(equation, nameIn(taken.left)!.stem, nameIn(taken.right)?.stem ?? '');
  if (taken.formula !== equation.formula || taken === claim) return false;
  if (taken.move === 'replacing' || equation.move === 'replacing') return false;
  // Two sides of one chain say much the same, unless each gives another name.
  return !(
    isHead(taken.left) &&
    isHead(equation.left) &&
    taken.left !== equation.left &&
    !taken.move &&
    !equation.move
  );
}
