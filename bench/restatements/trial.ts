import { join } from 'node:path';
import { flawOf } from '../../server/src/features/flaws';
import { candidatesFor, searchReachFor, type Candidate as Sought } from '../../server/src/features/search/candidates';
import type { Inquiry } from '../../server/src/features/search/inquiry';
import type { Asked } from '../../server/src/features/search/statedMatch';
import { wholeMatches } from '../../server/src/features/search/wholeMatches';
import { corePath } from '../../server/src/host/disk';
import { catalogueOf } from '../../server/src/indexing/catalogue/catalogue';
import { prepareSearch } from '../../server/src/indexing/catalogue/prepare';
import type { Section } from '../../server/src/indexing/catalogue/sections';
import { DisplayIndex } from '../../server/src/indexing/displayIndex';
import { displaysOf } from '../../server/src/indexing/displays';
import type { Candidate } from '../../server/src/indexing/members';
import { partsAt } from '../../server/src/indexing/mentions';
import { planesFor } from '../../server/src/indexing/neighbours';
import type { Scorer } from '../../server/src/model/scorer';
import type { Project } from '../../server/src/project/project';
import { finishAtOnce, Pace } from '../../server/src/query/pace';
import { restrictionsAt } from '../../server/src/workspace/conditions';
import { statementsOf, type Form } from '../../server/src/workspace/form';
import { placeOf, type Occurrence } from '../../server/src/workspace/occurrence';
import type { Snapshot } from '../../server/src/workspace/snapshot';
import { formulasOf } from '../book';
import type { Plant } from './plants';

/** `likely` is a match on the model's word. */
export type Outcome = 'confirmed' | 'likely' | 'not confirmed' | 'not proposed';

/** A restatement or its look-alike in the project of its paper. */
export interface Planted {
  readonly plant: Plant;
  readonly snapshot: Snapshot;
  readonly copy: Occurrence;
  readonly original: Occurrence;
  /** It is the same whichever embedding has proposed the original. */
  whenProposed?: Outcome;
}

function formOf({ formula }: Occurrence): Form {
  return statementsOf(formula)[0]!;
}

/** Each text gets a file that is read after the paper, so that its letters mean nothing to any other. */
export async function planted(
  project: Project,
  folder: string,
  plants: readonly Plant[],
  textOf: (plant: Plant) => string | undefined,
): Promise<Planted[]> {
  const pathOf = (i: number): string => `${corePath(folder)}~planted/${i}.tex`;
  plants.forEach((plant, i) => project.open(pathOf(i), textOf(plant) ? `\\[ ${textOf(plant)} \\]\n` : ''));
  const snapshot = project.snapshot();
  await snapshot.readAll(new Pace());
  const all = formulasOf(snapshot).map((occurrence) => ({ occurrence, ...placeOf(occurrence) }));
  return plants.flatMap((plant, i) => {
    const path = corePath(join(folder, plant.file));
    const original = all.find(
      ({ file, line, column }) => file === path && line === plant.line && column === plant.column,
    );
    if (!original) throw new Error(`No formula starts at ${path}:${plant.line}:${plant.column}.`);
    const copy = all.find(({ file }) => file === pathOf(i));
    return copy ? [{ plant, snapshot, copy: copy.occurrence, original: original.occurrence }] : [];
  });
}

/** A paper may have the original several times, in the same or in other letters. */
function isOriginal({ original }: Planted, occurrence: Occurrence): boolean {
  const isInPaper = !occurrence.document.path.includes('~planted/');
  return (
    isInPaper && statementsOf(occurrence.formula).some((form) => form.renamingHash === formOf(original).renamingHash)
  );
}

/** What a search for the copy does with the original. Its other candidates are not evaluated, which would take hours. */
export async function outcomeOfFind(each: Planted): Promise<Outcome> {
  const { snapshot, copy } = each;
  const inquiry = { snapshot, sections: sectionsIn(snapshot), model: snapshot.model, pace: new Pace() };
  const asked = {
    form: formOf(copy),
    role: 'whole',
    restrictions: restrictionsAt(snapshot, copy),
    flaw: flawOf(copy.formula),
  } as const;
  const proposed = finishAtOnce(candidatesFor(inquiry, asked, searchReachFor(snapshot, asked)))
    .map((found) => ({
      ...found,
      isFar: false,
      leads: found.leads.filter(({ occurrence }) => isOriginal(each, occurrence)),
    }))
    .filter(({ leads }) => leads.length > 0);
  return proposed.length > 0 ? (each.whenProposed ??= await verdictOn(inquiry, asked, proposed)) : 'not proposed';
}

function sectionsIn(snapshot: Snapshot): Section[] {
  return snapshot.documents.flatMap((document) => catalogueOf(snapshot).sectionsIn(snapshot, document));
}

async function verdictOn(inquiry: Inquiry, asked: Asked, proposed: readonly Sought[]): Promise<Outcome> {
  const matches = await wholeMatches(inquiry, asked, proposed, searchReachFor(inquiry.snapshot, asked));
  const kinds = matches.map(({ kind }) => kind);
  return kinds.includes('same') ? 'confirmed' : kinds.includes('likely') ? 'likely' : 'not confirmed';
}

/** A check reports a display in other letters only from `minRenamedSize` on. */
export function isReportable({ snapshot, copy, original }: Planted): boolean {
  return [copy, original].every((each) => formOf(each).size >= snapshot.settings.minRenamedSize);
}

/** What the index of displays, from which `duplicate` and `equivalent` are read off, makes of each copy. */
export async function outcomesOfCheck(snapshot: Snapshot, all: readonly Planted[]): Promise<Outcome[]> {
  const pace = new Pace();
  const runs = await pace.finish(displaysOf(snapshot));
  const index = new DisplayIndex(snapshot.settings, planesFor(runs.flat().length));
  await pace.finish(index.update(snapshot, runs));
  return all.map((each) => {
    const indexed = index.all.find(({ display }) => display.occurrence === each.copy);
    const [match, candidates] = [indexed?.match, indexed ? index.candidatesOf(indexed) : []];
    const isRight = ({ earlier }: Candidate): boolean => isOriginal(each, earlier.owner.display.occurrence);
    return match && isRight(match) ? 'confirmed' : candidates.some(isRight) ? 'not confirmed' : 'not proposed';
  });
}

/** Gives every form of a project the embedding of a scorer, or takes its embedding away. */
export async function embedWith(snapshot: Snapshot, scorer: Scorer | undefined): Promise<void> {
  await prepareSearch(snapshot, new Pace());
  const all = snapshot.documents.flatMap((document) => snapshot.occurrencesIn(document));
  const forms = all
    .flatMap((each) => [...partsAt(each).map(({ form }) => form), ...statementsOf(each.formula)])
    .filter(({ isRelation }) => isRelation);
  const embeddings = await scorer?.embed(forms.map(({ plain }) => plain));
  forms.forEach((form, i) => {
    form.embedding = embeddings?.[i];
    catalogueOf(snapshot).cardOf(form).setEmbedding(form.embedding);
  });
}
