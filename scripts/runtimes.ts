import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './bundles';

/**
 * The binding and the library that it loads. The package also holds libraries for graphics cards, which the model never
 * uses, and for macOS the same library under a longer name.
 */
const nativeFile = /^(onnxruntime_binding\.node|onnxruntime\.dll|libonnxruntime\.(so\.1|1\.dylib))$/;

/** Leaves in `to` just those files of a folder that `wanted` accepts. What an earlier build copied is not copied again. */
function copyFiles(from: string, to: string, wanted: (name: string) => boolean): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!wanted(name)) rmSync(join(to, name), { recursive: true });
  for (const name of readdirSync(from).filter(wanted)) {
    const source = statSync(join(from, name));
    const copy = statSync(join(to, name), { throwIfNoEntry: false });
    if (copy?.size !== source.size || copy.mtimeMs < source.mtimeMs) copyFileSync(join(from, name), join(to, name));
  }
}

export function copyModel(out: string): void {
  copyFiles(join(repository, 'models'), join(out, 'models'), (name) => /\.(onnx|json)$/.test(name));
}

/** `platform` is as in `linux-x64`. Does nothing where ONNX Runtime has no binary, such as on an Intel Mac. */
export function copyNativeRuntime(out: string, platform: string): void {
  const folder = join('bin', 'napi-v6', ...platform.split('-'));
  const from = join(repository, 'node_modules', 'onnxruntime-node', folder);
  if (existsSync(from)) copyFiles(from, join(out, folder), (name) => nativeFile.test(name));
}

export function copyWebAssemblyRuntime(out: string): void {
  const from = join(repository, 'node_modules', 'onnxruntime-web', 'dist');
  copyFiles(from, join(out, 'wasm'), (name) => /^ort-wasm-simd-threaded\.(wasm|mjs)$/.test(name));
}
