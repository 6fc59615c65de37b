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
function entriesAt(snapshot: Snapshot, occurrence: Occurrence): [string, Traits][] {
  return usesIn(occurrence.placed.syntax).symbols.flatMap(({ name, first }): [string, Traits][] => {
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

/** What the formulas before a place and the words around them say. `isPremise` picks the statements that are taken to hold. */
export function factsBefore(inForce: InForce, isPremise: (statement: Node, at: Occurrence) => boolean): Facts {
  const { snapshot, occurrence } = inForce;
  const all = snapshot.occurrencesIn(occurrence.document);
  const at = positionAmong(all, occurrence);
  const earlier = all
    .slice(Math.max(0, at - definitionLimits.facts), at)
    .filter((other) => other.region !== occurrence.region && inForce.isNear(other));
  const paragraphs = new Set(
    [...earlier, occurrence].flatMap(({ placed: { within } }) => [
      ...(within.previous?.paragraph.syntaxes.length === 0 ? [within.previous] : []),
      within,
    ]),
  );
  const sentences = [...paragraphs].flatMap((placed) =>
    factsInWords(placed.paragraph).map((sentence) => ({ ...sentence, placed })),
  );
  const traits = new Map([...earlier, occurrence].flatMap((each) => entriesAt(snapshot, each)));
  for (const { name, ...said } of sentences.flatMap((sentence) => sentence.said))
    traits.set(name, merged(traits.get(name), said));
  const own = new Set(usesIn(occurrence.placed.syntax).symbols.map(({ name }) => plainLetter(name)));
  const bears = ({ formulas, placed }: (typeof sentences)[number]): boolean =>
    formulas.length === 0 ||
    formulas.some((formula) =>
      usesIn(placed.paragraph.syntaxes[formula]!).symbols.some(({ name }) => own.has(plainLetter(name))),
    );
  const written = earlier
    .filter((other) => other.formula.status === 'understood')
    .flatMap((other) =>
      [other.formula.tree, ...other.formula.conditions]
        .flatMap(statementsIn)
        .filter((statement) => isPremise(statement, other)),
    );
  return {
    statements: [
      ...written,
      ...sentences.flatMap(({ statements }) => statements).filter((statement) => isPremise(statement, occurrence)),
    ],
    traits,
    dimension: sentences.findLast(({ dimension }) => dimension)?.dimension,
    order: sentences.findLast(({ order }) => order)?.order,
    variables: sentences.findLast(({ variables }) => variables)?.variables,
    fixesLayout: sentences.some(({ fixesLayout }) => fixesLayout),
    sumsIndices: sentences.some(({ sumsIndices }) => sumsIndices),
    unread: sentences.find((sentence) => sentence.unread && bears(sentence))?.unread,
  };
}
