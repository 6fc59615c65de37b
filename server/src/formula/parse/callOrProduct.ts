import { isFence, isRelationSign, isSign, isSignIn, someAtom, type Atom } from '../atoms/atom';
import { kindOfName } from '../kinds';
import { isUsually } from '../letters/conventions';
import { hasProperty, isOrdered, type Traits } from '../letters/traits';
import { additiveSigns } from '../notation/operators';
import { setOf } from '../notation/table';
import type { Parsing } from './cursor';
import { isBigSign, isOperatorWord } from './functions';
import { isLabel } from './operandSigns';
import { isTransposed, traitsOfLetter } from './scripts';
import { usageKey } from './usage';

/** What a letter before brackets is. */
export type Juxtaposition = 'call' | 'likely call' | 'product';

const setSigns = setOf('\\cup \\cap \\setminus');
const separators = setOf(', ; | : \\mid \\|');

/** Whether brackets hold what no factor could: a list, a condition, an event or a placeholder. */
export function holdsOnlyArguments(fence: Atom): boolean {
  const { content } = fence;
  return (
    content.some((atom) => isSignIn(atom, separators) || isRelationSign(atom)) ||
    (content.length === 1 && isSign(content[0], '\\cdot'))
  );
}

/** Whether brackets hold one letter, or one number with or without a sign. */
export function holdsPoint(fence: Atom): boolean {
  const { content } = fence;
  const last = content.at(-1);
  if (!last || last.sup) return false;
  if (last.kind === 'number') return content.length === 1 || (content.length === 2 && isSign(content[0], '-'));
  return content.length === 1 && last.kind === 'symbol';
}

function isName(letter: Atom): boolean {
  return letter.kind === 'word' || isUsually(letter.text, 'name');
}

function isCapital({ kind, text }: Atom): boolean {
  return kind === 'symbol' && /^(\\[a-z]+\{)*\\?[A-Z]/.test(text);
}

function isVectorOrMatrix(atom: Atom): boolean {
  return atom.kind === 'environment' || (atom.kind === 'symbol' && kindOfName(atom.text) !== 'scalar');
}

/** `x + h` and `t - \delta t`: a point and a small step from it. */
function isStepFromPoint([point, sign, step, ...rest]: readonly Atom[]): boolean {
  if (!step || point!.kind === 'sign' || !isSignIn(sign, additiveSigns) || step.sup) return false;
  return isUsually(step.text, 'step') && rest.length === (step.text === '\\Delta' || step.text === '\\delta' ? 1 : 0);
}

function isCall([callee, brackets, ...rest]: readonly Atom[]): boolean {
  return callee?.kind === 'symbol' && isFence(brackets, '( )') && rest.length === 0;
}

/** Whether brackets after the derivative of a function hold the place where it is taken. */
export function holdsPlace({ args: [content], sup }: Atom): boolean {
  return !sup && (isCall(content!) || isStepFromPoint(content!) || content!.some(isVectorOrMatrix));
}

/** Whether brackets round one term would be needless if it were a factor, as in `X(e^{j\omega})` or `J_m(kr)`. */
function areNeedless(letter: Atom, content: readonly Atom[]): boolean {
  const [first, second] = content;
  if (!first || isBigSign(first) || isOperatorWord(first) || content.some((atom) => isSignIn(atom, additiveSigns)))
    return false;
  if (isCall(content) || (letter.sub && content.length === 2 && first.text === '\\mathrm{i}')) return true;
  // A(BC) and \alpha(A\vec x) show which product comes first.
  const isMatrixProduct = content.some((atom) => isCapital(atom) || isVectorOrMatrix(atom));
  if (isMatrixProduct && content.length > 1 && !content.some((atom) => atom.kind === 'sign'))
    return letter.sub !== undefined && !isVectorOrMatrix(letter) && !isUsually(letter.text, 'coefficient');
  if (content.length === 1 && first.kind === 'symbol' && first.sup && first.sup[0]!.kind !== 'number') return true;
  if (isUsually(letter.text, 'coefficient')) return false;
  const isAngle = content.length === 2 && first.kind === 'number' && second!.text === '\\pi';
  return isAngle || isCapital(letter) || letter.sub !== undefined || isVectorOrMatrix(letter);
}

function isLikelyFunction(letter: Atom, content: readonly Atom[]): boolean {
  if (areNeedless(letter, content) || (isStepFromPoint(content) && !isUsually(letter.text, 'coefficient'))) return true;
  // With an index these are more often weights and tolerances.
  if (letter.sub && (letter.text === '\\delta' || letter.text === '\\zeta')) return false;
  if (isUsually(letter.text, 'likely function')) return true;
  if (isUsually(letter.text, 'signal')) return content[0]?.text === 't' && isSign(content[1], '-');
  // A density, as in p_X(2x).
  if (letter.text === 'p') return isUsually(letter.sub?.[0]!.text ?? '', 'random variable');
  // A scalar factor would stand before the vector.
  return kindOfName(letter.text) === 'vector' && content.some((atom) => atom.text === 't');
}

/** A superscript that leaves a name a name: `f^{(n)}` or `h^+`. */
function isPartOfName(sup: readonly Atom[]): boolean {
  return isFence(sup[0], '( )') || isLabel(sup);
}

/** `\delta^3(r - r')` has its dimension above it. */
export function isSpatialDelta({ text, sup }: Atom, content: readonly Atom[]): boolean {
  return text === '\\delta' && sup !== undefined && content.some(isVectorOrMatrix);
}

/** A function may be a factor too, as in `y(1 - y)`. A matrix or a constant may depend on something, as in `A(t)`. */
function byTraits(traits: Traits, letter: Atom, fence: Atom, { usage }: Parsing): Juxtaposition | undefined {
  if (traits.kind === 'function') return usage.bare.has(usageKey(letter)) ? undefined : 'likely call';
  const isFactor = traits.kind === 'matrix' || hasProperty(traits, 'constant');
  return isFactor && !holdsPoint(fence) ? 'product' : undefined;
}

/** `g^T(x - a)` and `P^T(Ax)` multiply whatever the letter is, unlike `g^T(x)`, `g^T(x(t))` and `g^T(t - s)`. */
function isRowBeforeFactor(letter: Atom, fence: Atom): boolean {
  const { content } = fence;
  return (
    isTransposed(letter) && content.length > 1 && !holdsPoint(fence) && !isCall(content) && content[0]!.text !== 't'
  );
}

/** How `a(b)` reads, from the letter, the brackets and the rest of the statement. */
function beforeRound(letter: Atom, fence: Atom, parsing: Parsing): Juxtaposition {
  const traits = traitsOfLetter(parsing, letter);
  const { content } = fence;
  if (fence.spaceBefore === 'negative' || hasProperty(traits, 'called') || isName(letter)) return 'call';
  if (hasProperty(traits, 'fixed') || letter.text === '\\dots') return 'product';
  if (holdsOnlyArguments(fence)) return 'call';
  if (fence.spaceBefore === 'thin') return 'product';
  if (content.some((atom) => isSignIn(atom, setSigns))) return 'likely call';
  if (/^\\mathrm\{[ij]\}$/.test(letter.text)) return 'product';
  const known = traits && byTraits(traits, letter, fence, parsing);
  if (known) return known;
  const isConstant = letter.text === 'e' || letter.text === '\\pi';
  if (!isConstant && (letter.primes > 0 || (isUsually(letter.text, 'function') && holdsPoint(fence)))) return 'call';
  const { bare, applied } = parsing.usage;
  const key = usageKey(letter);
  if (isConstant) {
    const isApplied = applied.has(key) || (content.length === 1 && content[0]!.sub !== undefined) || letter.sub;
    return isApplied && !bare.has(key) && !fence.sup && !letter.sup ? 'likely call' : 'product';
  }
  if (isRowBeforeFactor(letter, fence) && !applied.has(key)) return 'product';
  if (isUsually(letter.text, 'function') || /^\\(bar|hat|tilde)\{[fg]\}$/.test(letter.text))
    return bare.has(key) && !applied.has(key) && !holdsPoint(fence) ? 'likely call' : 'call';
  if (content[0]?.kind === 'environment') return 'product';
  const isOrdinal = isFence(letter.sup?.[0], '( )');
  if (holdsPoint(fence) && content[0]!.kind === 'symbol') {
    if (content[0]!.text === letter.text && !letter.sub && !content[0]!.sub) return 'product';
    return isOrdinal ? 'call' : 'likely call';
  }
  const isAtLaterTime =
    content.length === 4 &&
    content[0]!.text === 't' &&
    isStepFromPoint(content) &&
    !isUsually(letter.text, 'coefficient');
  if (applied.has(key) || isSpatialDelta(letter, content) || isAtLaterTime) return 'likely call';
  if (letter.sup && !isPartOfName(letter.sup)) return 'product';
  if (bare.has(key)) return holdsPoint(fence) && content[0]!.text === '0' && !fence.sup ? 'likely call' : 'product';
  return holdsPoint(fence) || isOrdinal || (!fence.sup && isLikelyFunction(letter, content)) || isSquared(letter, fence)
    ? 'likely call'
    : 'product';
}

/** Before brackets with a power, only the usual letters of functions are taken for one. */
function isSquared(letter: Atom, fence: Atom): boolean {
  return fence.sup !== undefined && !letter.sub && isUsually(letter.text, 'likely function');
}

/** An operator or a coefficient before `[A, B]` multiplies it. */
function isBeforeCommutator(letter: Atom, { content }: Atom, parsing: Parsing): boolean {
  if (content.filter((atom) => isSign(atom, ',')).length !== 1 || isName(letter)) return false;
  const looksLikeOperator = (atom: Atom): boolean =>
    isCapital(atom) ||
    atom.text.startsWith('\\hat') ||
    isSign(atom.sup?.[0], '\\dagger') ||
    isOrdered(traitsOfLetter(parsing, atom)?.kind);
  if (!someAtom(content, looksLikeOperator)) return false;
  return (
    !isCapital(letter) ||
    letter.text.length > 1 ||
    isOrdered(traitsOfLetter(parsing, letter)?.kind) ||
    parsing.usage.hasCommutator
  );
}

/** Square brackets hold the argument of a signal, `x[n]`, or of a functional, `E[X]`. */
function isSquareCall(letter: Atom, fence: Atom, parsing: Parsing): boolean {
  const { content } = fence;
  if (isBeforeCommutator(letter, fence, parsing)) return false;
  if (fence.spaceBefore === 'thin' || (fence.sub && fence.sup) || letter.text === '\\pi') return false;
  if (letter.text === 'e') return content[0]?.kind === 'symbol' && content.length <= 3 && !letter.sup;
  const isIndex =
    content.length <= 5 &&
    content.every((atom) => (atom.kind === 'symbol' || atom.kind === 'number' || atom.kind === 'sign') && !atom.sup);
  return holdsOnlyArguments(fence) || isName(letter) || letter.text === 'E' || isIndex;
}

/** Expectations and transforms take their argument in braces: `E\{x\}`, `\mathcal{L}\{f\}`. */
function takesBraces(letter: Atom, fence: Atom): boolean {
  return fence.spaceBefore !== 'thin' && (isName(letter) || ['E', '\\hat{E}', 'P'].includes(letter.text));
}

/** Whether a letter is applied to the brackets after it, or multiplies what follows. */
export function juxtapositionOf(letter: Atom, next: Atom | undefined, parsing: Parsing): Juxtaposition {
  if (next?.kind !== 'fence') return 'product';
  if (next.text === '( )') return beforeRound(letter, next, parsing);
  const isCalled =
    next.text === '[ ]' ? isSquareCall(letter, next, parsing) : next.text === '\\{ \\}' && takesBraces(letter, next);
  if (!isCalled) return 'product';
  return next.text === '[ ]' && !letter.text.startsWith('\\mathbb') ? 'likely call' : 'call';
}
