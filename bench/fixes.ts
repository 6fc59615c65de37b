import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Document, Passage } from '../server/src/document/document';
import { endOf, offsetAt, passageAt } from '../server/src/document/place';
import { check, type Report } from '../server/src/features/check';
import { fixesFor } from '../server/src/features/fixes';
import type { Finding, Fix } from '../server/src/findings/finding';
import type { Project } from '../server/src/project/project';
import { openBook } from './book';
import { damageByComment, damageOutside } from './fixes/damage';

/** Applies each quick fix that a folder is offered, by itself, and looks for what else it changed. */
export async function benchFixes(folder: string): Promise<void> {
  const project = await openBook(folder);
  const report = await check(project.snapshot());
  const counts = new Map<string, { applied: number; faulty: number }>();
  const done = new Set<string>();
  for (const finding of report.findings) {
    for (const fix of fixesFor(report.snapshot, finding)) {
      // All findings of a file with one code share the fix that ignores them there.
      const key = JSON.stringify(fix.edits);
      if (done.has(key) && kindOf(fix, finding) === inFile) continue;
      done.add(key);
      const fault = await faultOf(fix, finding, report, project);
      const { applied = 0, faulty = 0 } = counts.get(kindOf(fix, finding)) ?? {};
      counts.set(kindOf(fix, finding), { applied: applied + 1, faulty: faulty + Number(fault !== undefined) });
      if (fault) console.log(`  ${relative(folder, finding.file)}:${finding.line} ${fix.title}: ${fault}`);
    }
  }
  for (const [kind, { applied, faulty }] of counts) console.log(`${kind}: ${applied} applied, ${faulty} faulty`);
  if ([...counts.values()].some(({ faulty }) => faulty > 0)) process.exitCode = 1;
}

const here = 'Ignore here';
const inFile = 'Ignore in this file';

function kindOf(fix: Fix, finding: Finding): string {
  if (fix === finding.fix) return `Fix of ${finding.code}`;
  return fix.title.endsWith('here') ? here : inFile;
}

async function faultOf(fix: Fix, finding: Finding, before: Report, project: Project): Promise<string | undefined> {
  const { document, passage, region } = before.snapshot.occurrenceAt(finding)!.occurrence;
  project.open(document.path, fileWith(document, passage, edited(passage, fix)));
  const after = await check(project.snapshot());
  project.open(document.path, fileWith(document, passage, passage.text));
  const changed = passageAt(after.snapshot.document(document.path)!, finding)!;

  const kind = kindOf(fix, finding);
  if (fix === finding.fix) {
    const damage = damageOutside(region, passage, changed);
    return damage && `it changes ${damage}`;
  }
  const damage = damageByComment(passage, changed, document.language === 'latex');
  if (damage) return `it changes ${damage}`;
  const isChosen = (other: Finding): boolean =>
    kind === here ? other === finding : other.file === finding.file && other.code === finding.code;
  const left = before.findings.filter((other) => !isChosen(other));
  return summaryOf(after.findings) === summaryOf(left) ? undefined : 'it does not silence just what was chosen';
}

/** Without line numbers, which a comment moves. */
function summaryOf(findings: readonly Finding[]): string {
  return findings.map(({ file, code, message }) => `${file} ${code} ${message.replace(/line \d+/g, '')}`).join('\n');
}

function edited(passage: Passage, { edits }: Fix): string {
  return edits
    .map((edit) => ({
      start: offsetAt(passage, edit),
      end: offsetAt(passage, endOf(edit)),
      newText: edit.newText,
    }))
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end, newText }) => text.slice(0, start) + newText + text.slice(end), passage.text);
}

/** A document's file with another text for one passage. */
function fileWith({ path }: Document, { cell }: Passage, text: string): string {
  if (cell === undefined) return text;
  const notebook = JSON.parse(readFileSync(path, 'utf8')) as { cells: { source: unknown }[] };
  notebook.cells[cell - 1]!.source = text;
  return JSON.stringify(notebook);
}
