import { describe, expect, test } from 'vitest';
import { printLatex } from '../../server/src/formula/print';
import { readFormulas } from '../../server/src/formula/read';
import { tokenize } from '../../server/src/tex/tokenize';
import { readsAs, readsLike, table, tex } from './reading';

/** The statements with ▪ between them, each with its connective before it and its conditions in «» after it. */
function statementsIn(source: string, environment?: string) {
  const statements = readFormulas(tokenize(source), { environment }).map(({ connective, tree, conditions, problem }) =>
    [connective, problem ?? printLatex(tree), ...conditions.map((each) => `«${printLatex(each)}»`)].join(' ').trim(),
  );
  return statements.join(' ▪ ');
}

function splitsInto(name: string, lines: string) {
  table(name, lines, (source, expected) => expect.soft(statementsIn(source), source).toBe(expected));
}

describe('rows and columns', () => {
  splitsInto(
    'a row that starts with a sign continues the row above',
    tex`
    a &= b \\ &= c \\[2pt] &\le 1 ⟹ a = b = c \le 1
    a &= b \\ &\vdots ⟹ a = b ▪ \vdots
    a &= b \\ &\vdots \\ &= c ⟹ a = b = c
    a &= b \\ &\vdots \\ &+ c ⟹ a = b + \dots + c
    a &= b + \\ &\quad + c \\ &\quad - 1 ⟹ a = b + c - 1
    a &= \left( b \right. \\ & \left. + c \right) ⟹ a = (b + c)
    a &= 1 \displaybreak[0] \\ &= b ⟹ a = 1 = b
    A &\simeq \sum_{x:A} B \\ &\simeq C ⟹ A \simeq \left(\sum_{x : A} B\right) \simeq C
    y :&= x ⟹ y := x`,
  );
  splitsInto(
    'a row with a left side, or another column, is another statement',
    tex`
    a &= b \\ c &= 1 ⟹ a = b ▪ c = 1
    a &= b \\ -c &= 1 ⟹ a = b ▪ -c = 1
    a &= b & x &= y \\ &= c & &= z ⟹ a = b = c ▪ x = y = z
    a &= b &&= c \\ x &= y &&= z ⟹ a = b = c ▪ x = y = z
    \begin{cases} x + y = 1 \\ x - y = 0 \end{cases} ⟹ x + y = 1 ▪ x - y = 0`,
  );
  splitsInto(
    'a sentence between rows ends the row',
    tex`
    y &= x \intertext{So:} z &= 1 ⟹ y = x ▪ z = 1
    y &= x \intertext{and with $x=1$} &= 1 ⟹ y = x = 1
    y &= x \intertext{Next,} & a b \\ =& c ⟹ y = x ▪ a b = c`,
  );
  test('the rows of a multline are one formula', () => {
    expect(statementsIn(tex`a = b \\ c`, 'multline')).toBe('a = b c');
    expect(statementsIn(tex`a = b \\ c`, 'gather')).toBe('a = b ▪ c');
  });
});

describe('one row', () => {
  splitsInto(
    'wide spaces, commas, arrows and words part statements',
    tex`
    a = 1 \quad b = 2, c = 3. ⟹ a = 1 ▪ b = 2 ▪ c = 3
    a = 1 \;\;\; b = 2 \hspace{1cm} \sec x = 3 ⟹ a = 1 ▪ b = 2 ▪ \sec(x) = 3
    a = 1 \Rightarrow b = 2 \text{ or } b = 3 ⟹ a = 1 ▪ \implies b = 2 ▪ or b = 3
    i = 1, 2, 3 ⟹ i = 1, 2, 3
    a = b \quad + c ⟹ a = b + c
    1.\ \sin x \qquad 2.\ x^2 ⟹ \sin(x) ▪ x^{2}`,
  );
  splitsInto(
    'conditions and remarks stand beside their statement',
    tex`
    y = x \text{ for all } x > 0 ⟹ y = x «x > 0»
    y = x, \quad x \ne 0 ⟹ y = x «x \ne 0»
    y = x \quad (n \ge 1) \quad \text{by symmetry} ⟹ y = x «(n \ge 1)» «\text{by symmetry}»
    a \equiv b \pmod n ⟹ a \equiv b «\bmod n»
    a \equiv b \mod n ⟹ a \equiv b «\bmod n»
    a \equiv b \text{ (mod }n\text{)} ⟹ a \equiv b «\bmod n»
    a \equiv b \pod{\text{mod. n}} ⟹ a \equiv b «\bmod n»
    a = b \text{ modulo constants} ⟹ a = b «\text{modulo constants}»
    y &= x & n - 1 \text{ is even} ⟹ y = x «n - 1» «\text{is even}»
    u &= 0 && \text{in } U \\ v &= 1 && \text{on } V ⟹ u = 0 «\text{point} \in U» ▪ v = 1 «\text{point} \in V»
    y &= x & \text{rearrange} \\ &= z ⟹ y = x = z «\mathrm{rearrange}»
    y &= x \\ &\qquad \text{by the lemma with $A = 1$} \\ &= z ⟹ y = x = z «\text{by the lemma with}» «A = 1»`,
  );
  splitsInto(
    'words may also be an operand',
    tex`
    \text{mean speed} = 3\,\text{m/s} ⟹ \text{mean speed} = 3\,\mathrm{m/s}
    E_{\text{mod.}} = 1 ⟹ E_{\text{mod.}} = 1
    A = 3 \text{ in } (x + 1) ⟹ A = 3\,\text{in}\,(x + 1)
    \text{area of } R = 2 ⟹ \text{area of}\,R = 2`,
  );
  readsAs(
    'each row of cases has a value and a condition',
    tex`
    \begin{cases} 1, & \text{if } x > 0 \\ 0 & \text{otherwise.} \end{cases} ⟹ (cases (row 1 (> x 0)) (row 0 _))
    \left.\begin{cases} 1 & x > 0 \end{cases}\right\} ⟹ (cases (row 1 (> x 0)))
    \left\{\begin{array}{ll} 1 & x > 0 \\ 0 & x \le 0 \end{array}\right. ⟹ (cases (row 1 (> x 0)) (row 0 (\le x 0)))`,
  );
});

describe('decoration', () => {
  readsLike(
    'it is dropped, and the mathematics under it is kept',
    tex`
    \displaystyle a = b, \label{x} \tag{1} \nonumber ⟹ a = b
    {\color{red} a} + \textcolor{blue}{b} + \cancel{c} \phantom{+ 1} ⟹ a + b + c
    \underbrace{a + b}_{\to \unknown{0}} + \overbrace{c}^{\text{small}} ⟹ a + b + c
    \tcboxmath[colback=white]{a = b} ⟹ \boxed{a = b}
    \postdisplaypenalty=100 \arraycolsep=2pt a \marginnote{why} ⟹ a`,
  );
  test('each label goes to the statement that it stands in', () => {
    const formulas = readFormulas(tokenize(tex`a &= b \label{one} \\ c &= 1 \\ x &= y \tag{3}`));
    expect(formulas.map(({ label }) => label)).toEqual(['one', undefined, '3']);
  });
});

splitsInto(
  'the range of an index is a condition even without a space',
  tex`
  w_j(1 \le j \le 4) ⟹ w_{j} «1 \le j \le 4»
  w_k = f(s)(k = 1, \dots, 4) ⟹ w_{k} = f(s) «k = 1, \dots, 4»
  P_n(n > 4) ⟹ P_{n}(n > 4)`,
);
