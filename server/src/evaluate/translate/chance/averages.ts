import { named, numeral, symbolNode } from '../../../formula/build';
import { aroundBar, degreeOf, filedName, itemsOf, letterOf, mentions } from '../../../formula/parts';
import { printLatex } from '../../../formula/print';
import { makeNode, mapOperands, type Node } from '../../../formula/tree';
import { freeVariables } from '../../../formula/variables';
import { conjugate, real } from '../../numbers/complex';
import { isValueOf } from '../../survey/randomness';
import { div, total, type Term } from '../../term';
import { addValues } from '../algebra';
import { expectationValue } from '../matrices/states';
import type { Translation } from '../translation';
import { adjoint, differenceOf, isMatrix, isSquare, mapLinear, productOf, type Value } from '../values';
import { conditionsUnder } from './densities';
import { choicesFor, type Draw } from './distribution';
import { meanUnderLaw } from './namedLaws';

/** A measure, and the symbols that an average under it is conditional on. */
export interface Conditions {
  readonly measure: string;
  readonly given: readonly Draw[];
  /** Only these are averaged over, if the sign says which. */
  readonly over?: readonly Draw[];
  readonly parameters?: readonly Term[];
}

const unconditional: Conditions = { measure: '', given: [] };

/** The degree of a tree in all its random symbols together. */
function degreeInDraws({ chance, premises }: Translation, tree: Node): number {
  const draw = symbolNode('random');
  const visit = (node: Node): Node => {
    if (/^(?:expectation|variance|covariance)/.test(node.name))
      return node.operand.name === '\\mid' ? named('conditional', draw) : numeral(1);
    if (node.op === 'series') return visit(node.name === '\\sum' ? node.body : named('product', node.body));
    if (letterOf(node).op !== 'symbol') return mapOperands(node, visit);
    const definition = node.op === 'symbol' ? premises.definitions.get(node.name)?.[0] : undefined;
    return definition
      ? visit(definition.body)
      : chance.randomness.random.has(filedName(node)) || node.name.startsWith('\\bar')
        ? draw
        : node;
  };
  return degreeOf(visit(tree), draw.name);
}

/** The mean of something over the outcomes of what is random in it. `degree` is its degree in those, if it is a polynomial. */
export function meanOf(
  translation: Translation,
  body: () => Value,
  { measure, given, over, parameters }: Conditions,
  degree = Infinity,
): Value | undefined {
  const { chance } = translation;
  const isGiven = (draw: Draw): boolean => given.some(({ key }) => key === draw.key);
  const draws = (over ?? chance.drawsIn(body)).filter((draw) => !isGiven(draw));
  const [lawful, finite] = [draws.filter(({ law }) => law), draws.filter(({ law }) => !law)];
  const fixed = given.filter(({ law }) => !law).map((draw) => [draw.atom, chance.outcomeOf(draw)] as const);
  for (const draw of given) chance.outcomeOf(draw);
  const all = [...draws, ...given];
  if (all.some(({ law }) => law) && all.length > 1 && all.filter(({ atom }) => !atom.isIndependent).length > 1)
    translation.distrust('it depends on whether its random variables are independent');
  const overFinite = (): Value | undefined => {
    const terms = choicesFor(finite.map(({ atom }) => atom)).map((choice) => {
      const weight = chance.chanceOf(
        measure,
        new Map([...fixed, ...finite.map(({ atom }, i) => [atom, choice[i]!] as const)]),
        parameters,
      );
      return productOf(
        real(weight),
        chance.inOutcomes([...finite, ...lawful], [...choice, ...lawful.map(() => 0)], body),
      )!;
    });
    const sum = addValues(translation, terms);
    return (
      sum &&
      (fixed.length > 0
        ? mapLinear(sum, (term) => div(term, chance.chanceOf(measure, new Map(fixed), parameters)))
        : sum)
    );
  };
  const overLaws = (at: number): Value | undefined => {
    const draw = lawful[at];
    return draw
      ? meanUnderLaw(translation, draw.law!, degree, (value) =>
          translation.holding([[`drawn ${draw.key}`, value]], () => overLaws(at + 1)),
        )
      : overFinite();
  };
  return overLaws(0);
}

/** Chance that nothing more is known of is a choice among these. */
const vagueOutcomes = ['first', 'second', 'third'];

/** An average over something that is no random variable here, such as a training set: linear, and constant once it is taken. */
function vagueMean(translation: Translation, over: readonly Node[], body: () => Value | undefined): Value | undefined {
  translation.distrust('it depends on what is random under an average');
  const [first, ...rest] = over;
  if (!first) return body();
  const measure = printLatex(first);
  const letters = freeVariables(first.op === 'relation' ? first.left : first);
  const stems = letters.map((letter) => letter.replace(/_.*/, ''));
  const varies = (name: string): boolean =>
    letters.length === 0 ||
    letters.includes(name) ||
    (name.includes('_') && stems.some((stem) => name.includes(stem, name.indexOf('_'))));
  const outcomes = vagueOutcomes.slice(over.length > 2 ? 1 : 0);
  const weights = outcomes.map((outcome) => translation.variable(`measure ${measure}`, outcome, 'fraction'));
  translation.inventions++;
  const values = outcomes.map((outcome) =>
    translation.inCopy({ label: `${outcome} ${measure}`, varies, measure }, () => vagueMean(translation, rest, body)),
  );
  if (!values.every((value) => value !== undefined)) return undefined;
  return addValues(
    translation,
    values.map((value, i) => productOf(real(div(weights[i]!, total(weights))), value)!),
  );
}

type Mean = (body: () => Value, degree: number) => Value | undefined;

/** How to average under a sign with a subscript: a density, a law, or the things that are random. */
function meanOver(translation: Translation, subscript: Node, given: readonly Draw[]): Mean {
  const [first] = subscript.args as [Node];
  const isDrawn = subscript.args.length === 1 && first.op === 'relation' && first.name.startsWith('\\sim');
  const source = isDrawn ? first.right : first;
  if (isDrawn && source.name === 'law')
    return (body) =>
      meanUnderLaw(translation, source, Infinity, (value) => translation.holding([[first.left.name, value]], body));
  const conditions =
    subscript.args.length === 1
      ? conditionsUnder(translation, source, isDrawn ? itemsOf(first.left) : undefined)
      : undefined;
  if (conditions)
    return (body, degree) =>
      meanOf(translation, body, { ...conditions, given: [...conditions.given, ...given] }, degree);
  const [stated] = aroundBar(subscript.args);
  const isParameter =
    stated.length === 1 &&
    /^\\(?:theta|phi|mu|nu|pi)$/.test(first.name) &&
    !translation.symbols.has(
      (node) => node.name.endsWith(' over') && node.args.slice(1).some((arg) => printLatex(arg).includes(first.name)),
    );
  if (isParameter) return (body, degree) => meanOf(translation, body, { measure: first.name, given }, degree);
  return (body) => vagueMean(translation, stated, body);
}

/** Expectation, variance and covariance, each perhaps with a subscript and a condition. */
export function moment(translation: Translation, node: Node): Value | undefined {
  const isOver = node.name.endsWith(' over');
  const [operands, conditions] = aroundBar(node.args.slice(Number(isOver)));
  const given = conditions.map((condition) =>
    condition.op === 'relation' && !isValueOf(condition)
      ? undefined
      : translation.chance.drawOf(condition.op === 'relation' ? condition.left : condition),
  );
  const name = node.name.replace(' over', '');
  const { symbols, premises, chance } = translation;
  if (
    operands.length > (name === 'covariance' ? 2 : 1) ||
    (name === 'mean' && chance.randomness.random.size === 0 && !symbols.hasOperators)
  )
    return undefined;
  if (
    ['\\mu', '\\sigma'].some(
      (letter) =>
        symbols.bare.has(letter) && ![...premises.written.keys()].some((statement) => mentions(statement, letter)),
    )
  )
    translation.distrust('it depends on whether \\mu and \\sigma are moments of its random variables');
  if (name === 'mean' && translation.symbols.hasOperators) {
    const operator = translation.valueOf(operands[0]!);
    return isSquare(operator) ? expectationValue(translation, operator) : undefined;
  }
  if (name === 'mean' && translation.symbols.seen.has('prime'))
    translation.distrust('it depends on what a prime means under an average');
  const mean: Mean = !given.every((draw) => draw !== undefined)
    ? (body) => vagueMean(translation, [makeNode('text', conditions.map(printLatex).join())], body)
    : isOver
      ? meanOver(translation, node.first, given)
      : (body, degree) => meanOf(translation, body, { ...unconditional, given }, degree);
  const [first, second = first] = operands as [Node, Node?];
  const ofFirst = degreeInDraws(translation, first);
  const ofSecond = second === first ? ofFirst : degreeInDraws(translation, second);
  const valueOf = (operand: Node) => (): Value => translation.valueOf(operand);
  const meanOfFirst = mean(valueOf(first), ofFirst);
  if (name === 'expectation' || name === 'mean') return meanOfFirst;
  const meanOfSecond = second === first ? meanOfFirst : mean(valueOf(second), ofSecond);
  if (
    !meanOfFirst ||
    !meanOfSecond ||
    [meanOfFirst, meanOfSecond].some((value) => isMatrix(value) && value[0]!.length > 1)
  )
    return undefined;
  const outer = (a: Value, b: Value): Value => productOf(a, isMatrix(b) ? adjoint(b) : conjugate(b))!;
  const mixed = mean(() => outer(valueOf(first)(), valueOf(second)()), ofFirst + ofSecond);
  return mixed && differenceOf(mixed, outer(meanOfFirst, meanOfSecond));
}
