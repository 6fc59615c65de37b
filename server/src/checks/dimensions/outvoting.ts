import { misfitLimits } from '../../settings/limits/misfits';
import { isStatement, type Dimensions, type Statement, type Testimony } from './items';
import { System } from './system';

// Which one of the formulas and declarations that conflict is outvoted by the rest.

export interface Outvoted {
  readonly statement: Statement;
  /** All the others, solved. */
  readonly rest: System<Testimony>;
  /** What else would end the conflict if it were left out. */
  readonly rivals: readonly Testimony[];
  /** The formulas whose dimensions were settled by others and hold, and the other conflicts in the file. */
  readonly confirmed: number;
  readonly otherConflicts: number;
  /** Of those, the ones that one misread noun would explain. */
  readonly misreadings: number;
}

/** A formula that only repeats another, or relates like things, would hold in any units. */
function isTelling([item, reasons]: readonly [Testimony, ReadonlySet<Testimony>]): boolean {
  const dimensions = new Set([...reasons].flatMap((reason) => (isStatement(reason) ? [] : reason.dimension)));
  return isStatement(item) && dimensions.size > 1 && item.demands.some(({ size }) => size > 2);
}

interface Trial {
  readonly suspect: Testimony;
  readonly rest: System<Testimony>;
}

/** For each conflict, what ends the most conflicts by being left out. */
function* culpritsIn({ items, conventions, whole }: Dimensions): Generator<undefined, Trial[][]> {
  const trials = new Map<Testimony, Trial>();
  const groups = new Map<string, Trial[]>();
  for (const suspects of whole.conflicts.values()) {
    for (const suspect of suspects) {
      if (trials.has(suspect) || trials.size >= misfitLimits.suspects) continue;
      trials.set(suspect, {
        suspect,
        rest: new System(
          items.filter((item) => item !== suspect),
          conventions,
        ),
      });
      yield;
    }
    const own = [...suspects].map((suspect) => trials.get(suspect));
    if (own.includes(undefined)) continue;
    const fewest = Math.min(whole.conflicts.size - 1, ...own.map((trial) => trial!.rest.conflicts.size));
    const culprits = (own as Trial[]).filter(({ rest }) => rest.conflicts.size === fewest);
    culprits.sort((a, b) => items.indexOf(b.suspect) - items.indexOf(a.suspect));
    if (culprits.length > 0) groups.set(culprits.map(({ suspect }) => items.indexOf(suspect)).join(), culprits);
  }
  return [...groups.values()];
}

export function* outvotedAmong(dimensions: Dimensions): Generator<undefined, Outvoted[]> {
  const { whole } = dimensions;
  const groups = yield* culpritsIn(dimensions);
  return groups.flatMap((culprits) => {
    // Of several formulas that would do, the last is blamed.
    const [{ suspect, rest }, ...others] = culprits as [Trial, ...Trial[]];
    if (!isStatement(suspect) || rest.admits(suspect.demands)) return [];
    const ofNouns = groups.flatMap((other) =>
      other === culprits ? [] : (other.find((trial) => !isStatement(trial.suspect)) ?? []),
    );
    return {
      statement: suspect,
      rest,
      rivals: others.map((trial) => trial.suspect),
      confirmed: [...rest.confirmed].filter(isTelling).length,
      otherConflicts: rest.conflicts.size,
      misreadings: Math.min(
        rest.conflicts.size,
        ofNouns.reduce((sum, trial) => sum + whole.conflicts.size - trial.rest.conflicts.size, 0),
      ),
    };
  });
}
