import { formulaLimits } from '../../settings/limits/formula';
import { LimitExceeded } from '../limitExceeded';
import { bars, closerOf, closers, scriptMarks } from '../notation/operators';
import { postfixFunctions } from '../notation/functions';
import { setOf } from '../notation/table';
import { joinSpans } from '../spans';
import { changed, hasScripts, isBreak, isComma, isRelationSign, isSign, isSignIn, makeAtom, type Atom } from './atom';

function endsOperand(atom: Atom | undefined): boolean {
  if (!atom) return false;
  return atom.kind !== 'sign' || postfixFunctions.has(atom.text) || atom.text === '\\cdot' || atom.text === '.';
}

function isAngleOrBar(atom: Atom): boolean {
  return isSign(atom, '|') || isSign(atom, '\\langle') || isSign(atom, '\\rangle');
}

/** Whether a bar is known to open something. */
function isFirm({ size }: Atom): boolean {
  return size === 'left' || size === 'ket';
}

/** Inside other brackets, `\left. a \right| b` and `a \left| b \right.` only give a size to the bar between two parts. */
function isGivenBar(opener: Atom, closer: Atom): boolean {
  const [bar, none] = opener.text === '.' ? [closer, opener] : [opener, closer];
  return bars.has(bar.text) && none.text === '.' && !hasScripts(opener) && !hasScripts(closer);
}

/** Half-open intervals mix round and square brackets. */
function isInterval(opener: string, closer: string): boolean {
  return (opener === '(' && closer === ']') || (opener === '[' && closer === ')');
}

/** After these, a `]` faces outwards and opens an interval, as in `x \in ]0, 1[`. */
const setSigns = setOf(String.raw`\in \notin \subset \subseteq \setminus \cup \cap`);

/** Signs that authors use as brackets, with the pair that each stands for. */
const standIns: ReadonlyMap<string, readonly [string, string]> = new Map([
  ['\\mid', ['|', '|']],
  ['\\parallel', ['\\|', '\\|']],
  ['<', ['\\langle', '\\rangle']],
  ['>', ['\\langle', '\\rangle']],
]);

/** How far a partner is looked for, in atoms, which keeps the matching linear. */
const lookAhead = 64;

class BracketMatcher {
  readonly out: Atom[] = [];
  /** Positions in `out` of the brackets that are open. */
  private readonly open: number[] = [];
  /** Open brackets that a `\right.` carried over the end of a row. */
  private carried = 0;

  /** Positions in `atoms` of the signs that will close a bracket. */
  private standIn: Set<number> | undefined;

  constructor(private readonly atoms: readonly Atom[]) {}

  add(atom: Atom, position: number): void {
    if (atom.kind === 'sign' && standIns.has(atom.text)) atom = this.asBracket(atom, position);
    if (this.open.length > 0 && (atom.kind === 'break' || isRelationSign(atom))) this.abandonBars();
    if (atom.kind !== 'sign') this.out.push(atom);
    else if (atom.size === 'left') this.left(atom);
    else if (atom.size === 'right') this.right(atom, position);
    else if (bars.has(atom.text)) this.bar(atom, position);
    else if (this.endsOutwardInterval(atom)) this.closeOutwardInterval(atom);
    else if (this.endsHalfOpenInterval(atom, position)) this.close(changed(atom, { text: ')' }));
    else if (closerOf.has(atom.text)) this.push(atom);
    else if (closers.has(atom.text)) this.closer(atom);
    else if (atom.text !== '.' || !atom.size) this.out.push(atom);
  }

  /** `\mid x \mid` and `<u, v>` are brackets where no operand stands on their outer side. */
  private asBracket(atom: Atom, position: number): Atom {
    const [opener, closer] = standIns.get(atom.text)!;
    if (this.standIn?.delete(position)) return changed(atom, { text: closer, size: 'closing' });
    if (atom.text === '\\mid' && atom.sub) return changed(atom, { text: '|' });
    if (atom.text === '>' || hasScripts(atom) || this.out.at(-1)?.text === '|') return atom;
    const followsOperand = endsOperand(this.out.at(-1));
    if (followsOperand && atom.text === '<') return atom;
    const partner = this.find(position, (next) => isSign(next, atom.text === '<' ? '>' : atom.text));
    if (followsOperand && !this.mustClose(position, partner)) return atom;
    const after = this.atoms[partner + 1];
    if (partner < position + 2 || (atom.text === '<' && after && after.kind !== 'sign')) return atom;
    (this.standIn ??= new Set()).add(partner);
    return changed(atom, { text: opener, size: 'opening' });
  }

  /** Whether a second bar ends one operand and has none after it, as in `a \parallel x \parallel^2`. */
  private mustClose(first: number, second: number): boolean {
    if (second < 0) return false;
    const [inside, after] = [this.atoms.slice(first + 1, second), this.atoms[second + 1]];
    const count = (signs: { has(text: string): boolean }): number =>
      inside.filter((atom) => isSignIn(atom, signs)).length;
    const firstBracket = inside.find((atom) => isSignIn(atom, closerOf) || isSignIn(atom, closers));
    if (
      inside.some((atom) => isRelationSign(atom) || atom.kind === 'break') ||
      count(closerOf) !== count(closers) ||
      isSignIn(firstBracket, closers)
    )
      return false;
    const startsOperand =
      after && after.kind !== 'break' && !isRelationSign(after) && !isSign(after, '+') && !isSignIn(after, closers);
    return endsOperand(inside.at(-1)) || isSignIn(inside.at(-1), closers)
      ? hasScripts(this.atoms[second]!) || !startsOperand
      : false;
  }

  /** The next atom nearby that passes the test, or -1. */
  private find(position: number, test: (atom: Atom) => boolean): number {
    const end = Math.min(this.atoms.length, position + lookAhead);
    for (let next = position + 1; next < end; next++) if (test(this.atoms[next]!)) return next;
    return -1;
  }

  private endsInAngle(position: number): boolean {
    return isSign(this.atoms[this.find(position, isAngleOrBar)], '\\rangle');
  }

  private opensKet(bar: Atom, position: number): boolean {
    return bar.text === '|' && !this.open.some((at) => this.out[at]!.text === '\\langle') && this.endsInAngle(position);
  }

  private top(): Atom | undefined {
    return this.open.length > 0 ? this.out[this.open.at(-1)!] : undefined;
  }

  private push(opener: Atom): void {
    if (this.open.length >= formulaLimits.nesting) throw new LimitExceeded('nesting');
    this.open.push(this.out.length);
    this.out.push(opener);
  }

  private close(closer: Atom): void {
    const content = this.out.splice(this.open.pop()! + 1);
    const opener = this.out.pop()!;
    const text = `${opener.text} ${closer.text}`;
    const fence = makeAtom('fence', text, joinSpans(opener, closer), [content]);
    fence.sub = closer.sub;
    fence.sup = closer.sup;
    fence.primes = closer.primes;
    fence.nucleusEnd = closer.nucleusEnd;
    fence.subEnd = closer.subEnd;
    fence.closes = closer.closes;
    fence.size = closer.size;
    fence.spaceBefore = opener.spaceBefore;
    fence.opens = opener.opens;
    this.out.push(fence);
  }

  /** A bar that is still open at a relation or a closing bracket was a "given" or a "divides". */
  private abandonBars(): void {
    for (let top = this.top(); top && bars.has(top.text) && !isFirm(top); top = this.top()) this.open.pop();
  }

  private left(atom: Atom): void {
    if (atom.text === '.' && this.carried > 0) this.carried--;
    else this.push(atom);
  }

  private right(atom: Atom, position: number): void {
    const depth = this.open.findLastIndex((at) => this.out[at]!.size === 'left');
    const opener = this.out[this.open[depth] ?? -1];
    if (atom.text === '.' && (!opener || this.continuesBelow(opener, position))) {
      if (opener) this.carried++;
    } else if (opener) {
      this.open.length = depth + 1;
      const isEmpty = opener === this.out.at(-1);
      if (isEmpty && (opener.text === '.') !== (atom.text === '.') && !hasScripts(atom))
        this.addAlone(opener, atom, position);
      else if (opener.text + atom.text === './' || opener.text + atom.text === '/.') this.divide(opener, atom);
      else if (depth > 0 && isGivenBar(opener, atom)) this.leaveBar(opener, atom);
      else this.close(atom);
    } else {
      this.add(changed(atom, { size: 'closing' }), position);
    }
  }

  /** `\left<\right.` is one bracket, whose partner is elsewhere. */
  private addAlone(opener: Atom, closer: Atom, position: number): void {
    this.out.length = this.open.pop()!;
    this.add(changed(closer.text === '.' ? opener : closer, { size: 'big' }), position);
  }

  /** `\left. a \right/ b` and `a \left/ b \right.` are quotients. */
  private divide(opener: Atom, closer: Atom): void {
    const slash = changed(opener.text === '/' ? opener : closer, { size: '' });
    this.out[this.open.at(-1)!] = changed(opener, { text: '.' });
    this.close(changed(closer, { text: '.' }));
    this.out.splice(opener.text === '/' ? -1 : this.out.length, 0, slash);
  }

  private leaveBar(opener: Atom, closer: Atom): void {
    const at = this.open.pop()!;
    if (closer.text === '.') return void (this.out[at] = changed(opener, { size: 'middle' }));
    this.out.splice(at, 1);
    this.out.push(changed(closer, { size: 'middle' }));
  }

  private continuesBelow(opener: Atom, position: number): boolean {
    if (opener.text === '.' && this.carried === 0) return false;
    const last = this.out.at(-1);
    if (last?.kind === 'environment' && (opener.text === '\\{' || !/^[pbv]matrix$/i.test(last.text))) return false;
    const rest = this.atoms.slice(position + 1, position + 8);
    const rowEnd = rest.findIndex((atom) => isBreak(atom, '\\\\'));
    return rowEnd >= 0 && rest.slice(0, rowEnd).every((atom) => atom.kind === 'sign' || atom.kind === 'break');
  }

  private bar(atom: Atom, position: number): void {
    const top = this.top();
    const mayClose = atom.size !== 'opening' && top !== this.out.at(-1) && endsOperand(this.out.at(-1));
    if (atom.size === 'middle') this.out.push(atom);
    else if (this.opensKet(atom, position)) this.push(changed(atom, { size: 'ket' }));
    else if (top?.text === atom.text && top.size !== 'left' && (mayClose || atom.size === 'closing')) this.close(atom);
    else if (
      top?.text === '\\langle' &&
      atom.text === '|' &&
      (mayClose || this.holdsLabel(position)) &&
      !this.opensModulus(position)
    )
      this.barAfterAngle(atom, top, position);
    // A tall bar with only a superscript marks a place as one with a subscript does.
    else if (atom.size === 'big' && atom.sup && !atom.sub)
      this.out.push(changed(atom, { sub: atom.sup, sup: undefined, subEnd: atom.end }));
    else if (hasScripts(atom)) this.out.push(atom);
    else this.push(atom);
  }

  /** The next bar has a power, as in the average ⟨a|b|²⟩. */
  private opensModulus(position: number): boolean {
    const next = this.atoms[this.find(position, isAngleOrBar)];
    return isSign(next, '|') && next!.sup !== undefined;
  }

  /** The bar of ⟨a|b⟩ divides it; any other ends a bra. */
  private barAfterAngle(bar: Atom, angle: Atom, position: number): void {
    if (angle.size === 'left' || this.endsInAngle(position)) this.out.push(bar);
    else this.close(bar);
  }

  private endsOutwardInterval({ text }: Atom): boolean {
    const top = text === '[' || text === ']' ? this.top() : undefined;
    return top?.text === ']' && top.size !== 'left' && this.holdsPair();
  }

  /** The last bracket of `[0, 1[` has nothing after it to open. */
  private endsHalfOpenInterval({ text }: Atom, position: number): boolean {
    if (text !== '[') return false;
    const next = this.atoms[position + 1];
    const isLast =
      !next ||
      next.kind === 'break' ||
      isComma(next) ||
      isSign(next, '.') ||
      isSign(next, '\\times') ||
      isSignIn(next, closers) ||
      isSignIn(next, setSigns) ||
      isRelationSign(next);
    return isLast && this.top()?.text === '[' && this.top()!.size !== 'left' && this.holdsPair();
  }

  /** A square bracket that faces outwards is a round one. */
  private closeOutwardInterval(closer: Atom): void {
    this.out[this.open.at(-1)!] = changed(this.top()!, { text: '(' });
    this.close(closer.text === '[' ? changed(closer, { text: ')' }) : closer);
  }

  private closer(atom: Atom): void {
    if (atom.text === '\\rangle' && this.top()?.text === '|') return this.close(atom);
    const last = this.out.at(-1);
    const startsSet =
      !last || isSignIn(last, setSigns) || (!this.top() && (isSign(last, '=') || isSign(last, '\\times')));
    if (atom.text === ']' && startsSet && (!this.top() || this.out.at(-2) !== this.top())) return this.push(atom);
    this.abandonBars();
    const top = this.top();
    const matches =
      top && (closerOf.get(top.text) === atom.text || (isInterval(top.text, atom.text) && this.holdsPair()));
    if (matches && (top.size !== 'left' || this.carried > 0)) this.close(atom);
    else this.out.push(atom);
  }

  /** Whether the innermost bracket holds nothing but signs so far, as the bra of a spin does. */
  private holdsLabel(position: number): boolean {
    if (isComma(this.atoms[this.find(position, (atom) => isComma(atom) || isSign(atom, '\\rangle'))])) return false;
    const from = this.open.at(-1)! + 1;
    const count = this.out.length - from;
    return (
      count > 0 &&
      count < lookAhead &&
      this.out.slice(from).every((atom) => isSignIn(atom, scriptMarks) && atom.size === '')
    );
  }

  private holdsPair(): boolean {
    return this.out.slice(this.open.at(-1)).some(isComma);
  }
}

const openers = new Set([...closerOf.keys(), ...bars, ...standIns.keys()]);

function isBracket(atom: Atom): boolean {
  return atom.size !== '' || isSignIn(atom, openers);
}

/** Turns each pair of brackets into a fence, across rows too. A bracket without a partner stays a sign. */
export function matchBrackets(atoms: Atom[]): Atom[] {
  if (!atoms.some(isBracket)) return atoms;
  const matcher = new BracketMatcher(atoms);
  for (let position = 0; position < atoms.length; position++) matcher.add(atoms[position]!, position);
  return matcher.out;
}
