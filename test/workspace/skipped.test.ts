import { expect, test } from 'vitest';
import { refusedFormulas } from '../../server/src/features/refusedFormulas';
import { open } from '../fixture';

async function placesIn(fixture) {
  const { snapshot } = await open(fixture);
  return [...snapshot.skipped, ...refusedFormulas(snapshot)].map(({ line, cell }) => ({ line, cell }));
}

test('what is not read has its line', async () => {
  expect(await placesIn('one\ntwo $x\n\nthree')).toEqual([{ line: 2 }]);
  expect(await placesIn('\\def\\a{\\a\\a}\n\n$\\a$')).toEqual([{ line: 3 }]);
  expect(await placesIn({ 'a.tex': '\\input{b}', 'b.tex': '\n\n\n\\input{a}' })).toEqual([{ line: 4 }]);
});

test('in a notebook it has its cell', async () => {
  const cells = [{ cell_type: 'code' }, { cell_type: 'poem' }, { cell_type: 'markdown', source: 'a\n\n$$\nx' }];
  expect(await placesIn({ 'a.ipynb': JSON.stringify({ cells }) })).toEqual([{ cell: 2 }, { cell: 3, line: 3 }]);
});

test('a whole file has no place', async () => {
  expect(await placesIn({ 'a.ipynb': '{' })).toEqual([{}]);
});
