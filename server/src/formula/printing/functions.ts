import { isUsually } from '../letters/conventions';
import { bracketFunctions, functionSymbols, latexWords, postfixFunctions, trigonometric } from '../notation/functions';
import { Level } from '../notation/operators';
import { printLatex } from '../print';
import { isOp, type Node } from '../tree';
import { items, nucleus, operand } from './operands';
import { enclose, joinLatex, round, scripts } from './pieces';
import { binaryFunctions, functionNames, keyFor, superscriptFunctions, vectorOperators } from './spellings';

function printWord(name: string): string {
  const word = functionNames[name] ?? name;
  return latexWords.has(word) ? `\\${word}` : `\\operatorname{${word}}`;
}

export function printPower({ args }: Node): string {
  const [base, exponent] = args as [Node, Node];
  if (base.op === 'function' && trigonometric.has(base.name) && exponent.op === 'number') {
    return `${printWord(base.name)}^{${exponent.name}}${round(items(base.args))}`;
  }
  return `${nucleus(base)}^{${printLatex(exponent)}}`;
}

export function printFunction({ name, args }: Node): string {
  const [first, second] = args as [Node, Node?];
  if (args.length === 0) return `${printWord(name)}()`;
  const brackets = keyFor(bracketFunctions, name)?.split(' ');
  if (brackets)
    return enclose(brackets[0]!, printLatex(first), brackets[1]!) + scripts(second ? printLatex(second) : '', '');
  if (name in superscriptFunctions) return `${nucleus(first)}^{${superscriptFunctions[name]}}`;
  if (name in vectorOperators) return joinLatex([vectorOperators[name]!, nucleus(first)]);
  if (name in binaryFunctions && second)
    return `${operand(first, Level.product)} ${binaryFunctions[name]} ${operand(second, Level.product)}`;
  const postfix = keyFor(postfixFunctions, name);
  if (postfix) return nucleus(first) + postfix;
  if (name === 'binom' && second) return `\\binom{${printLatex(first)}}{${printLatex(second)}}`;
  if (name === 'conj') return `\\overline{${printLatex(first)}}`;
  if (name === 'inner') return enclose('\\langle', items(args), '\\rangle');
  if (name === 'log' && second) return `\\log_{${printLatex(second)}}${round(printLatex(first))}`;
  if (name === 'expectation') return `\\mathbb{E}${enclose('[', items(args), ']')}`;
  return (name === 'probability' ? '\\Pr' : (keyFor(functionSymbols, name) ?? printWord(name))) + round(items(args));
}

/** Whether the reader takes these brackets after this callee for a call, whatever the rest of the formula holds. */
function isPlainCall(callee: Node, args: readonly Node[]): boolean {
  const isRaised = callee.op === 'pow' || callee.name.startsWith('^');
  const head = isRaised ? callee.base : callee;
  const named = head.op === 'prime' ? head.base : head;
  const letter = named.op === 'index' ? named.base : named;
  if (callee.op === 'text') return true;
  if (letter.op !== 'symbol' || /^(e|\\pi|\\Delta)/.test(letter.name)) return false;
  if (head.op === 'prime' || isUsually(letter.name, 'name') || isUsually(letter.name.split('_')[0]!, 'function'))
    return true;
  const [first] = args;
  if (args.length > 1 || first?.op === 'relation' || isOp(first, 'operator', '\\mid')) return true;
  const point = first?.op === 'index' ? first.base : first;
  return (
    point?.op === 'symbol' &&
    point.name !== letter.name &&
    !/^\\[Dd]elta./.test(point.name) &&
    !point.name.startsWith('\\mathrm')
  );
}

/** A negative space marks a call that could be taken for a product. */
export function printCall({ args: [callee, ...args] }: Node): string {
  const isBare =
    callee!.op === 'pow' || callee!.op === 'derivative' || callee!.op === 'operator' || callee!.op === 'prime';
  const head = isBare ? operand(callee!, Level.factor) : nucleus(callee!);
  return head + (isPlainCall(callee!, args) ? '' : '\\!') + round(items(args));
}
