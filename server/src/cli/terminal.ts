/** Documents may hold control characters, which a terminal would obey. */
function harmless(line: string): string {
  return line.replace(/[^\P{Cc}\t]/gu, '\uFFFD');
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.map(harmless).join('\n')}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function notify(notice: string): void {
  process.stderr.write(
    `${notice
      .split('\n')
      .map((line) => `eqlens: ${harmless(line)}\n`)
      .join('')}`,
  );
}

export function onOneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}
