import { createConnection } from 'vscode-languageserver/node';
import { disk } from '../host/disk';
import { limitHeapGrowth } from '../host/engine';
import { loadScorer } from '../host/model/loadScorer';
import { texTreeOf } from '../host/texTree';
import { serve } from './serve';

/** Speaks the Language Server Protocol on standard input and output, until the editor ends the process. */
export function startServer(useModel = true): void {
  // More than the command allows, since each collection delays a keystroke.
  limitHeapGrowth(60);
  const connection = createConnection(process.stdin, process.stdout);
  process.on('unhandledRejection', (error) => console.error(error));
  serve(connection, {
    files: disk,
    texTree: texTreeOf(process.env),
    loadScorer: useModel ? loadScorer : undefined,
  });
}
