/** The source of a pattern for any of some words, given as patterns between commas. Each counts only as a whole word. */
export function oneOf(list: string): string {
  const words = list.split(/,\s*/).map((word) => word.trim().replaceAll(' ', '\\s+'));
  // Chinese has no blanks between its words.
  const isUnspaced = (word: string): boolean => /\p{sc=Han}/u.test(word);
  const spaced = `(?<![\\p{sc=Latin}\\\\])(?:${words.filter((word) => !isUnspaced(word)).join('|')})(?!\\p{sc=Latin})`;
  return `(?:${[spaced, ...words.filter(isUnspaced)].join('|')})`;
}

export function pattern(source: string): RegExp {
  return new RegExp(source, 'iu');
}

export function anyWordOf(list: string): RegExp {
  return pattern(oneOf(list));
}

/** Those of a global pattern that matches no empty text. Unlike `matchAll`, it makes no copy of the pattern. */
export function matchesIn(text: string, global: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  global.lastIndex = 0;
  for (let match; (match = global.exec(text));) matches.push(match);
  return matches;
}
