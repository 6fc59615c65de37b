import { describe, expect, it } from 'vitest';
import { illustrate } from '../../client/hoverMarkup';
import { preview, typeset } from '../../client/typeset';

const svgOf = (picture) => Buffer.from(picture.dataUri.split(',')[1], 'base64').toString();
const block = (latex: string) => `\`\`\`latex\n${latex}\n\`\`\``;
const draw = (latex: string) => typeset(latex, 'white');

describe('a picture', () => {
  it("is drawn in the theme's ink", () => {
    expect(svgOf(typeset('\\mathbb{R} + \\frac{a}{b}', '#e0e0e0'))).toContain('color="#e0e0e0"');
  });

  it('takes the place of a block of LaTeX in a hover', () => {
    expect(illustrate(block('x^2'), draw)).toEqual([expect.stringMatching(/^!\[formula\]\(data:image\/svg/)]);
  });

  it('of a long formula is broken into lines that fit a hover', () => {
    const terms = Array.from({ length: 30 }, (_, n) => `a_{${n}} x`).join(' + ');
    expect(illustrate(block(terms), draw)[0]).toMatch(/^!\[formula\]/);
  });

  it.each([
    ['cannot be typeset', '\\frac{a'],
    ['would be cut off by VS Code', '\\frac{\\alpha}{\\beta} + '.repeat(400)],
  ])('that %s stays LaTeX', (_, latex) => {
    expect(illustrate(block(latex), draw)).toEqual([block(latex)]);
  });
});

it.each([
  ['x^{2} + \\sqrt{2 y}', 'x² + √(2y)'],
  ['\\frac{a + b}{2} = -\\theta_{0}', '(a + b)/2 = −θ₀'],
  ['\\frac{1}{2} m v^{2} + \\frac{2}{7} x', '½mv² + 2/7 x'],
  ['m \\frac{d}{d t} x', 'm d/dt x'],
  ['N k_{B} T', 'Nk_B T'],
  ['\\left(\\frac{P(D)}{n!}\\right)', '(P(D)/n!)'],
  ['\\sin x', 'sin x'],
  ['\\frac{a', '\\frac{a'],
])('the preview of %s is %s', (latex, line) => {
  expect(preview(latex)).toBe(line);
});
