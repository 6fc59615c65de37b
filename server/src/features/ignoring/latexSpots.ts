import type { Passage } from '../../document/document';
import { verbatimEnvironments } from '../../document/latex/hidden';
import { roleOf } from '../../document/latex/roles';
import { lineAt, startOfLine } from '../../document/place';
import { countWhile } from '../../query/lists';
import type { Occurrence } from '../../workspace/occurrence';
import type { Spot } from './spot';

/** A line of its own above the region's. If that line starts inside other math or in code, it is broken at the region. */
export function latexSpotFor({ passage, region }: Occurrence): Spot {
  const lineStart = startOfLine(passage, lineAt(passage, region.start));
  const lead = passage.text.slice(lineStart, region.start);
  const [margin, indent = ''] = /^\uFEFF?([ \t]*)/.exec(lead)!;
  const above = passage.regions[countWhile(passage.regions, ({ start }) => start < lineStart) - 1];
  const startsInCode = Array.from(lead.matchAll(/\\end\{([^{}]+)\}/g)).some(
    ([, name]) => roleOf(`\\begin{${name}}`, region.macros)?.isVerbatim ?? verbatimEnvironments.has(name!),
  );
  const breaksLine = startsInCode || (above !== undefined && above.end > lineStart);
  return { offset: breaksLine ? region.start : lineStart + margin.length, after: `\n${indent}`, isAbove: true };
}

/** Below the comments that TeX, editors and build tools look for at the very top. */
export function latexSpotAtTop({ text }: Passage): Spot {
  return { offset: /^\uFEFF?(?:%+[ \t]*(?:[!&]|-\*-|arara:).*\r?\n)*/.exec(text)![0].length, after: '\n' };
}
