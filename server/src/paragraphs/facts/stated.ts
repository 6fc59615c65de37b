import { blank, called, filled, multiplied, named, numeral, symbolNode } from '../../formula/build';
import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { labelledIn, plainLetter } from '../../formula/parts';
import { makeNode, withName, type Node } from '../../formula/tree';
import type { Span } from '../../tex/token';
import { matchesIn } from '../words/wordList';
import { aFormula, type Sentence } from './sentence';

const tex = String.raw;
const F = aFormula;
const L = tex`(\$\d+\$(?:(?:,? and |, )\$\d+\$)*)`;

/** What some words say, as formulas that could have stood there. */
type Reader = (match: RegExpExecArray, sentence: Sentence) => Node[];

const ownersOf = ({ index, 0: words }: RegExpExecArray, sentence: Sentence, mayFollow = true): Node[] =>
  sentence.ownersAt(index, index + words.length, mayFollow);
const equation = (left: Node, right: Node): Node => makeNode('relation', '=', [left, right]);

/** A formula in x that holds of each symbol that the words describe. */
function ofEach(latex: string): Reader {
  return (match, sentence) =>
    ownersOf(match, sentence).map((x) => filled(latex, { x: x.op === 'call' ? x.callee : x }));
}

function pairsAmong(items: readonly Node[]): [Node, Node][] {
  return items.flatMap((first, at) => items.slice(at + 1).map((second): [Node, Node] => [first, second]));
}

/** A formula in x and y that holds of any two of them, or of each with those after "with", "to" or "of". */
function ofPairs(latex: string): Reader {
  return (match, sentence) => {
    const [owners, others] = [ownersOf(match, sentence, !match[1]), match[1] ? sentence.listed(match[1]) : []];
    const pairs = others.length > 0 ? owners.flatMap((x) => others.map((y) => [x, y] as const)) : pairsAmong(owners);
    return pairs.map(([x, y]) => filled(latex, { x, y }));
  };
}

/** The function that the words name, as a formula in t. */
function defining(latex: string): Reader {
  return (match, sentence) =>
    ownersOf(match, sentence).map((name) =>
      equation(called(name.op === 'call' ? name.callee : name, symbolNode('t')), filled(latex)),
    );
}

const derived: Readonly<Record<string, string>> = {
  inverse: 'x^{-1}',
  transpose: tex`x^\top`,
  adjoint: tex`x^\dagger`,
  determinant: tex`\det(x)`,
  trace: tex`\operatorname{tr}(x)`,
  length: '|x|',
  magnitude: '|x|',
  modulus: '|x|',
  norm: tex`\|x\|`,
};

const readers: readonly (readonly [string, Reader])[] = [
  [
    tex`\b(?:sums?|adds?)(?: up)? to (?:one|unity|\$\d+\$)`,
    (match, sentence) =>
      ownersOf(match, sentence, false).flatMap((x) =>
        x.op === 'index' && x.args.length === 2
          ? equation(
              makeNode('series', '\\sum', [x, x.subscript, blank, blank]),
              /\d/.test(match[0]) ? sentence.valueAt(/\d+/.exec(match[0])![0]) : numeral(1),
            )
          : [],
      ),
  ],
  [tex`\bcommutes?(?: with (?:both |each of )?${L})?|\bcommuting\b`, ofPairs('[x, y] = 0')],
  [tex`\banti-?commut(?:es?|ing)(?: with ${L})?`, ofPairs('x y + y x = 0')],
  [tex`\buncorrelated(?: with ${L})?`, ofPairs(tex`\operatorname{Cov}(x, y) = 0`)],
  [tex`\b(?:disjoint|mutually exclusive)\b`, ofPairs(tex`\Pr(x \cap y) = 0`)],
  [
    tex`\b(?:perpendicular|orthogonal(?= to| vectors| states|[.,;]))(?: to ${L})?`,
    (match, sentence) => pairsOfVectors(match, sentence),
  ],
  [
    tex`\bindependent(?: of ${L})?,? (?:given|conditional(?:ly)? on) ${L}`,
    (match, sentence) => {
      const [x, y] = [...ownersOf(match, sentence, false), ...sentence.listed(match[1] ?? '')];
      return x && y
        ? [
            makeNode('operator', '\\mid', [
              makeNode('relation', '\\perp', [x, y]),
              makeNode('list', '', sentence.listed(match[2]!)),
            ]),
          ]
        : [];
    },
  ],
  [
    tex`\bmarkov chain\b`,
    (_, sentence) =>
      sentence.formulas
        .map((formula) => sentence.treeAt(formula))
        .flatMap(({ name, args }) =>
          name === '\\to \\to'
            ? makeNode('operator', '\\mid', [makeNode('relation', '\\perp', [args[0]!, args[2]!]), args[1]!])
            : [],
        ),
  ],
  [
    tex`\b(?:incompressible|divergence-free|solenoidal)\b`,
    (match, sentence) => flowsIn(match, sentence).map((x) => filled(tex`\nabla \cdot x = 0`, { x })),
  ],
  [tex`\b(?:irrotational|curl-free)\b`, ofEach(tex`\nabla \times x = 0`)],
  [tex`(?<=(?:is|are|be) )harmonic\b|\bharmonic functions?\b`, ofEach(tex`\nabla^2 x = 0`)],
  [
    tex`\btraceless\b`,
    (match, sentence) =>
      ownersOf(match, sentence)
        .filter(({ name }) => !name.includes('_') && name !== '')
        .map((x) => filled(tex`\operatorname{tr}(x) = 0`, { x })),
  ],
  [tex`\b(?:heaviside|unit step|step function)\b`, defining(tex`\frac{1 + \operatorname{sgn}(t)}{2}`)],
  [tex`\beuler(?:['’]s|-mascheroni) constant\b`, ofEach(tex`x = -\operatorname{digamma}(1)`)],
  [
    tex`\bbessel\b`,
    () => [filled(tex`J_0(t) = \operatorname{besselJzero}(t)`), filled(tex`J_1(t) = \operatorname{besselJone}(t)`)],
  ],
  [tex`\bdigamma\b`, defining(tex`\operatorname{digamma}(t)`)],
  [
    tex`\b(?:standard )?normal (?:cumulative )?(?:distribution function|cdf)\b`,
    defining(tex`\frac{1}{2}\operatorname{erfc}(-t/\sqrt{2})`),
  ],
  [tex`\b(?:sigmoid|logistic function)\b`, defining(tex`\frac{1}{1 + e^{-t}}`)],
  [
    tex`\b(?:annihilation|ladder|lowering|bosonic|fermionic)\b`,
    (match, sentence) => {
      const bracket = /fermion/.test(sentence.text) ? '\\{ \\}' : '[ ]';
      return ownersOf(match, sentence)
        .filter(({ op, name }) => op === 'symbol' && isUsually(name, 'ladder'))
        .map((x) => equation(makeNode('list', bracket, [x, named('adjoint', x)]), numeral(1)));
    },
  ],
  [
    tex`\b(${Object.keys(derived).join('|')}) of (?:the \w+ )?${F}`,
    (match, sentence) => {
      const x = sentence.valueAt(match[2]!);
      return x.op === 'symbol' && !labelledIn(x)
        ? ownersOf(match, sentence, false).map((y) => equation(y, filled(derived[match[1]!]!, { x })))
        : [];
    },
  ],
  [
    tex`\b(laplace) transform of ${F}`,
    (match, sentence) => {
      const source = sentence.valueAt(match[2]!);
      const body = filled(tex`\int_0^\infty f(t)\,e^{-st}\,dt`, { f: source.op === 'call' ? source.callee : source });
      return ownersOf(match, sentence, false).map((y) =>
        equation(called(y.op === 'call' ? y.callee : y, symbolNode('s')), body),
      );
    },
  ],
  [
    tex`\beigen(?:vector|state) of ${F} with eigenvalue ${F}`,
    (match, sentence) =>
      ownersOf(match, sentence, false).map((x) =>
        equation(multiplied(sentence.valueAt(match[1]!), x), multiplied(sentence.valueAt(match[2]!), x)),
      ),
  ],
];

/** "The flow is incompressible" speaks of the velocity, whichever usual letter it has. */
function flowsIn(match: RegExpExecArray, sentence: Sentence): Node[] {
  const owners = ownersOf(match, sentence)
    .map((owner) => (owner.op === 'call' ? owner.callee : owner))
    .filter(({ name }) => plainLetter(name) !== '\\rho');
  return owners.length > 0 || sentence.denies(match.index) || match[0] !== 'incompressible'
    ? owners
    : [symbolNode('\\mathbf{u}')];
}

function pairsOfVectors(match: RegExpExecArray, sentence: Sentence): Node[] {
  const items = [...ownersOf(match, sentence, !match[1]), ...sentence.listed(match[1] ?? '')];
  if (items.some((item) => isUsually(item.name, 'capital') || kindOf(item) === 'matrix')) return [];
  return pairsAmong(items).map(([x, y]) =>
    equation(x.name === '\\ket' ? multiplied(withName(x, '\\bra'), y) : named('dot', x, y), numeral(0)),
  );
}

const patterns = readers.map(([source, reader]) => [new RegExp(source, 'g'), reader] as const);

/** The statements that a sentence makes in words, and the stretches of it that made them. */
export function statedIn(sentence: Sentence): { statements: Node[]; read: Span[] } {
  const found = patterns.flatMap(([pattern, reader]) =>
    matchesIn(sentence.text, pattern).map((match) => ({ match, statements: reader(match, sentence) })),
  );
  return {
    statements: found.flatMap(({ statements }) => statements),
    read: found.flatMap(({ match, statements }) =>
      statements.length > 0 ? { start: match.index, end: match.index + match[0].length } : [],
    ),
  };
}
