import { blank, called, symbolNode } from '../../../formula/build';
import { isUsually } from '../../../formula/letters/conventions';
import { aroundBar, itemsOf, letterOf, plainLetter } from '../../../formula/parts';
import { printLatex } from '../../../formula/print';
import { contains, type Node } from '../../../formula/tree';
import { membersOf } from '../../notation/chance';
import { negated, plus, real, times, type Scalar } from '../../numbers/complex';
import { namesIn } from '../../survey/premises';
import { isEvent } from '../../survey/randomness';
import { apply, div, neg, number, one, total, zero, type Term } from '../../term';
import { TruthTable } from '../../truthTable';
import { addValues } from '../algebra';
import { branchOn } from '../conditions';
import { argumentTerms } from '../symbols';
import type { Translation } from '../translation';
import { realTermOf, whole, type Value } from '../values';
import type { Conditions } from './averages';
import { choicesFor, type Draw } from './distribution';
import { chanceUnderLaws, divergenceOfLaws } from './namedLaws';

/** `p`, `p_\theta` and `P_X` are the distribution that plain averages are under. Any other letter or label is one of its own. */
function measureOf({ chance }: Translation, callee: Node): string {
  const { name } = letterOf(callee);
  const letter = plainLetter(name).toLowerCase();
  const isParameter = (each: string): boolean => /_\{\\(?:mathbf\{\\)?[a-z]+\}+$/.test(each);
  const rivals = [...chance.randomness.densities].filter(
    (other) => other !== name && plainLetter(other) === letter && isParameter(other),
  );
  const isOwn = /_\{(?:[a-z\d]|\\(?:mathrm|text))/.test(name) || (isParameter(name) && rivals.length > 0);
  return isOwn ? name : letter === 'p' ? '' : letter;
}

/** The symbols that something is differentiated by. A density is a smooth function of them, and they have no outcomes. */
function parametersIn(translation: Translation): Node[] {
  return translation.kept('parameters', () => {
    const variables = translation.symbols.nodes.flatMap((node) =>
      node.op === 'derivative' || node.name.endsWith(' by') ? [node.variable] : [],
    );
    return variables.filter(
      (variable, at) => variable.op === 'symbol' && variables.findIndex(({ name }) => name === variable.name) === at,
    );
  });
}

function parameterTerms(translation: Translation, measure: string): Term[] {
  const { symbols, chance } = translation;
  const parameters = parametersIn(translation);
  if (parameters.length === 0) return [];
  const bearing = translation.kept(`parameters of ${measure}`, () => {
    const calls = symbols.nodes
      .filter((node) => chance.randomness.isDensity(node) && measureOf(translation, node.callee) === measure)
      .map((call) => printLatex(call));
    return parameters.filter(({ name }) => calls.some((call) => call.includes(name)));
  });
  return argumentTerms(translation, bearing);
}

/** The chance that each variable has its present outcome, and that each event happens. */
function jointChance(translation: Translation, measure: string, items: readonly Node[]): Term | undefined {
  const { chance } = translation;
  const events = items.filter((item) => isEvent(item) && !chance.drawOf(item.op === 'relation' ? blank : item));
  const table = new TruthTable();
  const columns = events.map((event) => table.column(event));
  const atoms = table.atoms.map((event) => chance.atoms.get(`event ${printLatex(event)}`));
  const isPlain = ({ op, name }: Node): boolean => op === 'symbol' && name !== '\\Omega';
  // Events that share a variable, or a family that may be a partition, are not arbitrary.
  if (!table.atoms.every(isPlain)) translation.distrust('it depends on how its events are related');
  const draws = items.filter((item) => !events.includes(item)).map((item) => chance.drawOf(item));
  if (!atoms.every((atom) => atom !== undefined) || !draws.every((draw) => draw !== undefined)) return undefined;
  if (new Set(draws.map(({ atom }) => atom)).size < draws.length) return undefined;
  if (!draws.every(({ node }) => letterOf(node).op === 'symbol'))
    translation.distrust('it depends on how the variables of a density are related');
  const fixed = draws.map((draw) => [draw.atom, chance.outcomeOf(draw)] as const);
  const parameters = parameterTerms(translation, measure);
  const rows = table.rows.filter((row) => columns.every((holds) => holds(row)));
  return total(
    rows.map((row) =>
      chance.chanceOf(
        measure,
        new Map([...fixed, ...atoms.map((atom, i) => [atom, (row >> i) & 1] as const)]),
        parameters,
      ),
    ),
  );
}

/** P(A), P(A | B) or p(x, y | z), so that the rules of probability hold. */
export function probability(translation: Translation, node: Node): Value | undefined {
  const isParameter = ({ name }: Node): boolean =>
    parametersIn(translation).some((parameter) => parameter.name === name);
  const [written, conditions] = aroundBar(node.op === 'call' ? node.args.slice(1) : node.args);
  const [stated, given] = [written, conditions].map((items) => items.filter((item) => !isParameter(item))) as [
    Node[],
    Node[],
  ];
  if (stated.length === 0) return undefined;
  const hasLaw = (item: Node): boolean =>
    item.op === 'relation' && namesIn(item).some((name) => translation.premises.laws.has(name));
  const measure = node.op === 'call' ? measureOf(translation, node.callee) : '';
  const chanceOfAll = (items: readonly Node[]): Term | undefined => {
    if (!items.some(hasLaw)) return jointChance(translation, measure, items);
    const value = chanceUnderLaws(translation, items);
    return value && realTermOf(value);
  };
  const [joint, marginal] = [chanceOfAll([...stated, ...given]), given.length > 0 ? chanceOfAll(given) : one];
  return joint && marginal && real(div(joint, marginal));
}

function sumOverOutcomes(
  translation: Translation,
  draws: readonly Draw[],
  body: () => Value | undefined,
): Value | undefined {
  const terms = choicesFor(draws.map(({ atom }) => atom)).map((choice) =>
    translation.chance.inOutcomes(draws, choice, body),
  );
  return terms.every((term) => term !== undefined) ? addValues(translation, terms) : undefined;
}

/** A sum or an integral over all values of the variables of a density. */
export function overOutcomes(translation: Translation, node: Node): Value | undefined {
  const { chance } = translation;
  if (chance.randomness.densities.size + chance.randomness.variables.length === 0 || !/^\\(?:sum|int)$/.test(node.name))
    return undefined;
  const isWhole = (bound: Node): boolean =>
    bound.op === 'blank' || contains(bound, ({ name }) => /^\\(?:infty|math(?:bb|cal))/.test(name));
  if (!(node.op === 'bigOperator' ? node.over.op === 'blank' : node.args.slice(2).every(isWhole))) return undefined;
  const under = node.op === 'bigOperator' && node.under.name === '\\in' ? node.under.left : node.under;
  const draws = itemsOf(under).map((variable) => (variable.op === 'relation' ? undefined : chance.drawOf(variable)));
  return draws.every((draw) => draw !== undefined)
    ? sumOverOutcomes(translation, draws, () => translation.valueOf(node.body))
    : undefined;
}

/** The call that a bare letter, as in `\mathbb E_q` or `D(p \| q)`, stands for. */
function callFor({ symbols, chance }: Translation, density: Node, like?: Node): Node | undefined {
  if (density.op === 'call') return chance.randomness.isDensity(density) ? density : undefined;
  if (density.op !== 'symbol' || !isUsually(density.name, 'density')) return undefined;
  const calls = symbols.nodes.filter((node) => chance.randomness.isDensity(node));
  const own =
    calls.find(({ callee }) => callee.name === density.name) ??
    calls.find(({ callee }) => plainLetter(callee.name) === plainLetter(density.name));
  return called(density, ...((like ?? own ?? calls[0])?.args.slice(1) ?? [symbolNode('x')]));
}

/** What an average under a density is over, and what it is conditional on. */
export function conditionsUnder(
  translation: Translation,
  density: Node,
  variables?: readonly Node[],
): Conditions | undefined {
  const call = callFor(translation, density);
  if (!call) return undefined;
  const isParameter = ({ name }: Node): boolean =>
    parametersIn(translation).some((parameter) => parameter.name === name);
  const [stated, conditions] = aroundBar(call.args.slice(1));
  const [over, given] = [variables ?? stated, conditions].map((items) =>
    items.filter((item) => !isParameter(item)).map((item) => translation.chance.drawOf(item)),
  );
  if (!over!.length || ![...over!, ...given!].every((draw) => draw !== undefined)) return undefined;
  const measure = measureOf(translation, call.callee);
  return { measure, over: over as Draw[], given: given as Draw[], parameters: parameterTerms(translation, measure) };
}

/** In the base of the other logarithms. */
function information(translation: Translation, chance: Term): Scalar {
  const inBits = translation.symbols.has(({ name, args }) => name === 'log' && args[1]?.name === '2');
  const base = inBits ? 2 : translation.options.logBase;
  return real(neg(base ? div(apply('ln', chance), apply('ln', number(base))) : apply('ln', chance)));
}

/** The divergence or the cross entropy of two densities. */
export function divergenceOf(translation: Translation, { name, first, second }: Node): Value | undefined {
  if (first.name === 'law' && second.name === 'law')
    return name === 'divergence of' ? divergenceOfLaws(translation, first, second) : undefined;
  const own = callFor(translation, first, second.op === 'call' ? second : undefined);
  const other = own && callFor(translation, second, own);
  const over = own && conditionsUnder(translation, own)?.over;
  if (!other || !over) return undefined;
  return sumOverOutcomes(translation, over, () => {
    const [p, q] = [own, other]
      .map((call) => probability(translation, call))
      .map((value) => value && realTermOf(value));
    return p && q && times(real(p), information(translation, name === 'divergence of' ? div(q, p) : q));
  });
}

function jointEntropy(translation: Translation, variables: readonly Node[]): Scalar | undefined {
  const draws = variables.flatMap(membersOf).map((variable) => translation.chance.drawOf(variable));
  if (!draws.every((draw) => draw !== undefined && !draw.law)) return undefined;
  const atoms = [...new Set(draws.map((draw) => draw!.atom))];
  const make = (): Scalar =>
    choicesFor(atoms)
      .map((choice) => translation.chance.chanceOf('', new Map(atoms.map((atom, i) => [atom, choice[i]!]))))
      .map((chance) => times(real(chance), information(translation, chance)))
      .reduce(plus);
  return translation.kept(
    `entropy ${atoms
      .map(({ name }) => name)
      .sort()
      .join()}`,
    make,
  );
}

/** Entropy and mutual information, as sums and differences of joint entropies. */
export function entropyOf(translation: Translation, { name, args }: Node): Value | undefined {
  const [stated, given] = aroundBar(args);
  if (name === 'information' && stated.length !== 2) return undefined;
  const [gained, lost] = name === 'entropy' ? [[stated], [[]]] : [stated.map((each) => [each]), [stated, []]];
  const entropies = [...gained, ...lost].map((variables) => jointEntropy(translation, [...variables, ...given]));
  if (!entropies.every((entropy) => entropy !== undefined)) return undefined;
  return entropies.map((entropy, at) => (at < gained.length ? entropy : negated(entropy))).reduce(plus);
}

/** 1 in the outcomes in which an event happens, and else 0. */
export function indicatorOf(translation: Translation, { operand: event }: Node): Value | undefined {
  const { chance, premises } = translation;
  if (namesIn(event).some((name) => premises.laws.has(name)))
    return ((branch) => branch && real(branch(one, zero)))(branchOn(translation, event));
  const table = new TruthTable();
  const holds = table.column(event);
  const atoms = table.atoms.map((each) => chance.atoms.get(`event ${printLatex(each)}`));
  if (!atoms.every((atom) => atom !== undefined)) return undefined;
  if (table.atoms.some(({ op }) => op !== 'symbol')) translation.distrust('it depends on how its events are related');
  const row = atoms.reduce(
    (bits, atom, i) => bits | (chance.outcomeOf({ key: atom.name, atom, node: table.atoms[i]! }) << i),
    0,
  );
  return whole(Number(holds(row)));
}
