import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { distFolder, driveFolder } from '../support/folders';
import { lacks } from '../support/needs';

const MIB = 2 ** 20;
const MARKER = 'Storage Advisor scratch file. Safe to delete.\n';

function open(options = {}) {
  const { Instrument } = createRequire(import.meta.url)(
    path.join(distFolder, `native/${process.platform}-${process.arch}/engine.node`),
  );
  const folder = driveFolder();
  const instrument = new Instrument('workload', { folder, reserveBytes: 0, ...options });
  onTestFinished(() => instrument.close());
  const call = (method, given, onProgress = () => undefined) => instrument.call(method, given, onProgress);
  return {
    call,
    stop: () => instrument.stop(),
    add: (bytes, given = {}) => call('addFile', { bytes, blockBytes: MIB, maxSeconds: 50, ...given }),
    pass: (given) => call('pass', { blockBytes: 4096, depth: 1, maxBytes: 1e12, maxSeconds: 50, ...given }),
    // The scratch files have no names, but Linux shows them under their descriptors.
    contents: () =>
      fs
        .readdirSync('/proc/self/fd')
        .map((name) => `/proc/self/fd/${name}`)
        .filter((link) => fs.existsSync(link) && fs.readlinkSync(link).startsWith(folder))
        .map((link) => fs.readFileSync(link)),
  };
}

const blocksOf = (data) =>
  Array.from({ length: data.length / 4096 }, (_, index) =>
    data.toString('latin1', index * 4096, (index + 1) * 4096),
  );

describe.skipIf(lacks('engine'))('the workload instrument', () => {
  it.each([false, true])('keeps its depth and its byte limit (threads forced: %s)', async (usesThreads) => {
    const workload = open({ usesThreads });
    await workload.add(4 * MIB);
    const { wantsFilePerWriter } = await workload.call('describe', {});
    for (const isWrite of [false, true]) {
      const pass = await workload.pass({ isWrite, isRandom: true, depth: 8, maxBytes: 6 * MIB + 5 });
      expect(pass).toMatchObject({ bytes: 6 * MIB, requests: 1536, stopReason: 'byte-limit', failure: null });
      expect(pass.engine === 'threads').toBe(usesThreads || wantsFilePerWriter);
      const { mean, p50, p99, p999, max } = pass.latencySeconds;
      expect([p50, p99, p999, max].sort((a, b) => a - b)).toEqual([p50, p99, p999, max]);
      // At least half of the requests took as long as the median, and none longer than the longest.
      expect(mean).toBeGreaterThan(0.49 * p50);
      expect(mean).toBeLessThan(0.51 * (p50 + max));
      const depthReached = (mean * pass.requests) / (pass.seconds - pass.flushSeconds);
      expect(depthReached).toBeGreaterThan(1);
      expect(depthReached).toBeLessThanOrEqual(8);
    }
  });

  it('cuts a file short at its time limit, and reads no more than was written', async () => {
    const workload = open();
    expect(await workload.add(500 * MIB, { maxSeconds: 0 })).toMatchObject({
      bytes: MIB,
      stopReason: 'time-limit',
    });
    const files = [];
    await workload.call('readFiles', { count: 1, blockBytes: 8 * MIB }, (file) => files.push(file));
    expect(files.at(-1)).toMatchObject({ bytes: MIB, stopReason: 'byte-limit' });
    expect(await workload.pass({ maxBytes: 3 * MIB })).toMatchObject({ bytes: 3 * MIB, failure: null });
    await expect(workload.call('readFiles', { count: 2, blockBytes: MIB })).rejects.toThrow(
      /not been written/,
    );
  });

  it('refuses a pass with no file, a misaligned block, and a file that would eat the reserve', async () => {
    await expect(open().pass({})).rejects.toThrow(/no test file/);
    expect(() => open().pass({ blockBytes: 6000 })).toThrow(/multiple of 4 KiB/);
    expect(await open({ reserveBytes: 9e15 }).add(MIB)).toMatchObject({
      issuedBytes: 0,
      stopReason: 'low-space',
    });
  });

  it('stops when asked', async () => {
    const workload = open();
    await workload.add(MIB);
    const running = workload.pass({ depth: 4 });
    workload.stop();
    expect(await running).toMatchObject({ stopReason: 'cancelled', failure: null });
  });

  it.skipIf(lacks('linux'))('never writes a block twice, and writes nothing that compresses', async () => {
    const workload = open();
    await workload.add(72 * MIB);
    const [data] = workload.contents();
    expect(new Set(blocksOf(data)).size).toBe(data.length / 4096);
    const params = { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 24 };
    expect(brotliCompressSync(data.subarray(24 * MIB, 44 * MIB), { params }).length).toBeGreaterThan(
      19.9 * MIB,
    );
  });

  it.skipIf(lacks('linux')).each([
    { isRandom: true, usesThreads: false, lengths: [MIB + 12_288, 2 * MIB, 4096] },
    { isRandom: false, usesThreads: false, lengths: [MIB + 12_288, 2 * MIB, 4096] },
    { isRandom: true, usesThreads: true, lengths: [3 * MIB] },
  ])(
    'overwrites each block once in a lap, and keeps its marker: %j',
    async ({ isRandom, usesThreads, lengths }) => {
      const workload = open({ usesThreads });
      for (const bytes of lengths) await workload.add(bytes);
      const before = new Set(workload.contents().flatMap(blocksOf));
      // Threads with a file each go at their own pace, so only one writer makes an exact lap of several.
      const { wantsFilePerWriter } = await workload.call('describe', {});
      const depth = wantsFilePerWriter && lengths.length > 1 ? 1 : 4;
      await workload.pass({ isWrite: true, isRandom, depth, maxBytes: before.size * 4096 });
      const after = workload.contents();
      expect(after.map(({ length }) => length).sort()).toEqual([...lengths].sort());
      expect(after.flatMap(blocksOf).filter((block) => before.has(block)).length).toBe(0);
      expect(after.map((data) => data.toString('latin1', 0, MARKER.length))).toEqual(
        lengths.map(() => MARKER),
      );
    },
  );

  it.skipIf(lacks('linux'))('spreads a random pass over the whole file', async () => {
    const workload = open();
    await workload.add(8 * MIB);
    const before = blocksOf(workload.contents()[0]);
    await workload.pass({ isWrite: true, isRandom: true, maxBytes: 2 * MIB });
    const changed = blocksOf(workload.contents()[0]).flatMap((block, index) =>
      block === before[index] ? [] : index,
    );
    expect(changed).toHaveLength(512);
    for (const quarter of [0, 1, 2, 3])
      expect(changed.filter((index) => index >> 9 === quarter).length).toBeGreaterThan(64);
  });
});
