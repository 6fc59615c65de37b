import type { Token } from '../../tex/token';
import { toSource } from '../../tex/tokenize';
import { bigOperatorWords } from '../notation/calculus';
import { bracketSizes } from '../notation/layout';
import { arrows, bigForms, isInfix, negations } from '../notation/operators';
import { greekLetters } from '../notation/symbols';
import { isRelationSign, isSign, type Atom } from './atom';
import { attachScript, emitSign } from './characters';
import { skipRemark } from './layout';
import type { AtomReader, CommandReader } from './reader';
import { readAs } from './shorthands';
import { spellAtoms, withoutBlanks } from './spell';

/** Whether what is stacked on an atom changes its meaning. On most relations it is a remark, such as a reason. */
function takesStackedScript({ kind, text }: Atom, script: readonly Atom[]): boolean {
  if (kind !== 'sign') return kind === 'word';
  if (text === '=') return script.length === 1 && /^(\\mathrm\{)?d\}?$/.test(script[0]!.text);
  return !isInfix(text) || arrows.has(text) || bigForms.has(text) || text === '\\sim';
}

/** `\overset`, `\underset` and `\stackrel`. */
export function readStacked(reader: AtomReader, command: Token): void {
  const { out } = reader;
  const first = out.length;
  reader.rawOption();
  const script = skipRemark(reader);
  reader.argumentInPlace();
  const isUpper = command.text !== '\\underset';
  const base = out.length === first + 1 ? out[first]! : undefined;
  const operator = out.slice(first, first + 2).find((atom) => atom.kind === 'word' && bigOperatorWords.has(atom.text));
  if (operator && !base && !isUpper && script.length > 0) {
    operator.sub = script;
    out[first]!.start = Math.min(out[first]!.start, command.start);
  } else if (base && takesStackedScript(base, script)) {
    attachScript(reader, isUpper, script, reader.since(command));
  } else if (base && isSign(base, '=')) {
    if (isSign(script[0], '?') || isSign(script[0], '!')) base.text = '\\overset{?}{=}';
    else if (/^(def|\\Delta|\\triangle)/i.test(script.map((atom) => atom.text).join(''))) base.text = ':=';
  } else if (base?.kind === 'symbol' && !script.some((atom) => atom.kind === 'text')) {
    out.pop();
    reader.emit('construct', isUpper ? '\\overset' : command.text, reader.since(command), [script, [base]]);
  }
  reader.markWrapped(first, command);
}

/** Plain TeX's `\buildrel above \over =`. */
export function readBuiltRelation(reader: AtomReader, command: Token): void {
  readAs(reader, command, '\\overset{#1}{#2}', reader.tokensUntil('\\over'), reader.rawArgument());
}

export function extensibleArrow(sign: string): CommandReader {
  return (reader, command) => {
    const option = reader.rawOption();
    const below = option ? reader.apart(() => reader.readInPlace(option)) : [];
    const above = skipRemark(reader);
    emitSign(reader, sign, reader.since(command));
    if (!arrows.has(sign)) return;
    attachScript(reader, false, below, command);
    attachScript(reader, true, above, command);
  };
}

/** `\mathrel` and `\mathbin` make a sign of anything. */
export function readOwnSign(reader: AtomReader, command: Token): void {
  const { out } = reader;
  const [first, from] = [out.length, reader.position];
  reader.argumentInPlace();
  const atoms = out.slice(first);
  const [only] = atoms;
  if (!only) return;
  // The low dot is also a spelling of \cdot, but an operator that is built from it need not commute.
  const isLowDot =
    isSign(only, '\\cdot') && toSource(reader.tokens.slice(from, reader.position)).includes('\\centerdot');
  const isKnown = atoms.length === 1 && only.kind === 'sign' && !isLowDot;
  if (isKnown) return reader.markWrapped(first, command);
  const name = isLowDot ? '\\centerdot' : withoutBlanks(spellAtoms(atoms));
  out.length = first;
  reader.emit('sign', `${command.text}{${name}}`, reader.since(command));
}

/** `\mathop` makes an operator of a word. */
export function readOwnOperator(reader: AtomReader, command: Token): void {
  const first = reader.out.length;
  reader.argumentInPlace();
  if (reader.out.length === first + 1) reader.out[first]!.isOperator = true;
  reader.markWrapped(first, command);
}

/** Not a command of unknown meaning, which may be a relation. */
function isLetterName(name: string): boolean {
  return !/^\\[a-zA-Z]+$/.test(name) || greekLetters.has(name);
}

export function readNot(reader: AtomReader, command: Token): void {
  const first = reader.out.length;
  while (reader.takeIf('\\!'));
  reader.argumentInPlace();
  const negated = reader.out[first];
  // Feynman's slash.
  if (
    negated &&
    reader.out.length === first + 1 &&
    ((negated.kind === 'symbol' && isLetterName(negated.text)) || isSign(negated, '\\partial'))
  ) {
    reader.out.pop();
    return void reader.emit('symbol', `\\slashed{${negated.text}}`, reader.since(command));
  }
  if (!negated || !(isRelationSign(negated) || isSign(negated, '\\vdash') || negations.has(negated.text)))
    return reader.complain('\\not is not before a relation', command);
  negated.text = negations.get(negated.text) ?? `\\not${negated.text}`;
  negated.start = Math.min(negated.start, command.start);
}

export function readSizedBracket(reader: AtomReader, command: Token): void {
  const first = reader.out.length;
  reader.size = bracketSizes.get(command.text)!;
  reader.argumentInPlace();
  reader.size = '';
  const bracket = reader.out[first];
  if (bracket) bracket.start = Math.min(bracket.start, command.start);
}
