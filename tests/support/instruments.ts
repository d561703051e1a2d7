import { createRequire } from 'node:module';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { distFolder, driveFolder } from './folders';

export const MIB = 2 ** 20;

export const loadAddon = () =>
  createRequire(import.meta.url)(
    path.join(distFolder, `native/${process.platform}-${process.arch}/engine.node`),
  );

/** Returns its `call`. It is closed when the test ends. */
export function openInstrument(name: string, options = {}) {
  const defaults = { folder: driveFolder(), reserveBytes: 0, maxFileBytes: 2048 * MIB };
  const instrument = new (loadAddon().Instrument)(name, { ...defaults, ...options });
  onTestFinished(() => instrument.close());
  return (method: string, given = {}) =>
    instrument.call(method, { depth: 1, maxSeconds: 500, ...given }, () => undefined);
}
