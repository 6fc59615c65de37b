import { setFlagsFromString } from 'node:v8';

/** By the version of Node.js, since V8 complains of a flag that it does not know. */
const optimizeLater: Readonly<Record<string, string>> = {
  20: '--interrupt-budget=400000',
  22: '--invocation-count-for-turbofan=18000',
  24: '--invocation-count-for-turbofan=18000',
};
const inlineLess = ['--max-inlined-bytecode-size=100', '--max-inlined-bytecode-size-cumulative=200'];

/**
 * A check spreads a few seconds over a thousand functions, and V8 can spend as long again on optimizing them.
 * This makes it compile later and less, on every thread.
 */
export function tuneEngine(): void {
  const later = optimizeLater[process.versions.node.split('.')[0]!];
  if (later) for (const flag of [later, ...inlineLess]) setFlagsFromString(flag);
}

/** Collects garbage once the heap has grown by this much. Left to itself, it grows to four times what is alive. */
export function limitHeapGrowth(percent: number): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}
