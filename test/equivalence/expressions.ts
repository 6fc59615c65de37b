import Decimal from 'decimal.js';
import fc from 'fast-check';

const Exact = Decimal.clone({ precision: 60 });
type At = Record<string, string>;

/** A random expression as it is written, after sound rewrites, and as a function that owes nothing to the evaluator. */
export interface Expression {
  latex: string;
  rewritten: string;
  value: (at: At) => Decimal;
}

interface Operation {
  /** The first is the plain way to write it. Each has the same value wherever it and the first are both defined. */
  forms: string[];
  value: (a: Decimal, b: Decimal) => Decimal;
}

const tex = String.raw;

const operations: Operation[] = [
  { forms: ['A+B', 'B-(-A)', tex`\frac{A^2-B^2}{A-B}`, tex`\ln(e^{A}e^{B})`], value: (a, b) => a.plus(b) },
  { forms: ['A-B', '-(B-A)', tex`\frac{A^3-B^3}{A^2+A\cdot B+B^2}`], value: (a, b) => a.minus(b) },
  { forms: [tex`A\cdot B`, tex`\frac{(A+B)^2-(A-B)^2}{4}`], value: (a, b) => a.times(b) },
  { forms: [tex`\frac{A}{B}`, tex`A\cdot B^{-1}`, tex`\frac{A+B}{B}-1`], value: (a, b) => a.div(b) },
  { forms: [tex`\max(A,B)`, tex`\frac{A+B+\left|A-B\right|}{2}`, tex`-\min(-A,-B)`], value: (a, b) => Exact.max(a, b) },
  { forms: ['A^2', tex`A\cdot A`, '(A+1)^2-2A-1', tex`\int_0^{A}2t\,dt`], value: (a) => a.pow(2) },
  { forms: ['A^3', tex`\sum_{k=0}^3\binom3k(A-1)^k`, tex`\prod_{k=1}^3A`], value: (a) => a.pow(3) },
  { forms: [tex`\sqrt{A}`, 'A^{1/2}', tex`e^{\frac12\ln A}`], value: (a) => a.sqrt() },
  { forms: [tex`\left|A\right|`, tex`\sqrt{A^2}`, tex`\max(A,-A)`], value: (a) => a.abs() },
  { forms: [tex`\sin A`, tex`2\sin(A/2)\cos(A/2)`, tex`\cos(A-\pi/2)`], value: (a) => a.sin() },
  { forms: [tex`\cos A`, tex`1-2\sin^2(A/2)`, tex`\cos(-A)`], value: (a) => a.cos() },
  { forms: [tex`\arctan A`, tex`\arcsin\frac{A}{\sqrt{1+A^2}}`], value: (a) => a.atan() },
  { forms: ['e^{A}', tex`\cosh A+\sinh A`, tex`\frac{1}{e^{-A}}`], value: (a) => a.exp() },
  { forms: [tex`\ln A`, tex`\frac12\ln(A^2)`, tex`\log_2A\cdot\ln2`], value: (a) => a.ln() },
];

function leaf(latex: string): Expression {
  return { latex, rewritten: latex, value: (at) => new Exact(at[latex] ?? latex) };
}

function applied({ forms, value }: Operation, choice: number, a: Expression, b: Expression): Expression {
  const filled = (form: string, way: 'latex' | 'rewritten') =>
    form.replace(/[AB]/g, (letter) => tex`\left(${(letter === 'A' ? a : b)[way]}\right)`);
  return {
    latex: filled(forms[0], 'latex'),
    rewritten: filled(forms[choice % forms.length], 'rewritten'),
    value: (at) => value(a.value(at), (value.length > 1 ? b : a).value(at)),
  };
}

function upTo(depth: number): fc.Arbitrary<Expression> {
  const leaves = fc.constantFrom('x', 'y', 'x', 'z', '1', '2', '3', '0.5', '10').map(leaf);
  if (depth === 0) return leaves;
  const operand = upTo(depth - 1);
  const compounds = fc.tuple(fc.constantFrom(...operations), fc.nat(11), operand, operand);
  return fc.oneof(
    { arbitrary: leaves, weight: 1 },
    { arbitrary: compounds.map((parts) => applied(...parts)), weight: 5 },
  );
}

export const expressions = upTo(3);
