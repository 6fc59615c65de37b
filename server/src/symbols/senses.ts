import { familyOf, isOrdered, type Kind } from '../formula/letters/traits';
import { areCompatible, combined, type Declaration } from '../paragraphs/declaration';
import type { PlacedRegion } from '../paragraphs/paragraph';
import type { PlacedDeclaration } from '../paragraphs/paragraphDeclarations';
import { isUsualConstant } from '../paragraphs/subjects';
import { isNeverFunction, mayBeVector } from '../paragraphs/words/nouns';
import type { Entry, Sense } from './entry';
import { problemOf, type Scope, type Scopes } from './scopes';
import type { Use } from './uses';

/** What a stretch is read with. */
export interface Inheritance {
  /** The entry at the end of the stretch before. */
  entryOf(name: string): Entry | undefined;
  /** What the project's settings say. */
  configured(name: string): Declaration | undefined;
}

/** Follows the meanings of symbols through one stretch, in reading order. */
export class Senses {
  /** In the order in which they start. */
  readonly all: Sense[] = [];
  /** The latest of each name: in the main text, and in each example or proof. */
  readonly #latest = new Map<Scope | undefined, Map<string, Sense>>([[undefined, new Map()]]);
  /** What comments have said so far, in the same way. */
  readonly #commented = new Map<Scope | undefined, Map<string, Declaration>>();
  readonly #firstChapter: number;

  constructor(
    private readonly scopes: Scopes,
    start: number,
    private readonly inheritance: Inheritance,
  ) {
    this.#firstChapter = scopes.chapterAt(start - 1);
  }

  get inMainText(): ReadonlyMap<string, Sense> {
    return this.#latest.get(undefined)!;
  }

  get commentedInMainText(): ReadonlyMap<string, Declaration> {
    return this.#commented.get(undefined) ?? new Map();
  }

  /** Where the next declarations and uses stand. */
  at(offset: number): Whereabouts {
    const { scopes } = this;
    const chapter = scopes.chapterAt(offset) - this.#firstChapter;
    return { problem: problemOf(scopes.at(offset)), section: scopes.sectionAt(offset), chapter };
  }

  comment(declaration: Declaration, { problem }: Whereabouts): void {
    const earlier = this.#configuredAt(declaration.name, problem);
    const isAmendment = earlier && areCompatible(earlier.kind, declaration.kind);
    const inScope = this.#commented.get(problem) ?? this.#commented.set(problem, new Map()).get(problem)!;
    inScope.set(declaration.name, isAmendment ? combined(declaration, earlier) : declaration);
  }

  declare(declaration: PlacedDeclaration, placed: PlacedRegion, where: Whereabouts): void {
    const { name, span, description, isIntroduction, from, index } = declaration;
    const known = this.#find(name, where.problem);
    const isNew = known === undefined || isAnotherMeaning(declaration, known);
    const here = known && 'first' in known && this.#isHere(known, where) ? known : undefined;
    const isSameParagraph = here?.first.placed.within === placed.within;
    // Only what changes no formula may be said of the uses in earlier paragraphs.
    const changesFormulas =
      isOrdered(declaration.kind) || declaration.dependsOn?.length || declaration.properties?.length;
    const isRedescribed = here?.declared?.description && description && here.declared.noun !== declaration.noun;
    const amends =
      here && !isNew && !isRedescribed && (!changesFormulas || (isSameParagraph && (from < index || here.declared)));
    const sense = amends ? here : this.#start(name, { placed, span }, where, isNew ? undefined : known);
    if (description && !sense.declared?.description) sense.described = { placed, span };
    sense.declared =
      sense.declared && !isIntroduction ? combined(sense.declared, declaration) : combined(declaration, sense.declared);
  }

  /** The sense of a symbol that a formula uses. `e` and `\pi` have none unless the text has given them one. */
  use(use: Use, placed: PlacedRegion, where: Whereabouts): Sense | undefined {
    const name = this.#nameFor(use, where);
    const known = this.#find(name, where.problem);
    if (!known && isUsualConstant(use.first) && !this.#configuredAt(name, where.problem)) return undefined;
    const isHere = known && 'first' in known && this.#isHere(known, where);
    const sense = isHere ? known : this.#start(name, { placed, span: use.first }, where, known);
    sense.uses += use.count;
    for (const kind of use.shows) sense.shown[kind] = (sense.shown[kind] ?? 0) + 1;
    for (const variable of use.variesWith) if (!sense.variesWith.includes(variable)) sense.variesWith.push(variable);
    return sense;
  }

  /** `x^*` is `x`, and `x_1` is one of the `x_i`, unless the text has told them apart. */
  #nameFor({ name, variant }: Use, { problem }: Whereabouts): string {
    if (variant && this.#find(variant, problem)) return variant;
    const [, letter, digits] = name.endsWith('}') ? (/^(.+)_\{([1-9])\}$/.exec(name) ?? []) : [];
    const family = letter && digits && familyOf(letter, 1);
    const isMember =
      family && !this.#find(name, problem) && !this.#configuredAt(name, problem) && this.#find(family, problem);
    return isMember ? family : name;
  }

  #find(name: string, problem: Scope | undefined): Sense | Entry | undefined {
    for (let scope = problem; scope; scope = problemOf(scope.parent)) {
      const sense = this.#latest.get(scope)?.get(name);
      if (sense) return sense;
    }
    return this.inMainText.get(name) ?? this.inheritance.entryOf(name);
  }

  #configuredAt(name: string, problem: Scope | undefined): Declaration | undefined {
    for (let scope = problem; scope && this.#commented.size > 0; scope = problemOf(scope.parent)) {
      const declaration = this.#commented.get(scope)?.get(name);
      if (declaration) return declaration;
    }
    return this.#commented.get(undefined)?.get(name) ?? this.inheritance.configured(name);
  }

  #isHere(sense: Sense, { problem, section }: Whereabouts): boolean {
    const isInPlace = sense.problem === problem && (problem !== undefined || sense.section === section);
    return isInPlace && sense.configured === this.#configuredAt(sense.name, problem);
  }

  #start(name: string, first: Sense['first'], where: Whereabouts, before: Sense['before']): Sense {
    const { problem, section, chapter } = where;
    const configured = this.#configuredAt(name, problem);
    const sense: Sense = {
      name,
      first,
      section,
      chapter,
      problem,
      configured,
      before,
      declared: undefined,
      uses: 0,
      shown: {},
      variesWith: [],
      entry: undefined,
    };
    this.all.push(sense);
    (this.#latest.get(problem) ?? this.#latest.set(problem, new Map()).get(problem)!).set(name, sense);
    return sense;
  }
}

export type Whereabouts = Pick<Sense, 'problem' | 'section' | 'chapter'>;

/** The kind and the noun that a sense has been given so far, there or further up. */
function saidOf(known: Sense | Entry | undefined): { kind?: Kind; noun?: string } {
  let [kind, noun]: [Kind?, string?] = [];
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
