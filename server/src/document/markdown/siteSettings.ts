import { posix } from 'node:path';
import { documentLimits } from '../../settings/limits/documents';
import { definitionReaders } from '../../tex/definitions';
import { newCommand } from '../../tex/preamble';
import { TokenStream } from '../../tex/tokenStream';
import { preamblesInYaml } from './frontMatter';

const settingsName =
  /^(?:(?:_quarto|_metadata|_config|_output|myst)\.ya?ml|conf\.py|head(?:er)?\.html|[\w.-]*(?:mathjax|katex|macros)[\w.-]*\.(?:html|js|json|ya?ml))$/i;

/** Whether a file is one in which a site or a book of Markdown may give its pages macros. */
export function isSiteSettings(path: string): boolean {
  return settingsName.test(posix.basename(path));
}

const tableStart = /macros["']?\s{0,9}[:=]\s{0,9}\{/gi;
/** `R: "\\mathbb{R}"` or `"\\abs": [r"|#1|", 1]`, after any comments. */
const tableEntry =
  /(?:[\s,]|(?:\/\/|#).*\n){0,500}r?["']?\\{0,2}([a-zA-Z]+)["']?\s{0,9}:\s{0,99}(\[\s{0,99})?(r?)(["'])((?:\\.|(?!\4)[^\\\n]){0,2000})\4/y;
const restOfList = /(?:"[^"\n]*"|'[^'\n]*'|[^\]"']){0,200}\]/y;

/** The tables of macros that a script in JavaScript or Python hands to MathJax or KaTeX. */
function tablesIn(script: string): string[] {
  const definitions: string[] = [];
  for (const start of script.matchAll(tableStart)) {
    tableEntry.lastIndex = start.index + start[0].length;
    for (let entry = tableEntry.exec(script); entry; entry = tableEntry.exec(script)) {
      const [, name, list, raw, , body] = entry;
      definitions.push(newCommand(name!, raw ? body! : body!.replace(/\\([\\"'])/g, '$1')));
      restOfList.lastIndex = tableEntry.lastIndex;
      if (list && restOfList.test(script)) tableEntry.lastIndex = restOfList.lastIndex;
    }
  }
  return definitions;
}

/** The definitions that stand among other text, as they do in a hidden part of a page. */
function definitionsAmong(text: string): string[] {
  const definitions: string[] = [];
  const command = /(?<!\\)\\[a-zA-Z]+/g;
  for (let match = command.exec(text), work = 0; match && work < text.length * 10; match = command.exec(text)) {
    const stream = new TokenStream(text, command.lastIndex);
    if (definitionReaders.get(match[0])?.(stream))
      definitions.push(text.slice(match.index, (command.lastIndex = stream.end)));
    work += stream.work;
  }
  return definitions;
}

/** The macros in such a file, as LaTeX. */
export function macrosOfSite(path: string, text: string): string {
  if (text.length > documentLimits.frontMatterLength) return '';
  if (/\.ya?ml$/i.test(path))
    return preamblesInYaml(text)
      .flatMap((each) => [...tablesIn(each), ...definitionsAmong(each)])
      .join('\n');
  return [...tablesIn(text), ...definitionsAmong(text)].join('\n');
}
