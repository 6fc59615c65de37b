import { Level } from '../notation/operators';
import { printLatex } from '../print';
import type { Node } from '../tree';
import { isShortDerivative, nucleus, operand } from './operands';
import { joinLatex, round, scripts } from './pieces';

export function differentialSign(name: string): string {
  return name === 'd' || name === 'D' ? `\\mathrm{${name}}` : '\\partial';
}

export function printDerivative(node: Node): string {
  const [body, ...rest] = node.args as [Node, ...Node[]];
  const d = differentialSign(node.name);
  const orders = rest.filter((_, i) => i % 2 === 1);
  const raised = (order: string): string => (order === '1' ? '' : `^{${order}}`);
  const below = orders.map((order, i) => joinLatex([d, nucleus(rest[2 * i]!), raised(printLatex(order))])).join('\\,');
  const isCounted = orders.every((order) => order.op === 'number');
  const total = isCounted
    ? String(orders.reduce((sum, order) => sum + Number(order.name), 0))
    : orders.map(printLatex).join(' + ');
  if (isShortDerivative(node)) return `\\frac{${joinLatex([d, raised(total), printLatex(body)])}}{${below}}`;
  const acted = body.op === 'blank' || body.op === 'group' ? printLatex(body) : round(printLatex(body));
  return `\\frac{${d}${raised(total)}}{${below}}${acted}`;
}

export function printWithBody(
  sign: string,
  under: string,
  over: string,
  body: Node,
  level: number = Level.product,
): string {
  return `${sign}${scripts(under, over)} ${operand(body, level)}`.trimEnd();
}
