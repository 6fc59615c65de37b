import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { repository, writeBundles } from './bundles';
import { writeNotices } from './notices';
import { copyModel, copyNativeRuntime, copyWebAssemblyRuntime } from './runtimes';

/** Builds for this machine, with the WebAssembly runtime beside the native one so that the result runs anywhere. */
async function main(): Promise<void> {
  const { values } = parseArgs({ options: { out: { type: 'string', default: join(repository, 'dist') } } });
  const out = resolve(values.out);
  writeNotices(out, await writeBundles(out));
  copyModel(out);
  copyNativeRuntime(out, `${process.platform}-${process.arch}`);
  copyWebAssemblyRuntime(out);
}

void main();
