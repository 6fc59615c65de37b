import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const layers = `settings query tex document formula evaluate model equivalence paragraphs symbols library workspace
  definitions claims derivations indexing recognition checks findings project features host lsp cli`.split(/\s+/);
const systemModules = ['node:fs', 'node:fs/*', 'node:worker_threads', 'node:child_process', 'onnxruntime-*'];

/** A layer imports only earlier ones; the system belongs to host and the front ends, the protocol to lsp. */
function importRules(layer, position) {
  const patterns = layers.slice(position + 1).map((later) => ({
    regex: `^(\\.\\./)+${later}/`,
    message: `${layer} comes before ${later}.`,
  }));
  if (position < layers.indexOf('host')) patterns.push({ group: systemModules, message: 'This belongs in host.' });
  if (layer !== 'lsp') patterns.push({ group: ['vscode', 'vscode-language*'], message: 'This belongs in lsp.' });
  return { files: [`server/src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', '.cache', '**/node_modules'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      'no-eval': 'error',
      'no-new-func': 'error',
      eqeqeq: 'error',
      // Operand counts are fixed by each operator, which the type of a tree cannot say.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['**/*.ts'],
    ignores: ['test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layers.map(importRules),
);
