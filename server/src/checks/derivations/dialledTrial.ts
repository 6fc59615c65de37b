import { over, plus, times, type Scalar } from '../../evaluate/numbers/complex';
import type { Point } from '../../evaluate/points';
import { Atom } from '../../evaluate/sketch/atoms';
import { Dial, Dials, type Instance } from '../../evaluate/sketch/dials';
import type { Equality } from '../../evaluate/sketch/names';
import type { Solved } from '../../evaluate/sketch/rules';
import { openNumber, Sketch } from '../../evaluate/sketch/sketch';
import { Tape, type Lane } from '../../evaluate/sketch/tape';
import type { Trial } from '../../evaluate/sketch/trial';
import { subterms, zero, type Term } from '../../evaluate/term';
import type { Node } from '../../formula/tree';
import { applied, type Edit, type Site } from '../repairs/edits';

/** A node whose dials can be turned. */
export interface Handle {
  readonly instances: readonly Instance[];
  /** The slots of the dials that the goal needs, of the values that they are added to, and of what depends on them. */
  readonly dials: readonly number[];
  readonly values: readonly number[];
  readonly above: readonly number[];
}

/** An edit as the slots of the values that take the place of a handle's. */
export interface Turn {
  readonly handle: Handle;
  readonly values: readonly number[];
}

/**
 * Gives the goal's sides roughly after an edit to one equation. The argument is translated once, with dials. An edit then
 * costs its own node, and a few operations on doubles for the way from there to the goal.
 */
export class DialledTrial {
  readonly #dials: Dials;
  readonly #sketch: Sketch;
  readonly #tape: Tape;
  /** The terms that act on the goal in ways that the tape does not follow. */
  readonly #hidden: ReadonlySet<Term>;
  readonly #handles = new Map<Node, Handle | undefined>();

  /** Making one may throw `CannotEvaluate`. */
  constructor(trial: Trial, equation: Equality) {
    const { question, budget } = trial;
    const { goal, uses } = question;
    const { usage, worksOut, atoms } = trial.sketch;
    const solved = uses.filter((use): use is Solved => use.pivot !== undefined);
    const dials = (this.#dials = new Dials(equation, question, usage));
    const sketch = (this.#sketch = new Sketch(usage, solved, budget, worksOut, atoms, dials));
    const partsOf = ({ left, right }: Equality): Term[] => {
      const [first, second] = [sketch.valueOf(left), sketch.valueOf(right)];
      return [first.re, first.im, second.re, second.im];
    };
    const roots = partsOf(goal);
    // The points were solved for with the equation as it stands.
    const residuals = equation === goal ? [] : uses.flatMap((use) => (use.pivot ? [] : partsOf(use.equation)));
    dials.isFinished = true;
    const estimate = (point: Point, term: Term, tried?: number): number => {
      const { value, error } = trial.estimateAt(point, term, tried);
      return error < Infinity ? value : NaN;
    };
    this.#tape = new Tape(roots, atoms.get(openNumber), estimate, budget);
    const hidden = this.#tape.hidden.filter(({ operand }) => !(operand instanceof Dial));
    this.#hidden = subterms(hidden.concat(residuals, sketch.changing));
  }

  laneAt(point: Point): Lane {
    return this.#tape.laneAt(point);
  }

  /** The real and imaginary parts of the left side, then those of the right. */
  unedited({ values }: Lane): number[] {
    return this.#tape.roots.map((slot) => values[slot]!);
  }

  /** Undefined if no dial can stand for it. */
  turnFor(edit: Edit, site: Site): Turn | undefined {
    for (let top: Site | undefined = lowestChangedBy(edit.kind, site); top; top = top.above) {
      const handle = this.handleOf(top.node);
      const turn = handle && this.#turnOf(handle, edit, site, top);
      if (turn) return turn;
    }
    return undefined;
  }

  /** As `unedited`, with a value for the open number. Undefined where what is replaced has no value. */
  sidesAfter({ handle, values }: Turn, lane: Lane, tried?: number): number[] | undefined {
    const tape = this.#tape;
    const changes: number[] = [];
    tape.tryAt(lane, tried);
    for (let i = 0; i < values.length; i++) {
      const old = tape.valueAt(lane, handle.values[i]!);
      if (!Number.isFinite(old)) return undefined;
      changes.push(tape.valueAt(lane, values[i]!) - old);
    }
    return tape.rootsWith(lane, handle.dials, changes, handle.above);
  }

  /** Those that the goal needs. */
  atoms(): Atom[] {
    return this.#tape.variables().filter((variable) => variable instanceof Atom);
  }

  /** The turn that puts an atom in the place of a handle with one dial. */
  turnTo(handle: Handle, atom: Atom): Turn {
    return { handle, values: [this.#tape.slotOf(atom)] };
  }

  #turnOf(handle: Handle, edit: Edit, site: Site, top: Site): Turn | undefined {
    const values: number[] = [];
    let edited: Node | undefined;
    for (let i = 0; i < handle.instances.length; i++) {
      const instance = handle.instances[i]!;
      const value =
        (top === site ? this.#brought(edit, instance) : undefined) ??
        this.#sketch.valueOf((edited ??= applied(edit, site, top)), instance.scope);
      if (value.im !== zero && !instance.im) return undefined;
      this.#gather(instance.re, value.re, values);
      if (instance.im) this.#gather(instance.im, value.im, values);
    }
    return { handle, values };
  }

  /** The commonest edits need no tree. */
  #brought(edit: Edit, { scope, value }: Instance): Scalar | undefined {
    switch (edit.kind) {
      case 'term':
        return plus(value, this.#sketch.valueOf(edit.by, scope));
      case 'factor':
        return times(this.#sketch.valueOf(edit.by, scope), value);
      case 'divisor':
        return over(value, this.#sketch.valueOf(edit.by, scope));
      default:
        return undefined;
    }
  }

  /** Adds the slots of a value and of its slopes, one for each dial that the goal needs. */
  #gather(dial: Dial, value: Term, slots: number[], dials?: number[]): void {
    if (this.#tape.needs(dial)) {
      slots.push(this.#tape.slotOf(value));
      dials?.push(this.#tape.slotOf(dial));
    }
    for (let at = 0; at < dial.slopes.length; at++) {
      const slope = dial.slopes[at];
      if (slope) this.#gather(slope, this.#sketch.slopeOf({ re: value, im: zero }, dial.nudges[at]!).re, slots, dials);
    }
  }

  handleOf(node: Node): Handle | undefined {
    let handle = this.#handles.get(node);
    if (handle || this.#handles.has(node)) return handle;
    const instances = this.#dials.instances.get(node) ?? [];
    if (instances.length > 0 && !instances.some(({ re, im }) => this.#isHidden(re) || this.#isHidden(im))) {
      const dials: number[] = [];
      const values: number[] = [];
      for (const { re, im, value } of instances) {
        this.#gather(re, value.re, values, dials);
        if (im) this.#gather(im, value.im, values, dials);
      }
      handle = { instances, dials, values, above: this.#tape.above(dials) };
    }
    this.#handles.set(node, handle);
    return handle;
  }

  #isHidden(dial: Dial | undefined): boolean {
    return dial !== undefined && (this.#hidden.has(dial) || dial.slopes.some((slope) => this.#isHidden(slope)));
  }
}

/** Without its other term, the bracket of `f(x + 1)` is no factor but an argument. */
export function lowestChangedBy(kind: Edit['kind'], site: Site): Site {
  if (kind !== 'removal' || !site.above) return site;
  const { node, above: holder } = site.above;
  if (node.op !== 'add' || node.args.length > 2) return site.above;
  if (holder?.node.op === 'call') return holder.above ?? holder;
  return holder?.node.op === 'group' && holder.above?.node.op === 'mul' ? holder.above : site.above;
}
