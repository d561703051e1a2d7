import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/**
 * @template Result
 * @param {(folder: string) => Promise<Result>} use
 * @param {string} [parent]
 */
export async function withTempFolder(use, parent = os.tmpdir()) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(parent, 'storage-advisor-build-')));
  try {
    return await use(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
