#!/usr/bin/env node
import { reasonOf } from '../workspace/fileSystem';
import { run } from './run';
import { notify } from './terminal';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

run(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: unknown) => {
    notify(reasonOf(error));
    process.exitCode = 2;
  },
);
