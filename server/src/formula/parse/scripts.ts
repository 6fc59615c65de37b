import { interned } from '../../query/perText';
import { changed, hasScripts, isComma, isFence, isSign, isSignIn, spanOf, type Atom } from '../atoms/atom';
import { spellAtoms } from '../atoms/spell';
import { isUsually } from '../letters/conventions';
import { familyOf, hasProperty, noSymbols, type Traits } from '../letters/traits';
import { additiveSigns } from '../notation/operators';
import { constants, labelWords } from '../notation/symbols';
import { joinLatex } from '../printing/pieces';
import { isOp, makeNode, withTraits, type Node } from '../tree';
import { cover, type Cursor, type Parsing } from './cursor';
import { parseAtoms, parseStatement } from './expression';
import { isLabel } from './operandSigns';

export function parseLabel(label: readonly Atom[]): Node {
  return cover('constant', spellAtoms(label), [], spanOf(label));
}

export function parseScript(cursor: Cursor, script: readonly Atom[], bearer: Atom): Node {
  if (isLabel(script) && !isOneSided(script)) return parseLabel(script);
  const { parsing } = cursor;
  const { inShape } = parsing;
  const isSpace = bearer.kind === 'symbol' && /^(\\math(bb|bf|cal)\{)?[A-Z]/.test(bearer.text);
  parsing.inShape = isSpace || (script === bearer.sub && bearer.kind !== 'sign' && bearer.kind !== 'word');
  const node = parseStatement(withSide(script), parsing, bearer);
  parsing.inShape = inShape;
  return node;
}

function isOneSided(atoms: readonly Atom[]): boolean {
  if (atoms.length !== 2) return false;
  return (isSign(atoms[1], '+') || isSign(atoms[1], '-')) && atoms[0]!.kind !== 'sign' && !atoms[0]!.sup;
}

/** A point and the side from which it is approached: `c-` is `c^-`. */
export function withSide(atoms: readonly Atom[]): readonly Atom[] {
  return isOneSided(atoms) ? [changed(atoms[0]!, { sup: [atoms[1]!], end: spanOf(atoms).end })] : atoms;
}

/** Whether a subscript varies, as in `a_n` and `x_{i+1}`, or merely labels, as in `v_0` and `x_{max}`. */
function varies(parsing: Parsing, sub: readonly Atom[]): boolean {
  if (isLabel(sub) || (sub.length === 1 && sub[0]!.kind === 'number' && !hasScripts(sub[0]!))) return false;
  if (sub.some((atom) => atom.kind === 'fence' || atom.kind === 'construct' || atom.sub || atom.sup || atom.primes > 0))
    return true;
  if (sub.some((atom) => atom.kind === 'sign' && atom.text !== ',')) return true;
  const letters = sub.filter((atom) => atom.kind === 'symbol').map((atom) => atom.text);
  const counts = (letter: string): boolean => isUsually(letter, 'index') || parsing.usage.indices.has(letter);
  if (letters.length > 2 || sub.some((atom) => atom.kind === 'word'))
    return letters.length > 0 && letters.every(counts) && !labelWords.has(letters.join(''));
  return (
    letters.some(counts) &&
    !labelWords.has(letters.join('')) &&
    (letters.every(counts) ||
      sub.length > letters.length ||
      letters.some((letter) => parsing.usage.indices.has(letter)))
  );
}

/** Upright and italic labels are one label: `x_{max}` and `x_\text{max}`. */
function labelOf(sub: readonly Atom[]): string {
  const label = joinLatex(sub.map((atom) => (atom.kind === 'word' ? atom.text : spellAtoms([atom]))));
  return /^[A-Za-z]{3,}$/.test(label) || (sub.length === 1 && sub[0]!.kind === 'word' && label.length > 2)
    ? `\\mathrm{${label}}`
    : label;
}

function isRunOfIndices(sub: readonly Atom[]): boolean {
  return sub.length > 1 && sub.every((each, i) => each.kind === 'symbol' || (i > 0 && each.kind === 'number'));
}

/** What the table says of a letter with its subscript. */
export function traitsOfLetter(parsing: Parsing, { text, sub }: Atom, letter = text): Traits | undefined {
  const { symbols } = parsing;
  if (symbols === noSymbols || !sub) return symbols.traitsOf(letter);
  if (!varies(parsing, sub)) return symbols.traitsOf(`${letter}_{${labelOf(sub)}}`);
  return symbols.traitsOf(familyOf(letter, isRunOfIndices(sub) ? sub.length : sub.filter(isComma).length + 1));
}

/** Where the text has made symbols of `e` and `\pi`, those of `e^{x}` and `2\pi` are the constants all the same. */
function isSurelyConstant(cursor: Cursor, { text, sup }: Atom): boolean {
  if (text === 'e') return sup !== undefined && !(sup.length === 1 && sup[0]!.kind === 'number');
  return text === '\\pi' && cursor.peek(-2)?.kind === 'number';
}

/** The brackets of `x_{(i)}` and `T_{[\mu\nu]}` order or symmetrize, and do not only group. */
function bracketedIndices(cursor: Cursor, [fence, more]: readonly Atom[]): Node | undefined {
  if (more || !(isFence(fence, '( )') || isFence(fence, '[ ]')) || hasScripts(fence!)) return undefined;
  const { content } = fence!;
  if (!isRunOfIndices(content) && (content.length !== 1 || isLabel(content))) return undefined;
  return cover(
    'list',
    fence!.text,
    content.map((each) => parseAtoms([each], cursor.parsing, fence!)),
    fence,
  );
}

/** The indices of `a_{ij}` and of `a_{i,j}` are the same two. */
export function withIndices(cursor: Cursor, base: Node, atom: Atom): Node {
  const sub = atom.sub!;
  const script = isRunOfIndices(sub) ? undefined : (bracketedIndices(cursor, sub) ?? parseScript(cursor, sub, atom));
  const indices = script
    ? isOp(script, 'list', '')
      ? script.args
      : [script]
    : sub.map((each) => parseAtoms([each], cursor.parsing, atom));
  return cover('index', '', [base, ...indices], { start: base.start, end: atom.subEnd });
}

/** A letter with its subscript and primes. */
export function parseName(cursor: Cursor, atom: Atom, letter: string, isApplied = false): Node {
  const traits = !atom.sub && isSurelyConstant(cursor, atom) ? undefined : traitsOfLetter(cursor.parsing, atom, letter);
  const isIndexed = atom.sub !== undefined && varies(cursor.parsing, atom.sub);
  const isLabelled = atom.sub !== undefined && !isIndexed;
  const name = interned(isLabelled ? `${letter}_{${labelOf(atom.sub!)}}` : letter);
  const span = { start: atom.start, end: isLabelled ? atom.subEnd : atom.nucleusEnd };
  const isOrdinary =
    (letter === 'e' || letter === '\\pi') && (isApplied || isIndexed || atom.primes > 0 || traits !== undefined);
  const isConstant = (constants.has(name) && !isOrdinary) || hasProperty(traits, 'fixed');
  let node = makeNode(isConstant ? 'constant' : 'symbol', name, undefined, span);
  if (traits) node = withTraits(node, traits);
  if (isIndexed) node = withIndices(cursor, node, atom);
  return withPrimes(node, atom);
}

export function withPrimes(base: Node, atom: Atom): Node {
  return atom.primes > 0 ? cover('prime', String(atom.primes), [base], atom.sup ? base : atom) : base;
}

const transposeMarks = new Set(['T', '\\top', '\\intercal', '\\mathsf{T}', '\\mathbf{T}']);

export function isTransposed({ sup }: Atom): boolean {
  return sup?.length === 1 && transposeMarks.has(sup[0]!.text);
}

/** The order or number in `f^{(n)}`, `x^{(i)}` and `W^{[l]}`, which is no power. */
function ordinalIn(sup: readonly Atom[], base: Node): Atom | undefined {
  const [fence] = sup;
  if (sup.length > 1 || !(isFence(fence, '( )') || isFence(fence, '[ ]')) || fence!.sup) return undefined;
  if (fence!.content.length === 1 && fence!.content[0]!.kind === 'word') return fence;
  if (base.op !== 'symbol' && base.op !== 'index') return undefined;
  const isPlain = (atom: Atom): boolean =>
    atom.kind === 'symbol' ||
    atom.kind === 'number' ||
    atom.kind === 'word' ||
    isSign(atom, ',') ||
    isSignIn(atom, additiveSigns);
  return fence!.content.every(isPlain) && !isSign(fence!.content[0], '-') ? fence : undefined;
}

/** The function that a lone mark in a superscript stands for. */
function markFunction(mark: Atom, base: Node): string | undefined {
  if (isSign(mark, '\\circ')) return base.op === 'symbol' && /^[A-Z]/.test(base.name) ? undefined : 'degree';
  if (base.op === 'number' || base.op === 'constant' || mark.sup || mark.sub) return undefined;
  if (transposeMarks.has(mark.text)) return 'transpose';
  return isSign(mark, '\\dagger') || (mark.text === 'H' && mark.kind === 'word') || mark.text === '\\mathsf{H}'
    ? 'adjoint'
    : undefined;
}

/** Those of `g^{\mu\nu}`, `\gamma^\mu` and `p_\mu x^\mu`. Otherwise one alone may be a power. */
function areUpperIndices(cursor: Cursor, sup: readonly Atom[], base: Node): boolean {
  if (base.op === 'number' || base.op === 'constant') return false;
  const isIndex = (atom: Atom): boolean =>
    atom.kind === 'symbol' && isUsually(atom.text, 'any index') && !hasScripts(atom);
  const isTensor = isUsually(base.name, 'metric') || isUsually(base.name, 'special tensor');
  if (sup.length > 1 && sup.every(isIndex) && (base.op === 'symbol' || base.op === 'index')) {
    const areGreek = sup.every(({ text }) => isUsually(text, 'Greek index'));
    if (
      sup.every(({ text }) => cursor.parsing.usage.lowered.has(text)) ||
      (isTensor && (areGreek || base.name !== 'g'))
    )
      return true;
  }
  if (!sup.some((atom) => isUsually(atom.text, 'tensor index'))) return false;
  if (sup.length === 1 && base.name !== '\\gamma' && !cursor.parsing.usage.lowered.has(sup[0]!.text)) return false;
  return sup.every((atom) => isUsually(atom.text, 'Greek index') && !hasScripts(atom));
}

/** Where the text has brought in `m^1` or `m^j` as a name. A square is one all the same. */
function isUpperLabel([mark, sign, shift, more]: readonly Atom[], base: Node): boolean {
  const { traits } = base.op === 'index' ? base.base : base;
  if (!hasProperty(traits, 'labelled above') || more) return false;
  if (sign) return mark!.kind === 'symbol' && isSignIn(sign, additiveSigns) && shift?.kind === 'number';
  return mark!.kind === 'symbol' || /^[01]$/.test(mark!.text);
}

/** `LL`, `NLO` and `00` above a variable are no powers, and nor is `ext` where it has a subscript too. */
function isAcronym(sup: readonly Atom[], base: Node, { sub }: Atom): boolean {
  if (base.op !== 'symbol' && base.op !== 'index') return false;
  if (sup.length === 1 && sup[0]!.kind === 'number') return /^0\d/.test(sup[0]!.text);
  const isLetter = (atom: Atom): boolean => /^[a-z]$/.test(atom.text) && !hasScripts(atom);
  if (sub && sup.length > 2 && sup.every(isLetter)) return !sup.every(({ text }) => isUsually(text, 'index'));
  return sup.every(isCapital) && (sup.length > 2 || (sup.length === 2 && sup[0]!.text === sup[1]!.text));
}

function isCapital(atom: Atom | undefined): boolean {
  return atom?.kind === 'symbol' && /^[A-Z]$/.test(atom.text) && !hasScripts(atom);
}

/** Nobody writes a factor between two letters, so `M2L` is a label. So is `[l](i)`. */
function isCode(sup: readonly Atom[]): boolean {
  if (sup.length === 2 && isFence(sup[0], '[ ]') && sup[1]!.kind === 'fence') return true;
  return sup.some((atom, at) => at > 0 && atom.kind === 'number' && isCapital(sup[at - 1]) && isCapital(sup[at + 1]));
}

/** A vector has no powers but its square, so `\mathbf{u}^{n+1}` is one of a sequence. A lone t may transpose. */
function countsSteps([counter, sign, shift, more]: readonly Atom[], letter: Atom): boolean {
  if (letter.kind !== 'symbol' || !/^\\(?:mathbf|vec)\{[a-z]\}$/.test(letter.text) || more || hasScripts(counter!))
    return false;
  if (!sign) return isUsually(counter!.text, 'index') || /^[01]$/.test(counter!.text);
  return counter!.kind === 'symbol' && isSignIn(sign, additiveSigns) && shift?.kind === 'number';
}

/** Most superscripts are a 2 or a 3, which nothing makes a mark or a label. */
function isPlainPower(sup: readonly Atom[]): boolean {
  return sup.length === 1 && sup[0]!.kind === 'number' && sup[0]!.text >= '2';
}

export function withSuperscript(cursor: Cursor, base: Node, atom: Atom): Node {
  const { sup } = atom;
  if (!sup) return base;
  if (isPlainPower(sup)) return cover('pow', '', [base, parseScript(cursor, sup, atom)], atom);
  const name = sup.length === 1 ? markFunction(sup[0]!, base) : undefined;
  if (name) return cover('function', name, [base], atom);
  if ((isSign(sup[0], '*') || isSign(sup[0], '\\dagger')) && sup[1] && sup[1].kind !== 'sign') {
    const starred = isSign(sup[0], '*') ? cover('operator', '^{*}', [base]) : cover('function', 'adjoint', [base]);
    return withSuperscript(cursor, starred, changed(atom, { sup: sup.slice(1) }));
  }
  if (isLabel(sup) || isCode(sup) || isAcronym(sup, base, atom) || areUpperIndices(cursor, sup, base))
    return cover('operator', `^{${spellAtoms(sup)}}`, [base], atom);
  // Kronecker's delta has one index above and one below.
  if (atom.text === '\\delta' && base.op === 'index' && sup[0]!.kind === 'symbol')
    return cover('index', '', [...base.args, parseScript(cursor, sup, atom)], atom);
  if (isUpperLabel(sup, base) || countsSteps(sup, atom))
    return cover('operator', '^()', [base, parseScript(cursor, sup, atom)], atom);
  const ordinal = ordinalIn(sup, base);
  if (!ordinal) return cover('pow', '', [base, parseScript(cursor, sup, atom)], atom);
  const order = parseAtoms(ordinal.content, cursor.parsing, ordinal);
  const isDerivative =
    ordinal.text === '( )' &&
    order.op === 'number' &&
    /^[1-9]$/.test(order.name) &&
    isUsually(base.name, 'differentiated');
  return isDerivative ? cover('prime', order.name, [base], atom) : cover('operator', '^()', [base, order], atom);
}

/** All the scripts of something that is not a letter. */
export function withScripts(cursor: Cursor, base: Node, atom: Atom): Node {
  // The two sides of an uncertainty, as in `3.1^{+0.2}_{-0.1}`.
  if (base.op === 'number' && isSign(atom.sup?.[0], '+') && isSign(atom.sub?.[0], '-'))
    return cover('operator', `^{${spellAtoms(atom.sup!)}}`, [withIndices(cursor, base, atom)], atom);
  return withSuperscript(cursor, withPrimes(atom.sub ? withIndices(cursor, base, atom) : base, atom), atom);
}
