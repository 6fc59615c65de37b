import fc from 'fast-check';
import { expect } from 'vitest';
import { readPreamble } from '../../server/src/document/preamble';
import { documentLimits } from '../../server/src/settings/limits/documents';
import { expand } from '../../server/src/tex/expand';
import { noMacros } from '../../server/src/tex/macros';
import { spell } from '../../server/src/tex/tokenize';
import { fuzz, textsOf } from './documents';

const tex = String.raw;

const code =
  textsOf(tex`\a \b \c \a \b \c \@d { } {} {x} {\a} {#1} [ ] [1] #1 #2 ##1 # x 1 2 · , * $ < > - ^ _ % ⏎ \ 1pt
  \csdef \newcommandx [2][1=x,2] \def \gdef \let \global \newcommand \providecommand \NewDocumentCommand {sO{x}m} \DeclarePairedDelimiter \newif
  \begin{e} \end{e} \begin \if \ifx \ifnum \ifcase \ifmmode \iftrue \iffalse \ifdefined \else \or \fi \ifthenelse \equal
  \iftoggle \toggletrue \IfBooleanTF \IfValueT \@ifnextchar \@ifstar \@ifundefined \expandafter \csname \endcsname
  \detokenize \relax \mathchoice \mathpalette \mbox \raisebox \kern \rule \ooalign \bgroup \frac \hat \only \alt
  \unless \ifodd \ifdim \ifcsname \ifnumcomp \undefined \ProcessList \advance \sin \@ifpackageloaded`);
const heads = tex`\def\a \def\a#1 \def\b#1#2 \def\b#1, \newcommand\c[2][x] \providecommand\c \def\@d[#1]
  \NewDocumentCommand\c{O{#2}!E{^_}{{#1}}lv} \NewDocumentCommand\c{>{\SplitList{,}}m>{\SplitArgument{2}{x}}o}
  \NewDocumentCommand\c{soe{^_}} \newenvironment{e}[1]{\a} \let\b\a \let\c\fi`.split(/\s+/);
const preambles = fc
  .array(fc.tuple(fc.constantFrom(...heads), code), { maxLength: 5 })
  .map((definitions) => definitions.map(([head, body]) => `${head}{${body}}`));

const macrosOf = (texts: string[]) => texts.reduce((macros, text) => readPreamble(text, macros), noMacros);

/** Sums, groups and calls of a macro, as an author writes them and as they read. */
const { calls } = fc.letrec<{ calls: string[] }>((tie) => ({
  calls: fc.oneof(
    { maxDepth: 4 },
    fc.constant(['x', 'x']),
    fc.tuple(tie('calls'), tie('calls')).map(([[a, x], [b, y]]) => [`${a}+${b}`, `${x}+${y}`]),
    fc.tuple(tie('calls'), tie('calls')).map(([[a, x], [b, y]]) => [tex`\p[{${a}}]{${b}}`, `(${y})^{${x}}`]),
    fc.tuple(tie('calls'), tie('calls')).map(([[a, x], [b, y]]) => [tex`\q({${a}},{${b}})`, `${x}/${y}`]),
    tie('calls').map(([a, x]) => [tex`\r{${a}}`, `(${x})^{2}`]),
  ),
}));
const callable = readPreamble(tex`\newcommand\p[2][2]{(#2)^{#1}}\def\q(#1,#2){#1/#2}\let\r\p`);

fuzz({
  'any expansion keeps to its budget, with spans inside the source': fc.property(preambles, code, (texts, source) => {
    const { tokens, work } = expand(source, macrosOf(texts));
    const { base, perCharacter } = documentLimits.expansionTokens;
    expect(work).toBeLessThan(3 * (base + perCharacter * source.length));
    expect(tokens.filter(({ start, end }) => !(start >= 0 && start < end && end <= source.length))).toEqual([]);
  }),
  'an expansion depends only on the names that it lists': fc.property(preambles, preambles, code, (a, b, source) => {
    const [before, after] = [macrosOf(a), macrosOf([...a, ...b])];
    const { tokens, uses } = expand(source, before);
    if (uses.some((name) => before.get(name)?.key !== after.get(name)?.key)) return;
    expect(spell(expand(source, after).tokens)).toBe(spell(tokens));
  }),
  'calls inside calls expand to what they stand for': fc.property(calls, ([source, meaning]) => {
    expect(spell(expand(source, callable).tokens)).toBe(meaning);
  }),
});
