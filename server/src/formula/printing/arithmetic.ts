import { kindOf } from '../kinds';
import { isUsually } from '../letters/conventions';
import { functionSymbols } from '../notation/functions';
import { Level } from '../notation/operators';
import { printLatex } from '../print';
import { contains, isOp, type Node } from '../tree';
import { operand } from './operands';
import { enclose, joinLatex, round } from './pieces';

function isBinder({ op }: Node): boolean {
  return op === 'series' || op === 'limit' || op === 'bigOperator' || op === 'integral';
}

/** The variables of the sums and limits whose bodies are still open at the end of a term. */
function openVariables(term: Node): string[] {
  if (term.op === 'mul') return openVariables(term.args.at(-1)!);
  if (!isBinder(term) || term.op === 'integral') return [];
  const { under } = term;
  return [(under.op === 'relation' ? under.left : under).name, ...openVariables(term.body)];
}

/** Whether a later term would be read as part of such a body. */
function isUsedAhead(variable: string, terms: readonly Node[]): boolean {
  const isUse = ({ op, name }: Node): boolean => op === 'symbol' && name.split(/[_{}, ]/).includes(variable);
  for (const term of terms) {
    if (contains(term, isBinder)) return false;
    if (contains(term, (node) => isUse(node) || isOp(node, 'symbol', variable))) return true;
  }
  return false;
}

export function printSum({ args }: Node): string {
  const terms = args.map((term, i) => {
    const isSigned = term.op === 'neg' || term.op === 'plusMinus';
    const inner = isSigned ? term.operand : term;
    const wouldCapture = openVariables(inner).some((variable) => isUsedAhead(variable, args.slice(i + 1)));
    const latex = wouldCapture ? round(printLatex(inner)) : operand(inner, Level.composition);
    const sign = term.op === 'neg' ? '-' : isSigned ? term.name : '+';
    return i > 0 ? ` ${sign} ${latex}` : joinLatex([isSigned ? sign : '', latex]);
  });
  return terms.join('');
}

/** Whether a factor would be applied to brackets after it, whatever space stood between them. */
function takesBrackets(left: Node, right: Node): boolean {
  let head = left;
  while (head.op === 'index' || head.op === 'pow' || head.op === 'prime') head = head.base;
  if (head.op !== 'symbol' || kindOf(left) !== 'scalar') return false;
  return isUsually(head.name, 'name') || functionSymbols.has(head.name) || right.op === 'list';
}

/** What keeps two factors from reading as one number, a call, a differential or a mixed number. */
function betweenFactors(left: Node, right: Node, latex: string): string {
  if (left.op === 'text' && /^\d/.test(latex)) return '\\,';
  if (/^\d/.test(latex) || (left.op === 'number' && right.op === 'div')) return ' \\cdot ';
  if (left.op === 'number') return right.op === 'unit' || right.op === 'text' ? '\\,' : '';
  if (/^(\\left)?([([]|\\\{)/.test(latex)) {
    if (takesBrackets(left, right)) return ' \\cdot ';
    const isClosed = left.op === 'group' || left.op === 'add' || left.op === 'div';
    return isClosed && !contains(left, (node) => isUsually(node.name, 'surest function')) ? '' : '\\,';
  }
  const base = left.op === 'pow' ? left.base : left;
  const mayJoin =
    base.name === 'd' ||
    (base.name === 'D' && (right.op === 'call' || latex[0] === 'f')) ||
    /^\\[Dd]elta$/.test(left.name) ||
    left.op === 'text' ||
    right.op === 'text';
  return mayJoin || right.op === 'unit' || right.op === 'differential' ? '\\,' : ' ';
}

export function printProduct({ args }: Node): string {
  const pieces = args.flatMap((factor, i) => {
    if (isOp(factor, 'operator', '\\bra') && isOp(args[i + 1], 'operator', '\\ket'))
      return [
        i > 0 ? ' ' : '',
        enclose('\\langle', `${printLatex(factor.operand)}|${printLatex(args[i + 1]!.operand)}`, '\\rangle'),
      ];
    if (isOp(factor, 'operator', '\\ket') && isOp(args[i - 1], 'operator', '\\bra')) return [];
    const latex = operand(factor, i === args.length - 1 && factor.op !== 'mul' ? Level.product : Level.factor);
    return i === 0 ? latex : [betweenFactors(args[i - 1]!, factor, latex), latex];
  });
  return joinLatex(pieces);
}
