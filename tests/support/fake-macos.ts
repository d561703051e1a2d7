import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { tempFolder } from './folders';

/**
 * Sets up tests/platforms/fake-macos for this test, and for the commands that it starts.
 * A setting with a call's name makes that call fail with the error number given.
 * @returns a reader of the calls made so far, by name
 */
export function fakeMacos(settings: Record<string, string | number> = {}) {
  const log = path.join(tempFolder(), 'calls');
  fs.writeFileSync(log, '');
  vi.unstubAllEnvs();
  for (const [name, value] of Object.entries({ ...settings, log }))
    vi.stubEnv(`FAKE_MACOS_${name}`, String(value));
  onTestFinished(() => void vi.unstubAllEnvs());
  return (...names: string[]) =>
    fs
      .readFileSync(log, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter(({ call }) => names.includes(call));
}

/** The names of calls, with repeats run together. */
export const orderOf = (calls: { call: string }[]) =>
  calls.map(({ call }) => call).filter((name, index, names) => name !== names[index - 1]);
