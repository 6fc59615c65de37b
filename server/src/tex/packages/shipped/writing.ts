export const tex = String.raw;

/** Commands that are other names of a command: `la=lesssim` lets `\la` mean `\lesssim`. */
export function aliases(pairs: string): string {
  return pairs.replace(/(\S+)=(\S+)/g, '\\let\\$1\\$2');
}

/** Commands that set their own name in a font: `\poly` is `\mathsf{poly}`. */
export function words(font: string, names: string): string {
  return names.replace(/\S+/g, (name) => tex`\def${'\\'}${name}{${font}{${name}}}`);
}

/** Commands without arguments, from `{ name: 'what it stands for' }`. */
export function abbreviations(meanings: Record<string, string>): string {
  return Object.entries(meanings)
    .map(([name, meaning]) => `\\def\\${name}{${meaning}}`)
    .join('');
}
