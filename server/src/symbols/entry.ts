import { kindByFont } from '../formula/letters/conventions';
import { isOrdered, type Kind, type Traits } from '../formula/letters/traits';
import { areCompatible, combined, type Declaration } from '../paragraphs/declaration';
import type { PlacedRegion } from '../paragraphs/paragraph';
import type { Span } from '../tex/token';
import type { FontKinds } from './fonts';
import type { Scope } from './scopes';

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

/** A symbol in one meaning within one section, example or proof, with all that is said and shown of it there. */
export interface Sense {
  readonly name: string;
  /** Its first use or declaration, and that in which it was described. */
  readonly first: { readonly placed: PlacedRegion; readonly span: Span };
  described?: Sense['first'];
  readonly section: number;
  readonly chapter: number;
  readonly problem: Scope | undefined;
  configured: Declaration | undefined;
  declared: Declaration | undefined;
  /** The meaning that it goes on from: one further up in the same stretch, or the entry from an earlier stretch. */
  readonly before: Sense | Entry | undefined;
  uses: number;
  readonly shown: Partial<Record<Kind, number>>;
  readonly variesWith: string[];
  /** Once the whole stretch has been read. */
  entry: Entry | undefined;
}

const none: readonly never[] = [];

/** The kind that most of a symbol's uses call for. The more particular kinds need fewer. */
export function kindShownBy({ shown, uses }: Sense): Kind | undefined {
  const { number = 0 } = shown;
  // Among many uses, one pair of brackets is likelier a product than a call, and one subscript a label than an index.
  const isStray = (kind: Kind): boolean => (kind === 'function' || kind === 'index') && 5 * shown[kind]! < uses;
  const count = (kind: Kind): number => (isStray(kind) ? 0 : (shown[kind] ?? 0));
  const ordered = (['matrix', 'vector', 'operator'] as const).reduce((a, b) => (count(b) > count(a) ? b : a));
  if (count(ordered) > 0 && count(ordered) >= number) return ordered;
  const particular = (['set', 'random', 'function', 'index'] as const).find(
    (kind) => count(kind) > 0 && 2 * count(kind) >= Math.max(number, count('function')),
  );
  return particular ?? (number > 0 ? 'number' : undefined);
}

/** What holds of the meaning that a sense goes on from, unless the uses here contradict it. */
function inheritedBy(sense: Sense, shown: Kind | undefined): Entry | undefined {
  const { before, problem, section, chapter } = sense;
  if (!before) return undefined;
  const isAbove = 'first' in before;
  const entry = isAbove ? before.entry! : before;
  const isSameSection = isAbove && before.section === section;
  if (!areCompatible(entry.kind, shown)) return undefined;
  if (isSameSection) return entry;
  // An exercise has letters of its own, and so has a chapter.
  if (problem && entry.source !== 'declared') return undefined;
  const isSure = entry.isSure && entry.source === 'declared' && !problem && chapter === (isAbove ? before.chapter : 0);
  const properties = entry.properties.filter((each) => each !== 'positive' && each !== 'integer');
  return { ...entry, isSure, properties };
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
  const { kind, source, isSure } = kindOfSense(sense, shown, inherited, fontKinds(sense.name));
  const said = configured ? combined(configured, declared) : declared;
  const properties = [...(said?.properties ?? none), ...(inherited?.properties ?? none)];
  return {
    kind,
    source,
    isSure,
    properties: properties.length > 0 ? [...new Set(properties)] : none,
    dependsOn: said?.dependsOn?.length ? said.dependsOn : (inherited?.dependsOn ?? none),
    variesWith: variesWith.length > 0 ? variesWith : none,
    shape: said?.shape ?? inherited?.shape,
    dimension: said?.dimension ?? inherited?.dimension,
    noun: configured?.noun ?? declared?.noun ?? inherited?.noun,
    configured,
  };
}
