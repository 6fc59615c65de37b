import { setTimeout as sleep } from 'node:timers/promises';
import { describe, it } from 'vitest';
import { textOf, vsCodeOn } from './session';

const slip = '$$y = (x + 3)^2 - 4x = x^2 - 6x + 9 - 4x = x^2 + 2x + 9$$';
/** The window cannot show that the extension has asked for a refresh, so it is given this long, in milliseconds. */
const untilRefreshed = 2500;

/** Runs in the page. What is sent to it between the events `stall` and `resume` arrives in one piece, as over SSH. */
function letLinksStall() {
  window.WebSocket = class extends WebSocket {
    constructor(address: string) {
      super(address);
      const held: Blob[] = [];
      let isStalled = false;
      this.addEventListener('message', (event) => {
        if (!isStalled) return;
        held.push(event.data);
        event.stopImmediatePropagation();
      });
      window.addEventListener('stall', () => (isStalled = true));
      window.addEventListener('resume', () => {
        isStalled = false;
        this.dispatchEvent(new MessageEvent('message', { data: new Blob(held.splice(0)) }));
      });
    }
  };
}

describe('in VS Code, over a link that stalls', () => {
  const session = vsCodeOn('remote', ({ write }) => write({ 'one.tex': `${slip}\nNext: ` }));
  const link = (event: 'stall' | 'resume') =>
    session.code.page.evaluate((type) => dispatchEvent(new Event(type)), event);

  it('the formulas view follows a change that comes while it first opens', async () => {
    const { code } = session;
    await code.waitUntilRead();
    await code.page.addInitScript(letLinksStall);
    await code.openFolder(session.folder);
    await code.waitUntilRead();
    await code.open('one.tex');
    await sleep(untilRefreshed);
    await link('stall');
    await code.page.locator('.activitybar').getByRole('tab', { name: 'EqLens' }).click();
    await code.click('Next');
    await code.page.keyboard.press('End');
    await code.page.keyboard.insertText('$144 + 25 = 168$');
    await sleep(untilRefreshed);
    await link('resume');
    await textOf(code.row(/^Findings/)).toContain('2 warnings');
    await code.expand(/^Findings/);
    await code.row(/^one\.tex/).waitFor();
  });
});
