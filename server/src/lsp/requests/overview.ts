import { posix } from 'node:path';
import type { Code } from '../../checks/registry';
import type { Report } from '../../features/check';
import { grouped, restatedGroups, type RestatedGroup } from '../../features/overview';
import { isWarning, type Finding } from '../../findings/finding';
import { printLatex } from '../../formula/print';
import type { Node } from '../../formula/tree';
import { editorSettingsName, type SettingsMistake } from '../../project/configuration';
import { severities } from '../../settings/settings';
import { placeOf, sourceOf, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import type { Addresses } from '../addresses';
import type { Row } from '../protocol';
import type { Session } from '../session';
import { counted, warningsAndNotes } from '../wording';
import { evidenceInWords } from './evidence';
import { pairOf, restatedPair } from './excerpts';
import { formulaRow, paged, rowsBelow, type Branch } from './rows';
import { stepsBranch } from './stepRows';
import { unreadBranches } from './unreadRows';

const kinds: Readonly<Record<Code, string>> = {
  duplicate: 'Duplicate',
  equivalent: 'Equivalent',
  'near-miss': 'Near-miss',
  'wrong-step': 'Wrong step',
  unbalanced: 'Unbalanced',
  conflict: 'Conflict',
  'does-not-follow': 'Does not follow',
  malformed: 'Malformed',
  'shape-mismatch': 'Shape mismatch',
  'dimension-mismatch': 'Dimension mismatch',
  'stray-symbol': 'Stray symbol',
  'index-mismatch': 'Index mismatch',
  misquoted: 'Misquoted',
};

function gravityOf(findings: readonly Finding[]): number {
  return Math.min(...findings.map(({ severity }) => severities.indexOf(severity)));
}

/** Of a chain with a wrong step, the side at fault. */
function treeAt(finding: Finding, snapshot: Snapshot): Node | undefined {
  const found = snapshot.occurrenceAt(finding);
  if (!found) return undefined;
  const { tree } = found.occurrence.formula;
  return (finding.code === 'wrong-step' && tree.args.find(({ end }) => found.offset < end)) || tree;
}

/** Messages all begin alike, and a side bar cuts them short. So a row names the kind, the line and the formula. */
function findingRow(finding: Finding, snapshot: Snapshot, addresses: Addresses): Row {
  const { cell, line, column, code, severity, message } = finding;
  const tree = treeAt(finding, snapshot);
  return {
    id: `${cell}:${line}:${column} ${code}`,
    icon: severity,
    title: `${kinds[code]}, ${cell === undefined ? '' : `cell ${cell}, `}line ${line}`,
    formula: tree && printLatex(tree),
    details: [message],
    spot: addresses.spotOf(finding),
    pair: pairOf(snapshot, finding, addresses),
  };
}

/** A book has many an `index.qmd`. A file at the top has no folder to name. */
function folderOf(pathName: string): string[] {
  return pathName.includes('/') ? [posix.dirname(pathName)] : [];
}

/** Warnings come before notes, and so do the files that have some. */
function findingsBranch(reports: readonly Report[], addresses: Addresses): Branch {
  const findings = reports.flatMap((report) => report.findings);
  const byFile = (): [string, Finding[]][] =>
    grouped(findings, ({ file }) => file).sort((a, b) => gravityOf(a[1]) - gravityOf(b[1]));
  const snapshotOf = (finding: Finding): Snapshot =>
    reports.find(({ findings }) => findings.includes(finding))!.snapshot;
  const fileBranch = ([file, inFile]: [string, Finding[]]): Branch => ({
    id: file,
    icon: severities[gravityOf(inFile)]!,
    title: posix.basename(addresses.pathName(file)),
    description: [inFile.length.toLocaleString('en'), ...folderOf(addresses.pathName(file))].join(' · '),
    details: [addresses.pathName(file)],
    below: () =>
      paged(
        inFile.toSorted((a, b) => gravityOf([a]) - gravityOf([b])),
        (finding) => findingRow(finding, snapshotOf(finding), addresses),
      ),
  });
  return {
    id: 'findings',
    icon: 'findings',
    title: 'Findings',
    description: warningsAndNotes(findings.length, findings.filter(isWarning).length) || 'none',
    ...(findings.length > 0 && { below: () => paged(byFile(), fileBranch) }),
  };
}

function groupBranch({ first, later, snapshot }: RestatedGroup & { snapshot: Snapshot }, addresses: Addresses): Branch {
  const nameOf = (occurrence: Occurrence): string => addresses.shortName(placeOf(occurrence));
  const placeRow = (occurrence: Occurrence, remark: string): Row => ({
    ...formulaRow(occurrence, addresses, remark),
    title: nameOf(occurrence),
    description: remark,
  });
  const laterRow = ({ occurrence, of, judgement }: RestatedGroup['later'][number]): Row => {
    const evidence = evidenceInWords(judgement, [sourceOf(of), sourceOf(occurrence)], [occurrence, of]);
    return {
      ...placeRow(occurrence, of === first ? evidence : `${evidence}, against ${nameOf(of)}`),
      pair: restatedPair(snapshot, of, occurrence, addresses),
    };
  };
  const { id, formula } = formulaRow(first, addresses);
  const below = (): Branch[] => [placeRow(first, 'first stated'), ...paged(later, laterRow)];
  return { id, icon: 'restated', formula, description: counted(later.length + 1, 'place'), below };
}

function restatedBranch(reports: readonly Report[], addresses: Addresses): Branch {
  const groups = reports.flatMap((report) =>
    restatedGroups(report).map((group) => ({ ...group, snapshot: report.snapshot })),
  );
  return {
    id: 'restated',
    icon: 'restated',
    title: 'Restated formulas',
    description: groups.length > 0 ? groups.length.toLocaleString('en') : 'none',
    ...(groups.length > 0 && { below: () => paged(groups, (group) => groupBranch(group, addresses)) }),
  };
}

function mistakeRow({ message, place }: SettingsMistake, addresses: Addresses): Branch {
  const source = place ? addresses.pathName(place.file) : editorSettingsName;
  const target = place ? { spot: addresses.spotOf(place) } : { opensSettings: 'eqlens.' };
  const title = 'Mistake in the settings';
  return {
    id: `${source} ${message}`,
    icon: 'warning',
    title,
    description: message,
    details: [source, message],
    ...target,
  };
}

/** The formulas view. Without any mathematics it is empty, and the editor shows the way to the example. */
export function overview({ projects, addresses }: Session, { parent }: { parent?: string }): Row[] {
  const { reports, stats } = projects;
  const top = [
    ...projects.all.flatMap(({ project }) => project.settingsMistakes).map((each) => mistakeRow(each, addresses)),
    ...(stats.formulas > 0
      ? [findingsBranch(reports, addresses), restatedBranch(reports, addresses), stepsBranch(reports, stats, addresses)]
      : []),
    ...unreadBranches(reports, stats, addresses),
  ];
  return rowsBelow(top, parent);
}
