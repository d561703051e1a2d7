import { runOrThrow } from './project.js';

/**
 * Runs the npm that started this script, if one did: on Windows, plain `npm` needs a shell.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export function runNpm(args, options) {
  const script = process.env.npm_execpath;
  const npm = script?.endsWith('npm-cli.js') ? [process.execPath, script] : ['npm'];
  const shell = process.platform === 'win32' && npm.length === 1;
  return runOrThrow([...npm, '--no-audit', '--no-fund', ...args], { shell, ...options });
}
