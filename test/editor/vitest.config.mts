import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/editor/*.test.ts'],
    globalSetup: 'test/editor/setup.ts',
    fileParallelism: false,
    // Each test goes on where the last one ended, so those after a failure would only wait for their time to run out.
    bail: 1,
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
