import { Level } from './notation/operators';
import { printProduct, printSum } from './printing/arithmetic';
import { differentialSign, printDerivative, printWithBody } from './printing/calculus';
import { printCall, printFunction, printPower } from './printing/functions';
import { items, levelOf, nucleus, operand } from './printing/operands';
import { printOperator } from './printing/operators';
import { enclose, joinLatex, printText, round, scripts } from './printing/pieces';
import { isOp, signsOf, type Node } from './tree';

function printRows(environment: string, rows: readonly string[]): string {
  return `\\begin{${environment}} ${rows.join(' \\\\ ')} \\end{${environment}}`;
}

function printUnit(name: string): string {
  return `\\mathrm{${name.replace(/\^(-?\d+)/g, '^{$1}').replaceAll('·', '\\,')}}`;
}

/** Clean LaTeX that reads back as the same standardized tree. */
export function printLatex(node: Node): string {
  const { name, args } = node;
  const part = (i: number): string => printLatex(args[i]!);
  switch (node.op) {
    case 'number':
    case 'symbol':
    case 'constant':
    case 'blank':
      return name;
    case 'text':
    case 'fragment':
      return printText(name);
    case 'unit':
      return printUnit(name);
    case 'group':
      return round(part(0));
    case 'index':
      return `${args[0]!.op === 'index' || args[0]!.name.includes('_') ? round(part(0)) : nucleus(args[0]!)}_{${items(args.slice(1))}}`;
    case 'add':
      return printSum(node);
    case 'neg':
    case 'plusMinus':
      return joinLatex([name || '-', operand(args[0]!, Level.composition)]);
    case 'mul':
      return printProduct(node);
    case 'div':
      return `\\frac{${part(0)}}{${part(1)}}`;
    case 'pow':
      return printPower(node);
    case 'root':
      return `\\sqrt${isOp(args[1], 'number', '2') ? '' : `[${part(1)}]`}{${part(0)}}`;
    case 'function':
      return printFunction(node);
    case 'call':
      return printCall(node);
    case 'prime':
      if (Number(name) > 3 && name.length === 1 && /^[fgy]$/.test(args[0]!.name)) return `${part(0)}^{(${name})}`;
      return (args[0]!.op === 'prime' ? round(part(0)) : nucleus(args[0]!)) + "'".repeat(Number(name));
    case 'derivative':
      return printDerivative(node);
    case 'differential':
      return joinLatex([differentialSign(name), nucleus(args[0]!)]);
    case 'integral':
      return printWithBody(name, part(2), part(3), args[0]!) + (part(1) && `\\,\\mathrm{d}${nucleus(args[1]!)}`);
    case 'series':
      return printWithBody(name, part(1) + (part(2) && `=${part(2)}`), part(3), args[0]!);
    case 'limit':
      return printWithBody(
        '\\lim',
        `${part(1)} \\to ${name ? `${nucleus(args[2]!)}^{${name}}` : part(2)}`,
        '',
        args[0]!,
      );
    case 'at': {
      const named = part(1) && `${part(1)}=`;
      return enclose('.', part(0), '|') + (part(2) ? scripts(named + part(2), part(3)) : scripts(named + part(3), ''));
    }
    case 'bigOperator':
      return printWithBody(
        name.startsWith('\\arg') ? `\\operatorname*{${name.slice(1)}}` : name,
        part(1),
        part(2),
        args[0]!,
        levelOf(node),
      );
    case 'matrix':
      return printRows('pmatrix', args.map(printLatex));
    case 'row':
      return args.map(printLatex).join(' & ');
    case 'cases':
      return printRows(
        'cases',
        args.map((row) => `${printLatex(row.args[0]!)} & ${printLatex(row.args[1]!) || '\\text{otherwise}'}`),
      );
    case 'relation': {
      const signs = signsOf(node);
      return args
        .map(
          (side, i) =>
            (i > 0 ? ` ${signs[i - 1]} ` : '') +
            (isOp(side, 'list', '') ? printLatex(side) : operand(side, Level.union)),
        )
        .join('')
        .trim();
    }
    case 'operator':
      return printOperator(node);
    case 'list': {
      const [opener, closer] = name.split(' ');
      return closer ? enclose(opener!, items(args), closer) : items(args);
    }
  }
}
