import { kindByFont } from '../formula/letters/conventions';
import { isOrdered, type Kind, type Traits } from '../formula/letters/traits';
import { areCompatible, combined, type Declaration } from '../paragraphs/declaration';
import { areSameItems } from '../query/lists';
import type { Span } from '../tex/token';
import type { FontKinds } from './fonts';

export type EntrySource = 'configured' | 'declared' | 'inferred' | 'convention';

/** What is known of a symbol in one section, example or proof. It holds no place. */
export interface Entry extends Traits {
  /** Where its kind comes from. */
  readonly source: EntrySource;

  readonly dimension?: string;
  /** The noun that the text last called it by. */
  readonly noun?: string;
  /** What it is called with or differentiated by here. Unlike `dependsOn`, nobody has said so. */
  readonly variesWith: readonly string[];
  /** What a comment or the settings say of it, which holds whatever the text says later. */
  readonly configured?: Declaration;
}

/** How many of a symbol's uses call for each kind. */
export type Shown = Record<Kind, number>;

export const nothingShown: Readonly<Shown> = {
  number: 0,
  vector: 0,
  matrix: 0,
  tensor: 0,
  operator: 0,
  function: 0,
  random: 0,
  set: 0,
  index: 0,
  unknown: 0,
};

/**
 * A symbol in one meaning within one section, example or proof, with all that is said and shown of it there. Its places
 * are positions among the regions of its document, so an edit of other symbols leaves it as it is.
 */
export interface Sense {
  readonly name: string;
  readonly stem: string;
  /** The region of its first use or declaration. */
  readonly first: number;
  /** The region on reading which it started, and its turn there: the position of its use, or below 0 for a declaration. */
  readonly step: number;
  readonly turn: number;
  /** The declaration that described it, or else that with which it started. */
  introduced: { readonly at: number; readonly span: Span } | undefined;
  isDescribed: boolean;
  readonly section: number;
  readonly chapter: number;
  /** It counts the examples and proofs of a stretch from 1, and is 0 in the main text. */
  readonly problem: number;
  configured: Declaration | undefined;
  declared: Declaration | undefined;
  /** The meaning that it goes on from: one further up in the same stretch, or the entry from an earlier stretch. */
  readonly before: Sense | Entry | undefined;
  uses: number;
  shown: Readonly<Shown>;
  variesWith: readonly string[];
  /** Once the whole stretch has been read: what is known of it by itself, and with what equations add. */
  own: Entry | undefined;
  entry: Entry | undefined;
}

const none: readonly never[] = [];
const particularKinds = ['set', 'random', 'function', 'index'] as const;

/** The kind that most of a symbol's uses call for. The more particular kinds need fewer. */
export function kindShownBy({ shown, uses }: Sense): Kind | undefined {
  if (shown === nothingShown) return undefined;
  const { number, matrix, vector, operator } = shown;
  const most = Math.max(matrix, vector, operator);
  if (most > 0 && most >= number) return matrix === most ? 'matrix' : vector === most ? 'vector' : 'operator';
  // Among many uses, one pair of brackets is likelier a product than a call, and one subscript a label than an index.
  const count = (kind: Kind): number =>
    (kind === 'function' || kind === 'index') && 5 * shown[kind] < uses ? 0 : shown[kind];
  const least = Math.max(1, number, count('function'));
  return particularKinds.find((kind) => 2 * count(kind) >= least) ?? (number > 0 ? 'number' : undefined);
}

/** What holds of the meaning that a sense goes on from, unless the uses here contradict it. */
function inheritedBy(sense: Sense, shown: Kind | undefined): Entry | undefined {
  const { before, problem, section, chapter } = sense;
  if (!before) return undefined;
  const isAbove = 'first' in before;
  const entry = isAbove ? before.own! : before;
  const isSameSection = isAbove && before.section === section;
  if (!areCompatible(entry.kind, shown)) return undefined;
  if (isSameSection) return entry;
  // An exercise has letters of its own, and so has a chapter.
  if (problem && entry.source !== 'declared') return undefined;
  const isSure = entry.isSure && entry.source === 'declared' && !problem && chapter === (isAbove ? before.chapter : 0);
  if (isSure === entry.isSure && entry.properties.length === 0) return entry;
  return { ...entry, isSure, properties: entry.properties.filter((each) => each !== 'positive' && each !== 'integer') };
}

function kindOfSense(
  sense: Sense,
  shown: Kind | undefined,
  inherited: Entry | undefined,
  font: Kind | undefined,
): Pick<Entry, 'kind' | 'source' | 'isSure'> {
  const { configured, declared } = sense;
  // A bold function is vector-valued, and it is the values that multiply.
  const besideFont = (kind: Kind | undefined): Kind | undefined =>
    font && (kind === 'function' || kind === 'random' || (kind === 'set' && font === 'vector')) ? undefined : kind;
  if (configured?.kind) return { kind: configured.kind, source: 'configured', isSure: true };
  const source = configured ? 'configured' : declared ? 'declared' : undefined;
  const stated = besideFont(declared?.kind);
  if (stated) return { kind: stated, source: 'declared', isSure: true };
  const isKept = inherited && inherited.kind !== 'unknown' && inherited.source === 'declared';
  if (isKept && (inherited.kind !== 'number' || !shown || shown === 'number')) return inherited;
  const likely = configured?.likelyKind ?? declared?.likelyKind;

  const outranksWords = !likely || isOrdered(shown) || shown === 'function' || !areCompatible(shown, likely);
  // A vector too is squared, or compared entry by entry, so such use does not make a number of a bold letter.
  const isShownBetter = font ? isOrdered(shown) : outranksWords && !(shown === 'number' && kindByFont(sense.name));
  if (shown && isShownBetter) return { kind: shown, source: 'inferred', isSure: true };
  if (inherited?.source === 'inferred' && (!likely || isOrdered(inherited.kind))) return inherited;
  // A bold capital that is called a force or a field is no matrix.
  const isPhysical = font === 'matrix' && (declared?.dimension !== undefined || declared?.noun === 'field');
  if (font) return { kind: isPhysical ? 'vector' : font, source: source ?? 'convention', isSure: true };
  return {
    kind: likely ?? 'unknown',
    source: source ?? inherited?.source ?? 'convention',
    isSure: source ? true : (inherited?.isSure ?? true),
  };
}

/** The first source that says something wins: configuration, declarations, use, convention. */
export function entryOf(sense: Sense, fontKinds: FontKinds): Entry {
  const { configured, declared, variesWith } = sense;
  const shown = kindShownBy(sense);
  const inherited = inheritedBy(sense, shown);
  const { kind, source, isSure } = kindOfSense(sense, shown, inherited, fontKinds.get(sense.name));
  const said = configured ? combined(configured, declared) : declared;
  const properties = said?.properties?.length
    ? said.properties.concat(inherited?.properties ?? none)
    : (inherited?.properties ?? none);
  return shared({
    kind,
    source,
    isSure,
    properties: properties.length > 0 ? [...new Set(properties)] : none,
    dependsOn: said?.dependsOn?.length ? said.dependsOn : (inherited?.dependsOn ?? none),
    variesWith,
    shape: said?.shape ?? inherited?.shape,
    dimension: said?.dimension ?? inherited?.dimension,
    noun: configured?.noun ?? declared?.noun ?? inherited?.noun,
    configured,
  });
}

/** Whether they read a formula alike. */
export function areSameEntries(a: Entry | undefined, b: Entry | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  return (
    a.kind === b.kind &&
    a.source === b.source &&
    a.isSure === b.isSure &&
    a.noun === b.noun &&
    a.shape === b.shape &&
    areSameItems(a.properties, b.properties) &&
    areSameItems(a.dependsOn, b.dependsOn) &&
    areSameItems(a.variesWith, b.variesWith)
  );
}

const bareEntries: Entry[] = [];

/** Most entries say nothing but a kind, and there are only a few dozen of those. */
function shared(entry: Entry): Entry {
  const { kind, source, isSure, properties, dependsOn, variesWith } = entry;
  const said = entry.shape ?? entry.dimension ?? entry.noun ?? entry.configured;
  if (said !== undefined || properties.length + dependsOn.length + variesWith.length > 0) return entry;
  for (const bare of bareEntries)
    if (bare.kind === kind && bare.source === source && bare.isSure === isSure) return bare;
  bareEntries.push(entry);
  return entry;
}
