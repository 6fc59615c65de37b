import { isUsually, kindByFont } from '../formula/letters/conventions';
import type { Facts } from '../formula/letters/facts';
import { isOrdered, type Traits } from '../formula/letters/traits';
import { plainLetter } from '../formula/parts';
import { isOp, type Node } from '../formula/tree';
import { factsInWords, type Said } from '../paragraphs/facts/facts';
import { isUsualConstant } from '../paragraphs/subjects';
import { definitionLimits } from '../settings/limits/definitions';
import { usesIn } from '../symbols/uses';
import { positionAmong, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { entryAt } from '../workspace/tables';
import type { InForce } from './inForce';

/** The relations in a formula, which may list several. */
function statementsIn(tree: Node): Node[] {
  if (isOp(tree, 'list', '') || isOp(tree, 'operator', '\\land')) return tree.args.flatMap(statementsIn);
  return tree.op === 'relation' || (isOp(tree, 'operator', '\\mid') && tree.left.op === 'relation') ? [tree] : [];
}

function merged(known: Traits | undefined, { kind, properties, dependsOn, shape, isWeak }: Omit<Said, 'name'>): Traits {
  const isNamed =
    known &&
    known.kind !== 'unknown' &&
    (isOrdered(known.kind) || !isOrdered(kind) || (isWeak && known.kind !== 'function'));
  return {
    isSure: true,
    shape: known?.shape ?? (isNamed && known.kind !== 'matrix' ? undefined : shape),
    kind: isNamed ? known.kind : (kind ?? 'unknown'),
    properties: [...new Set([...(known?.properties ?? []), ...properties])],
    dependsOn: known?.dependsOn.length ? known.dependsOn : (dependsOn ?? []),
  };
}

/** The entries of a formula's symbols that the text has declared, or shown to be no numbers. */
function entriesAt(
  snapshot: Snapshot,
  occurrence: Occurrence,
  isWanted: (name: string) => boolean,
): [string, Traits][] {
  const wanted = usesIn(occurrence.placed.syntax).symbols.filter(({ name }) => isWanted(name));
  return wanted.flatMap(({ name, first }): [string, Traits][] => {
    const entry = entryAt(snapshot, occurrence, name);
    if (!entry || (!entry.isSure && !isOrdered(entry.kind)) || isUsualConstant(first)) return [];
    const { source, shape } = entry;
    const dependsOn =
      entry.dependsOn.length > 0 || entry.kind !== 'function' || !isUsually(name, 'varying')
        ? entry.dependsOn
        : entry.variesWith;
    // A normal vector or distribution is no normal matrix.
    const properties = entry.properties.filter(
      (each) => each !== 'special' || entry.kind === 'matrix' || entry.kind === 'operator',
    );
    const isStated = source === 'declared' || source === 'configured';
    // Use may show a kind that the formulas in hand do not, but a number is all that it shows by default.
    const isShown = isOrdered(entry.kind)
      ? (entry.kind !== kindByFont(name) || shape !== undefined) && (isStated || !name.includes('_'))
      : isStated && (entry.kind !== 'number' || kindByFont(name) === undefined);
    const kind = isShown && !(name.endsWith('__') && isOrdered(entry.kind)) ? entry.kind : 'unknown';
    return [
      [
        name,
        {
          kind,
          properties,
          dependsOn,
          shape: isOrdered(entry.kind) && !name.endsWith('__') ? shape : undefined,
          isSure: entry.isSure,
        },
      ],
    ];
  });
}

type Sentence = ReturnType<typeof factsInWords>[number];
type Paragraph = Occurrence['placed']['within'];
type IsPremise = (statement: Node, at: Occurrence) => boolean;

/** The formulas before a place, and the words around them. */
export class TextBefore {
  readonly #earlier: readonly Occurrence[];
  /** Each sentence that says something, with its paragraph. */
  readonly #sentences: { readonly says: Sentence; readonly placed: Paragraph }[] = [];

  constructor(private readonly inForce: InForce) {
    const { snapshot, occurrence } = inForce;
    const all = snapshot.occurrencesIn(occurrence.document);
    const at = positionAmong(all, occurrence);
    this.#earlier = all
      .slice(Math.max(0, at - definitionLimits.facts), at)
      .filter((other) => other.region !== occurrence.region && inForce.isNear(other));
    const paragraphs = new Set<Paragraph>();
    for (const { placed } of [...this.#earlier, occurrence]) {
      const { previous } = placed.within;
      if (previous?.paragraph.syntaxes.length === 0) paragraphs.add(previous);
      paragraphs.add(placed.within);
    }
    for (const placed of paragraphs)
      for (const says of factsInWords(placed.paragraph)) this.#sentences.push({ says, placed });
  }

  /** `isPremise` picks those that are taken to hold. */
  statements(isPremise: IsPremise): Node[] {
    const statements: Node[] = [];
    for (const other of this.#earlier) {
      const { status, tree, conditions } = other.formula;
      if (status !== 'understood') continue;
      for (const part of conditions.length > 0 ? [tree, ...conditions] : [tree])
        for (const statement of statementsIn(part)) if (isPremise(statement, other)) statements.push(statement);
    }
    for (const { says } of this.#sentences)
      for (const statement of says.statements)
        if (isPremise(statement, this.inForce.occurrence)) statements.push(statement);
    return statements;
  }

  /** Those statements with all else that is said, and the traits of the symbols that are wanted. */
  factsWith(statements: readonly Node[], isWanted: (name: string) => boolean = () => true): Facts {
    const { snapshot, occurrence } = this.inForce;
    const sentences = this.#sentences.map(({ says }) => says);
    const traits = new Map([...this.#earlier, occurrence].flatMap((each) => entriesAt(snapshot, each, isWanted)));
    for (const sentence of sentences)
      for (const said of sentence.said)
        if (isWanted(said.name)) traits.set(said.name, merged(traits.get(said.name), said));
    return {
      statements,
      traits,
      dimension: sentences.findLast(({ dimension }) => dimension)?.dimension,
      order: sentences.findLast(({ order }) => order)?.order,
      variables: sentences.findLast(({ variables }) => variables)?.variables,
      fixesLayout: sentences.some(({ fixesLayout }) => fixesLayout),
      sumsIndices: sentences.some(({ sumsIndices }) => sumsIndices),
      unread: this.#sentences.find(({ says, placed }) => says.unread && this.#bears(says, placed))?.says.unread,
    };
  }

  #bears({ formulas }: Sentence, { paragraph }: Paragraph): boolean {
    const own = new Set(usesIn(this.inForce.occurrence.placed.syntax).symbols.map(({ name }) => plainLetter(name)));
    return (
      formulas.length === 0 ||
      formulas.some((formula) =>
        usesIn(paragraph.syntaxes[formula]!).symbols.some(({ name }) => own.has(plainLetter(name))),
      )
    );
  }
}

export function factsBefore(inForce: InForce, isPremise: IsPremise): Facts {
  const text = new TextBefore(inForce);
  return text.factsWith(text.statements(isPremise));
}
