import { afterEach, expect, test, vi } from 'vitest';
import { paceWithProgress } from '../../server/src/cli/progress';
import { notify } from '../../server/src/cli/terminal';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** What reaches standard error when a check reports one more quarter at each of these times, and then has a notice. */
function shown(times: number[], { isTTY = true, term = 'xterm' } = {}) {
  let text = '';
  const stream = { isTTY, fd: 2, write: (part) => void (text += part) };
  vi.spyOn(process, 'stderr', 'get').mockReturnValue(stream);
  vi.stubEnv('TERM', term);
  const pace = paceWithProgress();
  times.forEach((time, done) => {
    vi.spyOn(performance, 'now').mockReturnValue(time);
    pace.report({ phase: 'checking', done, total: 4 });
  });
  if (isTTY) notify('done');
  return text.replaceAll('\x1b[1G', '<start>').replaceAll('\x1b[0K', '<clear>');
}

test('long work shows its progress on one line, which is cleared before anything is printed', () => {
  expect(shown([500, 1500, 1510, 2000])).toBe(
    '<start>Checking: 25%<clear><start>Checking: 75%<clear><start><clear>eqlens: done\n',
  );
});

test('quick work, a pipe and a dumb terminal get none', () => {
  expect(shown([100, 400, 900])).toBe('eqlens: done\n');
  expect(shown([1500, 2000], { isTTY: false })).toBe('');
  expect(shown([1500, 2000], { term: 'dumb' })).toBe('eqlens: done\n');
});
