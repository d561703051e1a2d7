import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';

/** Ejects a simulated drive, and brings it back once the app has had time to see it go. */
export async function remount(folder: string) {
  const device = execFileSync('findmnt', ['-no', 'SOURCE', folder], { encoding: 'utf8' }).trim();
  await delay(500);
  execFileSync('umount', [folder]);
  await delay(1500);
  execFileSync('mount', [device, folder]);
}
