import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import {
  commands,
  EventEmitter,
  MarkdownString,
  ThemeColor,
  ThemeIcon,
  type TreeDataProvider,
  TreeItem,
  TreeItemCollapsibleState,
} from 'vscode';
import type { Row, RowIcon } from '../server/src/lsp/protocol';
import { markdown } from '../server/src/lsp/requests/markup';
import { themeInk } from './hover';
import { pictureMarkdown } from './hoverMarkup';

const icons: Readonly<Record<RowIcon, readonly [codicon: string, color?: string]>> = {
  restated: ['references'],
  similar: ['search-fuzzy'],
  formula: ['symbol-operator'],
  findings: ['checklist'],
  file: ['file'],
  package: ['package'],
  steps: ['list-ordered'],
  verified: ['pass', 'testing.iconPassed'],
  unchecked: ['question'],
  skipped: ['circle-slash'],
  more: ['ellipsis'],
  error: ['error', 'problemsErrorIcon.foreground'],
  warning: ['warning', 'problemsWarningIcon.foreground'],
  information: ['info', 'problemsInfoIcon.foreground'],
  hint: ['lightbulb'],
};

/** A view waits for a pause in typing before it asks for its rows again, in milliseconds. */
export const refreshDelay = 400;

/** A longer formula would push its row's description out of sight. The tooltip shows it whole. */
const longestPreview = 48;

/** Every row in sight is made again at each pause in typing, and a preview takes a millisecond or two. */
const previews = new LRUCache<string, string>({ max: 2000 });

async function previewOf({ formula }: Row): Promise<string> {
  if (formula === undefined) return '';
  if (!previews.has(formula)) previews.set(formula, (await import('./typeset')).preview(formula));
  const characters = [...previews.get(formula)!];
  return characters.length > longestPreview ? `${characters.slice(0, longestPreview).join('')}…` : characters.join('');
}

function stateOf({ children, expanded }: Row): TreeItemCollapsibleState {
  if (!children) return TreeItemCollapsibleState.None;
  return expanded ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed;
}

/** Settles once the window has taken in an answer. It deals with messages in order, so any question to it will do. */
async function delivery(answer: unknown): Promise<void> {
  await Promise.allSettled([answer]);
  await setImmediate();
  await commands.getCommands(true);
}

/** Shows rows that the server has worded. `rowsBelow` gives those under a row's id, or the top ones. */
export class RowTree implements TreeDataProvider<Row> {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private firstRowsDelivered?: Promise<void>;

  constructor(private readonly rowsBelow: (parent?: string) => Promise<readonly Row[]> | readonly Row[]) {}

  /**
   * If a refresh reaches the window together with the first rows, as it can over a remote link, VS Code keeps those
   * rows and shows nothing below them. So it waits for them. A view that never asked has nothing to refresh.
   */
  refresh(): void {
    void this.firstRowsDelivered?.then(() => this.changed.fire());
  }

  async getChildren(row?: Row): Promise<Row[]> {
    if (row && row.children !== 'on request') return [...(row.children ?? [])];
    const rows = this.rowsBelow(row?.id);
    this.firstRowsDelivered ??= delivery(rows);
    return [...(await rows)];
  }

  async getTreeItem(row: Row): Promise<TreeItem> {
    const [codicon, color] = icons[row.icon];
    const item = new TreeItem(row.title ?? (await previewOf(row)), stateOf(row));
    item.id = row.id;
    item.description = row.description ?? (await previewOf(row));
    item.iconPath = new ThemeIcon(codicon, color ? new ThemeColor(color) : undefined);
    item.contextValue = row.pair && 'eqlens.pair';
    item.command = row.opensSettings
      ? { command: 'workbench.action.openSettings', title: 'Open', arguments: [row.opensSettings] }
      : row.spot && { command: 'eqlens.reveal', title: 'Open', arguments: [row.spot] };
    return item;
  }

  async resolveTreeItem(item: TreeItem, { title, formula, details = [] }: Row): Promise<TreeItem> {
    const tooltip = new MarkdownString();
    if (formula === undefined) {
      tooltip.appendText(title ?? '');
    } else {
      const picture = pictureMarkdown((await import('./typeset')).typeset(formula, themeInk()));
      tooltip.appendMarkdown(picture ?? markdown.formula(formula));
    }
    for (const line of details) tooltip.appendMarkdown('\n\n').appendText(line);
    return Object.assign(item, { tooltip });
  }
}
