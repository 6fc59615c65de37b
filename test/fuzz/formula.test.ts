import fc from 'fast-check';
import { expect } from 'vitest';
import { readPreamble } from '../../server/src/document/preamble';
import { withOtherGuesses } from '../../server/src/formula/guesses';
import { renamingHash, skeletonHash, treeHash } from '../../server/src/formula/hash';
import { printLatex } from '../../server/src/formula/print';
import { parseFormula, readFormulas } from '../../server/src/formula/read';
import { standardize } from '../../server/src/formula/standardize';
import { breadthFirst } from '../../server/src/formula/tree';
import { expand } from '../../server/src/tex/expand';
import { tex } from '../formula/reading';
import { formulas } from '../formula/trees';
import { fuzz, textsOf } from './documents';

const macros = readPreamble(tex`\def\swap#1#2{#2 + #1} \def\twice#1{#1#1} \def\open{\left(} \def\raised#1{^{#1}}`);

const fragments = textsOf(tex`
  x y f d e i A B T 0 1 25 . , ; : · · { { { } } } ( ( ) ) [ ] \{ \} | | \| < > = = + - * / ! ' ^ _ ^{ _{ & \\ ~ $ #1 %
  ⏎ \, \! \quad· \frac· \frac{d}{dx} \sqrt· \root· \of· \over· \atop· \genfrac· \binom· \left \right \middle \big \Bigr
  \sin· \log· \lg· \max· \arg· \lim· \sum· \prod· \int· \iint· \partial· \nabla· \dot· \Delta· \lambda· \triangle· \dots·
  \cdot· \times· \circ· \star· \cup· \wedge· \to· \in· \mid· \parallel· \implies· \forall· \not· \neg· \bmod· \pmod· \equiv·
  \langle· \rangle· \uparrow· \vec· \overline· \mathbf· \mathrm· \operatorname· \mathrel· \mathbin· \mathop· \bf· \text·
  \text{·if·} \text{·and·} \text{by·the·rule·$ \text{-} \text{kg} \intertext· \overset· \underset· \xrightarrow· \underbrace·
  \textcolor· \smash· \label· \tag· \hspace· \kern· \unit· \num· \qty· \dv· \ket· \braket· \eval· \unknown· constructor
  \SI· \ang· \numlist· \qtyrange· \complexnum· \per· \tothe· \pm· {1.5(2)e3} \mqty· \dmat· \xmat· \pmat· \div· \abs· [2] 47_9
  \begin{cases} \end{cases} \begin{pmatrix} \end{pmatrix} \begin{array} \end{array} \begin{aligned} \end{aligned}
  \swap· \twice· \open· \raised· sin ² ₁ α 若`);

/** A sound formula with a stretch replaced, as it is while someone edits it. */
const edited = fc
  .tuple(formulas.map(printLatex), fc.nat(), fc.nat(8), fragments, fc.nat(12))
  .map(([latex, place, removed, text, added]) => {
    const at = place % (latex.length + 1);
    return latex.slice(0, at) + text.slice(0, added) + latex.slice(at + removed);
  });

const repeated = fc
  .tuple(fragments, fragments, fc.nat(16), fc.nat(4), fc.nat(400))
  .map(([a, b, before, after, count]) => a.slice(0, before).repeat(count) + b.slice(0, after).repeat(count));

/** It is read and printed without an exception, every span lies inside the source, and standardizing is settled. */
function expectSound(source: string) {
  const { tokens } = expand(source, macros);
  const read = readFormulas(tokens);
  expect(read.length > 0).toBe(tokens.some(({ kind }) => kind !== 'space'));
  for (const formula of [...read, parseFormula(source, macros)]) {
    const { tree, standardized, conditions, status, problem } = formula;
    const nodes = [tree, ...conditions].flatMap(breadthFirst);
    expect(
      [formula, ...nodes].filter(({ start, end }) => !(0 <= start && start <= end && end <= source.length)),
    ).toEqual([]);
    expect(status === 'understood').toBe(problem === undefined);
    if (status === 'understood') expect(breadthFirst(tree).map(({ op }) => op)).not.toContain('fragment');
    for (const each of [withOtherGuesses(tree) ?? tree, ...conditions]) printLatex(each);
    const again = standardize(standardized);
    for (const view of [printLatex, treeHash, skeletonHash, renamingHash]) expect(view(again)).toBe(view(standardized));
  }
}

fuzz({
  'any string of fragments is read soundly': fc.property(fragments, expectSound),
  'so is a formula in the middle of an edit': fc.property(edited, expectSound),
  'and a fragment that is repeated hundreds of times': fc.property(repeated, expectSound),
});
