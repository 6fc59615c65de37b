import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadWASM, OnigScanner, OnigString } from 'vscode-oniguruma';
import { INITIAL, Registry } from 'vscode-textmate';
import { codes } from '../../server/src/checks/registry';

const injections = ['directives', 'markdown-math'].map((name) =>
  JSON.parse(readFileSync(`syntaxes/${name}.tmLanguage.json`, 'utf8')),
);
/** Stand-ins for the editor's own grammars, with the scopes that the injections select. */
const hosts = [
  { scopeName: 'text.tex.latex', patterns: [{ name: 'comment.line.percentage.tex', begin: '%', end: '$' }] },
  {
    scopeName: 'text.html.markdown',
    patterns: [
      { name: 'comment.block.html', begin: '<!--', end: '-->' },
      { name: 'markup.inline.raw.string.markdown', match: '`[^`]+`' },
    ],
  },
  { scopeName: 'text.html.markdown.math', patterns: [], repository: { math: { match: '\\d', name: 'constant' } } },
];
const registry = new Registry({
  onigLib: loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm')).then(() => ({
    createOnigScanner: (patterns) => new OnigScanner(patterns),
    createOnigString: (text) => new OnigString(text),
  })),
  loadGrammar: async (name) => [...hosts, ...injections].find(({ scopeName }) => scopeName === name),
  getInjections: () => injections.map(({ scopeName }) => scopeName),
});

/** The stretches of a text that get a scope. */
async function highlighted(host: string, text: string, scope: RegExp) {
  const grammar = await registry.loadGrammar(host);
  let state = INITIAL;
  return text.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.filter(({ scopes }) => scope.test(scopes.join())).map((at) => line.slice(at.startIndex, at.endIndex));
  });
}

test.each([
  ['text.tex.latex', `% eqlens-ignore ${codes.join(', ')}, typo`, ['eqlens-ignore', ...codes]],
  ['text.tex.latex', '% eqlens-ignore conflict at "x + 1" #2', ['eqlens-ignore', 'conflict', '"x + 1" #2']],
  ['text.tex.latex', '%eqlens-assume x > 0', ['eqlens-assume', 'x > 0']],
  ['text.tex.latex', 'eqlens-ignore % see eqlens-ignore\n% eqlens-ignored', []],
  ['text.html.markdown', '<!-- eqlens-ignore-file conflict--> duplicate', ['eqlens-ignore-file', 'conflict']],
])('in %s the directive of %j is highlighted', async (host, text, words) => {
  expect(await highlighted(host, text, /\.eqlens/)).toEqual(words);
});

test.each([
  ['\\(a\\), \\[b+c\\] and {math}`d`', ['a', 'b+c', 'd']],
  ['\\[\na\n\\]\ntext', ['a']],
  ['\\begin{align*}\na\n\\end{align*}\ntext', ['a']],
  ['```{math}\na\n```\ntext', ['a']],
  ['\\[\na\n\nan unclosed display ends with its paragraph', ['a']],
  ['see \\[1\\] and `\\(code\\)`', []],
])('the mathematics in %j is highlighted', async (text, math) => {
  expect(await highlighted('text.html.markdown', text, /meta\.embedded\.math/)).toEqual(math);
});
