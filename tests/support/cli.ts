import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { distFolder, tempFolder } from './folders';

/** The built command, with a data folder of its own. `prefix` is a program to run it under. */
export function createCli({ home = tempFolder(), dist = distFolder, env = {}, prefix = [] } = {}) {
  function start(...args: string[]) {
    const [program, ...rest] = [...prefix, process.execPath, path.join(dist, 'cli/main.js'), ...args];
    const child = spawn(program, rest, {
      env: { ...process.env, STORAGE_ADVISOR_HOME: home, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    const finished = once(child, 'close').then(([exitCode]) => ({ exitCode, ...output }));
    async function waitFor(stream: 'stdout' | 'stderr', pattern: RegExp) {
      while (!pattern.test(output[stream])) {
        const ended = await Promise.race([once(child[stream], 'data').then(() => null), finished]);
        if (ended && !pattern.test(output[stream]))
          throw new Error(`It never printed ${pattern}: ${ended.stderr}`);
      }
      return pattern.exec(output[stream])![0];
    }
    return { child, finished, waitFor };
  }

  const run = (...args: string[]) => start(...args).finished;

  async function json(...args: string[]) {
    const { exitCode, stdout } = await run(...args, '--json');
    return { exitCode, ...JSON.parse(stdout) };
  }

  async function serve(...flags: string[]) {
    const server = start('serve', '--no-open', ...flags);
    const url = (await server.waitFor('stdout', /^http:\S+\n/m)).trim();
    return { url, stop: () => (server.child.kill(), server.finished) };
  }

  return { home, start, run, json, serve };
}

export function answersFile(contents: object | Buffer | string) {
  const file = path.join(tempFolder(), 'answers.json');
  fs.writeFileSync(
    file,
    Buffer.isBuffer(contents) || typeof contents === 'string' ? contents : JSON.stringify(contents),
  );
  return file;
}

export const EXAMPLE_ANSWERS = {
  goal: 'new-computer',
  computer: 'Mac16,10',
  usedBytes: 900e9,
  growthBytesPerYear: 150e9,
  years: 4,
  uses: ['photos', 'video'],
  alsoUsedWith: ['intel-mac'],
  biggestCopyBytes: 200e9,
  budget: 900,
};
