import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import { repository, writeBundles } from './bundles';
import { writeNotices } from './notices';
import { copyModel, copyNativeRuntime, copyWebAssemblyRuntime } from './runtimes';

/** The platforms for which ONNX Runtime has a binary, then the package for all others. Each holds WebAssembly too. */
export const targets = ['linux-x64', 'linux-arm64', 'darwin-arm64', 'win32-x64', 'win32-arm64', 'universal'];

/** Lays out in `folder` what .vscodeignore chooses, with a fresh build that has no native runtime, and gives the manifest. */
async function stage(folder: string): Promise<{ name: string; version: string }> {
  const manifest = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  const chosen = await listFiles({ cwd: repository, packageManager: PackageManager.None });
  for (const name of ['.vscodeignore', manifest.vsce.readmePath, ...chosen]) {
    if (!name.startsWith('dist/')) cpSync(join(repository, name), join(folder, name));
  }
  for (const key of ['scripts', 'devDependencies', 'allowScripts']) manifest[key] = undefined;
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  const dist = join(folder, 'dist');
  writeNotices(dist, await writeBundles(dist));
  copyModel(dist);
  copyWebAssemblyRuntime(dist);
  return manifest;
}

/** Writes a VSIX for each target into the folder `out`, and gives their paths. */
export async function writePackages(out: string, wanted: readonly string[]): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'eqlens-vsix-'));
  const dist = join(folder, 'dist');
  const paths: string[] = [];
  try {
    const { name, version } = await stage(folder);
    for (const target of wanted) {
      const platform = target === 'universal' ? undefined : target;
      rmSync(join(dist, 'bin'), { recursive: true, force: true });
      if (platform) copyNativeRuntime(dist, platform);
      const packagePath = join(out, `${name}-${version}-${target}.vsix`);
      await createVSIX({ cwd: folder, packagePath, target: platform });
      paths.push(packagePath);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return paths;
}
