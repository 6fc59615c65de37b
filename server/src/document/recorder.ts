import { isDeepStrictEqual } from 'node:util';
import { meanTheSame, type Definition, type Macro, type Macros } from '../tex/macros';
import type { Span } from '../tex/token';
import type { Passage, Problem, Region } from './document';
import type { Include } from './includes';
import { roleOf, type Role } from './latex/roles';
import { Problems } from './problems';

/** A place between two regions of a file. */
export interface Cut {
  /** Indices of the passage, and of the next region in it. */
  readonly passage: number;
  readonly region: number;
  readonly offset: number;
}

/** What a scan took for granted between two changes of the macros. */
interface Assumptions {
  readonly macros: Macros;
  /** Names whose whole definition mattered. */
  readonly names: Set<string>;
  /** Names of which only the role mattered, so that most edits of a macro leave the scan valid. */
  readonly roles: Map<string, Role | null>;
}

/** Something that changes the macros, or that a scan took for granted about them. */
type Action =
  | { readonly kind: 'define'; readonly definition: Definition }
  | { readonly kind: 'include'; readonly include: Include; readonly cut: Cut }
  | { readonly kind: 'beginGroup' | 'endGroup' }
  | { readonly kind: 'assume'; readonly assumptions: Assumptions };

/** `regionsBefore` counts through all the passages of the file. */
export type Step = Action & { readonly regionsBefore: number; readonly isOfRescan?: boolean };

export interface Inclusion {
  readonly include: Include;
  readonly cut: Cut;
  readonly before: Macros;
  readonly after: Macros;
}

type Successors = ReadonlyMap<Macros, ReadonlyMap<string, Macros>>;

/** How a scan of LaTeX looked ahead, which tells what an edit can change. */
interface Looking {
  /** Each runs from where the scan went on after some construct, to as far as that construct had looked. */
  readonly lookaheads: readonly Span[];
  readonly spentBudget: number;
  readonly spareBudget: number;
}

/** One file as it reads under the macros in force where it starts. */
export interface Recording extends Looking {
  readonly before: Macros;
  readonly after: Macros;
  readonly passages: readonly Passage[];
  readonly problems: readonly Problem[];
  readonly inclusions: readonly Inclusion[];
  readonly steps: readonly Step[];
  /** What each definition made of the macros before it. */
  readonly successors: Successors;
}

/** Every definition in a file of a name that has a meaning at its end. */
export function lastingDefinitions({ steps, after }: Recording): Definition[] {
  return steps.flatMap((step) => (step.kind === 'define' && after.get(step.definition.name) ? step.definition : []));
}

/** Reads the file's `index`th include, and gives the macros after it. */
export type Follow = (index: number, include: Include, macros: Macros, cut: Cut) => Macros;

/**
 * What a scanner tells of a file, in order. It keeps the macros in force, and enough of their history to give the
 * file other macros later without scanning it again.
 */
export class Recorder {
  readonly problems = new Problems();
  #macros: Macros;
  #outerMacros: Macros[] = [];
  #assumptions: Assumptions | undefined;
  #regions: Region[] = [];
  #regionCount = 0;
  readonly #passages: Passage[] = [];
  readonly #steps: Step[] = [];
  readonly #inclusions: Inclusion[] = [];
  readonly #successors = new Map<Macros, Map<string, Macros>>();
  readonly #looking = { lookaheads: [] as Span[], spentBudget: 0, spareBudget: 0 };

  /** Definitions that `earlier` also made give the same `Macros` objects again. */
  constructor(
    private readonly before: Macros,
    private readonly follow: Follow,
    private readonly earlier?: Successors,
  ) {
    this.#macros = before;
  }

  /** A scanner that decides anything by these must say so through `assume`. */
  get macros(): Macros {
    return this.#macros;
  }

  assume(name: string): void {
    this.#assumed().names.add(name);
  }

  meaning(name: string): Macro | undefined {
    this.assume(name);
    return this.#macros.get(name);
  }

  role(name: string): Role | undefined {
    const { roles } = this.#assumed();
    let role = roles.get(name);
    if (role === undefined) roles.set(name, (role = roleOf(name, this.#macros) ?? null));
    return role ?? undefined;
  }

  lookedAhead(start: number, end: number): void {
    this.#looking.lookaheads.push({ start, end });
  }

  noteBudget(budget: number, spent: number): void {
    this.#looking.spentBudget = spent;
    this.#looking.spareBudget = budget - spent;
  }

  /** The region must have the present `macros`. */
  region(region: Region): void {
    this.#regions.push(region);
    this.#regionCount++;
  }

  endPassage(passage: Omit<Passage, 'regions'>): void {
    this.#passages.push({ ...passage, regions: this.#regions });
    this.#regions = [];
  }

  define(definition: Definition): void {
    if (typeof definition.meaning === 'string') this.assume(definition.meaning);
    this.#record({ kind: 'define', definition });
  }

  include(include: Include, offset: number): void {
    const cut = { passage: this.#passages.length, region: this.#regions.length, offset };
    this.#record({ kind: 'include', include, cut });
  }

  /** How many groups are open. */
  get depth(): number {
    return this.#outerMacros.length;
  }

  beginGroup(): void {
    this.#record({ kind: 'beginGroup' });
  }

  endGroup(): void {
    this.#record({ kind: 'endGroup' });
  }

  finish(): Recording {
    return this.#recording(this.#passages, this.problems.list(), this.#steps, this.#looking);
  }

  /** The same text under this recorder's macros. Undefined if they would make it scan differently. */
  replay(recording: Recording): Recording | undefined {
    const { passages, problems, steps } = recording;
    const changes: Change[] = [{ from: 0, macros: this.#macros }];
    for (const step of steps) {
      if (step.kind === 'assume' && !holdUnder(this.#macros, step.assumptions)) return undefined;
      this.#perform(step);
      changes.push({ from: step.regionsBefore, macros: this.#macros });
    }
    return this.#recording(withMacros(passages, changes), problems, steps, recording);
  }

  #recording(
    passages: readonly Passage[],
    problems: readonly Problem[],
    steps: readonly Step[],
    { lookaheads, spentBudget, spareBudget }: Looking,
  ): Recording {
    const after = this.#outerMacros[0] ?? this.#macros;
    const { before } = this;
    return {
      before,
      after,
      passages,
      problems,
      steps,
      inclusions: this.#inclusions,
      successors: this.#successors,
      lookaheads,
      spentBudget,
      spareBudget,
    };
  }

  #assumed(): Assumptions {
    if (this.#assumptions) return this.#assumptions;
    const assumptions: Assumptions = { macros: this.#macros, names: new Set(), roles: new Map() };
    this.#record({ kind: 'assume', assumptions });
    return (this.#assumptions = assumptions);
  }

  #record(action: Action): void {
    this.#assumptions = undefined;
    const step = { ...action, regionsBefore: this.#regionCount };
    this.#steps.push(step);
    this.#perform(step);
  }

  #perform(step: Step): void {
    if (step.kind === 'define') {
      const { definition } = step;
      this.#macros = this.#extended(this.#macros, definition);
      if (definition.mode !== 'global') return;
      this.#outerMacros = this.#outerMacros.map((macros) => this.#extended(macros, definition));
    } else if (step.kind === 'include') {
      const { include, cut } = step;
      const before = this.#macros;
      this.#macros = this.follow(this.#inclusions.length, include, before, cut);
      this.#inclusions.push({ include, cut, before, after: this.#macros });
    } else if (step.kind === 'beginGroup') {
      this.#outerMacros.push(this.#macros);
    } else if (step.kind === 'endGroup') {
      this.#macros = this.#outerMacros.pop()!;
    }
  }

  #extended(macros: Macros, definition: Definition): Macros {
    const { name, meaning, mode } = definition;
    const key = `${name} ${mode} ${typeof meaning === 'string' ? meaning : meaning.key}`;
    const known = this.#successors.get(macros) ?? new Map<string, Macros>();
    const next = known.get(key) ?? this.earlier?.get(macros)?.get(key) ?? macros.with(definition);
    this.#successors.set(macros, known.set(key, next));
    return next;
  }
}

function holdUnder(macros: Macros, { macros: assumed, names, roles }: Assumptions): boolean {
  if (macros === assumed) return true;
  for (const [name, role] of roles) if (!isDeepStrictEqual(role, roleOf(name, macros) ?? null)) return false;
  return meanTheSame(assumed, macros, names);
}

interface Change {
  readonly from: number;
  readonly macros: Macros;
}

/** Whatever already has the right macros stays the same object. */
function withMacros(passages: readonly Passage[], changes: readonly Change[]): readonly Passage[] {
  let count = 0;
  let current = 0;
  return mapKeeping(passages, (passage) => {
    const regions = mapKeeping(passage.regions, (region) => {
      while ((changes[current + 1]?.from ?? Infinity) <= count) current++;
      count++;
      const { macros } = changes[current]!;
      return region.macros === macros ? region : { ...region, macros };
    });
    return regions === passage.regions ? passage : { ...passage, regions };
  });
}

function mapKeeping<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}
