import { defineConfig } from 'vitest/config';

const shared = { isolate: false, testTimeout: 120_000, hookTimeout: 120_000 };
/** These run the built command or server. */
const frontEnds = ['test/cli/**/*.test.ts', 'test/lsp/**/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/editor/**', 'test/package/**', 'test/typeset/**', ...frontEnds],
        },
      },
      { test: { ...shared, name: 'front ends', include: frontEnds, globalSetup: 'test/build.setup.ts' } },
    ],
  },
});
