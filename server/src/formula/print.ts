import { isUsually } from './letters/conventions';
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
      return round(printLatex(node.operand));
    case 'index':
      return `${node.base.op === 'index' || node.base.name.includes('_') ? round(printLatex(node.base)) : nucleus(node.base)}_{${items(args.slice(1))}}`;
    case 'add':
      return printSum(node);
    case 'neg':
    case 'plusMinus':
      return joinLatex([name || '-', operand(node.operand, Level.composition)]);
    case 'mul':
      return printProduct(node);
    case 'div':
      return `\\frac{${printLatex(node.numerator)}}{${printLatex(node.denominator)}}`;
    case 'pow':
      return printPower(node);
    case 'root':
      return `\\sqrt${isOp(node.degree, 'number', '2') ? '' : `[${printLatex(node.degree)}]`}{${printLatex(node.radicand)}}`;
    case 'function':
      return printFunction(node);
    case 'call':
      return printCall(node);
    case 'prime':
      if (Number(name) > 3 && name.length === 1 && isUsually(node.base.name, 'differentiated'))
        return `${printLatex(node.base)}^{(${name})}`;
      return (node.base.op === 'prime' ? round(printLatex(node.base)) : nucleus(node.base)) + "'".repeat(Number(name));
    case 'derivative':
      return printDerivative(node);
    case 'differential':
      return joinLatex([differentialSign(name), nucleus(node.operand)]);
    case 'integral':
      return (
        printWithBody(name, printLatex(node.lower), printLatex(node.upper), node.body) +
        (printLatex(node.variable) && `\\,\\mathrm{d}${nucleus(node.variable)}`)
      );
    case 'series':
      return printWithBody(
        name,
        printLatex(node.variable) + (printLatex(node.lower) && `=${printLatex(node.lower)}`),
        printLatex(node.upper),
        node.body,
      );
    case 'limit':
      return printWithBody(
        '\\lim',
        `${printLatex(node.variable)} \\to ${name ? `${nucleus(node.target)}^{${name}}` : printLatex(node.target)}`,
        '',
        node.body,
      );
    case 'at': {
      const named = printLatex(node.variable) && `${printLatex(node.variable)}=`;
      return (
        enclose('.', printLatex(node.body), '|') +
        (printLatex(node.lower)
          ? scripts(named + printLatex(node.lower), printLatex(node.upper))
          : scripts(named + printLatex(node.upper), ''))
      );
    }
    case 'bigOperator':
      return printWithBody(
        name.startsWith('\\arg') ? `\\operatorname*{${name.slice(1)}}` : name,
        printLatex(node.under),
        printLatex(node.over),
        node.body,
        levelOf(node),
      );
    case 'matrix':
      return printRows('pmatrix', args.map(printLatex));
    case 'row':
      return args.map(printLatex).join(' & ');
    case 'cases':
      return printRows(
        'cases',
        args.map((row) => `${printLatex(row.first)} & ${printLatex(row.condition) || '\\text{otherwise}'}`),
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
