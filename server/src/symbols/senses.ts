import { familyOf, isOrdered, type Kind } from '../formula/letters/traits';
import { areCompatible, combined, type Declaration } from '../paragraphs/declaration';
import type { PlacedDeclaration } from '../paragraphs/paragraphDeclarations';
import { isUsualConstant } from '../paragraphs/subjects';
import { isNeverFunction, mayBeVector } from '../paragraphs/words/nouns';
import { perText } from '../query/perText';
import type { Commented, Course, Whereabouts } from './course';
import { nothingShown, type Entry, type Sense, type Shown } from './entry';
import type { Use } from './uses';

/** What a stretch starts out knowing of a name. */
export interface Inherited {
  /** That at the end of the stretch before. */
  readonly entry: Entry | undefined;
  /** What the project's settings, or comments in earlier files, say. */
  readonly configured: Declaration | undefined;
}

/** The letter of `x`, `x_i`, `x_1` and `x^*`. What a name means depends on no name with another stem. */
export const stemOf = perText((name) => name.replace(/[_ ][^]*/, ''));

/** One name, as far as it has been followed. The maps have an entry for the main text, and for each example or proof. */
interface Track extends Inherited {
  readonly name: string;
  readonly stem: string;
  /** The name of the `x_i`, if this is `x_1`. */
  readonly family: string | undefined;
  readonly latest: Map<number, Sense>;
  commented: Map<number, Declaration> | undefined;
}

const none: readonly never[] = [];

/** Follows the meanings of symbols through one stretch, in reading order. Regions are given by their position in it. */
export class Senses {
  /** In the order in which they start. */
  readonly all: Sense[] = [];
  readonly #tracks = new Map<string, Track>();

  constructor(
    private readonly course: Course,
    private readonly inheritedBy: (name: string) => Inherited,
  ) {}

  get commentedInMainText(): ReadonlyMap<string, Declaration> {
    const inMainText = this.course.comments.filter(({ where }) => where.problems[0] === 0);
    return new Map(inMainText.map(({ declaration: { name } }) => [name, this.#trackOf(name).commented!.get(0)!]));
  }

  comment({ declaration, where }: Commented): void {
    const track = this.#trackOf(declaration.name);
    const earlier = configuredAt(track, where);
    const isAmendment = earlier && areCompatible(earlier.kind, declaration.kind);
    (track.commented ??= new Map()).set(where.problems[0], isAmendment ? combined(declaration, earlier) : declaration);
  }

  /** The declaration stands in the region `at`, and comes into force on reading the region `step`. */
  declare(declaration: PlacedDeclaration, at: number, step: number, turn: number): void {
    const { name, span, description, isIntroduction, from, index } = declaration;
    const { base, regions, whereabouts } = this.course;
    const track = this.#trackOf(name);
    const known = find(track, whereabouts[at]!);
    const isNew = known === undefined || isAnotherMeaning(declaration, known);
    const here = isHere(known, track, whereabouts[at]!) ? known : undefined;
    const isSameParagraph = here && regions[here.first - base]!.within === regions[at]!.within;
    // Only what changes no formula may be said of the uses in earlier paragraphs.
    const changesFormulas =
      isOrdered(declaration.kind) || declaration.dependsOn?.length || declaration.properties?.length;
    const isRedescribed = here?.declared?.description && description && here.declared.noun !== declaration.noun;
    const amends =
      here && !isNew && !isRedescribed && (!changesFormulas || (isSameParagraph && (from < index || here.declared)));
    const sense = amends ? here : this.#start(track, at, step, turn, isNew ? undefined : known);
    const describes = description && !sense.declared?.description;
    if (describes || !amends) sense.introduced = { at: base + at, span };
    if (describes) sense.isDescribed = true;
    sense.declared =
      sense.declared && !isIntroduction ? combined(sense.declared, declaration) : combined(declaration, sense.declared);
  }

  /** The sense of a symbol that a formula uses. `e` and `\pi` have none unless the text has given them one. */
  use(use: Use, at: number, position: number): Sense | undefined {
    const where = this.course.whereabouts[at]!;
    const track = this.#trackFor(use, where);
    const known = find(track, where);
    if (!known && isUsualConstant(use.first) && !configuredAt(track, where)) return undefined;
    const sense = isHere(known, track, where) ? known : this.#start(track, at, at, position, known);
    sense.uses += use.count;
    if (use.shows.length > 0) {
      const shown: Shown = sense.shown === nothingShown ? (sense.shown = { ...nothingShown }) : sense.shown;
      for (const kind of use.shows) shown[kind]++;
    }
    for (const variable of use.variesWith)
      if (!sense.variesWith.includes(variable)) sense.variesWith = sense.variesWith.concat(variable);
    return sense;
  }

  #trackOf(name: string): Track {
    let track = this.#tracks.get(name);
    if (track) return track;
    const { entry, configured } = this.inheritedBy(name);
    const letter = /^(.+)_\{[1-9]\}$/.exec(name)?.[1];
    const family = letter && familyOf(letter, 1);
    track = { entry, configured, name, stem: stemOf(name), family, latest: new Map(), commented: undefined };
    this.#tracks.set(name, track);
    return track;
  }

  /** `x^*` is `x`, and `x_1` is one of the `x_i`, unless the text has told them apart. */
  #trackFor({ name, variant }: Use, where: Whereabouts): Track {
    if (variant && find(this.#trackOf(variant), where)) return this.#trackOf(variant);
    const own = this.#trackOf(name);
    const family = own.family && !find(own, where) && !configuredAt(own, where) && this.#trackOf(own.family);
    return family && find(family, where) ? family : own;
  }

  #start(track: Track, at: number, step: number, turn: number, before: Sense['before']): Sense {
    const where = this.course.whereabouts[at]!;
    const sense: Sense = {
      name: track.name,
      stem: track.stem,
      first: this.course.base + at,
      step,
      turn,
      introduced: undefined,
      isDescribed: false,
      section: where.section,
      chapter: where.chapter,
      problem: where.problems[0]!,
      configured: configuredAt(track, where),
      before,
      declared: undefined,
      uses: 0,
      shown: nothingShown,
      variesWith: none,
      own: undefined,
      entry: undefined,
    };
    this.all.push(sense);
    track.latest.set(sense.problem, sense);
    return sense;
  }
}

function innermost<Item>(byProblem: ReadonlyMap<number, Item>, { problems }: Whereabouts): Item | undefined {
  let item: Item | undefined;
  for (let i = 0; !item && i < problems.length; i++) item = byProblem.get(problems[i]!);
  return item;
}

function find({ latest, entry }: Track, where: Whereabouts): Sense | Entry | undefined {
  return innermost(latest, where) ?? entry;
}

function configuredAt({ commented, configured }: Track, where: Whereabouts): Declaration | undefined {
  return (commented && innermost(commented, where)) ?? configured;
}

function isHere(known: Sense | Entry | undefined, track: Track, where: Whereabouts): known is Sense {
  if (!known || known === track.entry) return false;
  const { problem, section, configured } = known as Sense;
  const isInPlace = problem === where.problems[0] && (problem > 0 || section === where.section);
  return isInPlace && configured === configuredAt(track, where);
}

/** The kind and the noun that a sense has been given so far, there or further up. */
function saidOf(known: Sense | Entry | undefined): { kind?: Kind; noun?: string } {
  let kind: Kind | undefined;
  let noun: string | undefined;
  for (let at = known, steps = 0; at && steps < 20; at = 'first' in at ? at.before : undefined, steps++) {
    const said = 'first' in at ? at.declared : at;
    kind ??= said?.kind;
    noun ??= said?.noun;
  }
  return { kind, noun };
}

/** Whether a declaration gives a symbol another meaning than it had, and does not just say more of it. */
function isAnotherMeaning(declaration: PlacedDeclaration, known: Sense | Entry): boolean {
  const { kind, noun } = saidOf(known);
  const isRenamed = declaration.noun !== undefined && noun !== declaration.noun;
  // Called "the time", a letter is no longer the vector or the function that it was.
  const isNumber = declaration.likelyKind === 'number' && (kind !== 'vector' || !mayBeVector(declaration.noun));
  if (isNumber && isRenamed && kind === 'function' && isNeverFunction(declaration.noun)) return true;
  if (!areCompatible(kind, declaration.kind ?? (isNumber ? 'number' : undefined))) return true;
  return declaration.isIntroduction && isRenamed && noun !== undefined;
}
