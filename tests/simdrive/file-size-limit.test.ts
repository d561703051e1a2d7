// A process's file size limit gives the same error as FAT32, which this kernel may lack.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { createCli } from '../support/cli';
import { tempFolder } from '../support/folders';
import { lacks } from '../support/needs';

const FAT_LIMIT_BYTES = 2 ** 32 - 1;

it.skipIf(lacks('engine', 'simdrive'))('a test of over 4 GiB keeps each file under FAT’s limit', async () => {
  // Memory, which takes that much in seconds and spares the disk.
  const folder = tempFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=5200m', 'tmpfs', folder]);
  onTestFinished(() => execFileSync('umount', ['--lazy', folder]));
  const cli = createCli({ prefix: ['prlimit', `--fsize=${FAT_LIMIT_BYTES}`] });
  const result = await cli.json(
    'bench',
    folder,
    ...'--pattern seq --size 4.5GB --seconds 0.1 --passes 1'.split(' '),
  );
  expect(result).toMatchObject({ exitCode: 0, trust: 'cached' });
  expect(result.bytesWritten).toBeGreaterThan(FAT_LIMIT_BYTES);
  expect(fs.readdirSync(folder)).toEqual([]);
});
