import type { Spot } from '../server/src/lsp/protocol';
import type { Picture } from './typeset';

/** VS Code cuts a hover's Markdown at 100,000 characters, and would show the rest of an image as base64. */
const longestMarkdown = 95_000;
/** A hover is about this wide, and clips a wider image. */
const widestPicture = 480;
/** A formula that would have to shrink more than this is easier to read as source. */
const smallestScale = 0.55;

const formulaBlock = /^(`{3,})latex\n(.*)\n\1$/;
const cellLink = /\]\(([^()\s#]+)#cell(\d+)L(\d+),(\d+)\)/g;

/** A Markdown image of a formula, if it is small enough to be shown. */
export function pictureMarkdown(picture: Picture | undefined): string | undefined {
  if (!picture || picture.dataUri.length > longestMarkdown) return undefined;
  if (picture.width * smallestScale > widestPicture) return undefined;
  return `![formula](${picture.dataUri}|width=${Math.min(picture.width, widestPicture)})`;
}

export function commandLink(command: string, ...commandArguments: unknown[]): string {
  const query = encodeURIComponent(JSON.stringify(commandArguments)).replaceAll('(', '%28').replaceAll(')', '%29');
  return `command:${command}?${query}`;
}

function revealCell(_: string, uri: string, cell: string, line: string, column: string): string {
  const start = { line: Number(line) - 1, character: Number(column) - 1 };
  return `](${commandLink('eqlens.reveal', { uri, cell: Number(cell), range: { start, end: start } } satisfies Spot)})`;
}

/**
 * Turns the server's hover, which any editor can show, into VS Code's: a block of LaTeX becomes a picture, and a link to
 * a notebook opens the line in its cell. Each of the strings that it returns is within VS Code's limit.
 */
export function illustrate(markdown: string, draw: (latex: string) => Picture | undefined): string[] {
  return markdown.split('\n\n---\n\n').map((section) => {
    let room = longestMarkdown - section.length;
    const blocks = section.split('\n\n').map((block) => {
      const latex = formulaBlock.exec(block)?.[2];
      if (latex === undefined) return block.replace(cellLink, revealCell);
      const image = pictureMarkdown(draw(latex));
      if (!image || image.length > room) return block;
      room -= image.length;
      return image;
    });
    return blocks.join('\n\n');
  });
}
