import { TextBefore } from '../definitions/facts';
import type { InForce } from '../definitions/inForce';
import { Budget, tooMuchWork } from '../evaluate/budget';
import { areEqual, decideValues } from '../evaluate/compare';
import { toStatedOrder } from '../evaluate/expansions';
import { Grounds, type EvaluationOptions } from '../evaluate/options';
import { treeHash } from '../formula/hash';
import { isUsually } from '../formula/letters/conventions';
import type { Facts } from '../formula/letters/facts';
import { hasLoneQuantity, hasResearchNotation } from '../formula/letters/research';
import { plainLetter } from '../formula/parts';
import { printLatex } from '../formula/print';
import { makeNode, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { perText } from '../query/perText';
import { contextQuery, input, query } from '../query/query';
import { definitionLimits } from '../settings/limits/definitions';
import { disownedAs } from './kinds';
import type { Link } from './link';
import { bothVanish } from './steps/agreement';
import { amountOf } from './steps/amounts';
import { listInWords } from './steps/overlooked';
import { likeliestReading } from './steps/rereadings';
import { isSameTree } from './steps/sameTree';
import { isName } from './steps/sides';
import type { Step } from './steps/step';

const isEquation = ({ op, name }: Node): boolean => op === 'relation' && /^(?::?=|\\equiv)(?: |$)/.test(name);

/** Of a chain only the first link counts, since the others follow from it or from elsewhere. */
function firstLinkOf(statement: Node): Node {
  return isEquation(statement) && statement.args.length > 2
    ? makeNode('relation', '=', statement.args.slice(0, 2))
    : statement;
}

/** Also of a ket. */
const letterOfName = perText((name) => plainLetter(name.replace(/^\||\\rangle$/g, '')));

function lettersOf(...trees: readonly Node[]): Set<string> {
  return new Set(trees.flatMap(freeVariables).map(plainLetter));
}

/** Whether a statement says what the symbols of a link are, and not just what they come to in one case. */
function isPremiseOf(link: Link, own: ReadonlySet<string>, statement: Node): boolean {
  const letters = freeVariables(statement)
    .map(plainLetter)
    .filter((name) => !isUsually(name, 'index'));
  if (!isEquation(statement))
    return (
      (statement.op === 'operator' || /^\\(?:sim\S*|perp|to|ll|gg)$/.test(statement.name)) &&
      letters.some((name) => own.has(name))
    );
  const { left, right } = statement;
  if (letters.length === 0 || !letters.every((name) => own.has(name))) return false;
  // The link over again proves nothing.
  if ([left, right].every((side) => isSameTree(side, link.left) || isSameTree(side, link.right))) return false;
  return !isName(left) || left.op === 'derivative' || left.op === 'function' || freeVariables(right).length > 0;
}

const allFacts = input(
  (facts: Facts) => facts,
  ({ statements, traits, ...rest }) => JSON.stringify([statements.map(treeHash), [...traits], rest]),
);

const underFacts = contextQuery((given: Facts, link: Link): Step | undefined => {
  const facts = allFacts(given);
  const [a, b] = toStatedOrder(amountOf(link.left).amount, amountOf(link.right).amount, facts);
  const optionsWith = (statements: readonly Node[], grounds?: Grounds): EvaluationOptions =>
    likeliestReading(a, b, {
      facts: { ...facts, statements },
      grounds,
      assumptions: link.formula.conditions,
      budget: new Budget(definitionLimits.premiseWork),
    }).options;
  const decision = decideValues(a, b, optionsWith(facts.statements));
  if (decision.kind === 'unequal' && !decision.conclusive && facts.unread)
    return { outcome: 'unchecked', reason: decision.doubt };
  // What is in doubt gets less work, and may not have come as far as that.
  if (decision.kind === 'unknown' && decision.reason === tooMuchWork && facts.unread)
    return { outcome: 'unchecked', reason: decision.reason };
  if (decision.kind !== 'equal') return undefined;
  const needed = facts.statements.reduce((kept, statement) => {
    const others = kept.filter((other) => other !== statement);
    return areEqual(a, b, optionsWith(others)) ? others : kept;
  }, facts.statements);
  const grounds = new Grounds();
  if (!areEqual(a, b, optionsWith(needed, grounds)) || bothVanish(a, b, optionsWith(needed))) return undefined;
  const reasons = [
    needed.length > 0 ? `using ${listInWords(needed.map(printLatex))}` : 'by what the text says of its symbols',
    ...(grounds.guesses.size > 0 ? [`if ${listInWords([...grounds.guesses])}`] : []),
  ];
  return { outcome: 'verified', reason: reasons.join(', ') };
});

const isOfResearch = query(
  ({ left, right }: Link) =>
    left.op !== 'blank' && right.op !== 'blank' && (hasResearchNotation(left) || hasResearchNotation(right)),
);

/** What the statements and the words before a link make of it, if they settle more than its own symbols do. */
export function stepByFacts(link: Link, plain: Step, inForce: InForce): Step | undefined {
  if (link.isApproximate || link.otherSign || link.formula.status !== 'understood' || !isOfResearch(link))
    return undefined;
  const letters = lettersOf(link.left, link.right);
  const text = new TextBefore(inForce);
  const statements = text
    .statements((statement, at) => isPremiseOf(link, letters, firstLinkOf(statement)) && !disownedAs(at))
    .slice(-definitionLimits.premises)
    .map(firstLinkOf);
  if (hasLoneQuantity(link.left, link.right, statements)) return undefined;
  const facts = text.factsWith(statements, (name) => letters.has(letterOfName(name)));
  const saysMore =
    facts.statements.length > 0 ||
    facts.dimension ||
    facts.order ||
    facts.sumsIndices ||
    [...facts.traits.values()].some(({ properties, dependsOn }) => properties.length + dependsOn.length > 0);
  // A doubt only takes back a refutation, and no word puts plain arithmetic in doubt.
  const isRefuted = plain.outcome === 'refuted' && plain.mismatch?.shape !== 'arithmetic';
  const step = saysMore || isRefuted ? underFacts(facts, link) : undefined;
  return step?.outcome === 'verified' || isRefuted ? step : undefined;
}
