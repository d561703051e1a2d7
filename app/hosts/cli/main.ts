#!/usr/bin/env node
import { fileURLToPath } from 'node:url';

import { runCli } from './program';

const distFolder = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void runCli(process.argv.slice(2), distFolder).then((exitCode) => {
  process.exitCode = exitCode;
});
