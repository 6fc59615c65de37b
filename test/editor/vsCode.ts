import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Locator, type Page } from 'playwright-core';

const quietSettings = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.tips.enabled': false,
  'workbench.reduceMotion': 'on',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'files.autoSave': 'off',
  'git.enabled': false,
  'files.hotExit': 'off',
  'window.confirmBeforeClose': 'never',
  'editor.quickSuggestions': { other: 'off' },
};

const serverFlags = [
  '--bind-addr=127.0.0.1:0',
  '--auth=none',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-getting-started-override',
  '--disable-proxy',
];

function appearsSoon(locator: Locator) {
  return locator.waitFor({ timeout: 5000 }).then(
    () => true,
    () => false,
  );
}

/** What a user does in VS Code's window. */
export class Workbench {
  #folder: string | undefined;

  constructor(
    readonly page: Page,
    private readonly address: string,
  ) {}

  /** Without a folder, the window is empty. */
  async openFolder(folder?: string) {
    this.#folder = folder;
    await this.page.goto(`${this.address}?${folder ? `folder=${folder}` : 'ew=true'}`);
    await this.page
      .locator(folder ? '.explorer-folders-view .monaco-list-row' : '.command-center-center')
      .first()
      .waitFor();
  }

  get status() {
    return this.page.locator('.statusbar-item[id$="eqlens.status"]');
  }

  get caret() {
    return this.page.locator('[id="status.editor.selection"]');
  }

  get warnings() {
    return this.page.locator('.monaco-editor .squiggly-warning');
  }

  /** The text in the active editor or cell, with plain blanks. */
  async text() {
    const lines = await this.page
      .locator('.monaco-editor.focused .view-line')
      .evaluateAll((all) => all.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent));
    return lines.join('\n').replaceAll('\u00a0', ' ');
  }

  /** Opens the quick fixes at the caret. VS Code says that there are none if its light bulb asks at the same time. */
  async offerFix(title: string | RegExp) {
    const entry = this.page.locator('.action-widget').getByText(title).first();
    const refusal = this.page.locator('.monaco-editor-overlaymessage');
    for (let tries = 0; tries < 3 && (await entry.count()) === 0; tries++) {
      if (tries > 0) await this.page.keyboard.press('Escape');
      await refusal.waitFor({ state: 'detached' });
      await this.page.keyboard.press('ControlOrMeta+.');
      await entry.or(refusal).first().waitFor();
    }
    await entry.waitFor();
  }

  get hover() {
    return this.page.locator('.monaco-hover:not(.hidden)').filter({ visible: true });
  }

  get compareView() {
    return this.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  async waitUntilRead() {
    await this.page.getByRole('button', { name: /EqLens: [\d,]+ formula/ }).waitFor();
  }

  /** What the status bar item says of the workspace. */
  summary() {
    return this.status.getAttribute('aria-label');
  }

  /** Closes every editor, and discards what was not saved. */
  async closeAll() {
    for (let tabs; (tabs = await this.page.locator('.tab').count()) > 0;) {
      await this.run('View: Revert and Close Editor');
      await this.page.waitForFunction((tabs) => document.querySelectorAll('.tab').length < tabs, tabs);
    }
  }

  async search(latex: string) {
    await this.run('EqLens: Find a Typed Formula');
    await this.page.getByPlaceholder(/frac/).fill(latex);
    await this.page.keyboard.press('Enter');
  }

  get searchResults() {
    return this.page.locator('.pane', { has: this.page.getByRole('heading', { name: 'Search Results' }) });
  }

  row(name: string | RegExp) {
    return this.page.locator('.sidebar').getByRole('treeitem', { name }).first();
  }

  /** A list reuses its elements when it is drawn again, so a click in that instant lands on another row. */
  async clickRow(row: Locator, outcome: Locator) {
    for (let misses = 0; misses < 3; misses++) {
      await row.click();
      if (await appearsSoon(outcome.first())) return;
    }
    await outcome.first().waitFor();
  }

  /** Opens rows of the side bar, each below the last, unless they are open. */
  async expand(...names: RegExp[]) {
    for (const row of names.map((name) => this.row(name))) {
      if ((await row.getAttribute('aria-expanded')) === 'true') continue;
      await this.clickRow(row, row.and(this.page.locator('[aria-expanded="true"]')));
    }
  }

  caretInLine(line: number) {
    return this.caret.filter({ hasText: `Ln ${line},` });
  }

  /** Opens the formulas view down to the findings of one file. */
  async showFindingsIn(name: string) {
    await this.run('EqLens: Focus on Formulas View');
    await this.expand(/^Findings \d/, new RegExp(`^${name}`));
  }

  /** Types in the quick input, and picks the entry with some text. */
  async pick(typed: string, entry: string) {
    await this.page.locator('.quick-input-widget input').fill(typed);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: entry }).first().click();
  }

  /** A click on the title bar takes the keyboard from any web view. */
  async quickOpen(typed: string, entry: string) {
    await this.page.locator('.command-center-center').click();
    // Left there, the pointer would bring up a tooltip over the entries.
    await this.page.mouse.move(0, 0);
    await this.pick(typed, entry);
  }

  run(command: string) {
    return this.quickOpen(`>${command}`, command);
  }

  /** By its whole path, since VS Code's list of names lags behind the disk. */
  async open(name: string) {
    await this.quickOpen(join(this.#folder, name), name);
    await this.page.locator('.tab.active', { hasText: name }).first().waitFor();
  }

  /**
   * The middle of the first character of some text in an editor. VS Code replaces a line's element when it colours it,
   * and one that was replaced measures (0, 0). So the line is found and measured in one turn of the page.
   */
  async pointOf(words: string): Promise<[number, number]> {
    // An edit is drawn only in the next frame.
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const point = await this.page.waitForFunction((words) => {
      for (const line of document.querySelectorAll('.view-line')) {
        let offset = line.textContent.replaceAll('\u00a0', ' ').indexOf(words);
        if (offset < 0) continue;
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
        const range = new Range();
        range.setStart(walker.currentNode, offset);
        range.setEnd(walker.currentNode, offset + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        if (width > 0) return [x + width / 2, y + height / 2];
      }
      return undefined;
    }, words);
    return point.jsonValue();
  }

  /** VS Code drops a mouse event that comes as it replaces the line under it. Only then is the gesture made again. */
  async #mouseAt(words: string, gesture: (x: number, y: number) => Promise<void>) {
    for (let isDropped = true; isDropped;) {
      const point = await this.pointOf(words);
      const under = await this.page.evaluateHandle((point) => document.elementFromPoint(...point), point);
      await gesture(...point);
      isDropped = await under.evaluate((element) => !element.isConnected);
    }
  }

  click(words: string) {
    return this.#mouseAt(words, (x, y) => this.page.mouse.click(x, y));
  }

  /** Escape would also end the editing of a notebook's cell, so it is pressed only for a hover. */
  async dismissHover() {
    if ((await this.hover.count()) > 0) await this.page.keyboard.press('Escape');
    await this.page.mouse.move(0, 0);
    await this.hover.waitFor({ state: 'detached' });
  }

  async hoverOver(words: string) {
    await this.#mouseAt(words, async (x, y) => {
      await this.dismissHover();
      await this.page.mouse.move(x, y, { steps: 3 });
    });
    await this.hover.getByText('Find equivalent formulas').waitFor();
  }

  async setTheme(theme: string, kind: string) {
    await this.run('Preferences: Color Theme');
    await this.page.getByPlaceholder(/Select Color Theme/).waitFor();
    await this.pick(theme, theme);
    await this.page.locator(`.monaco-workbench.${kind}`).waitFor();
  }
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('code-server ended before it listened.');
}

/** Real VS Code, as code-server in a browser, with a VSIX installed and a folder open. All its state is in `home`. */
export async function startVsCode({ editors, browser, vsix, home, folder, asksForTrust = false }) {
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify(quietSettings));
  const env = {
    PATH: editors + delimiter + process.env.PATH,
    HOME: home,
    EXTENSIONS_GALLERY: '{}',
  };
  const folders = ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  execFileSync('code-server', [...folders, '--install-extension', vsix], { env });
  const server = spawn(
    'code-server',
    [...folders, ...serverFlags, ...(asksForTrust ? [] : ['--disable-workspace-trust'])],
    {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const launching = chromium.launch({ executablePath: browser });

  async function stop() {
    await launching
      .then((launched) => launched.close())
      .finally(() => {
        process.kill(-server.pid, 'SIGKILL');
        return once(server, 'exit');
      });
  }

  try {
    const [address, launched] = await Promise.all([addressOf(server), launching]);
    server.stdout.resume();
    const page = await launched.newPage({ viewport: { width: 1280, height: 860 } });
    page.setDefaultTimeout(60_000);
    const workbench = new Workbench(page, address);
    await workbench.openFolder(folder);
    return { workbench, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
