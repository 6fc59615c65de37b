import fc from 'fast-check';
import { makeNode, type Node, type Op } from '../../server/src/formula/tree';

const tex = String.raw;

type Trees = fc.Arbitrary<Node>;

const named = (op: Op, names: string): Trees => fc.constantFrom(...names.split(' ').map((name) => makeNode(op, name)));
const blank = fc.constant(makeNode('blank', ''));

function node(op: Op, names: string, ...args: Trees[]): Trees {
  return fc
    .tuple(fc.constantFrom(...names.split('|')), fc.tuple(...args))
    .map(([name, operands]) => makeNode(op, name, operands));
}

function several(op: Op, name: string, operand: Trees): Trees {
  return fc.array(operand, { minLength: 2, maxLength: 4 }).map((operands) => makeNode(op, name, operands));
}

const number = named('number', '0 1 2 3 10 0.5 250');
const variable = named('symbol', tex`x y t`);
const counter = named('symbol', 'n k');
const leaf = fc.oneof(
  number,
  variable,
  counter,
  named('symbol', tex`a b c f g A \alpha \omega v_{0} \bar{x} \mathcal{A} \mathrm{rate}`),
  named('constant', tex`e \pi`),
);

/** Expressions whose factors are all scalars. */
export const { scalar: scalars } = fc.letrec<{ scalar: Node }>((tie) => {
  const scalar = tie('scalar');
  return {
    scalar: fc.oneof(
      { maxDepth: 3, depthSize: 'large' },
      { weight: 4, arbitrary: leaf },
      { weight: 4, arbitrary: several('add', '', scalar) },
      { weight: 4, arbitrary: several('mul', '', scalar) },
      { weight: 2, arbitrary: node('neg', '', scalar) },
      node('plusMinus', tex`\pm`, scalar),
      node('div', '', scalar, scalar),
      node('pow', '', scalar, scalar),
      node('root', '', scalar, fc.oneof(number, counter)),
      node('function', 'sin|arctan|cosh|ln|exp|abs|floor|factorial|gamma|sign|re|expectation|percent', scalar),
      node('function', 'log|binom|max|mod|norm', scalar, scalar),
      node('index', '', named('symbol', 'a x'), fc.oneof(counter, node('add', '', counter, number))),
      node(
        'call',
        '',
        fc.oneof(named('symbol', tex`f h x \phi`), node('prime', '1|2', named('symbol', 'f y'))),
        scalar,
      ),
      node('call', '', named('symbol', 'F u'), scalar, scalar),
      node('derivative', tex`d|\partial`, scalar, variable, named('number', '1 2')),
      node('integral', tex`\int`, scalar, variable, scalar, scalar),
      node('integral', tex`\int`, scalar, variable, blank, blank),
      node('series', tex`\sum|\prod`, scalar, counter, scalar, scalar),
      node('limit', '|+|-', scalar, variable, leaf),
      node('at', '', scalar, variable, leaf, leaf),
    ),
  };
});

const vector = named('symbol', tex`\vec{u} \mathbf{v}`);
const matrix = fc.oneof(
  named('symbol', tex`\mathbf{A} \mathbf{B}`),
  several('matrix', '', node('row', '', scalars, scalars)),
);
const set = fc.oneof(named('symbol', 'A B'), several('list', tex`\{ \}`, scalars));
const comparison = node('relation', tex`=|<|\ge|\approx`, scalars, scalars);

export const formulas = fc.oneof(
  { weight: 4, arbitrary: scalars },
  comparison,
  node('relation', tex`= =|< \le`, scalars, scalars, scalars),
  node('function', 'dot|cross|inner', vector, node('add', '', vector, vector)),
  node('mul', '', scalars, node('function', 'transpose', matrix), matrix, vector),
  node(
    'relation',
    tex`\in`,
    scalars,
    node('operator', tex`\cup|\setminus`, set, node('operator', tex`\cap`, set, set)),
  ),
  node('operator', tex`\land|\lor`, comparison, comparison),
  node('relation', '=', variable, several('cases', '', node('row', '', scalars, fc.oneof(comparison, blank)))),
);
