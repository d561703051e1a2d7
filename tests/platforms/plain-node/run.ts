// Runs the bundled test files that are named on the command line.
import { pathToFileURL } from 'node:url';
import { startTests } from '@vitest/runner';

const TIMEOUT_MS = 600_000;
const files = await startTests(process.argv.slice(2), {
  config: {
    root: import.meta.dirname,
    setupFiles: [`${import.meta.dirname}/setup.js`],
    sequence: { seed: 1, hooks: 'stack', setupFiles: 'list' },
    tags: [],
    maxConcurrency: 1,
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
  },
  // The query makes the set-up run again for each file.
  importFile: (file) => import(`${pathToFileURL(file)}?${performance.now()}`),
});

const withDescendants = (task) => [task, ...(task.tasks ?? []).flatMap(withDescendants)];
const tasks = files.flatMap(withDescendants);
const tests = tasks.filter((task) => task.type === 'test');
const count = (state) => tests.filter((test) => (test.result?.state ?? 'skip') === state).length;

for (const { fullName, result } of tasks) {
  for (const error of result?.errors ?? [])
    console.log(`FAIL ${fullName}\n${error.stack}\n${error.diff ?? ''}`);
}
console.log(
  `${count('pass')} passed, ${count('fail')} failed, ${count('skip')} skipped on ${process.platform}`,
);
process.exit(count('pass') > 0 && tasks.every((task) => task.result?.state !== 'fail') ? 0 : 1);
