import { expect, test } from 'vitest';
import { judge } from '../../server/src/equivalence/judge';
import { contains } from '../../server/src/formula/tree';
import { readEntry, shippedForms } from '../../server/src/library/forms';
import { shippedSubjects } from '../../server/src/library/shipped';

const number = { is: 'number' };
const entry = { name: 'square', latex: 'x^2', symbols: { x: number } };
const formOf = (latex: string, symbols: object) => readEntry({ ...entry, latex, symbols }).forms[0]!;

test('the words of a symbol decide how its formula is read', () => {
  const isCalled = (is: string) => contains(formOf('f(1 - x)', { f: { is } }).tree, ({ op }) => op === 'call');
  expect([isCalled('function'), isCalled('number')]).toEqual([true, false]);
  const verdictFor = (is: string) => {
    const [a, b] = ['AB', 'BA'].map((latex) => formOf(latex, { A: { is }, B: { is } }).tree);
    return judge(a!, b!, { renaming: false }).verdict;
  };
  expect([verdictFor('matrix'), verdictFor('number')]).toEqual(['different', 'equivalent']);
});

test('a symbol has its kind, its properties, its role and its conditions', () => {
  const { symbols, assumptions } = formOf('s x^T A x', {
    s: { is: 'positive number', role: 'scale' },
    A: { is: 'symmetric matrix' },
  });
  expect(symbols.get('A')).toMatchObject({ traits: { kind: 'matrix', properties: ['symmetric'] } });
  expect(symbols.get('s')).toMatchObject({ role: 'scale', traits: { kind: 'number' } });
  expect(assumptions).toMatchObject([{ name: '>', args: [{ name: 's' }, { name: '0' }] }]);
});

test('a subscript is a label or an index, as the formula has it', () => {
  const namesIn = (latex: string) => [...formOf(latex, { r_t: number }).symbols.keys()];
  expect(namesIn('2 r_t')).toEqual(['r_{t}']);
  expect(namesIn('\\sum_{t=0}^3 r_t')).toEqual(['r_']);
});

test("a convention has the entry's symbols that it uses, and its own", () => {
  const { forms } = readEntry({
    name: 'square',
    latex: 'a x^2 + c',
    symbols: { a: number, x: number, c: number },
    conventions: [{ name: 'of a matrix', latex: 'a x^2', symbols: { x: { is: 'matrix' } } }],
  });
  expect(forms.map(({ convention }) => convention)).toEqual([undefined, 'of a matrix']);
  expect([...forms[1]!.symbols].map(([name, { traits }]) => `${name} ${traits.kind}`)).toEqual([
    'a number',
    'x matrix',
  ]);
});

test.each([
  [null, /^An entry without a name: .*expected object/],
  [{ ...entry, name: ' ' }, /^An entry without a name: "name"/],
  [{ ...entry, latex: 2 }, /^The entry "square": "latex": .*expected string/],
  [{ ...entry, formula: 'x' }, /^The entry "square": .*"formula"/],
  [{ ...entry, latex: 'x+'.repeat(5000) }, /^The entry "square": "latex": .*2000/],
  [{ ...entry, latex: '\\frac{x}{' }, /^The entry "square": its LaTeX is not understood: ./],
  [{ ...entry, latex: '\\mine{x}' }, /^The entry "square": its LaTeX is not understood: \\mine is not defined/],
  [{ ...entry, symbols: { y: number } }, /^The entry "square": y is listed, but the formula does not have it\.$/],
  [{ ...entry, symbols: { 'x+1': number } }, /^The entry "square": x\+1 is listed as a symbol, but is none\.$/],
  [{ ...entry, symbols: { x: { is: 'blue thing' } } }, /^The entry "square": the words "blue thing", said of x, are/],
  [{ ...entry, conventions: [{ name: 'cut', latex: 'x^' }] }, /^The entry "square", convention "cut": its LaTeX/],
])('a faulty entry is named, and has no forms (%#)', (written, problem) => {
  expect(readEntry(written)).toEqual({ forms: [], problem: expect.stringMatching(problem) });
});

test('every shipped entry is read, and only once', () => {
  const mainForms = shippedForms().filter(({ convention }) => convention === undefined);
  expect(mainForms).toHaveLength(Object.values(shippedSubjects()).flat().length);
  expect(shippedForms()).toBe(shippedForms());
});
