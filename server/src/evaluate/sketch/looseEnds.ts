import type { Point } from '../points';
import type { Term } from '../term';
import { termsOf } from '../translate/values';
import { Atom } from './atoms';
import type { Trial } from './trial';
import { atomsIn } from './trial';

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

/** How many ways lead down to each atom: one, or two for any more. */
function countsIn(roots: readonly Term[]): Map<Atom, number> {
  const [visits, counts] = [new Map<Term, number>(), new Map<Atom, number>()];
  const visit = (term: Term): void => {
    const count = (visits.get(term) ?? 0) + 1;
    if (count > 2) return;
    visits.set(term, count);
    if (term instanceof Atom) counts.set(term, count);
    // An argument need not stand anywhere else.
    const isArgument = term.op === 'member' && (term.operand as Atom).stem !== undefined;
    term.args.forEach((arg, at) => {
      visit(arg);
      if (isArgument && at > 0) visit(arg);
    });
  };
  roots.forEach(visit);
  return counts;
}

/** The stems that one part of a trial varies with, and no other. Those that cancel within their part are not among them. */
export function unbalancedIn(trial: Trial, { stray }: LooseEnds): string[] {
  const [first] = stray.length > 0 ? trial.readings() : [];
  if (!first) return [...stray];
  const point = trial.pointAt(first.salt)!;
  const terms = [...trial.sides.flatMap(termsOf), ...trial.residuals.flat()];
  const values = terms.map((term) => trial.estimateAt(point, term));
  const atoms = atomsIn(terms);
  return stray.filter((stem) => {
    const moved: Point = (variable) =>
      point(variable) *
      (atoms.includes(variable as Atom) && (variable as Atom).stem === stem && variable.domain === 'real' ? 1.01 : 1);
    return terms.some(
      (term, at) => !(Math.abs(trial.estimateAt(moved, term).value - values[at]!.value) <= 1e3 * values[at]!.error),
    );
  });
}

export function looseEndsOf({ sides, residuals }: Trial): LooseEnds {
  const parts = [...sides.map(termsOf), ...residuals].map(countsIn);
  const [lone, stray, stems] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let hasStrayNotation = false;
  for (const part of parts) {
    for (const [atom, count] of part) {
      const isStray = parts.every((other) => other === part || !other.has(atom));
      const stem = atom.stem?.replace(/'+$/, '');
      if (stem === undefined) hasStrayNotation ||= isStray && atom.domain !== 'sign';
      else {
        stems.add(stem);
        if (isStray) stray.add(stem);
        if (isStray && count === 1) lone.add(stem);
      }
    }
  }
  return { lone: [...lone], stray: [...stray], stems, hasStrayNotation };
}
