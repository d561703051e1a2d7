// Real results of other benchmarks, through the built command.
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { createCli } from '../support/cli';
import { projectFolder } from '../support/folders';
import { lacks } from '../support/needs';

const explain = (name, ...flags) =>
  createCli().json('explain', path.join(projectFolder, '../shared/corpus/results', name), ...flags);

describe.skipIf(lacks('corpus'))('explain', () => {
  it.each([
    ['crystaldiskmark-8-nvme-on-pcie3-x4.txt', 8, 2293.007, 2011.334, 220.477],
    ['crystaldiskmark-8-same-nvme-on-pcie2-x2.txt', 8, 804.157, 791.215, 144.672],
    ['crystaldiskmark-7-hdd-utf16.txt', 8, 108.212, 95.42, 0.693],
    ['crystaldiskmark-6.txt', 32, 471.231, 324.382, 134.58],
    ['amorphousdiskmark-4-SYNTHETIC.txt', 32, 471.21, 324.32, 324.38],
    ['kdiskmark-3.0.txt', 8, 508.897 * 1.024, 460.312 * 1.024, 91.04 * 1.024],
  ])('%s', async (name, depth, read, write, lastWrite) => {
    const { rows } = await explain(name);
    const bytes = (megabytes) => Math.round(megabytes * 1e6);
    expect(rows).toHaveLength(4);
    expect(rows[0]).toMatchObject({
      pattern: 'seq',
      depth,
      readBytesPerSecond: bytes(read),
      writeBytesPerSecond: bytes(write),
    });
    expect(rows[3]).toMatchObject({
      pattern: 'random',
      blockBytes: 4096,
      depth: 1,
      writeBytesPerSecond: bytes(lastWrite),
    });
  });

  it('fio 2 and 3', async () => {
    expect((await explain('fio-2.1-five-jobs.json')).rows).toMatchObject([
      {
        pattern: 'seq',
        blockBytes: 524_288,
        depth: 64,
        readBytesPerSecond: 129_836 * 1024,
        writeBytesPerSecond: 68_118 * 1024,
      },
      {
        pattern: 'random',
        blockBytes: 4096,
        depth: 1,
        readBytesPerSecond: 1269 * 1024,
        writeBytesPerSecond: 6443 * 1024,
      },
      { pattern: 'random', depth: 64, readBytesPerSecond: 1292 * 1024, writeBytesPerSecond: null },
    ]);
    expect(await explain('fio-3.1-sata-ssd-randread-4k.json', '--interface', 'usb-10g')).toMatchObject({
      rows: [{ pattern: 'random', blockBytes: 4096, depth: 1, readBytesPerSecond: 36_361 * 1024 }],
      verdict: 'unknown',
    });
  });

  it('goes on to the same diagnosis as a check', async () => {
    const described = ['--media', 'hdd', '--interface', 'usb-5g', '--port', 'tb4'];
    expect(await explain('crystaldiskmark-7-hdd-utf16.txt', ...described)).toMatchObject({
      verdict: 'as-expected',
      cause: { code: 'drive-limit' },
    });
  });
});
