import { added, multiplied, named, numeral, symbolNode } from '../../formula/build';
import { kindOf, kindOfName } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { factorsOf, labelledIn, letterOf, plainLetter } from '../../formula/parts';
import { contains, isOp, makeNode, maskOf, ungrouped, withName, withTraits, type Node } from '../../formula/tree';
import { fieldOperators } from '../survey/space';
import type { Notation, Spelling } from './notation';

// The short ways to write a derivative.

const calls = maskOf('call');

function isSpatial({ op, name, args }: Node): boolean {
  return (
    (op === 'function' && fieldOperators.has(name)) ||
    name === '\\nabla' ||
    (op === 'derivative' && name === '\\partial' && args[2]!.name === '2')
  );
}

/** The variables of a function: those that the text gives it, or those that it is called with. */
export function signatureOf(letter: Node, notation: Notation): readonly string[] {
  const declared = notation.facts.traits.get(letter.name)?.dependsOn;
  if (declared?.length) return declared;
  if (!notation.hasAmong(calls, ({ op, args }) => op === 'call' && args[0]!.name === letter.name)) return [];
  const variableOf = (arg: Node): string => (arg.op === 'call' ? arg.callee : arg).name;
  return (
    notation.nodes
      .filter(({ op, callee }) => op === 'call' && callee.name === letter.name)
      .map(({ args }) => args.slice(1).map(variableOf))
      .find((names) => names.every((name) => /^\\?[a-zA-Z]/.test(name))) ?? []
  );
}

function byEach(body: Node, variables: readonly Node[]): Node {
  return makeNode('derivative', '\\partial', [body, ...variables.flatMap((variable) => [variable, numeral(1)])]);
}

const areCoordinates = (marks: readonly Node[]): boolean =>
  marks.every(({ name }) => isUsually(name, 'independent variable'));

/** `u_{xx}`. One letter alone may name a component, so something else must speak for a derivative. */
export const subscriptDerivative: Spelling = (symbol, notation) => {
  const { letter, marks } = labelledIn(symbol) ?? {};
  if (!letter || !marks || marks.some(({ op }) => op === 'number') || kindOfName(letter.name) === 'operator')
    return undefined;
  const signature = signatureOf(letter, notation);
  const isOfSignature = marks.every(({ name }) => signature.includes(name));
  if (!isOfSignature && !areCoordinates(marks)) return undefined;
  const isOwn = (node: Node): boolean => node.name === letter.name;
  const isShown = (node: Node): boolean => {
    if (node.op === 'derivative' || (node.op === 'index' && node.base.op !== 'symbol'))
      return contains(node.body, (part) => isOwn(labelledIn(part)?.letter ?? part));
    const other = labelledIn(node);
    return (
      other !== undefined &&
      isOwn(other.letter) &&
      areCoordinates(other.marks) &&
      other.marks.length > 1 &&
      isUsually(letter.name, 'field')
    );
  };
  const isVector = (node: Node): boolean =>
    node.op === 'symbol' && kindOfName(node.name) !== 'scalar' && plainLetter(node.name) === letter.name;
  const isFamily = (node: Node): boolean => node.op === 'index' && isOwn(node.base);
  // A bare B beside ∂B_z/∂z is the magnitude of a vector, unless something shows it to be a function.
  const isFunction = (): boolean =>
    isUsually(letter.name, 'field') || signature.length > 0
      ? notation.has(isOwn)
      : notation.has((node) => node.op === 'derivative' && contains(node.body, isOwn));
  const isComponent = (node: Node): boolean =>
    node.op === 'derivative' && contains(node.body, ({ name }) => name === symbol.name) && !isFunction();
  const isDerivative = isOfSignature || notation.has(isShown);
  if (!isDerivative || [isVector, isFamily, isComponent].some((test) => notation.has(test))) return undefined;
  return notation.guess('a variable below a function marks a derivative')
    ? byEach(withTraits(letter, undefined), marks)
    : undefined;
};

/** `(uv)_x`, and `(\partial S/\partial V)_T`, which is the function "held": [body, variable, what is held fixed]. */
export const subscriptedBracket: Spelling = ({ base, args }, notation) => {
  const inner = ungrouped(base);
  if (base.op === 'symbol' || base.op === 'constant') return undefined;
  const marks = args.slice(1).flatMap(factorsOf);
  const isHeld =
    inner.op === 'derivative' &&
    inner.args.length === 3 &&
    inner.body.op !== 'blank' &&
    marks.length === 1 &&
    !isUsually(marks[0]!.name, 'index');
  if (
    isHeld &&
    marks[0]!.op === 'symbol' &&
    !areCoordinates([inner.variable]) === !areCoordinates(marks) &&
    marks[0]!.name !== inner.variable.name &&
    !notation.has(isShortPartial)
  )
    return named('held', inner.body, inner.variable, marks[0]!);
  if (
    !areCoordinates(marks) ||
    contains(inner, (node) => kindOf(node) !== 'scalar' && marks.length === 1 && marks[0]!.name !== 't')
  )
    return undefined;
  return notation.guess('a variable below a bracket marks a derivative') ? byEach(base, marks) : undefined;
};

function isShortPartial(node: Node): boolean {
  const marks = labelledIn(node)?.marks;
  return marks !== undefined && areCoordinates(marks);
}

/** `\Delta u` beside other derivatives in space. */
export const laplacianOfLetter: Spelling = ({ name }, notation) => {
  if (!name.startsWith('\\Delta')) return undefined;
  const letter = name.slice('\\Delta'.length).trim();
  if (!/^[\\A-Za-z]/.test(letter) || isUsually(plainLetter(letter), 'independent variable') || !notation.has(isSpatial))
    return undefined;
  return notation.guess('\\Delta is the Laplacian') ? named('laplacian', symbolNode(letter)) : undefined;
};

function isSignOfChange({ op, name }: Node): boolean {
  return op === 'symbol' && (name === 'd' || name === '\\Delta' || name === '\\mathrm{d}');
}

/** The signs that are written like a factor: Δ, a box, and a d before brackets. */
export const signBeforeOperand: Spelling = ({ args }, notation) => {
  const sign = args.find(isSignOfChange);
  if (!sign) return undefined;
  const inOrder = args.toSorted((a, b) => a.start - b.start);
  const at = inOrder.indexOf(sign);
  // Standardizing has merged the product in d(uv), whose bracket has left a gap.
  const isMerged = inOrder[at + 1]?.op === 'symbol' && inOrder[at + 1]!.start > sign.end && inOrder.length > at + 2;
  const operand = isMerged ? multiplied(...inOrder.slice(at + 1)) : inOrder[at + 1];
  const isLaplacian = sign.name === '\\Delta';
  const isShown = notation.has(isLaplacian ? isSpatial : (node) => isOp(node, 'differential', 'd'));
  if (!operand || !isShown || (!isLaplacian && operand.op === 'symbol')) return undefined;
  if (isLaplacian && !notation.guess('\\Delta is the Laplacian')) return undefined;
  return multiplied(
    ...inOrder.toSpliced(
      at,
      isMerged ? inOrder.length : 2,
      isLaplacian ? named('laplacian', operand) : makeNode('differential', 'd', [operand]),
    ),
  );
};

export const signBeforeBrackets: Spelling = (call, notation) =>
  call.args.length === 2 && call.args.some(isSignOfChange)
    ? signBeforeOperand(multiplied(...call.args), notation)
    : undefined;

/** `\frac{D f}{D t}` follows the flow. */
export const materialDerivative: Spelling = (node, notation) => {
  if (node.name !== 'D') return undefined;
  const velocities = notation.nodes.filter(({ op, name }) => op === 'symbol' && isUsually(name, 'velocity'));
  const velocity =
    velocities.find(({ name }) => kindOfName(name) === 'vector') ?? velocities[0] ?? symbolNode('\\mathbf{u}');
  if (!notation.guess(`${velocity.name} is the velocity of the flow`) || node.args[2]!.name !== '1')
    return named('material', ...node.args);
  return added(withName(node, '\\partial'), named('advection', node.body, velocity));
};

/** `\nabla_x f` is the function "gradient by", and `\nabla_x^2 f` is "hessian by": [body, variable]. */
export const gradientBy: Spelling = ({ callee, args, argument }) => {
  const isSquared = callee.op === 'pow' && callee.exponent.name === '2';
  const sign = isSquared ? callee.base : callee;
  if (args.length !== 2 || sign.op !== 'index' || sign.base.name !== '\\nabla' || sign.args.length !== 2)
    return undefined;
  return letterOf(sign.subscript).op === 'symbol'
    ? named(isSquared ? 'hessian by' : 'gradient by', argument, sign.subscript)
    : undefined;
};
