import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { copyNativeRuntime } from '../../scripts/runtimes';
import { targets, writePackages } from '../../scripts/vsix';
import { installProgram } from './tools';

const scratch = mkdtempSync(join(tmpdir(), 'eqlens-vsix-test-'));
const unzip = installProgram('unzip');
const here = `${process.platform}-${process.arch}`;
const packages = new Map<string, string>();

beforeAll(async () => {
  for (const [i, path] of (await writePackages(scratch, targets)).entries()) packages.set(targets[i], path);
});
afterAll(() => rmSync(scratch, { recursive: true }));

/** Gives the folder of the extension. */
function unpack(vsix: string) {
  const folder = mkdtempSync(join(scratch, 'unpacked-'));
  execFileSync(unzip, ['-q', vsix, '-d', folder]);
  return join(folder, 'extension');
}

function filesIn(vsix: string) {
  return execFileSync(unzip, ['-Z1', vsix], { encoding: 'utf8' }).trim().split('\n').sort();
}

it.each([
  ['linux-x64', 'libonnxruntime.so.1 onnxruntime_binding.node'],
  ['linux-arm64', 'libonnxruntime.so.1 onnxruntime_binding.node'],
  ['darwin-arm64', 'libonnxruntime.1.dylib onnxruntime_binding.node'],
  ['win32-x64', 'onnxruntime.dll onnxruntime_binding.node'],
  ['win32-arm64', 'onnxruntime.dll onnxruntime_binding.node'],
])('the %s package is the universal one with only %s added', (target, names) => {
  const added = names.split(' ').map((name) => `extension/dist/bin/napi-v6/${target.replace('-', '/')}/${name}`);
  expect(filesIn(packages.get(target))).toEqual([...filesIn(packages.get('universal')), ...added].sort());
});

it('a build drops the CUDA libraries that an earlier one copied', () => {
  const folder = join(scratch, 'dist/bin/napi-v6/linux/x64');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'libonnxruntime_providers_cuda.so'), '');
  copyNativeRuntime(join(scratch, 'dist'), 'linux-x64');
  expect(readdirSync(folder)).toEqual(['libonnxruntime.so.1', 'onnxruntime_binding.node']);
});

it.each([
  ['its binding is not a library', /\.node$/, (path: string) => writeFileSync(path, 'damaged')],
  ['a library that the binding needs is missing', /^(lib)?onnxruntime\./, (path: string) => rmSync(path)],
])('the model scores as before when %s', (_, name, damage) => {
  const dist = join(unpack(packages.get(here)), 'dist');
  const compare = () => {
    const command = [join(dist, 'node/eqlens.js'), 'compare', 'a^2 + b', 'x y + 2', '--format', 'json'];
    const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    return { score: JSON.parse(stdout).score, stderr };
  };
  const { score } = compare();
  expect(score).toBeTypeOf('number');
  const native = readdirSync(join(dist, 'bin'), { recursive: true }).find((path) => name.test(basename(path)));
  damage(join(dist, 'bin', native));
  expect(compare()).toEqual({ score: expect.closeTo(score, 4), stderr: '' });

  // This shows that the damage was real.
  rmSync(join(dist, 'wasm'), { recursive: true, force: true });
  expect(compare()).toEqual({ score: null, stderr: expect.stringContaining('without the model') });
});

it("plain `vsce package` gives the same files, with the author's page and the changelog", () => {
  const vsix = join(scratch, 'plain.vsix');
  execFileSync('npx', ['--no', 'vsce', 'package', '--out', vsix], { stdio: 'pipe' });
  expect(filesIn(vsix)).toEqual(filesIn(packages.get(here)));
  for (const extension of [unpack(vsix), unpack(packages.get('universal'))]) {
    expect(readdirSync(extension).join(' ')).toBe(
      'LICENSE.txt changelog.md client dist docs package.json readme.md schemas syntaxes',
    );
    expect(readFileSync(join(extension, 'readme.md'), 'utf8')).toBe(readFileSync('client/README.md', 'utf8'));
  }
});
