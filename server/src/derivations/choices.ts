import { habitsOf } from '../evaluate/sketch/habits';
import type { LooseEnds } from '../evaluate/sketch/looseEnds';
import { familyOfLabelled, keyOfPiece, nameIn } from '../evaluate/sketch/names';
import type { Trial } from '../evaluate/sketch/trial';
import { nearbyIn, Usage, type Nearby } from '../evaluate/sketch/usage';
import { added, negative } from '../formula/build';
import { isUsually } from '../formula/letters/conventions';
import { plainLetter } from '../formula/parts';
import type { Node } from '../formula/tree';
import { derivationLimits } from '../settings/limits/derivations';
import type { Argument, Premise } from './argument';
import type { Assertion } from './assertion';
import { givesNumber, headOf, isBound, isHead, namesOf, stemOfHead, type Equation } from './equation';
import type { Candidate } from './neighbourhood';
import { countIn, leadsBack, piecesIn, pivotsFor } from './pivots';
import type { Sources } from './search';
import { fitsSigns } from './showing';
import {
  centresOf,
  isMarkedOptimal,
  isOtherValue,
  isValueOf,
  naming,
  nearPointOf,
  offset,
  restingFormOf,
  stepBefore,
  variantsOf,
} from './variants';

/** A premise, or a few, that may be added to an argument. */
export interface Addition {
  ways(): readonly (readonly Premise[])[];
  readonly cost: number;
  /** A guess at what the symbols that are then left over will cost. */
  readonly left: number;
  /** Nothing more is to be added after it. */
  readonly isLast?: boolean;
}

/** A definition is put in without a thought. Solving an equation takes one, and taking one name for another is a guess. */
const costs = { giverShare: 0.5, solving: 0.5, naming: 1, shared: 0.5, leftOver: 0.3, deadEnd: 1.5, atHand: 1.5 };

/** Of the symbols of a condition, those that it may make something stationary in. */
const mostSought = 4;

/** An argument that has been tried. */
interface Tried {
  readonly argument: Argument;
  readonly trial: Trial;
  readonly ends: LooseEnds;
}

/** Says which premises are worth adding to an argument, and what each would cost a reader. */
export class Choices {
  readonly nearby: Nearby;
  readonly #about = new Map<string, readonly Candidate[]>();
  readonly #variants = new Map<Equation, readonly Candidate[]>();
  readonly #definitions = new Map<string, Candidate | undefined>();
  readonly #kin = new Map<string, readonly Node[]>();
  readonly #namings = new Map<string, Equation>();
  /** The names that the claim and the premises close to it are written with. */
  readonly #names = new Map<string, Node>();
  /** The stem that the claim is about, and the symbols of which it may be giving a value. */
  readonly #subject: string | undefined;
  readonly #sought: readonly Node[];
  /** The stems that the sentence of the claim, or a display just before, gives a value. */
  readonly #justGiven: ReadonlySet<string>;
  /** Those that stand there at all. */
  readonly #atHand: ReadonlySet<string>;

  constructor(
    private readonly assertion: Assertion,
    private readonly sources: Sources,
  ) {
    const nearby = [...assertion.equations, ...sources.close.map(({ equation }) => equation)];
    const atRest = sources.cues.rest ? nearby.flatMap(restingFormOf) : [];
    for (const [stem, name] of [...nearby, ...atRest].flatMap(namesOf))
      if (!this.#names.has(stem)) this.#names.set(stem, name);
    this.nearby = nearbyIn(nearby);
    this.#atHand = new Set(
      sources.close.flatMap(({ equation, cost }) => (cost <= 1.2 ? [...habitsOf(equation).stems] : [])),
    );
    this.#justGiven = new Set(
      sources.close.flatMap(({ equation, cost }) => (cost <= 1.2 ? (nameIn(equation.left)?.stem ?? []) : [])),
    );
    const head = headOf(assertion.equations.at(-1)!);
    this.#subject = head && nameIn(head)?.stem;
    const own = [...new Map(namesOf(assertion.equations[0]!)).values()].filter(({ op }) => op === 'symbol');
    this.#sought = this.#subject ? [head!, ...this.#kinOf(this.#subject)] : own.slice(0, mostSought);
  }

  #kinOf(stem: string): readonly Node[] {
    return this.#kin.get(stem) ?? this.#kin.set(stem, this.#findKin(stem)).get(stem)!;
  }

  /** Two names that one equation has side by side are two things. */
  #findKin(stem: string): Node[] {
    const letter = plainLetter(stem).replace(/\^.*/, '');
    const areKin = (other: string): boolean =>
      isValueOf(stem, other, stem === this.#subject) ||
      (stem === this.#subject && this.#atHand.has(other) && isOtherValue(stem, other)) ||
      isValueOf(
        other,
        stem,
        other === this.#subject || (stem !== this.#subject && this.#justGiven.has(other) && !other.endsWith('_')),
      );
    return [...this.#names].flatMap(([other, name]) =>
      other.includes(letter) && areKin(other) && !this.assertion.equations.some((claim) => hasBoth(claim, stem, other))
        ? name
        : [],
    );
  }

  #candidates(stem: string): readonly Candidate[] {
    if (!this.#about.has(stem)) {
      const family = familyOfLabelled(stem);
      const members = family ? this.#candidates(family).filter(({ equation }) => stemOfHead(equation) === family) : [];
      const { close, about, cues } = this.sources;
      const stated = [...close, ...about(stem), ...(cues.rest ? about(`${stem}_`) : [])];
      const all = stated.flatMap((candidate) => [candidate, ...this.#variantsOf(candidate)]);
      this.#about.set(stem, [...all.filter(({ equation }) => habitsOf(equation).stems.has(stem)), ...members]);
    }
    return this.#about.get(stem)!;
  }

  #variantsOf(candidate: Candidate): readonly Candidate[] {
    const { equation } = candidate;
    return (
      this.#variants.get(equation) ??
      this.#variants
        .set(
          equation,
          variantsOf(
            candidate,
            { ...this.sources.cues, optimum: this.sources.cues.optimum || isMarkedOptimal(this.#subject) },
            this.#sought,
          ),
        )
        .get(equation)!
    );
  }

  #naming(left: Node, right: Node): Premise {
    const key = `${keyOfPiece(left)} ${keyOfPiece(right)}`;
    const equation = this.#namings.get(key) ?? this.#namings.set(key, naming(left, right)).get(key)!;
    return { equation, pivot: equation.left, tie: 'beside' };
  }

  /** The arguments in which a claim is put into an equation that cannot simply be solved for its symbol. */
  solutions(claim: Equation): [Argument, number][] {
    const head = headOf(claim);
    const pivots = isBound(claim) ? [] : head ? [head] : piecesIn(claim, new Usage([claim]));
    return pivots.flatMap((pivot) => {
      const stem = nameIn(pivot)?.stem;
      if (!stem || countIn(claim, stem) > 1) return [];
      const own: Premise = { equation: claim, pivot, tie: 'beside' };
      // A solution may go by another letter than the unknown of the equation that it cites.
      const cited = this.sources.close.flatMap(({ equation, tie }) =>
        tie === 'cited' && !habitsOf(equation).stems.has(stem)
          ? namesOf(equation).filter(([other]) => isUnknownOf(equation, other, pivot))
          : [],
      );
      return [pivot, ...(head ? [...this.#kinOf(stem), ...new Map(cited).values()] : [])].flatMap((unknown) => {
        const sought = nameIn(unknown)!.stem;
        const isImplicit = (equation: Equation): boolean =>
          head !== undefined &&
          countIn(equation, sought) > 1 &&
          (equation.move !== undefined || !isHead(equation.left) || stemOfHead(equation) === sought);
        const isPosed = ({ equation, tie }: Candidate): boolean =>
          tie !== 'fellow' &&
          !isBound(equation) &&
          (unknown === pivot || !hasBoth(equation, stem, sought)) &&
          (head
            ? differentiates(equation, sought) || isImplicit(equation)
            : !equation.move && differentiates(equation, sought) && !differentiates(claim, sought));
        const uses = unknown === pivot ? [own] : [own, this.#naming(unknown, pivot)];
        return this.#candidates(sought)
          .filter(isPosed)
          .map(({ equation, tie, cost }): [Argument, number] => [
            { claim, goal: equation, uses, tie, nearby: this.nearby },
            cost + (unknown === pivot ? 0 : costs.naming / 2),
          ]);
      });
    });
  }

  /** `fresh` are the stems that stand once, and in no premise. */
  after(argument: Argument, trial: Trial, ends: LooseEnds): { steps: Addition[]; fresh: string[] } {
    const { lone, stray, stems } = ends;
    const tried = { argument, trial, ends };
    const special = [...this.#specialCase(tried), ...this.#nearPoint(tried), ...this.#allDefinitions(tried)];
    const ofLone = lone.map((stem) => this.#additionsFor(stem, tried));
    const fresh = lone.filter((_, at) => ofLone[at]!.length === 0);
    // One letter may be the slip, but not the name that the claim is about.
    if (fresh.length > (this.#mayDrop(argument) ? 3 : 1) || fresh.includes(stemOfHead(argument.claim) ?? ''))
      return { steps: special, fresh };
    const cheapest = (steps: readonly Addition[]): number =>
      Math.min(...steps.map(({ cost, left }) => cost + left)) + 0.05 * steps.length;
    const open = ofLone.filter((steps) => steps.length > 0).sort((a, b) => cheapest(a) - cheapest(b));
    const steps =
      open.length > 0
        ? open.slice(0, 2).flat()
        : [...stems].flatMap((stem) => this.#additionsFor(stem, tried, !stray.includes(stem)));
    const stranded = this.#mayDrop(argument) ? 0 : costs.deadEnd * fresh.length;
    return { steps: [...special, ...steps.map((step) => ({ ...step, left: step.left + stranded }))], fresh };
  }

  /** In a limit or an approximation, a symbol can drop out. */
  #mayDrop({ claim }: Argument): boolean {
    const { small, large } = this.sources.cues;
    return claim.sign === '≈' || small.length + large.length > 0;
  }

  /** All the numbers that the claim's own sentence gives to its symbols. */
  #specialCase({ argument: { uses, goal }, ends: { stems } }: Tried): Addition[] {
    const isNew = ({ equation, tie }: Candidate): boolean =>
      tie === 'beside' &&
      equation.sign === '=' &&
      equation !== goal &&
      givesNumber(equation) &&
      stems.has(stemOfHead(equation)!) &&
      stemOfHead(equation) !== this.#subject &&
      !uses.some((use) => use.equation === equation);
    const given = this.sources.close
      .filter(isNew)
      .map(({ equation, tie }) => ({ equation, tie, pivot: equation.left }));
    return given.length > 0 ? [{ ways: () => [given], cost: 0.3, left: 0 }] : [];
  }

  /** A symbol as a little more than the value that it tends to, or that it is expanded about. */
  #nearPoint({ argument: { claim, uses }, ends }: Tried): Addition[] {
    if (uses.length === 0 || uses.some(({ equation }) => habitsOf(equation).stems.has(offset.name))) return [];
    const limits = this.sources.close.flatMap(({ equation }) =>
      equation.move === 'limit' && equation.right.name !== '0' ? equation : [],
    );
    return [...limits, ...centresOf(claim)]
      .filter(({ left }) => ends.stems.has(nameIn(left)!.stem))
      .map((centre) => {
        const equation = nearPointOf(centre);
        return { ways: () => [[{ equation, pivot: equation.left, tie: 'beside' }]], cost: 0.4, left: 0 };
      });
  }

  /** The latest formula for a name, if that is what one would put in without a thought. */
  #definitionOf(stem: string): Candidate | undefined {
    if (!this.#definitions.has(stem)) {
      const gives = ({ equation, tie }: Candidate): boolean =>
        !equation.move &&
        equation.sign === '=' &&
        tie !== 'fellow' &&
        nameIn(equation.left)?.stem === stem &&
        nameIn(equation.left)!.primes === 0 &&
        countIn(equation, stem) === 1 &&
        (tie === 'beside' || !givesNumber(equation));
      const givers = stem === this.#subject ? [] : this.#candidates(stem).filter(gives);
      this.#definitions.set(stem, givers.sort((a, b) => a.cost - b.cost)[0]);
    }
    return this.#definitions.get(stem);
  }

  /** Every definition at once, and those that they lead to. */
  #allDefinitions({ argument, trial, ends }: Tried): Addition[] {
    const ways = (): Premise[][] => {
      // What a derivative did away with may yet vary, once its definition is put in.
      const stems = new Set([...ends.stems, ...habitsOf(argument.goal).stems]);
      let grown = argument;
      for (const stem of stems) {
        const definition = this.#definitionOf(stem);
        const { equation, tie } = definition ?? {};
        const isPutIn =
          equation &&
          grown.uses.length < derivationLimits.premises &&
          this.#isFree(definition!, grown) &&
          !leadsBack(equation, grown, trial.sketch.usage);
        if (!isPutIn) continue;
        grown = { ...grown, uses: [...grown.uses, { equation, tie: tie!, pivot: equation.left }] };
        for (const next of habitsOf(equation).stems) stems.add(next);
      }
      const isHidden = grown.uses
        .slice(argument.uses.length)
        .some(({ equation }) => !ends.stems.has(stemOfHead(equation)!));
      return grown.uses.length > argument.uses.length + 1 || isHidden ? [grown.uses.slice(argument.uses.length)] : [];
    };
    const isLeft = (stem: string): boolean =>
      !this.#definitionOf(stem) &&
      ![...ends.stems].some(
        (other) =>
          habitsOf(this.#definitionOf(other)?.equation ?? argument.claim).stems.has(stem) && this.#definitionOf(other),
      );
    return [
      {
        ways,
        cost: 0.7,
        left:
          (habitsOf(argument.goal).derivatives.length > 0 ? costs.leftOver : costs.deadEnd) *
          ends.lone.filter(isLeft).length,
        isLast: true,
      },
    ];
  }

  #isFree({ equation, tie }: Candidate, argument: Argument): boolean {
    const { claim, goal, uses } = argument;
    const taken = [goal, ...uses.map((use) => use.equation)];
    // Two sides of one chain say much the same, unless each gives another name.
    const isRepeated = (other: Equation): boolean =>
      other === equation ||
      (other !== claim &&
        other.formula === equation.formula &&
        other.move !== 'replacing' &&
        equation.move !== 'replacing' &&
        !(
          isHead(other.left) &&
          isHead(equation.left) &&
          other.left !== equation.left &&
          !other.move &&
          !equation.move
        ));
    const mixesNames = ({ move, left, right }: Equation): boolean =>
      move === 'naming' && hasBoth(equation, nameIn(left)!.stem, nameIn(right)?.stem ?? '');
    return (
      !taken.some(isRepeated) &&
      !taken.some(mixesNames) &&
      (tie !== 'fellow' || goal !== claim) &&
      (!isBound(equation) || (!fitsSigns(argument) && tie !== 'far'))
    );
  }

  /** What the stems cost that are left over once an equation has been added. */
  #leftAfter(equation: Equation, { argument, ends: { stems, lone } }: Tried): number {
    const { stems: own, parameters } = habitsOf(equation);
    const bound = [...parameters.values()].flat().map(({ name }) => name);
    const brought = [...own].filter((stem) => !stems.has(stem) && !bound.includes(stem) && !isUsually(stem, 'index'));
    const mayVanish =
      equation.move === 'optimum' ||
      this.#mayDrop(argument) ||
      habitsOf(argument.goal).derivatives.length + habitsOf(argument.goal).primed.size > 0;
    const isDeadEnd = (stem: string): boolean =>
      !mayVanish &&
      countIn(equation, stem) === 1 &&
      this.#candidates(stem).every((other) => other.equation.formula === equation.formula) &&
      this.#kinOf(stem).length === 0;
    return (
      costs.leftOver * Math.min(6, brought.length + lone.filter((stem) => !own.has(stem)).length) +
      costs.deadEnd * brought.filter(isDeadEnd).length
    );
  }

  /** `isShared` says that the stem stands on both sides already, so that only its definition or a relation among the others can matter. */
  #additionsFor(stem: string, tried: Tried, isShared = false): Addition[] {
    const { argument, trial, ends } = tried;
    const isWanted = (head: Node | undefined): boolean =>
      head !== undefined &&
      (nameIn(head) ? ends.stems.has(nameIn(head)!.stem) : trial.sketch.pieces.has(keyOfPiece(head)));
    // A definition in running text is filed under the name that it gives, and not under what it is made of.
    const defining = isShared
      ? []
      : [...ends.stems]
          .flatMap((other) => this.#definitionOf(other) ?? [])
          .filter(({ equation }) => habitsOf(equation).stems.has(stem));
    const stated = [...new Set([...this.#candidates(stem), ...defining])].flatMap((candidate): Addition[] => {
      const { equation, tie, cost } = candidate;
      if (!this.#isFree(candidate, argument)) return [];
      const others = [...habitsOf(equation).stems].filter((other) => other !== stem);
      const known = others.filter((other) => ends.stems.has(other)).length;
      const isGiver = stemOfHead(equation) === stem || (!isShared && isWanted(headOf(equation)));
      // After x = 0, every slip in a later polynomial would vanish.
      if (isShared && !equation.move && (isGiver ? givesNumber(equation) && tie !== 'beside' : known < others.length))
        return [];
      const implicit = argument.uses.filter(({ pivot }) => !pivot).length;
      const ways = (): Premise[][] =>
        pivotsFor(stem, equation, argument, trial, ends).flatMap((pivot) =>
          pivot || (implicit < derivationLimits.implicit && cost <= costs.atHand) ? [[{ equation, tie, pivot }]] : [],
        );
      const own = isGiver ? costs.giverShare * cost : cost + costs.solving;
      return [
        {
          ways,
          cost: own + (isShared ? costs.shared * (known > 0 ? 1 : 3) : 0),
          left: this.#leftAfter(equation, tried),
        },
      ];
    });
    return isShared ? stated : [...stated, ...this.#namingsFor(stem, tried), ...this.#differenceFor(stem)];
  }

  /** `\Delta q` is the step from `q` to `q'`, or from one member to the next. */
  #differenceFor(stem: string): Addition[] {
    const [own, letter] = [this.#names.get(stem), /^\\Delta (.+)$/.exec(stem)?.[1]?.replace(/_$/, '')];
    const next = letter
      ? this.sources.close
          .map(({ equation }) => equation.left)
          .find((side) => [letter, `${letter}_`].includes(nameIn(side)?.stem ?? '') && stepBefore(side))
      : undefined;
    return own && next
      ? [
          {
            ways: () => [[this.#naming(own, added(next, negative(stepBefore(next)!)))]],
            cost: costs.naming / 2,
            left: 0,
          },
        ]
      : [];
  }

  #namingsFor(stem: string, { argument: { goal, uses }, ends }: Tried): Addition[] {
    const own = this.#names.get(stem);
    const equations = [goal, ...uses.map(({ equation }) => equation)];
    const namings = equations.filter(({ move }) => move === 'naming');
    if (
      !own ||
      namings.length >= 3 ||
      namings.some(({ left, right }) => [left, right].some((side) => nameIn(side)?.stem === stem))
    )
      return [];
    return this.#kinOf(stem).flatMap((name) => {
      const other = nameIn(name)!.stem;
      const left = costs.leftOver * (ends.lone.length - (ends.stems.has(other) ? 2 : 0));
      return equations.some((equation) => hasBoth(equation, stem, other))
        ? []
        : { ways: () => [[this.#naming(own, name)]], cost: costs.naming / (stem === this.#subject ? 2 : 1), left };
    });
  }
}

function hasBoth(equation: Equation, first: string, second: string): boolean {
  const { stems } = habitsOf(equation);
  return stems.has(first) && stems.has(second);
}

/** Whether an equation differentiates a stem by the variable that a name is written with. */
function isUnknownOf(equation: Equation, stem: string, name: Node): boolean {
  const variables = nameIn(name)!.args.map((arg) => arg.name);
  return habitsOf(equation).derivatives.some(
    ({ stems, variable, isDirect }) => isDirect && stems[0] === stem && variables.includes(variable.name),
  );
}

function differentiates(equation: Equation, stem: string): boolean {
  const { derivatives, primed } = habitsOf(equation);
  return (
    primed.has(stem) ||
    derivatives.some(
      ({ stems, variable }) => stems.includes(stem) || (equation.move === 'optimum' && nameIn(variable)?.stem === stem),
    )
  );
}
