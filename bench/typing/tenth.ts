import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Document } from '../../server/src/document/document';
import { corePath } from '../../server/src/host/disk';

/** A file with fewer displays than this is kept whole: it may be a preamble, or what includes the others. */
const fewestDisplays = 5;

/** The tenth of a text that lies around its middle display, in whole paragraphs, with the preamble if it has one. */
function tenthOf({ passages }: Document): string {
  const { text, regions } = passages[0]!;
  const displays = regions.filter(({ display }) => display);
  if (displays.length < fewestDisplays) return text;
  const breakAfter = (offset: number): number => {
    const at = text.indexOf('\n\n', offset);
    const around = regions.find(({ start, end }) => start < at && at < end);
    return at < 0 ? text.length : around ? breakAfter(around.end) : at;
  };
  const middle = displays[Math.floor(displays.length / 2)]!.start;
  const preamble = /^[^]*?\\begin\{document\}/.exec(text)?.[0] ?? '';
  const start = breakAfter(Math.max(preamble.length, middle - text.length / 20));
  return preamble + text.slice(start, breakAfter(start + text.length / 10));
}

/** Writes a project with a tenth of each of another's documents. The largest is typed in at the same place as before. */
export function writeTenth(documents: readonly Document[], from: string, to: string): void {
  for (const document of documents) {
    const path = join(to, relative(corePath(from), document.path));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, tenthOf(document));
  }
}
