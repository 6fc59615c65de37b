import { spanOf, type Atom } from '../../formula/atoms/atom';
import { readAtoms } from '../../formula/atoms/reader';
import type { Syntax } from '../../paragraphs/syntax';
import { query } from '../../query/query';
import { expand } from '../../tex/expand';
import type { Span } from '../../tex/token';
import type { Occurrence } from '../../workspace/occurrence';
import { isReadWhole } from '../letters/line';
import type { Row, Workmanship } from './flaw';
import { lostBackslashesIn } from './lostBackslashes';
import { lostBracesIn } from './lostBraces';
import { lostOperandsIn } from './operands';
import { faultySignsIn } from './signs';

function rowsIn(
  atoms: readonly Atom[],
  within: Atom | undefined,
  isScript: boolean,
  source: string,
  rows: Row[],
): Row[] {
  rows.push({ atoms, within, isScript, source });
  for (const atom of atoms) {
    for (const arg of atom.args) rowsIn(arg, atom, isScript, source, rows);
    for (const script of [atom.sub, atom.sup]) if (script) rowsIn(script, atom, true, source, rows);
  }
  return rows;
}

export const workmanshipOf = query((syntax: Syntax): Workmanship => {
  const { source, macros, formulas } = syntax;
  const found: Workmanship = { flaws: [], sound: [] };
  if (source.length < 2 || formulas.some(({ status, part }) => status === 'failed' || part)) return found;
  const { atoms, notes } = readAtoms(expand(source, macros).tokens);
  const rows = rowsIn(atoms, undefined, false, source, []);
  for (const row of rows) {
    for (const flaw of faultySignsIn(row)) if (flaw) found.flaws.push(flaw);
    lostBracesIn(row, found);
  }
  const scripts =
    notes.runs.length > 0
      ? rows.flatMap((row): Span | [] => (row.isScript && row.atoms.length > 0 ? spanOf(row.atoms) : []))
      : [];
  lostBackslashesIn(
    notes.runs,
    syntax,
    (place) => scripts.some(({ start, end }) => start <= place && place < end),
    found,
  );
  for (const formula of formulas) if (isReadWhole(formula)) lostOperandsIn(formula, source, found);
  return found;
});

/** How a file writes one thing: where it has the flaw, and how often it has the sound form. */
export interface Habit {
  readonly flawed: number;
  readonly sound: number;
}

/** A habit that is a command has its sound form wherever the source has that command. */
export function habitsAmong(occurrences: readonly Occurrence[]): (habit: string) => Habit {
  const syntaxes = occurrences.flatMap(({ formula, formulas, placed }) =>
    formula === formulas[0] ? placed.syntax : [],
  );
  const known = new Map<string, Habit>();
  const count = (habit: string): Habit => {
    const command = habit.startsWith('\\') ? new RegExp(`\\${habit}(?![A-Za-z])`, 'g') : undefined;
    let [flawed, sound] = [0, 0];
    for (const syntax of syntaxes) {
      const region = workmanshipOf(syntax);
      for (const flaw of region.flaws) if (flaw.habit === habit) flawed++;
      for (const each of region.sound) {
        if (each === habit) sound++;
        else if (each === `no ${habit}`) flawed++;
      }
      if (command && syntax.source.includes(habit)) sound += syntax.source.match(command)?.length ?? 0;
    }
    return { flawed, sound };
  };
  return (habit) => known.get(habit) ?? known.set(habit, count(habit)).get(habit)!;
}
