#!/usr/bin/env node
import { reasonOf } from '../query/failure';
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
