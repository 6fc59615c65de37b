import { execFileSync } from 'node:child_process';
import { withBundled } from './bundled';

/** How fast standardized trees become embeddings and scores, their features included. */
export async function benchEmbedding(): Promise<void> {
  withBundled('ownEmbeddings', (script) => execFileSync(process.execPath, [script], { stdio: 'inherit' }));
}
