import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

/**
 * Bundles a script of `processes/` into a copy of the build, for as long as `use` takes. What is timed must be bundled
 * as the product is, since tsx slows every closure down to keep its name.
 */
export function withBundled(name: string, use: (script: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'eqlens-'));
  try {
    cpSync(join(__dirname, '../dist'), folder, { recursive: true });
    const outfile = join(folder, `node/${name}.js`);
    buildSync({ entryPoints: [join(__dirname, `processes/${name}.ts`)], outfile, bundle: true, platform: 'node' });
    use(outfile);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
