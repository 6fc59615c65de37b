import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Server } from './server';

/** Milliseconds between two notices that are sent singly. */
const gap = 2;

/** The processor time in milliseconds that it costs the server to follow some new files in its folder. */
export function costOfNotices(server: Server, folder: string, count: number, areSingle: boolean): Promise<number> {
  const uris = Array.from({ length: count }, (_, i) => {
    const path = join(folder, `notice-${count}-${i}.tex`);
    writeFileSync(path, `Note ${i}.\n`);
    return pathToFileURL(path).href;
  });
  return server.costOf(async () => {
    for (const some of areSingle ? uris.map((uri) => [uri]) : [uris]) {
      await server.filesCreated(some);
      await setTimeout(gap);
    }
  });
}
