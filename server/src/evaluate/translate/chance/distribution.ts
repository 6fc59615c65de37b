import { numeral, symbolNode } from '../../../formula/build';
import { isUsually } from '../../../formula/letters/conventions';
import { hasProperty } from '../../../formula/letters/traits';
import { filedName, letterOf } from '../../../formula/parts';
import { printLatex } from '../../../formula/print';
import { makeNode, withArgs, type Node } from '../../../formula/tree';
import { evaluationLimits } from '../../../settings/limits/evaluation';
import { CannotEvaluate } from '../../budget';
import { real } from '../../numbers/complex';
import { isCapital } from '../../survey/clues';
import { atomName, type Randomness } from '../../survey/randomness';
import { add, div, half, mul, one, square, total, type Term } from '../../term';
import { TruthTable } from '../../truthTable';
import { inventedFunction } from '../inventions';
import { impliedArguments, unknownValue } from '../symbols';
import type { Translation } from '../translation';
import { column, entriesOf, whole, type Value } from '../values';

/** A random variable or an event. All of them together take a few values, with weights that are drawn at each point. */
export interface Atom {
  readonly name: string;
  readonly outcomes: number;
  readonly isIndependent: boolean;
  /** Identically distributed variables share one, and with it their values and their weights. */
  readonly pattern: string;
}

/** A random symbol as it stands in a formula. X and x are two of one atom, and each has its own outcome at a time. */
export interface Draw {
  readonly key: string;
  readonly atom: Atom;
  readonly node: Node;
  readonly law?: Node;
}

export type Outcomes = ReadonlyMap<Atom, number>;

/** Every choice of an outcome for each of some atoms. */
export function choicesFor(atoms: readonly Atom[]): number[][] {
  if (atoms.reduce((count, { outcomes }) => count * outcomes, 1) > evaluationLimits.outcomes)
    throw new CannotEvaluate('it has too many random variables');
  return atoms.reduce<number[][]>(
    (all, { outcomes }) => all.flatMap((start) => Array.from({ length: outcomes }, (_, k) => [...start, k])),
    [[]],
  );
}

/** The joint distribution of all that is random in some formulas. */
export class Distribution {
  #atoms: Map<string, Atom> | undefined;
  #draws: Map<Node, Map<string, Draw | undefined>> | undefined;
  /** The variables of densities, in LaTeX. */
  #printed: Set<string> | undefined;
  /** The random symbols whose outcomes were asked for, less those that an average has taken for its own. */
  readonly #drawn: Draw[] = [];

  constructor(
    private readonly translation: Translation,
    readonly randomness: Randomness,
  ) {}

  get atoms(): ReadonlyMap<string, Atom> {
    return (this.#atoms ??= this.#survey());
  }

  #survey(): Map<string, Atom> {
    const { symbols, sizes, premises } = this.translation;
    const { random, variables, events, guessed, densities } = this.randomness;
    if (guessed.length > 0)
      this.translation.guess(
        `${[...new Set(guessed)].sort().join(' and ')} ${new Set(guessed).size > 1 ? 'are' : 'is'} random`,
      );
    const nodes = symbols.nodes;
    const count = Math.max(sizes.usual, ...sizes.numbers.values());
    const written = [...random].flatMap((name): Node[] => {
      if (!name.endsWith('_')) return symbols.bare.has(name) || premises.laws.has(name) ? [symbolNode(name)] : [];
      if (!sizes.isCounted) return nodes.filter((node) => node.op === 'index' && filedName(node) === name);
      return Array.from({ length: count }, (_, i) =>
        makeNode('index', '', [symbolNode(name.slice(0, -1)), numeral(i + 1)]),
      );
    });
    const table = new TruthTable();
    for (const event of events) table.column(event);
    const copies = nodes.filter(({ op, base }) => op === 'prime' && isCapital(base.name) && random.has(base.name));
    const all = [
      ...written,
      ...copies,
      ...variables,
      ...(variables.length === 0 && densities.size > 0 && events.length === 0 ? [symbolNode('x')] : []),
    ];
    const outcomes =
      sizes.trial !== 'smallest' &&
      new Set(all.map(atomName)).size + table.atoms.length <= 4 &&
      !(sizes.isCounted && all.length > 3)
        ? 3
        : 2;
    const atomOf = (node: Node, name: string, size: number): [string, Atom] => {
      const traits = symbols.traitsOf(node.op === 'relation' ? node.left : node);
      const isCopy = hasProperty(traits, 'identically distributed');
      const isIndependent = hasProperty(traits, 'independent') || premises.independent.has(filedName(node));
      const isCount = this.#isCount(node.name);
      return [
        name,
        {
          name,
          outcomes: isCount ? 3 : size,
          isIndependent,
          pattern: isCopy ? (node.op === 'index' ? filedName(node) : 'copies') : name,
        },
      ];
    };
    return new Map([
      ...all.toReversed().map((node) => atomOf(node, atomName(node), outcomes)),
      ...table.atoms.map((event) => atomOf(event, `event ${printLatex(event)}`, 2)),
    ]);
  }

  #isCount(name: string): boolean {
    return (
      this.randomness.random.has(name) &&
      this.translation.kept(`bound ${name}`, () =>
        this.translation.symbols.has(({ op, upper }) => op === 'series' && upper.name === name),
      )
    );
  }

  /** The number that a random bound of a sum has in this outcome. */
  countOf(name: string): Value | undefined {
    return this.#isCount(name) ? this.valueOf(symbolNode(name)) : undefined;
  }

  /** Undefined for a symbol that is neither random nor a variable of a density. */
  drawOf(written: Node, indices?: readonly number[]): Draw | undefined {
    if (this.randomness.isEmpty) return undefined;
    const own =
      indices ??
      (this.translation.sizes.isCounted && written.op === 'index'
        ? written.args.slice(1).map((index) => this.translation.wholeOf(index))
        : undefined);
    const numbers = own?.every((index) => index !== undefined) ? own : undefined;
    const known = (this.#draws ??= new Map<Node, Map<string, Draw | undefined>>());
    const byIndices = known.get(written) ?? known.set(written, new Map()).get(written)!;
    const key = numbers?.join() ?? '';
    if (!byIndices.has(key)) byIndices.set(key, this.#findDraw(written, numbers));
    return byIndices.get(key);
  }

  #findDraw(written: Node, indices: readonly number[] | undefined): Draw | undefined {
    const isRelation = written.op === 'relation';
    const node = isRelation
      ? written.right
      : indices
        ? withArgs(written, [written.base, ...indices.map(numeral)])
        : written;
    const key = printLatex(node);
    const { variables } = this.randomness;
    this.#printed ??= new Set(variables.filter(({ op }) => op !== 'relation').map((variable) => printLatex(variable)));
    const isVariable =
      this.#printed.has(key) ||
      variables.some((variable) => variable.op === 'relation' && variable.right.name === node.name) ||
      (isUsually(node.name, 'member') && this.randomness.densities.size > 0);
    const atom =
      this.randomness.random.has(filedName(node)) || isVariable || node.op === 'prime'
        ? this.atoms.get(atomName(isRelation ? written : node))
        : undefined;
    if (!atom && this.randomness.random.has(filedName(node)) && node.op !== 'prime')
      this.translation.distrust('a random variable in it cannot be told from the others');
    return atom && { key, atom, node, law: this.translation.premises.laws.get(filedName(node)) };
  }

  /** Outside every average, a variable has its first outcome. */
  outcomeOf(draw: Draw): number {
    this.#drawn.push(draw);
    return this.translation.wholes.get(`outcome ${draw.key}`) ?? 0;
  }

  valueOf(symbol: Node, indices?: readonly number[]): Value | undefined {
    const { translation } = this;
    const draw = this.drawOf(symbol, indices);
    if (!draw) return undefined;
    const outcome = this.outcomeOf(draw);
    if (draw.law)
      return translation.heldValue(`drawn ${draw.key}`) ?? unknownValue(translation, draw.node, draw.key, []);
    if (this.#isCount(symbol.name)) return whole(outcome + 1);
    const source = letterOf(draw.node);
    const like = draw.node.op === 'index' ? draw.node : source;
    const valueIn = (k: number): Value => {
      const { pattern } = draw.atom;
      // A random field is another function in each outcome.
      const args = impliedArguments(translation, source.name);
      if (translation.symbols.kindOf(like) !== 'scalar' || translation.copyOf(source.name) || args.length > 0)
        return unknownValue(translation, like, `${pattern} outcome ${k}`, args);
      const variable = translation.variable(pattern, `outcome ${k}`);
      variable.isPositive ||= hasProperty(translation.symbols.traitsOf(like), 'positive');
      return real(variable);
    };
    translation.inventions++;
    translation.kept(`values ${draw.atom.pattern}`, () => {
      const values = Array.from({ length: draw.atom.outcomes }, (_, k) => entriesOf(valueIn(k)));
      return translation.show(
        `values of ${draw.atom.pattern === draw.atom.name ? draw.key : `each ${source.name}`}`,
        values,
      );
    });
    return valueIn(outcome);
  }

  get drawCount(): number {
    return this.#drawn.length;
  }

  /** Each once; undefined for none. */
  drawsSince(count: number): Draw[] | undefined {
    const drawn = this.#drawn;
    if (drawn.length === count) return undefined;
    const draws: Draw[] = [];
    for (let i = count; i < drawn.length; i++)
      if (!draws.some(({ key }) => key === drawn[i]!.key)) draws.push(drawn[i]!);
    return draws;
  }

  drawAgain(draws: readonly Draw[]): void {
    this.#drawn.push(...draws);
  }

  /** The random symbols that something depends on, by translating it once. An average inside it keeps its own. */
  drawsIn(translate: () => unknown): Draw[] {
    const count = this.drawCount;
    translate();
    const draws = this.drawsSince(count) ?? [];
    this.#drawn.length = count;
    return draws;
  }

  /** Translates something with an outcome for each of some symbols, which it then no longer depends on. */
  inOutcomes<Result>(draws: readonly Draw[], outcomes: readonly number[], translate: () => Result): Result {
    let result: Result;
    const held = draws.map(({ key }, i) => [`outcome ${key}`, whole(outcomes[i]!)] as const);
    const inner = this.drawsIn(() => (result = this.translation.holding(held, translate)));
    for (const draw of inner) if (!draws.some(({ key }) => key === draw.key)) this.#drawn.push(draw);
    return result!;
  }

  /** The chance that some atoms have these outcomes, under one measure. `parameters` are what its weights are functions of. */
  chanceOf(measure: string, outcomes: Outcomes, parameters: readonly Term[] = []): Term {
    const make = (): Term => {
      const atoms = [...this.atoms.values()];
      this.translation.charge();
      const own = (atom: Atom, k: number): Term => this.#shares(measure, atom.pattern, atom.outcomes, parameters)[k]!;
      if ([...outcomes.keys()].every(({ isIndependent }) => isIndependent))
        return [...outcomes].map(([atom, k]) => own(atom, k)).reduce(mul, one);
      // The others depend on the independent ones and on one another in any way.
      const [free, bound] = [
        atoms.filter(({ isIndependent }) => isIndependent),
        atoms.filter(({ isIndependent }) => !isIndependent),
      ];
      const fitting = (some: readonly Atom[]): ((choice: readonly number[]) => boolean) => {
        const wanted = some.map((atom) => outcomes.get(atom) ?? -1);
        return (choice) => wanted.every((outcome, i) => outcome < 0 || outcome === choice[i]);
      };
      const fits = fitting(bound);
      const rest = this.translation.kept('outcomes', () => choicesFor(atoms) && choicesFor(bound));
      this.translation.budget.spend(rest.length >> 2);
      return total(
        choicesFor(free)
          .filter(fitting(free))
          .map((choice) => {
            const shares = this.#shares(
              measure,
              bound.map(({ name }) => name.replace('event ', '')).join(', ') +
                (free.length > 0 ? ` given ${choice.map((k) => k + 1).join()}` : ''),
              rest.length,
              parameters,
            );
            return mul(
              free.map((atom, i) => own(atom, choice[i]!)).reduce(mul, one),
              total(shares.filter((_, at) => fits(rest[at]!))),
            );
          }),
      );
    };
    return parameters.length > 0
      ? make()
      : this.translation.kept(
          `chance ${measure} ${[...outcomes]
            .map(([{ name }, k]) => `${name} ${k}`)
            .sort()
            .join()}`,
          make,
        );
  }

  #shares(measure: string, of: string, count: number, parameters: readonly Term[]): Term[] {
    const { translation } = this;
    const make = (): Term[] => {
      translation.inventions++;

      const weights = Array.from({ length: count }, (_, k): Term => {
        if (parameters.length > 0)
          return add(half, square(inventedFunction(translation, `odds ${measure} ${of}`, String(k), parameters)));
        return Object.assign(translation.variable(`odds ${measure} ${of}`, String(k)), { isPositive: true });
      });
      if (parameters.length === 0)
        translation.show(
          `odds${measure ? ` under ${measure}` : ''} for the outcomes of ${of.replace('event ', '')}`,
          column(weights.map(real)),
        );
      const sum = total(weights);
      return weights.map((weight) => div(weight, sum));
    };
    return parameters.length > 0 ? make() : translation.kept(`shares ${measure} ${of}`, make);
  }
}
