import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import * as shipped from '../server/src/library/shipped';
import * as english from '../server/src/paragraphs/words/english';
import * as manifested from '../server/src/recognition/manifested';

export const repository = resolve(__dirname, '..');

/** Each bundle under dist/node/, by its entry. One entry that imports another loads that one's bundle on demand. */
const nodeEntries: Readonly<Record<string, string>> = {
  eqlens: 'server/src/cli/main.ts',
  modelWorker: 'server/src/host/model/worker.ts',
  checkWorker: 'server/src/host/threads/worker.ts',
  server: 'server/src/lsp/server.ts',
  serverMain: 'server/src/lsp/main.ts',
  typeset: 'client/typeset.ts',
  extension: 'client/extension.ts',
};

const viewEntries = ['client/compare/view/compare.ts', 'client/compare/view/compare.css'];

/** Turns `import('./entry')` into a `require` of the neighbouring bundle, so that it is not parsed at start-up. */
const separateBundles: Plugin = {
  name: 'separate-bundles',
  setup(plugin) {
    const bundles = new Map(Object.entries(nodeEntries).map(([name, entry]) => [join(repository, entry), name]));
    plugin.onResolve({ filter: /^\./, namespace: 'neighbour' }, ({ path }) => ({ path, external: true }));
    plugin.onResolve({ filter: /^\./, namespace: 'file' }, ({ kind, path, resolveDir }) => {
      const name = kind === 'dynamic-import' ? bundles.get(`${resolve(resolveDir, path)}.ts`) : undefined;
      return name ? { path: name, namespace: 'neighbour' } : undefined;
    });
    plugin.onLoad({ filter: /./, namespace: 'neighbour' }, ({ path }) => ({
      contents: `module.exports = require('./${path}.js');`,
    }));
  },
};

/** Modules that export only functions which return much data. */
const dataModules: Readonly<Record<string, Readonly<Record<string, () => unknown>>>> = {
  'server/src/library/shipped.ts': shipped,
  'server/src/paragraphs/words/english.ts': english,
  'server/src/recognition/manifested.ts': manifested,
};

/** It is read and parsed in about half the time that other text takes. */
function asciiJson(data: unknown): string {
  return JSON.stringify(data).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Writes what each of those functions returns to a file beside the bundles, which is read when it is first called. */
function separateData(folder: string): Plugin {
  return {
    name: 'separate-data',
    setup(plugin) {
      mkdirSync(join(folder, 'data'), { recursive: true });
      const sources = new Map<string, string>();
      for (const [module, exported] of Object.entries(dataModules)) {
        const lines = Object.entries(exported).map(([name, data]) => {
          writeFileSync(join(folder, 'data', `${name}.json`), asciiJson(data()));
          return `let ${name}Data; export const ${name} = () => (${name}Data ??= require('./data/${name}.json'));`;
        });
        sources.set(join(repository, module), lines.join('\n'));
      }
      plugin.onResolve({ filter: /^\.\/data\/\w+\.json$/ }, ({ path }) => ({ path, external: true }));
      plugin.onLoad({ filter: /(?:shipped|english|manifested)\.ts$/ }, ({ path }) =>
        sources.has(path) ? { contents: sources.get(path) } : undefined,
      );
    },
  };
}

/** Writes every bundle under `out`, and says what went into them. */
export async function writeBundles(out: string): Promise<Metafile[]> {
  const shared = { absWorkingDir: repository, bundle: true, metafile: true, logLevel: 'warning' } as const;
  const results = await Promise.all([
    build({
      ...shared,
      entryPoints: nodeEntries,
      outdir: join(out, 'node'),
      platform: 'node',
      target: 'node20',
      external: ['vscode', '*.node'],
      alias: {
        // Its ES module build finds its files through import.meta, which a CommonJS bundle lacks.
        'onnxruntime-web': './node_modules/onnxruntime-web/dist/ort.node.min.js',
        // MathJax imports its default font even when it is given another.
        '@mathjax/mathjax-newcm-font': '@mathjax/mathjax-tex-font',
      },
      plugins: [separateData(join(out, 'node')), separateBundles],
    }),
    build({
      ...shared,
      entryPoints: viewEntries,
      outdir: join(out, 'view'),
      target: 'es2022',
    }),
  ]);
  return results.map((result) => result.metafile);
}
