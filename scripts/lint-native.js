// clang-format on all C++, then clang-tidy on the files that this platform builds. On Linux it takes the
// darwin back end too, through the fake headers. --fix only formats.
import os from 'node:os';
import path from 'node:path';
import { darwinOnLinux } from './lib/fake-macos.js';
import { joinSources, withSourcePlaces } from './lib/joined-sources.js';
import { unitsFor } from './lib/native.js';
import { filesUnder, forEachInParallel, run, runOrThrow } from './lib/project.js';
import { withTempFolder } from './lib/temp-folder.js';

// At its default, six times this, the analyzer alone takes a fifth of the time that CI has.
const ANALYZER_BUDGET = ['-Xclang', '-analyzer-config', '-Xclang', 'max-nodes=37500'];

/** @param {string} name */
async function preferVersion16(name) {
  return (await run([`${name}-16`, '--version'])).exitCode === 0 ? `${name}-16` : name;
}

/** @param {import('./lib/native.js').Unit} unit */
function tidy({ sources, flags }) {
  return withTempFolder(async (folder) => {
    const joined = path.join(folder, 'joined.cpp');
    joinSources(sources, joined);
    const program = [await preferVersion16('clang-tidy'), '--quiet', '--config-file=native/.clang-tidy'];
    const { exitCode, output } = await run([...program, joined, '--', ...flags, ...ANALYZER_BUDGET]);
    if (exitCode === 0) return;
    console.error(withSourcePlaces(output, joined));
    process.exitCode = 1;
  });
}

const isFixing = process.argv.includes('--fix');
await runOrThrow([
  await preferVersion16('clang-format'),
  '--style=file:native/.clang-format',
  ...(isFixing ? ['-i'] : ['--dry-run', '--Werror']),
  ...['native', 'scripts', 'tests'].flatMap(filesUnder).filter((file) => /\.(h|cpp)$/.test(file)),
]);

if (!isFixing) {
  const units = Object.values(unitsFor(process.platform));
  if (process.platform === 'linux') units.push(darwinOnLinux);
  await forEachInParallel(units, os.availableParallelism(), tidy);
}
