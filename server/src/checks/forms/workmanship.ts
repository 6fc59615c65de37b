import { spanOf, type Atom } from '../../formula/atoms/atom';
import { readAtoms } from '../../formula/atoms/reader';
import type { Syntax } from '../../paragraphs/syntax';
import { perText } from '../../query/perText';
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
    faultySignsIn(row, found);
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
  const [flawed, sound] = [new Map<string, number>(), new Map<string, number>()];
  const count = (counts: Map<string, number>, habit: string): unknown =>
    counts.set(habit, (counts.get(habit) ?? 0) + 1);
  for (const syntax of syntaxes) {
    const region = workmanshipOf(syntax);
    for (const { habit } of region.flaws) if (habit !== undefined) count(flawed, habit);
    for (const habit of region.sound) count(sound, habit);
  }
  const usesOf = perText((command) => {
    const pattern = new RegExp(`\\${command}(?![A-Za-z])`, 'g');
    return syntaxes.reduce((uses, { source }) => uses + (source.match(pattern)?.length ?? 0), 0);
  });
  return (habit) => ({
    flawed: (flawed.get(habit) ?? 0) + (sound.get(`no ${habit}`) ?? 0),
    sound: (sound.get(habit) ?? 0) + (habit.startsWith('\\') ? usesOf(habit) : 0),
  });
}
