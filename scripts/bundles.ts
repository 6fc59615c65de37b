import { join, resolve } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';

export const repository = resolve(__dirname, '..');

/** Each bundle under dist/node/, by its entry. One entry that imports another loads that one's bundle on demand. */
const nodeEntries: Readonly<Record<string, string>> = {
  eqlens: 'server/src/cli/main.ts',
  modelWorker: 'server/src/host/model/worker.ts',
  checkWorker: 'server/src/host/threads/worker.ts',
  server: 'server/src/lsp/server.ts',
  serverMain: 'server/src/lsp/main.ts',
  typeset: 'client/typeset.ts',
  english: 'node_modules/wink-eng-lite-web-model/dist/model.js',
  extension: 'client/extension.ts',
};

const viewEntries = ['client/compare/view/compare.ts', 'client/compare/view/compare.css'];

/** Turns `import('./entry')` and the tagger's data into a `require` of the neighbouring bundle, so that neither is parsed at start-up. */
const separateBundles: Plugin = {
  name: 'separate-bundles',
  setup(plugin) {
    const bundles = new Map(Object.entries(nodeEntries).map(([name, entry]) => [join(repository, entry), name]));
    plugin.onResolve({ filter: /^\./, namespace: 'neighbour' }, ({ path }) => ({ path, external: true }));
    plugin.onResolve({ filter: /^\./, namespace: 'file' }, ({ kind, path, resolveDir }) => {
      const name = kind === 'dynamic-import' ? bundles.get(`${resolve(resolveDir, path)}.ts`) : undefined;
      return name ? { path: name, namespace: 'neighbour' } : undefined;
    });
    plugin.onResolve({ filter: /^wink-eng-lite-web-model$/ }, () => ({ path: 'english', namespace: 'neighbour' }));
    plugin.onLoad({ filter: /./, namespace: 'neighbour' }, ({ path }) => ({
      contents: `module.exports = require('./${path}.js');`,
    }));
  },
};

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
      plugins: [separateBundles],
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
