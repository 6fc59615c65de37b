import fc from 'fast-check';
import { expect } from 'vitest';
import { readBlocks } from '../../server/src/document/markdown/blocks';
import { dialectOf } from '../../server/src/document/markdown/dialect';
import { cutIntoPieces } from '../../server/src/document/markdown/pieces';
import { readPlainPiece } from '../../server/src/document/markdown/plain';
import { Source } from '../../server/src/document/source';
import { documentSet } from '../document/project';
import {
  editsReadLikeAFreshStart,
  expectSound,
  findsWhatWasPut,
  fuzz,
  lineEndsChangeNothing,
  textsOf,
} from './documents';

/** ´ stands for a backtick. */
const sample = (template: TemplateStringsArray) => String.raw(template).replaceAll('´', '`');

const texts = textsOf(sample`
$ $ $$ $x$ $\k$ $5 \( \) \[ \] \\( \\) \ \$ { } ´ ´´ ´´´ ´´´math ~~~ ´´´{math} ´´´{note} ::: {math}
⏎ ⏎ ⏎ ⏎⏎ · · ···· x a=b some·words·here >· -· +· 1.· (a)· #· ## * _ --- === | !!!· [^1]: :label:·a {#eq-a} (\#eq:a)
\begin{align} \end{align} \begin{cases} \end{cases} <!-- --> eqlens-ignore <code> </code> <a·b="c"> %% % {/* */} \\$ ]( ) http://
{%·comment·%} endcomment \def\k{1} \newcommand \k \let ´r·x´ {{<·include·b.md·>}} {{<·include·a.md·>}} math:
`);

const parts = sample`
$X$|\(X\)|$$X$$|$$⏎X⏎$$|\[⏎X⏎\]|$´X´$|{math}´X´|\begin{align}⏎X⏎\end{align}|# A $X$|- $X$⏎- $X$
|> $$⏎> X⏎> $$|1. a⏎⏎   $$⏎   X⏎   $$|´´´math⏎X⏎´´´|´´´{math}⏎:label: a⏎X⏎´´´|::: a⏎$X$⏎:::|**$X$** and [$X$](a$H$)
|´$H$´ and ´´a´$H$´´|´´´r⏎$H$⏎⏎$$⏎´´´|- a⏎  ~~~⏎  $H$⏎  ~~~|a⏎⏎    $H$|<!--⏎⏎$H$⏎-->|$5 or $6|\$H\$
`.split(/\s*\|/);

const blockStarts = fc.constantFrom('', '# ', '- ', '*  ', '1. ');

fuzz({
  'any text gives regions that lie in order inside it': fc.property(texts, (text) => {
    expectSound(documentSet({ 'a.md': text }));
  }),
  'among code, comments and prices exactly the formulas are found': findsWhatWasPut('a.md', '', parts, [
    '⏎⏎',
    '⏎⏎Some words.⏎',
  ]),
  'a plain paragraph reads the same without remark': fc.property(blockStarts, texts, (start, rest) => {
    const text = start + rest;
    for (const piece of cutIntoPieces(new Source(text), 0, dialectOf({ text }, 'a.md')).pieces) {
      const marks = readPlainPiece(new Source(piece.text), piece.masked);
      if (marks && !/[\0\r\uFEFF]/.test(text)) expect(marks).toEqual(readBlocks(new Source(piece.text), piece.masked));
    }
  }),
  'a byte order mark and the line ends of Windows change nothing': lineEndsChangeNothing('a.md', texts),
  'after any edits a project reads as from a fresh start': editsReadLikeAFreshStart(['a.md', 'b.md'], texts),
});
