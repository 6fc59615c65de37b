#!/usr/bin/env node
import { reasonOf } from '../workspace/fileSystem';
import { run } from './run';
import { notify, watchStreams } from './terminal';

watchStreams();
run(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: unknown) => {
    notify(reasonOf(error));
    process.exitCode = 2;
  },
);
