// An edit inside one formula mostly leaves the scan of the rest of its file as it was.

import { countWhile } from '../../query/lists';
import { documentLimits } from '../../settings/limits/documents';
import type { Macros } from '../../tex/macros';
import { linesAround, type Change } from '../change';
import type { Passage, Region } from '../document';
import { Recorder, type Cut, type Recording, type Step } from '../recorder';
import { scanConstruct } from './scanner';

const opener = /\\begin\s*\{[^}]*\}|\\[a-zA-Z@]+|\\.|\$\$?/y;

function openerAt(text: string, start: number): string | undefined {
  opener.lastIndex = start;
  return opener.exec(text)?.[0];
}

/** What the construct at an offset records, if that is one formula and nothing else. */
function loneFormulaAt(text: string, start: number, macros: Macros): Recording | undefined {
  const recorder = new Recorder(macros, (_index, _include, before) => before);
  const end = scanConstruct(text, start, recorder);
  const recording = recorder.finish();
  const { regions, blocks, directives } = recording.passages[0]!;
  const isLone =
    regions.length === 1 &&
    regions[0]!.start === start &&
    regions[0]!.end === end &&
    blocks.length + directives.length + recording.problems.length === 0 &&
    recording.steps.every(({ kind }) => kind === 'assume');
  // What follows may look back, through a comment, at the last line.
  return isLone && !text.slice(text.lastIndexOf('\n', end - 1) + 1, end).includes('%') ? recording : undefined;
}

/** What a scan of a changed text would record, from that of the text before. Undefined if only a scan can tell. */
export function rescanned(earlier: Recording, text: string, change: Change): Recording | undefined {
  const [passage] = earlier.passages;
  if (!passage) return undefined;
  const index = countWhile(passage.regions, ({ start }) => start < change.start) - 1;
  const old = passage.regions[index];
  if (!old || change.oldEnd > old.end || openerAt(text, old.start) !== openerAt(passage.text, old.start))
    return undefined;
  if (earlier.lookaheads.some(({ start, end }) => start <= old.start && change.start <= end)) return undefined;
  // Problems name their lines.
  if (earlier.problems.length > 0 && changesLines(passage.text, text, change)) return undefined;

  const shift = change.newEnd - change.oldEnd;
  const [was, own] = [passage.text, text].map((each) => loneFormulaAt(each, old.start, old.macros));
  const region = own?.passages[0]!.regions[0];
  if (!own || region?.end !== old.end + shift || was?.passages[0]!.regions[0]!.end !== old.end) return undefined;
  if (closerOf(region, text) !== closerOf(old, passage.text)) return undefined;
  // The budget for looking ahead shrinks with the text, and this formula may take more of it than it did.
  const lost = Math.max(0, -shift) * documentLimits.lookaheadPerCharacter + own.spentBudget;
  const spareBudget = earlier.spareBudget - lost;
  if (spareBudget < 0) return undefined;

  const moved = (offset: number): number => (offset >= old.end ? offset + shift : offset);
  const movedCut = (cut: Cut): Cut => ({ ...cut, offset: moved(cut.offset) });
  const steps = earlier.steps.map((step) => (step.kind === 'include' ? { ...step, cut: movedCut(step.cut) } : step));
  return {
    ...earlier,
    passages: [movedPassage(passage, text, index, region)],
    inclusions: earlier.inclusions.map((inclusion) => ({ ...inclusion, cut: movedCut(inclusion.cut) })),
    steps: withAssumptions(steps, own.steps, index),
    lookaheads: [
      ...earlier.lookaheads
        .filter(({ start }) => start !== old.end)
        .map(({ start, end }) => ({ start: moved(start), end: moved(end) })),
      ...own.lookaheads,
    ],
    spareBudget,
  };
}

function changesLines(before: string, after: string, { start, oldEnd, newEnd }: Change): boolean {
  return linesAround(before, start, oldEnd).includes('\n') || linesAround(after, start, newEnd).includes('\n');
}

function closerOf({ body, end }: Region, text: string): string {
  return text.slice(body.end, end).trim();
}

/** With `region` in place of the `index`th, and all that follows it moved. */
function movedPassage(passage: Passage, text: string, index: number, region: Region): Passage {
  const from = passage.regions[index]!.end;
  const shift = region.end - from;
  const moved = (offset: number): number => (offset < from ? offset : offset + shift);
  const blocks = passage.blocks.map((block) =>
    block.end < from
      ? block
      : { kind: block.kind, name: block.name, start: moved(block.start), end: block.end + shift },
  );
  const directives = passage.directives.map((each) => ({ ...each, start: moved(each.start), end: moved(each.end) }));
  const regions = passage.regions.map((each, at) => (at < index ? each : at === index ? region : shifted(each, shift)));
  return { text, blocks, directives, regions };
}

function shifted({ start, end, body, source, display, environment, macros }: Region, shift: number): Region {
  const movedBody = { start: body.start + shift, end: body.end + shift };
  return { start: start + shift, end: end + shift, body: movedBody, source, display, environment, macros };
}

/** Adds what the scan of the `index`th region took for granted, in place of what its last such scan did. */
function withAssumptions(steps: readonly Step[], own: readonly Step[], index: number): Step[] {
  const at = countWhile(steps, ({ regionsBefore }) => regionsBefore <= index);
  const isReplaced = steps[at - 1]?.isOfRescan && steps[at - 1]!.regionsBefore === index;
  const added = own.map((step) => ({ ...step, regionsBefore: index, isOfRescan: true }));
  return steps.toSpliced(isReplaced ? at - 1 : at, isReplaced ? 1 : 0, ...added);
}
