import type { Point } from '../points';
import type { Term } from '../term';
import { Atom } from './atoms';
import type { Trial } from './trial';

/** What still stands between a goal and its premises. The parts of a trial are its two sides and each residual. */
export interface LooseEnds {
  /** The stems of the atoms that stand once in all, so that nothing can cancel them. */
  readonly lone: readonly string[];
  /** Those of the atoms that stand in one part only, the lone ones included. */
  readonly stray: readonly string[];
  readonly stems: ReadonlySet<string>;
  /** Notation that stands for itself, and in one part only. */
  readonly hasStrayNotation: boolean;
}

/** Where an atom stands: in which part if in only one, and by how many ways: one, or two for any more. */
interface Standing {
  readonly part: number;
  isStray: boolean;
  count: number;
}

/** Finds the atoms of the parts of a trial, in the order in which they first stand. */
class Census {
  readonly standings = new Map<Atom, Standing>();
  private readonly visits = new Map<Term, number>();
  private part = -1;

  addPart(roots: readonly Term[]): void {
    this.part++;
    for (let i = 0; i < roots.length; i++) this.visit(roots[i]!, 1);
  }

  private visit(term: Term, ways: number): void {
    if (term.mask === 0) return;
    if (term.op === 'variable') return term instanceof Atom ? this.note(term, ways) : undefined;
    // The visits of earlier parts are lower than this.
    const base = 2 * this.part;
    const before = Math.max(base, this.visits.get(term) ?? 0);
    const after = Math.min(base + 2, before + ways);
    if (after === before) return;
    this.visits.set(term, after);
    const { args } = term;
    // An argument need not stand anywhere else.
    const hasArguments = term.op === 'member' && (args[0] as Atom).stem !== undefined;
    for (let at = 0; at < args.length; at++) this.visit(args[at]!, hasArguments && at > 0 ? 2 : after - before);
  }

  private note(atom: Atom, ways: number): void {
    const standing = this.standings.get(atom);
    if (!standing) this.standings.set(atom, { part: this.part, isStray: true, count: ways });
    else if (standing.part === this.part) standing.count = 2;
    else standing.isStray = false;
  }
}

/** The stems that one part of a trial varies with, and no other. Those that cancel within their part are not among them. */
export function unbalancedIn(trial: Trial, { stray }: LooseEnds): string[] {
  const first = stray.length > 0 ? trial.firstReading() : undefined;
  if (!first) return stray.slice();
  const point = trial.pointAt(first.salt)!;
  const { terms } = trial;
  const values = terms.map((term) => trial.estimateAt(point, term));
  const atoms = trial.sketch.atoms.all();
  return stray.filter((stem) => {
    const own = atoms.filter((atom) => atom.stem === stem && atom.domain === 'real');
    const mask = own.reduce((all, atom) => all | atom.mask, 0);
    const moved: Point = (variable) => point(variable) * (own.includes(variable as Atom) ? 1.01 : 1);
    return terms.some((term, at) => {
      if (!(term.mask & mask)) return false;
      // For one atom, only the terms above it are computed again.
      const { value } =
        own.length === 1 ? trial.estimateWith(point, term, own[0]!, moved(own[0]!)) : trial.estimateAt(moved, term);
      return !(Math.abs(value - values[at]!.value) <= 1e3 * values[at]!.error);
    });
  });
}

export function looseEndsOf({ sides, residuals }: Trial): LooseEnds {
  const census = new Census();
  for (let i = 0; i < sides.length; i++) census.addPart([sides[i]!.re, sides[i]!.im]);
  for (let i = 0; i < residuals.length; i++) census.addPart(residuals[i]!);
  const lone: string[] = [];
  const stray: string[] = [];
  const stems = new Set<string>();
  let hasStrayNotation = false;
  census.standings.forEach(({ isStray, count }, atom) => {
    if (atom.stem === undefined) return void (hasStrayNotation ||= isStray && atom.domain !== 'sign');
    const stem = atom.stem.endsWith("'") ? atom.stem.replace(/'+$/, '') : atom.stem;
    stems.add(stem);
    if (isStray && !stray.includes(stem)) stray.push(stem);
    if (isStray && count === 1 && !lone.includes(stem)) lone.push(stem);
  });
  return { lone, stray, stems, hasStrayNotation };
}
