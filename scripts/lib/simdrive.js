// The simulated drive in ../shared: a real file system on a loop device of known speed. It is optional.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { inRoot, run, runOrThrow } from './project.js';

const SCRIPT = inRoot('..', 'shared', 'simdrive', 'simdrive');

/** @returns {Promise<string | null>} why it cannot be used here */
export async function simdriveObstacle() {
  if (!fs.existsSync(SCRIPT)) return 'there is no ../shared/simdrive';
  if (process.platform !== 'linux' || process.getuid?.() !== 0) return 'it needs Linux and root';
  const tools = await run([
    'sh',
    '-c',
    'pkg-config fuse3 && command -v mkfs.xfs && command -v mkfs.btrfs && command -v mkfs.exfat && command -v mount.exfat-fuse',
  ]);
  return tools.exitCode === 0
    ? null
    : 'it needs libfuse3-dev, fuse3, pkg-config, xfsprogs, btrfs-progs, exfatprogs and exfat-fuse';
}

/**
 * @param {string} settings such as "--read 200 --write 100", in MB and MB/s
 * @param {string} [name]
 */
export async function mountSimdrive(settings, name = 'drive') {
  const parent = fs.mkdtempSync(path.join(os.tmpdir(), 'storage-advisor-sim-'));
  const folder = path.join(parent, name);
  await runOrThrow(['bash', SCRIPT, 'up', folder, ...settings.split(' ')]);
  return {
    folder,
    async counters() {
      /** @type {unknown} */
      const parsed = JSON.parse(await runOrThrow(['bash', SCRIPT, 'counters', folder]));
      return /** @type {{ read: number, written: number }} */ (parsed);
    },
    /** @param {string} newSettings what comes back in its place, after long enough to be missed */
    async replug(newSettings) {
      await runOrThrow(['bash', SCRIPT, 'down', folder]);
      await delay(1500);
      await runOrThrow(['bash', SCRIPT, 'up', folder, ...newSettings.split(' ')]);
    },
    async unmount() {
      await runOrThrow(['bash', SCRIPT, 'down', folder]);
      fs.rmdirSync(folder);
      fs.rmdirSync(parent);
    },
  };
}
