import { DocumentSet } from '../../server/src/document/documentSet';
import { expand } from '../../server/src/tex/expand';
import { spell } from '../../server/src/tex/tokenize';

/** Files by their path under /project. */
export function documentSet(files) {
  const documents = new DocumentSet();
  for (const [path, text] of Object.entries(files)) documents.set(`/project/${path}`, text);
  return documents;
}

export function regionsOf(files) {
  const { documents } = documentSet(files).read();
  return documents.flatMap(({ passages }) => passages.flatMap(({ regions }) => regions));
}

/** The source of every region, in path order. */
export function mathIn(files) {
  return regionsOf(files).map((region) => region.source);
}

/** Every region with its macros expanded, in path order. */
export function expandedIn(files) {
  return regionsOf(files).map(({ source, macros }) => spell(expand(source, macros).tokens).trim());
}

export function problemsIn(files) {
  const { documents } = documentSet(files).read();
  return documents.flatMap(({ problems }) => problems.map(({ reason }) => reason));
}

/** A whole LaTeX document. */
export function paper(preamble, body) {
  return `\\documentclass{article}\n${preamble}\n\\begin{document}\n${body}\n\\end{document}\n`;
}
