import { blank, filled, named } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { bySpelling, setOf } from '../../formula/notation/table';
import { aroundBar, itemsOf, labelledIn, letterOf } from '../../formula/parts';
import { contains, isOp, makeNode, ungrouped, type Node } from '../../formula/tree';
import { isBoolean } from '../truthTable';
import { lawNamed, laws } from './laws';
import type { Notation, Spelling } from './notation';

// After reading, an average is the function "expectation": [operand, what it is over]; "entropy" and "information" have
// the arguments that were written; "divergence of" has two laws or densities; "law" has [name, ...parameters].

const averages = bySpelling({ expectation: 'E', variance: 'V Var var', covariance: 'Cov cov' });

/** An energy or a field is taken at a point, and an expectation also of a power or a product. */
function isOfExpression(notation: Notation): boolean {
  const calls = notation.nodes.filter(({ op, callee }) => op === 'call' && callee.name === 'E');
  return (
    calls.length > 1 &&
    calls.some(({ argument }) =>
      contains(
        argument,
        ({ op, args }) => op === 'pow' || (op === 'mul' && args.every((factor) => factor.op !== 'number')),
      ),
    ) &&
    !notation.has(({ op }) => op === 'prime' || op === 'derivative' || op === 'integral')
  );
}

/** `\mathrm{E}[X]`, `\mathbb{E}_q[f]` and `\mathbb{V}[X]`. A plain E may be one. */
export const average: Spelling = (call, notation) => {
  const { callee, args } = call;
  const sign = letterOf(callee);
  const match = /^(\\math[a-z]+\{)?(E|V|[Vv]ar|[Cc]ov)\}?(?:_\{(.+)\})?$/.exec(sign.name);
  if (!match) return undefined;
  const [, font, word, label] = match;
  const name = averages.get(word ?? '');
  if (!name || sign.op !== 'symbol' || callee.op === 'prime') return undefined;
  const operands = args.slice(1);
  const isRandom = (node: Node): boolean =>
    node.op === 'symbol' && (isUsually(node.name, 'capital') || notation.traitsOf(node)?.kind === 'random');
  const isMarked = word!.length > 1 || /bb|rm|sf/.test(font ?? '');
  if (!isMarked && (word === 'V' || operands.length > 1 || (font && call.guessed) || label)) return undefined;
  if (
    !isMarked &&
    !contains(call.argument, isRandom) &&
    !(isOfExpression(notation) && notation.guess('E is an expectation'))
  )
    return undefined;
  const over = callee.op === 'index' ? callee.args.slice(1) : label ? itemsOf(filled(label)) : [];
  return named(
    over.length > 0 ? `${name} over` : name,
    ...(over.length > 0
      ? [
          makeNode(
            'list',
            '',
            over.map((each) => notation.read(each)),
          ),
        ]
      : []),
    ...operands,
  );
};

/** `\langle x \rangle`, and a bar over a product. */
export const bracketedAverage: Spelling = (node, notation) => {
  const isAverage = node.args.length === 1 && (node.name === '\\langle \\rangle' || node.name === '\\bar');
  if (!isAverage || isBoolean(ungrouped(node.operand)) || node.operand.op === 'relation') return undefined;
  return notation.guess(`${node.op === 'list' ? 'angle brackets mark' : 'a bar marks'} an average`)
    ? named('mean', node.operand)
    : undefined;
};

const signsOfIndicators = setOf('1 \\mathbf{1} \\mathbb{1} \\mathbf{I} \\mathbb{I}');
const isSign = ({ name }: Node): boolean => signsOfIndicators.has(name);

/** `\mathbf 1_A`, `\mathbb 1\{X > 0\}` and `1(X = Y)` are the function "indicator": [event]. */
export const indicator: Spelling = (node, notation) => {
  if (node.op === 'symbol' ? !/^(?:1|\\math(?:bf|bb)\{[1I]\})_/.test(node.name) : node.args.length !== 2)
    return undefined;
  const labelled = labelledIn(node);
  const parts = labelled ? [labelled.letter, ...labelled.marks] : node.args;
  if (!parts.some(isSign)) return undefined;
  const [sign, written] = isSign(parts[0] ?? blank) ? parts : parts.toReversed();
  const event = written && ungrouped(written.op === 'list' && written.args.length === 1 ? written.operand : written);
  const isOfEvent =
    event &&
    (event.op === 'relation' ||
      isBoolean(event) ||
      (node.op !== 'mul' && /^[A-F]$/.test((event.op === 'pow' ? event.base : event).name)));
  const isAveraged = (): boolean =>
    notation.has(({ name }) => /^(?:expectation|variance|covariance|probability)$|^\\mathbb\{E/.test(name));
  return parts.length === 2 && isSign(sign!) && isOfEvent && isAveraged() ? named('indicator', event) : undefined;
};

/** `H(X \mid Y)` and `I(X; Y)`, of capitals alone. */
export const entropy: Spelling = ({ callee, args }, notation) => {
  const letter = /^(?:\\math[a-z]+\{)?([HIh])\}?$/.exec(callee.name)?.[1];
  if (!letter || callee.op !== 'symbol') return undefined;
  const areVariables = (operands: readonly Node[]): boolean =>
    aroundBar(operands)
      .flat()
      .flatMap(membersOf)
      .every((item) => isUsually(letterOf(item).name, 'capital') && letterOf(item).op === 'symbol');
  const isJoint = (node: Node): boolean =>
    node.op === 'call' &&
    /^(?:\\math[a-z]+\{)?[HIh]\}?$/.test(node.callee.name) &&
    areVariables(node.args.slice(1)) &&
    aroundBar(node.args.slice(1)).flat().length > 1;
  const operands = args.slice(1);
  if (
    letter === 'H' &&
    operands.every(({ op, name }) => op === 'symbol' && isUsually(name, 'density')) &&
    notation.has(isDivergence)
  )
    return named('cross entropy', operands[0]!, operands.at(-1)!);
  const isShown = notation.has(
    (node) => isJoint(node) || (isOp(node, 'function', 'log') && letter === 'H' && notation.has(isDensityCall)),
  );
  if (!areVariables(operands) || !isShown || (letter === 'I' && aroundBar(operands)[0].length < 2)) return undefined;
  return notation.guess(letter === 'I' ? 'I is mutual information' : `${letter} is entropy`)
    ? named(letter === 'I' ? 'information' : 'entropy', ...operands)
    : undefined;
};

function isDensityCall({ op, callee }: Node): boolean {
  return op === 'call' && isUsually(callee.name, 'density');
}

/** The variables in `B \cup \{X\}`. */
export function membersOf(node: Node): Node[] {
  return isOp(node, 'operator', '\\cup') || node.op === 'list' || node.op === 'group'
    ? node.args.flatMap(membersOf)
    : [node];
}

function isDivergence({ op, callee, args, argument }: Node): boolean {
  const isBarred =
    op === 'call' && args.length === 2 && /^\\(?:\||parallel)$/.test(argument.name) && argument.args.length === 2;
  return (
    op === 'call' &&
    ((isBarred && /^(?:\\math[a-z]+\{)?D\}?$/.test(callee.name)) ||
      (/KL/.test(callee.name) && (isBarred || args.length === 3)))
  );
}

/** A letter that the text has given a law stands for that law. */
export const divergence: Spelling = (call, notation) => {
  if (!isDivergence(call)) return undefined;
  const lawOf = (side: Node): Node => {
    const stated = notation.facts.statements.findLast(
      ({ name, left }) => name === '\\sim' && side.op === 'symbol' && left.name === side.name,
    );
    return stated ? notation.read(stated.right) : side;
  };
  return named('divergence of', ...(call.args.length === 3 ? call.args.slice(1) : call.argument.args).map(lawOf));
};

/** `\mathcal{N}(\mu, \sigma^2)`, and with a point before its parameters the function "density of": [law, point]. */
export const law: Spelling = ({ callee, args }, notation) => {
  const name = callee.op === 'symbol' ? lawNamed(callee.name) : undefined;
  if (!name) return undefined;
  const isStated = (node: Node): boolean => node.name.startsWith('\\sim') || isDivergence(node);
  // A plain N or U is a law only where one is expected.
  if (callee.name.length === 1 && !notation.has((node) => isStated(node) && contains(node, (part) => part === callee)))
    return undefined;
  const operands = aroundBar(args.slice(1)).flat();
  const count = laws[name]!.parameters.length;
  const node = named('law', makeNode('text', name), ...operands.slice(-count));
  return operands.length === count
    ? node
    : operands.length === count + 1
      ? named('density of', node, operands[0]!)
      : undefined;
};
