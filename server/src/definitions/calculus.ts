import { isUsually, usualVariables } from '../formula/letters/conventions';
import { contains, makeNode, type Node } from '../formula/tree';
import { freeVariables, substitute } from '../formula/variables';

const blank = makeNode('blank', '');

export function symbolNamed(name: string): Node {
  return makeNode('symbol', name);
}

/** The variable that an expression is a function of, if that is clear. */
export function independentVariable(value: Node): string | undefined {
  const variables = freeVariables(value);
  return variables.length === 1 && !isUsually(variables[0]!, 'generic function')
    ? variables[0]
    : usualVariables.find((name) => variables.includes(name));
}

export function derivativeOf(body: Node, variable: string, order = 1, sign = 'd'): Node {
  return makeNode('derivative', sign, [body, symbolNamed(variable), makeNode('number', String(order))]);
}

/** The derivative of one function of a parameter by another, as along a parametric curve. */
export function derivativeAlong(body: Node, by: Node, parameter: string, order: number): Node {
  const first = makeNode('div', '', [derivativeOf(body, parameter), derivativeOf(by, parameter)]);
  return order > 1 ? derivativeAlong(first, by, parameter, order - 1) : first;
}

export function valueAt(body: Node, variable: string, point: Node): Node {
  return makeNode('at', '', [body, symbolNamed(variable), blank, point]);
}

/** A derivative or an antiderivative must be taken before its variable gets a value. */
function actsOn(node: Node, variable: string): boolean {
  const isVariable = (operand: Node): boolean => operand.op === 'symbol' && operand.name === variable;
  if (node.op === 'derivative') return node.args.slice(1).some(isVariable);
  return node.op === 'integral' && node.lower.op === 'blank' && isVariable(node.variable);
}

/** The value of a body where its parameters are the arguments. */
export function applied(body: Node, parameters: readonly string[], args: readonly Node[]): Node {
  const values = new Map<string, Node>();
  const points = new Map<string, Node>();
  parameters.forEach((parameter, i) => {
    const arg = args[i];
    if (!arg || (arg.op === 'symbol' && arg.name === parameter)) return;
    if (!contains(body, (node) => actsOn(node, parameter))) values.set(parameter, arg);
    else {
      // No author can write this name, so one argument cannot capture the parameter of another.
      const standIn = `${parameter}#`;
      values.set(parameter, symbolNamed(standIn));
      points.set(standIn, arg);
    }
  });
  let value = values.size > 0 ? substitute(body, values) : body;
  for (const [variable, point] of points) value = valueAt(value, variable, point);
  return value;
}
