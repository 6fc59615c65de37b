import type { Nodes } from 'mdast';
import { Source } from '../source';
import { measuredNodes, measuredSyntax } from './constructs';
import { headingMark, type Mark } from './mark';
import { measures } from './spans';

/** The piece that is being parsed, as written and as remark is shown it. micromark cannot hand it to a construct. */
let source = new Source('');
let shown = source;
const measured = new Map<number, Mark>();

/** What remark-math reads as Pandoc does. */
const plainDollars = /(?<!\$)\$[^$\n]+\$(?!\$)/y;

function measure(offset: number): Mark | undefined {
  const mark = measures[source.text[offset]!]?.(source, offset);
  if (mark) measured.set(offset, mark);
  const isLeftToRemark = mark?.kind === 'math' && shown.match(plainDollars, offset)?.[0].length === mark.end - offset;
  return isLeftToRemark ? undefined : mark;
}

interface Parser {
  parse(text: string): Nodes;
}

let parser: Parser | undefined;

/* eslint-disable @typescript-eslint/no-require-imports -- loaded on first use, which a LaTeX project never comes to */
function createParser(): Parser {
  return (require('unified') as typeof import('unified'))
    .unified()
    .use((require('remark-parse') as typeof import('remark-parse')).default)
    .use((require('remark-math') as typeof import('remark-math')).default)
    .use(function additions() {
      this.data('micromarkExtensions')!.push(measuredSyntax(measure));
      this.data('fromMarkdownExtensions')!.push(measuredNodes);
    })
    .freeze();
}
/* eslint-enable @typescript-eslint/no-require-imports */

/** The marks of any piece, as remark finds them among its lists, quotes and code. */
export function readBlocks(piece: Source, masked: string): Mark[] {
  source = piece;
  shown = new Source(masked);
  measured.clear();
  const marks: Mark[] = [];
  collect((parser ??= createParser()).parse(masked), marks);
  return marks;
}

function collect(node: Nodes, marks: Mark[]): void {
  const start = node.position!.start.offset!;
  const end = node.position!.end.offset!;
  if (node.type === 'inlineMath' || node.type === 'measured') {
    const mark = measured.get(start);
    if (mark?.end === end && mark.kind !== 'plain' && mark.kind !== 'hidden') marks.push(mark);
  } else if (node.type === 'listItem') {
    marks.push({ kind: 'item', start, end });
  } else if (node.type === 'heading' && node.children.length > 0) {
    const title = source.text.slice(
      node.children[0]!.position!.start.offset,
      node.children.at(-1)!.position!.end.offset,
    );
    marks.push(headingMark(node.depth, title, { start, end }));
  }
  if ('children' in node) for (const child of node.children) collect(child, marks);
}
