import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, it } from 'vitest';
import { comparePage } from '../../client/compare/page';
import { illustrate } from '../../client/hoverMarkup';
import { typeset } from '../../client/typeset';
import { root } from '../fixture';
import { editorOn } from './editor';

const hostile = [
  '<script>alert(1)<\\script>',
  '<img src=x onerror=alert(1)>',
  '[x](command:workbench.action.quit)',
  'a](command:workbench.action.quit)',
  '![x](pixel.png)',
  '\\href{javascript:alert(1)}{x}',
  '```` [x](command:quit) `',
];

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

describe.each(hostile)('%s', (words) => {
  it('stays text in a hover, as a file name, a label and a part of a formula', async () => {
    const formula = `E = m g h + p^2 + \\text{${words}} + ${words}`;
    const name = `b ${words.replaceAll('\\', '')}.tex`;
    const editor = await editorOn({ 'a.tex': `\\[ ${formula} \\]` });
    editor.disk.set(`${root}/${name}`, `\\[ ${formula} \\label{${words}} \\]`);
    await editor.request('eqlens/checkWorkspace');
    const hover = await editor.hover('a.tex', 'E');

    const plain = nodesOf(fromMarkdown(hover));
    expect(plain.filter(({ type }) => type === 'html' || type === 'image')).toEqual([]);
    const links = plain.filter(({ type }) => type === 'link');
    expect(links.map(({ url, children }) => [decodeURIComponent(url), children[0].value])).toEqual([
      [`file://${root}/${name}#L1,4`, `${name}:1`],
    ]);

    const sections = illustrate(hover, (latex) => typeset(latex, 'black'));
    const addresses = nodesOf(fromMarkdown(sections.join('\n\n'))).flatMap(({ url }) => url ?? []);
    expect(addresses.filter((url) => !/^(file:|data:image\/svg)/.test(url))).toEqual([]);
  });

  it('is drawn as shapes, with no link, script or image', () => {
    const svg = Buffer.from(
      typeset(`x + \\text{${words}} + ${words}`, 'black').dataUri.split(',')[1],
      'base64',
    ).toString();
    expect(svg).not.toMatch(/<(a|script|image|img|foreignObject)\b|href="[^#]/);
  });
});

it('the compare view may run its own script, and load nothing but its own style', () => {
  const page = comparePage('own:', 'own:/compare.js', 'own:/compare.css');
  const nonce = /<script nonce="([^"]+)"/.exec(page)[1];
  expect(/Content-Security-Policy" content="([^"]+)"/.exec(page)[1].split('; ')).toEqual([
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    'img-src data:',
    'style-src own:',
    `script-src 'nonce-${nonce}'`,
  ]);
});
