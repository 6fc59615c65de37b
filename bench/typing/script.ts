import { pathToFileURL } from 'node:url';
import { Range } from 'vscode-languageserver-protocol';
import type { Document } from '../../server/src/document/document';
import { placeIn } from '../../server/src/document/place';
import { corePath, disk } from '../../server/src/host/disk';
import type { Excerpt } from '../../server/src/lsp/protocol';
import { Project } from '../../server/src/project/project';

export interface Script {
  /** The file with the most mathematics, with an empty display added after its middle one. */
  readonly file: { readonly uri: string; readonly languageId: string; readonly text: string };
  /** The line inside that display, from 0. */
  readonly line: number;
  /** The project's displays, spread over its files, to hover over and to search for. */
  readonly displays: readonly Required<Pick<Excerpt, 'latex' | 'from'>>[];
}

/** A prime, so that stepping by it visits every display, and neighbours far apart. */
const stride = 7919;

function displaysIn(document: Document): Script['displays'] {
  const passage = document.passages[0]!;
  return passage.regions
    .filter((region) => region.display)
    .map(({ source, body }) => {
      const { line, column } = placeIn(document, passage, body);
      const range = Range.create(line - 1, column - 1, line - 1, column - 1);
      return { latex: source, from: { uri: pathToFileURL(document.path).href, range } };
    });
}

export async function documentsIn(folder: string): Promise<readonly Document[]> {
  const project = new Project({ files: disk, folders: [corePath(folder)] });
  await project.load();
  return project.snapshot().documents.filter(({ language, passages }) => language !== 'notebook' && passages[0]);
}

export function scriptFor(all: readonly Document[]): Script {
  const documents = all.filter((each) => displaysIn(each).length > 0);
  const [largest] = documents.toSorted((a, b) => b.passages[0]!.regions.length - a.passages[0]!.regions.length);
  if (!largest) throw new Error('The folder has no LaTeX or Markdown file with a displayed formula.');

  const { text, regions } = largest.passages[0]!;
  const own = regions.filter((region) => region.display);
  const middle = Math.floor(own.length / 2);
  const before = `${text.slice(0, own[middle]!.end)}\n\nNow we compute\n$$\n`;
  const displays = documents.flatMap((document) =>
    displaysIn(document).slice(0, document === largest ? middle + 1 : undefined),
  );
  return {
    file: {
      uri: pathToFileURL(largest.path).href,
      languageId: largest.language,
      text: `${before} $$\n\n${text.slice(own[middle]!.end)}`,
    },
    line: before.split('\n').length - 1,
    displays: displays.map((_, i) => displays[(i * stride) % displays.length]!),
  };
}

export interface Keystroke {
  readonly range: Range;
  readonly text: string;
  /** Whether the line has a wrong step after it, where that is known. */
  readonly leavesSlip?: boolean;
}

/**
 * Types a derivation letter by letter, spoils a sign, mends it, deletes it all and goes on with another, so that few
 * texts come twice.
 */
export function* keystrokes(line: number): Generator<Keystroke, never> {
  const at = (column: number, length = 0): Range => Range.create(line, column, line, column + length);
  for (let n = 2; ; n++) {
    const derivation = String.raw`\frac{(x+${n})^2}{x} = \frac{x^2+${2 * n}x+${n * n}}{x} = x+${2 * n}+\frac{${n * n}}{x}`;
    for (const [column, text] of [...derivation].entries()) yield { range: at(column), text };
    const sign = at(derivation.lastIndexOf('+'), 1);
    yield { range: sign, text: '-', leavesSlip: true };
    yield { range: sign, text: '+', leavesSlip: false };
    yield { range: at(0, derivation.length), text: '' };
  }
}
