import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Scheduler } from '../../server/src/query/scheduler';

/** A scheduler whose clock stands still, and the slices that it has given out. */
function scheduled() {
  const [clock, slices] = [{ now: 0 }, []];
  const scheduler = new Scheduler(() => clock.now);
  const work = async (name, urgency, count = 1, signal?) => {
    const pace = scheduler.pace(urgency, signal);
    for (let slice = 0; slice < count; slice++) {
      await pace.rest();
      slices.push(name);
    }
  };
  return { clock, slices, scheduler, work };
}

test('a request goes ahead of an edit, and background work waits for a calm after both', async () => {
  const { clock, slices, work } = scheduled();
  const background = Promise.all([work('far', 'far'), work('near', 'near')]);
  await Promise.all([work('edit', 'edit', 2), work('request', 'request', 2)]);
  await setTimeout(30);
  expect(slices).toEqual(['request', 'request', 'edit', 'edit']);
  clock.now = 50;
  await background;
  expect(slices.slice(4)).toEqual(['near', 'far']);
});

test('background work gets a turn though no calm comes', async () => {
  const { clock, slices, scheduler, work } = scheduled();
  scheduler.stir();
  const far = work('far', 'far');
  for (; clock.now < 1000; clock.now += 10) scheduler.stir();
  await far;
  expect(slices).toEqual(['far']);
});

test('equally urgent work takes turns', async () => {
  const { slices, work } = scheduled();
  await Promise.all([work('a', 'far', 2), work('b', 'far', 2)]);
  expect(slices).toEqual(['a', 'b', 'a', 'b']);
});

test('a request that has taken long makes way for an edit', async () => {
  const { clock, slices, scheduler, work } = scheduled();
  const slow = scheduler.pace('request');
  clock.now = 1000;
  const resumed = slow.rest().then(() => slices.push('request'));
  await work('edit', 'edit');
  clock.now = 2000;
  await resumed;
  expect(slices).toEqual(['edit', 'request']);
});

test('cancelled work gets no further slice', async () => {
  const { slices, work } = scheduled();
  const cancellation = new AbortController();
  const cancelled = work('request', 'request', 5, cancellation.signal);
  cancellation.abort();
  await expect(cancelled).rejects.toThrow();
  expect(slices).toEqual([]);
});
