import { sameSolutions } from '../evaluate/relations/compareRelations';
import { treeHash } from '../formula/hash';
import { propertyWord } from '../formula/notation/prose';
import { standardize } from '../formula/standardize';
import { breadthFirst, contains, isOp, makeNode, type Node } from '../formula/tree';
import { freeVariables, rename } from '../formula/variables';
import { evaluationLimits } from '../settings/limits/evaluation';
import { judge } from './judge';
import { renamedBy, type Judgement } from './judgement';
import { inLinks, isStatement } from './links';
import { renamingOfTree } from './renaming';

/** A standardized tree, with what `restrictionsAmong` makes of its side conditions. */
export interface Restricted {
  readonly tree: Node;
  readonly restrictions: readonly Node[];
}

/** With `omitted`, one restricts a letter of which the other says nothing, as a restatement often does. */
type Standing = 'same' | 'omitted' | 'different' | 'unclear';

const letterWithProperty = new RegExp(
  String.raw`\b[b-zA-Z](?= (?:is )?${propertyWord.source})|(?<=${propertyWord.source} )[a-zA-Z]\b`,
);

export function isModulus(condition: Node): boolean {
  return isOp(condition, 'operator', '\\bmod');
}

function propertyIn({ op, name }: Node): string | undefined {
  return op === 'text' || op === 'symbol' ? propertyWord.exec(name)?.[0] : undefined;
}

/** The letter of a condition that is all text, such as "if n is even". */
function letterIn({ op, name }: Node): Node | undefined {
  const letter = op === 'text' ? letterWithProperty.exec(name)?.[0] : undefined;
  return letter ? makeNode('symbol', letter) : undefined;
}

/** The side conditions that say where a formula holds, standardized. A remark, such as "by symmetry", is none. */
export function restrictionsAmong(conditions: readonly Node[]): Node[] {
  const symbol = conditions.flatMap(breadthFirst).find((node) => node.op === 'symbol' && !propertyIn(node));
  return conditions.flatMap((written) => {
    const condition = standardize(isOp(written, 'operator', '\\forall') ? written.operand : written);
    const word = breadthFirst(condition).map(propertyIn).find(Boolean);
    const subject = letterIn(condition) ?? symbol;
    if (word && subject) return makeNode('relation', '\\in', [subject, makeNode('text', word)]);
    return isModulus(condition) || isStatement(condition) ? condition : [];
  });
}

/** Each bound by itself. Everything is below ∞, so that bound says nothing. */
function linksIn(restrictions: readonly Node[]): Node[] {
  const isIdle = ({ name, args }: Node): boolean =>
    name === '<' && args.some((side) => contains(side, (node) => isOp(node, 'constant', '\\infty')));
  return restrictions
    .filter(isStatement)
    .map(inLinks)
    .flatMap((each) => (isOp(each, 'operator', '\\land') ? each.args : each))
    .filter((link) => !isIdle(link));
}

function allOf(links: readonly Node[]): Node {
  return links.length === 1 ? links[0]! : standardize(makeNode('operator', '\\land', links));
}

function asNamed(a: Node, b: Node): Judgement {
  return judge(a, b, { renaming: false, unexplained: true });
}

function shareLetter(a: Node, b: Node): boolean {
  const inB = freeVariables(b);
  return freeVariables(a).some((name) => inB.includes(name));
}

/** A chain may repeat its modulus in every row. */
function haveSameModuli(ofA: readonly Node[], ofB: readonly Node[]): boolean {
  const moduliIn = (all: readonly Node[]): Node[] => [
    ...new Map(all.filter(isModulus).map((each) => [treeHash(each), each.operand])).values(),
  ];
  const [a, b] = [moduliIn(ofA), moduliIn(ofB)];
  return a.length === b.length && a.every((modulus, i) => asNamed(modulus, b[i]!).verdict === 'equivalent');
}

function standingOf(inA: readonly Node[], inB: readonly Node[]): Standing {
  if (inA.map(treeHash).join() === inB.map(treeHash).join()) return 'same';
  if (inA.length === 0 || inB.length === 0) return 'omitted';
  if (Math.max(inA.length, inB.length) > evaluationLimits.parts) return 'unclear';
  const lackingIn = (others: readonly Node[]) => (link: Node) =>
    !others.some((other) => asNamed(link, other).verdict === 'equivalent');
  const [onlyA, onlyB] = [inA.filter(lackingIn(inB)), inB.filter(lackingIn(inA))];
  if (onlyA.length + onlyB.length === 0) return 'same';

  const touches = (links: readonly Node[], others: readonly Node[]): boolean =>
    links.some((link) => others.some((other) => shareLetter(link, other)));
  // Beside a formula an equation is as often its reason, as in "since a = b".
  const isRange = ({ name }: Node): boolean => name !== '=';
  if (!touches(onlyA, inB) && !touches(onlyB, inA) && !(onlyA.some(isRange) && onlyB.some(isRange))) return 'omitted';
  const { verdict, reason } = asNamed(allOf(inA), allOf(inB));
  if (verdict === 'equivalent' || reason === sameSolutions.reason) return 'same';
  // Evaluation has no value for the sets and targets that tell n ∈ ℕ from n ∈ ℤ, or x → 0 from x → ∞.
  const opensAlike = (a: Node, b: Node): boolean => a.name === b.name && treeHash(a.left) === treeHash(b.left);
  return verdict === 'different' || onlyA.some((a) => onlyB.some((b) => opensAlike(a, b))) ? 'different' : 'unclear';
}

export const omittedCondition = 'One has a side condition that the other leaves out.';

/** The verdict on two formulas, given that on their trees. Another modulus or another condition undoes a match. */
export function underConditions(judgement: Judgement, a: Restricted, b: Restricted, mayRename = true): Judgement {
  if (a.restrictions.length + b.restrictions.length === 0) return judgement;
  if (judgement.verdict !== 'equivalent' && judgement.verdict !== 'renamed') return judgement;
  const names = new Map(Object.entries(judgement.renaming ?? {}));
  const ofA = a.restrictions.map((each) => standardize(rename(each, names)));
  const moduliAgree = haveSameModuli(ofA, b.restrictions);
  const standing = moduliAgree ? standingOf(linksIn(ofA), linksIn(b.restrictions)) : 'different';
  if (standing === 'same') return judgement;
  if (standing === 'omitted')
    return { ...judgement, assumptions: [...(judgement.assumptions ?? []), omittedCondition] };

  // The renaming of the trees knew nothing of the letters in the conditions.
  const whole = ({ tree, restrictions }: Restricted): Node => makeNode('list', '( )', [tree, ...restrictions]);
  const pairing = mayRename ? renamingOfTree(whole(a), whole(b)) : undefined;
  if (pairing) return renamedBy(pairing, 'standard-form');
  if (standing === 'unclear')
    return { verdict: 'unknown', evidence: 'none', reason: 'they agree but for side conditions that may differ' };
  const note = moduliAgree ? 'Their side conditions differ.' : 'Their moduli differ.';
  return { verdict: 'different', evidence: 'syntax', assumptions: [note] };
}
