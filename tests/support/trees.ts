import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** A number makes a sparse file of that length. */
export function makeFiles(folder: string, files: Record<string, Buffer | string | number>) {
  for (const [name, contents] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof contents === 'number' ? '' : contents);
    if (typeof contents === 'number') fs.truncateSync(file, contents);
  }
  return folder;
}

export function overwrite(file: string, data: Buffer, offsetBytes: number) {
  const descriptor = fs.openSync(file, 'r+');
  fs.writeSync(descriptor, data, 0, data.length, offsetBytes);
  fs.fsyncSync(descriptor);
  fs.closeSync(descriptor);
}

export const duBytes = (folder: string) =>
  parseInt(execFileSync('du', ['-sxB1', folder], { encoding: 'utf8' }));
