import { Level, quantifiers } from '../notation/operators';
import { printLatex } from '../print';
import { contains, isOp, type Node } from '../tree';
import { differentialSign } from './calculus';
import { levelOf, nucleus, operand } from './operands';
import { enclose, joinLatex, round } from './pieces';

export function printOperator(node: Node): string {
  const { name, args } = node;
  const [first, second] = args as [Node, Node];
  if (name === '\\ket') return enclose('|', printLatex(first), '\\rangle');
  if (name === '\\bra') return `\\left\\langle ${printLatex(first)}\\right|`;
  if (name === '^()') return `${nucleus(first)}^{(${printLatex(second)})}`;
  if (name === '|_') return `${enclose('.', printLatex(first), '|')}_{${printLatex(second)}}`;
  if (name.endsWith('^')) return `${differentialSign(name.slice(0, -1))}^{${printLatex(first)}}${nucleus(second)}`;
  if (name.startsWith('^') || name === '!!') return nucleus(first) + name;
  if (name === '\\lambda') return `\\lambda ${nucleus(first)}.\\,${operand(second, Level.relation)}`;
  if (name === '\\neg' || name === '\\#' || ((name === '\\star' || name === '\\bmod') && args.length === 1))
    return joinLatex([name, operand(first, Level.product)]);
  if (quantifiers.has(name.replace('!', '')))
    return `${name} ${contains(first, (part) => isOp(part, 'operator', ':')) ? round(printLatex(first)) : printLatex(first)}${args.length > 1 ? ` : ${operand(second, Level.implication)}` : ''}`;
  const level = levelOf(node);
  if (level === Level.factor)
    return (name === '\\bar' ? '\\overline' : name) + args.map((arg) => `{${printLatex(arg)}}`).join('');
  return args.map((arg) => operand(arg, level + 1)).join(` ${name} `);
}
