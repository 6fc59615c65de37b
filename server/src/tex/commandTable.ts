/** Command names from a list of words: `commands('a b')` is `\a` and `\b`. */
export function commands(words: string): string[] {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => `\\${word}`);
}

/** Rows of a table that give several commands the same entry. */
export function each<Entry>(words: string, entry: Entry): [string, Entry][] {
  return commands(words).map((name) => [name, entry]);
}
