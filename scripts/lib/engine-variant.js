// Runs tests on a copy of the build that has another engine in it.
import fs from 'node:fs';
import path from 'node:path';
import { addonPath, buildAddon } from './native.js';
import { inRoot, run } from './project.js';

export const localGcc = { platform: process.platform, arch: process.arch, compiler: ['g++'] };

/**
 * @param {string} folder gets a `dist` without engines
 * @returns {string} that `dist`
 */
export function copyBuild(folder) {
  if (!fs.existsSync(inRoot('dist/.bundled'))) throw new Error('Run `npm run build` first.');
  const dist = path.join(folder, 'dist');
  fs.cpSync(inRoot('dist'), dist, { recursive: true, filter: (file) => file !== inRoot('dist/native') });
  fs.writeFileSync(path.join(folder, 'package.json'), '{"type":"module"}');
  return dist;
}

/**
 * @param {string} folder
 * @param {Parameters<typeof buildAddon>[1]} variant
 */
export async function buildVariant(folder, variant) {
  const dist = copyBuild(folder);
  await buildAddon(localGcc, { ...variant, output: path.join(folder, addonPath(localGcc)) });
  return dist;
}

/**
 * @param {string} dist
 * @param {string[]} args for Vitest
 * @param {Record<string, string>} [env]
 */
export async function testsPassOn(dist, args, env = {}) {
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/platforms/vitest.config.ts'];
  const { exitCode } = await run([process.execPath, ...vitest, ...args], {
    env: { ...process.env, ...env, TEST_DIST: dist },
    stdio: 'inherit',
  });
  return exitCode === 0;
}
