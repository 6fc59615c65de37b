import { expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { movedRange } from '../../client/movedRange';

/** What «…» has become, after ⟦…⟧ was replaced by some text. */
function followed(marked: string, text: string) {
  const plain = (part: string) => part.replace(/[«»⟦⟧]/g, '');
  const document = TextDocument.create('', '', 1, plain(marked));
  const at = (mark: string) => document.positionAt(plain(marked.slice(0, marked.indexOf(mark))).length);
  const change = { range: { start: at('⟦'), end: at('⟧') }, text };
  const moved = movedRange({ start: at('«'), end: at('»') }, change);
  return moved && TextDocument.update(document, [change], 2).getText(moved);
}

it.each([
  ['⟦⟧ $«a + b»$', 'One\ntwo', 'a + b'],
  ['⟦One\ntwo⟧ $«a +\nb»$', '', 'a +\nb'],
  ['$«a + b»$ ⟦so⟧', 'then\n', 'a + b'],
  ['$«a ⟦+⟧ b»$', '- c\n-', 'a - c\n- b'],
  ['$«a + b»⟦⟧$', '^2', 'a + b^2'],
  ['$⟦⟧«a + b»$', '2', '2a + b'],
  ['⟦⟧«a + b»', '% note\n', 'a + b'],
  ['⟦so ⟧«a + b»', 'then ', 'a + b'],
  ['$«⟦a + b⟧»$', 'c', 'c'],
  ['$«⟦⟧»$', 'c', 'c'],
  ['x ⟦+ «a⟧ + b»', '-', ' + b'],
  ['«a + ⟦b» + c⟧', 'd', 'a + d'],
  ['⟦$«a + b»$⟧', '$c$', undefined],
])('in %j, with %j put in, the range holds %j', (marked, text, expected) => {
  expect(followed(marked, text)).toBe(expected);
});
