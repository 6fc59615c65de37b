import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/typeset/*.test.ts'], globalSetup: 'test/typeset/setup.ts', testTimeout: 120_000 },
});
