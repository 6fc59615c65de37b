import { habitsOf } from '../evaluate/sketch/habits';
import type { LooseEnds } from '../evaluate/sketch/looseEnds';
import { keyOfPiece, nameIn } from '../evaluate/sketch/names';
import type { Trial } from '../evaluate/sketch/trial';
import { added, negative } from '../formula/build';
import { isUsually } from '../formula/letters/conventions';
import type { Node } from '../formula/tree';
import { derivationLimits } from '../settings/limits/derivations';
import type { Argument, Premise } from './argument';
import { givesNumber, headOf, isBound, isHead, stemOfHead, type Equation } from './equation';
import { costOfNaming, hasBoth, type Kinship } from './kinship';
import type { Candidate } from './neighbourhood';
import { countIn, leadsBack, pivotsFor } from './pivots';
import type { Sources } from './search';
import { fitsSigns } from './showing';
import type { Stock } from './stock';
import { centresOf, nearPointOf, offset, stepBefore } from './variants';

/** A premise, or a few, that may be added to an argument. */
export interface Addition {
  ways(): readonly (readonly Premise[])[];
  readonly cost: number;
  /** A guess at what the symbols that are then left over will cost. */
  readonly left: number;
  /** Nothing more is to be added after it. */
  readonly isLast?: boolean;
}

/** A definition is put in without a thought. Solving an equation takes one. */
const costs = { giverShare: 0.5, solving: 0.5, shared: 0.5, leftOver: 0.3, deadEnd: 1.5, atHand: 1.5 };

/** An argument that has been tried. */
interface Tried {
  readonly argument: Argument;
  readonly trial: Trial;
  readonly ends: LooseEnds;
}

/** Says which premises are worth adding to an argument, and what each would cost a reader. */
export class Choices {
  constructor(
    private readonly sources: Sources,
    private readonly kinship: Kinship,
    private readonly stock: Stock,
  ) {}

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
      stemOfHead(equation) !== this.kinship.subject &&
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

  /** Every definition at once, and those that they lead to. */
  #allDefinitions({ argument, trial, ends }: Tried): Addition[] {
    const ways = (): Premise[][] => {
      // What a derivative did away with may yet vary, once its definition is put in.
      const stems = new Set([...ends.stems, ...habitsOf(argument.goal).stems]);
      let grown = argument;
      for (const stem of stems) {
        const definition = this.stock.definitionOf(stem);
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
      !this.stock.definitionOf(stem) &&
      ![...ends.stems].some(
        (other) =>
          habitsOf(this.stock.definitionOf(other)?.equation ?? argument.claim).stems.has(stem) &&
          this.stock.definitionOf(other),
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
      this.stock.candidates(stem).every((other) => other.equation.formula === equation.formula) &&
      this.kinship.kinOf(stem).length === 0;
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
          .flatMap((other) => this.stock.definitionOf(other) ?? [])
          .filter(({ equation }) => habitsOf(equation).stems.has(stem));
    const stated = [...new Set([...this.stock.candidates(stem), ...defining])].flatMap((candidate): Addition[] => {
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
    const [own, letter] = [this.kinship.names.get(stem), /^\\Delta (.+)$/.exec(stem)?.[1]?.replace(/_$/, '')];
    const next = letter
      ? this.sources.close
          .map(({ equation }) => equation.left)
          .find((side) => [letter, `${letter}_`].includes(nameIn(side)?.stem ?? '') && stepBefore(side))
      : undefined;
    return own && next
      ? [
          {
            ways: () => [[this.kinship.naming(own, added(next, negative(stepBefore(next)!)))]],
            cost: costOfNaming / 2,
            left: 0,
          },
        ]
      : [];
  }

  #namingsFor(stem: string, { argument: { goal, uses }, ends }: Tried): Addition[] {
    const own = this.kinship.names.get(stem);
    const equations = [goal, ...uses.map(({ equation }) => equation)];
    const namings = equations.filter(({ move }) => move === 'naming');
    if (
      !own ||
      namings.length >= 3 ||
      namings.some(({ left, right }) => [left, right].some((side) => nameIn(side)?.stem === stem))
    )
      return [];
    return this.kinship.kinOf(stem).flatMap((name) => {
      const other = nameIn(name)!.stem;
      const left = costs.leftOver * (ends.lone.length - (ends.stems.has(other) ? 2 : 0));
      return equations.some((equation) => hasBoth(equation, stem, other))
        ? []
        : {
            ways: () => [[this.kinship.naming(own, name)]],
            cost: costOfNaming / (stem === this.kinship.subject ? 2 : 1),
            left,
          };
    });
  }
}
