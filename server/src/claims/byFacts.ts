import { factsBefore } from '../definitions/facts';
import type { InForce } from '../definitions/inForce';
import { decideValues } from '../evaluate/compare';
import { toStatedOrder } from '../evaluate/expansions';
import { Grounds } from '../evaluate/options';
import { treeHash } from '../formula/hash';
import { isUsually } from '../formula/letters/conventions';
import type { Facts } from '../formula/letters/facts';
import { plainLetter } from '../formula/parts';
import { printLatex } from '../formula/print';
import { isInequality, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { contextQuery, input, query } from '../query/query';
import { definitionLimits } from '../settings/limits/definitions';
import { disownedAs } from './kinds';
import type { Link } from './link';
import { amountOf } from './steps/amounts';
import { isWithin } from './steps/lastingVariables';
import { listInWords } from './steps/overlooked';
import { likeliestReading } from './steps/rereadings';
import { hasLoneQuantity, hasResearchNotation } from './steps/research';
import { isSameTree } from './steps/sameTree';
import { isName } from './steps/sides';
import type { Step } from './steps/step';

/** Whether a statement says what its symbols are, and not just what they come to in one case. */
function isPremiseOf(link: Link, statement: Node): boolean {
  if (statement.op !== 'relation' || !/^(?::?=|\\equiv)$/.test(statement.name)) return !isInequality(statement);
  const { left, right } = statement;
  // The link over again proves nothing.
  if (statement.args.every((side) => isSameTree(side, link.left) || isSameTree(side, link.right))) return false;
  if (isName(left) && left.op !== 'derivative' && freeVariables(right).length === 0 && left.op !== 'function')
    return false;
  const own = new Set([link.left, link.right].flatMap(freeVariables).map(plainLetter));
  const letters = new Set(
    freeVariables(statement)
      .filter((name) => !isUsually(name, 'index'))
      .map(plainLetter),
  );
  return letters.size > 0 && isWithin(letters, own);
}

const allFacts = input(
  (facts: Facts) => facts,
  ({ statements, traits, ...rest }) => JSON.stringify([statements.map(treeHash), [...traits], rest]),
);

const underFacts = contextQuery((given: Facts, link: Link): Step | undefined => {
  const facts = allFacts(given);
  if (hasLoneQuantity(link.left, link.right, facts.statements)) return undefined;
  const [a, b] = toStatedOrder(amountOf(link.left).amount, amountOf(link.right).amount, facts);
  const grounds = new Grounds();
  const { options } = likeliestReading(a, b, { facts, grounds, assumptions: link.formula.conditions });
  const decision = decideValues(a, b, options);
  if (decision.kind === 'unequal')
    return decision.conclusive ? undefined : { outcome: 'unchecked', reason: decision.doubt };
  if (decision.kind !== 'equal') return undefined;
  const [premises, guesses] = [[...new Set([...grounds.premises].map(printLatex))], [...grounds.guesses]];
  const reasons = [
    premises.length > 0 ? `using ${listInWords(premises)}` : 'by what the text says of its symbols',
    ...(guesses.length > 0 ? [`if ${listInWords(guesses)}`] : []),
  ];
  return { outcome: 'verified', reason: reasons.join(', ') };
});

const isOfResearch = query(
  ({ left, right }: Link) =>
    left.op !== 'blank' &&
    right.op !== 'blank' &&
    (process.env.ALL ? true : hasResearchNotation(left) || hasResearchNotation(right)),
);

/** What the statements and the words before a link make of it, if they settle more than its own symbols do. */
export function stepByFacts(link: Link, plain: Step, inForce: InForce): Step | undefined {
  if (link.isApproximate || link.otherSign || link.formula.status !== 'understood' || !isOfResearch(link))
    return undefined;
  const { statements, traits, ...said } = factsBefore(
    inForce,
    (statement, at) => isPremiseOf(link, statement) && !disownedAs(at),
  );
  const letters = new Set([link.left, link.right].flatMap(freeVariables).map(plainLetter));
  const facts = {
    ...said,
    statements: statements.slice(-definitionLimits.premises),
    traits: new Map([...traits].filter(([name]) => letters.has(plainLetter(name.replace(/^\||\\rangle$/g, ''))))),
  };
  const saysMore =
    facts.statements.length > 0 ||
    said.dimension ||
    said.order ||
    said.sumsIndices ||
    [...facts.traits.values()].some(({ properties, dependsOn }) => properties.length + dependsOn.length > 0);
  if (!saysMore && plain.outcome !== 'refuted') return undefined;
  const step = underFacts(facts, link);
  // A doubt only takes back a refutation.
  return step?.outcome === 'verified' || plain.outcome === 'refuted' ? step : undefined;
}
