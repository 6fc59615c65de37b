import { documentLimits } from '../settings/limits/documents';
import { definitionReaders } from './definitions';
import type { Definition } from './macros';
import { usingPackage } from './packages/load';
import { spell } from './tokenize';
import { TokenStream } from './tokenStream';

function packagesIn(stream: TokenStream): Definition[] {
  stream.enclosed();
  const names = spell(stream.argument() ?? []).split(',');
  return names.flatMap((name) => usingPackage(name.trim()));
}

/** The definitions in a text, with the packages that it loads, and whether it holds anything else. */
export function definitionsIn(text: string): { definitions: Definition[]; hasMore: boolean } {
  const stream = new TokenStream(text, 0, true);
  const budget = (text.length * documentLimits.lookaheadPerCharacter) / documentLimits.lookaheadPerToken;
  const definitions: Definition[] = [];
  let hasMore = false;
  for (let token = stream.nextVisible(); token && stream.work <= budget; token = stream.nextVisible()) {
    const found = token.text === '\\usepackage' ? packagesIn(stream) : definitionReaders.get(token.text)?.(stream);
    if (found) definitions.push(...found);
    else hasMore = true;
  }
  return { definitions, hasMore };
}

/** An entry of a table of macros, as KaTeX and MathJax take them, written as LaTeX. */
export function newCommand(name: string, body: string): string {
  const count = [...'987654321'].find((digit) => body.includes(`#${digit}`)) ?? 0;
  return `\\newcommand{${name.startsWith('\\') ? '' : '\\'}${name}}[${count}]{${body}}`;
}
