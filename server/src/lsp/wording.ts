import { greekLetters, letterSpellings } from '../formula/notation/symbols';

/** The first spelling of each letter that is a single character. */
const greekByCommand = new Map(
  [...letterSpellings]
    .filter(([spelling, command]) => spelling.length === 1 && greekLetters.has(command))
    .map(([spelling, command]) => [command, spelling] as const)
    .reverse(),
);

/** "1 file", "1,200 files". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** "12 warnings and 587 notes". Most findings in a book only say that a formula is restated, and one total alarms. */
export function warningsAndNotes(findings: number, warnings: number): string {
  const counts = Object.entries({ warning: warnings, note: findings - warnings });
  return counts.flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : [])).join(' and ');
}

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Words that name symbols in LaTeX, as a reader would rather see them: "θ for α". */
export function withGreekLetters(words: string): string {
  return words.replace(/\\[a-zA-Z]+/g, (command) => greekByCommand.get(command) ?? command);
}
