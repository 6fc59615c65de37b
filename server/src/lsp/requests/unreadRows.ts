import { startOf } from '../../document/place';
import type { Report } from '../../features/check';
import type { Stats } from '../../features/stats';
import { lackingIn, unreadFormulas, type Lacking, type UndefinedCommand } from '../../features/unread/unread';
import {
  commandsInWords,
  supplyingMacros,
  supplyingPackages,
  unreadInWords,
  unreadShare,
} from '../../features/unread/wording';
import { placeOf, sourceOf, type Occurrence } from '../../workspace/occurrence';
import type { Skipped } from '../../workspace/snapshot';
import type { Addresses } from '../addresses';
import type { Row } from '../protocol';
import { counted } from '../wording';
import { formulaRow, paged, type Branch } from './rows';

function sourceRow(occurrence: Occurrence, addresses: Addresses, problem?: string): Row {
  return {
    ...formulaRow(occurrence, addresses, problem),
    title: addresses.shortName(placeOf(occurrence)),
    description: problem ?? sourceOf(occurrence).replace(/\s+/g, ' '),
    formula: sourceOf(occurrence),
  };
}

function skippedRow({ file, reason, line, cell }: Skipped, addresses: Addresses): Row {
  const spot = addresses.spotOf(startOf(file, line, cell));
  const title = addresses.pathName(file);
  return { id: `${file} ${reason}`, icon: 'file', title, description: reason, details: [reason], spot };
}

function lackingBranches(lacking: Lacking, addresses: Addresses): Branch[] {
  if (lacking.commands.length === 0) return [];
  const commandBranch = ({ name, occurrences }: UndefinedCommand): Branch => ({
    id: name,
    icon: 'formula',
    title: name,
    description: counted(occurrences.length, 'formula'),
    details: [supplyingMacros],
    below: () => paged(occurrences, (occurrence) => sourceRow(occurrence, addresses)),
  });
  return [
    ...lacking.packages.map(({ name, file, line }): Branch => ({
      id: `package ${name}`,
      icon: 'package',
      title: name,
      description: 'not found: copy it into the project',
      details: ['It may define the undefined commands.', supplyingPackages],
      spot: addresses.spotOf(startOf(file, line)),
    })),
    {
      id: 'commands',
      icon: 'unchecked',
      title: 'Undefined commands',
      description: commandsInWords(lacking),
      details: ['They keep formulas from being checked.', supplyingMacros],
      below: () => paged(lacking.commands, commandBranch),
    },
    {
      id: 'supply',
      icon: 'hint',
      title: 'Define them in the settings…',
      details: [supplyingMacros],
      opensSettings: 'eqlens.macro',
    },
  ];
}

/** What is lacking, and then the files and formulas that were not read. Nothing if all was. */
export function unreadBranches(reports: readonly Report[], stats: Stats, addresses: Addresses): Branch[] {
  const files = reports.flatMap(({ skipped }) => skipped);
  const lacking = lackingIn(reports);
  const counts = [
    stats.unread > 0 && `${unreadShare(stats)} of formulas`,
    lacking.commands.length > 0 && counted(lacking.commands.length, 'undefined command'),
    files.length > 0 && counted(new Set(files.map(({ file }) => file)).size, 'file'),
  ].filter((count) => count !== false);
  if (counts.length === 0) return [];
  const rowOf = (item: Skipped | Occurrence): Row =>
    'reason' in item ? skippedRow(item, addresses) : sourceRow(item, addresses, item.formula.problem);
  return [
    {
      id: 'unread',
      icon: 'skipped',
      title: 'Not read',
      description: counts.join(', '),
      details: stats.unread > 0 ? [unreadInWords(stats)] : [],
      below: () => [
        ...lackingBranches(lacking, addresses),
        ...paged([...files, ...reports.flatMap(unreadFormulas)], rowOf),
      ],
    },
  ];
}
