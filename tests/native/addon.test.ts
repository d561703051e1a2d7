import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { afterEach, describe, expect, it } from 'vitest';
import { distFolder, driveFolder, tempFolder } from '../support/folders';
import { lacks } from '../support/needs';

const MIB = 2 ** 20;
const MARKER = 'Storage Advisor scratch file. Safe to delete.\n';
const addon = () =>
  createRequire(import.meta.url)(
    path.join(distFolder, `native/${process.platform}-${process.arch}/engine.node`),
  );
const limits = (maxBytes, depth = 1) => ({ maxBytes, depth, maxSeconds: 50 });
const ignore = () => undefined;

const sessions = [];
function open(options = {}) {
  const defaults = { folder: driveFolder(), reserveBytes: 0, maxFileBytes: 2048 * MIB };
  const session = new (addon().Instrument)('session', { ...defaults, ...options });
  sessions.push(session);
  return Object.assign(session, {
    write: (...args) => session.call('write', ...args),
    read: (...args) => session.call('read', ...args),
  });
}
afterEach(() => sessions.splice(0).forEach((session) => session.close()));

/** The scratch files have no names, but Linux shows them under their descriptors. */
function openFilesIn(folder) {
  const descriptors = fs.readdirSync('/proc/self/fd').map((name) => `/proc/self/fd/${name}`);
  return descriptors.filter((link) => fs.existsSync(link) && fs.readlinkSync(link).startsWith(folder));
}

describe.skipIf(lacks('engine'))('the addon', () => {
  it.each([1, 4])('at depth %i keeps to its byte limit, and reads only what it wrote', async (depth) => {
    const session = open();
    expect(await session.write(limits(20 * MIB + 5, depth), ignore)).toMatchObject({
      bytes: 20 * MIB,
      stopReason: 'byte-limit',
      failure: null,
    });
    expect(await session.read(limits(1e12, depth), ignore)).toMatchObject({ bytes: 20 * MIB, failure: null });
  });

  it.each([{}, { maxHeldBytes: MIB }])('writes nothing into the reserve: %o', async (more) => {
    expect(await open({ reserveBytes: 9e15 }).write({ ...limits(20 * MIB), ...more }, ignore)).toMatchObject({
      issuedBytes: 0,
      stopReason: 'low-space',
    });
  });

  it('stops when asked, and runs one phase at a time', async () => {
    const session = open();
    const writing = session.write(limits(2048 * MIB), () => session.stop());
    expect(() => session.read(limits(MIB), ignore)).toThrow(/already running/);
    expect((await writing).stopReason).toBe('requested');
  });

  it('rereads only when asked to', async () => {
    const session = open();
    await session.write(limits(2 * MIB), ignore);
    expect((await session.read({ ...limits(5 * MIB), rereads: true }, ignore)).bytes).toBe(5 * MIB);
    expect((await session.read(limits(5 * MIB), ignore)).bytes).toBe(2 * MIB);
  });

  it.each([1, 2])('at depth %i writes more than it may hold by going over its own data', async (depth) => {
    const session = open({ maxFileBytes: 16 * MIB });
    expect(await session.write({ ...limits(70 * MIB, depth), maxHeldBytes: 24 * MIB }, ignore)).toMatchObject(
      {
        bytes: 70 * MIB,
        stopReason: 'byte-limit',
      },
    );
    expect((await session.read(limits(1e12), ignore)).bytes).toBe(24 * MIB);
  });

  it('takes no more space for a repeat until it has gone over all the old data', async () => {
    const session = open();
    await session.write(limits(2 * MIB), ignore);
    await session.write(limits(6 * MIB), ignore);
    await session.write({ ...limits(7 * MIB), overwrites: true }, ignore);
    expect((await session.read(limits(1e12), ignore)).bytes).toBe(8 * MIB);
    await session.write({ ...limits(9 * MIB), overwrites: true }, ignore);
    expect((await session.read(limits(1e12), ignore)).bytes).toBe(9 * MIB);
  });

  it('never outruns its pace, and says how long it held back', async () => {
    const paced = await open().write({ ...limits(2 * MIB), paceBytesPerSecond: 4 * MIB }, ignore);
    expect(paced.seconds).toBeGreaterThan(0.34);
    expect(paced.pacedSeconds).toBeGreaterThan(0);
    expect(paced.pacedSeconds).toBeLessThan(paced.seconds);
  });

  it('gives the lock to one holder at a time', () => {
    const file = path.join(tempFolder(), 'lock');
    const lock = () => new (addon().Instrument)('lock', { file });
    const first = lock();
    expect(lock).toThrow(expect.objectContaining({ fault: 'busy' }));
    first.close();
    expect(() => lock().close()).not.toThrow();
  });

  it('refuses limits that make no sense', () => {
    expect(() => open().write({ ...limits(MIB), depth: 0 }, ignore)).toThrow(/depth/);
    expect(() => open().write(limits(NaN), ignore)).toThrow(/maxBytes/);
    expect(() => open({ maxFileBytes: 2 ** 32 })).toThrow(/maxFileBytes/);
  });

  it('sweeps a leftover only if it has both our name and our marker', () => {
    const folder = driveFolder();
    const ourName = (digit) => `.storage-advisor-scratch-${digit.repeat(16)}`;
    const kept = {
      [ourName('a')]: 'a user’s notes',
      [`${ourName('b')} copy`]: MARKER,
      'renamed.bin': MARKER,
      'empty.txt': '',
      '.fuse_hidden0001': 'another app’s file',
      '.nfs0002': '',
    };
    const swept = { [ourName('c')]: `${MARKER}data`, [ourName('d')]: '', '.fuse_hidden0003': MARKER };
    for (const [name, text] of Object.entries({ ...kept, ...swept }))
      fs.writeFileSync(path.join(folder, name), text);
    fs.mkdirSync(path.join(folder, ourName('e')));
    open({ folder });
    expect(fs.readdirSync(folder).sort()).toEqual([...Object.keys(kept), ourName('e')].sort());
  });

  describe.skipIf(lacks('linux'))('its scratch files', () => {
    it('hold blocks that are all different and do not compress, across writers and phases', async () => {
      const folder = driveFolder();
      const session = open({ folder });
      await session.write(limits(4 * MIB), ignore);
      await session.write(limits(8 * MIB, 2), ignore);
      const data = Buffer.concat(openFilesIn(folder).map((file) => fs.readFileSync(file)));
      const blocks = Array.from({ length: data.length / 4096 }, (_, index) =>
        data.toString('latin1', index * 4096, (index + 1) * 4096),
      );
      expect(new Set(blocks).size).toBe((12 * MIB) / 4096);
      const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
      expect(brotliCompressSync(data, { params }).length / data.length).toBeGreaterThan(0.999);
      expect(data.toString('utf8', 0, MARKER.length)).toBe(MARKER);
    });

    it('show a changed bit, a blanked block and a block from elsewhere, when sealed', async () => {
      const folder = driveFolder();
      const session = open({ folder, sealsBlocks: true });
      const inspect = (spotCount) => session.call('inspect', { ...limits(1e12), spotCount }, ignore);
      await session.write(limits(4 * MIB), ignore);
      expect(await inspect(0)).toMatchObject({ bytes: 4 * MIB, badBytes: 0 });

      const [file] = openFilesIn(folder);
      const data = fs.readFileSync(file);
      data[2 * MIB + 1234] ^= 0x80;
      data.fill(0, MIB, MIB + 4096);
      data.copy(data, 0, 3 * MIB, 3 * MIB + 4096);
      fs.writeFileSync(file, data, { flag: 'r+', flush: true });
      expect(await inspect(0)).toMatchObject({ badBytes: 3 * 4096, misplacedBytes: 4096 });
      expect(await inspect(2)).toMatchObject({ bytes: 2 * 16384, badBytes: 4096 });
    });

    it('stay under the size limit, have no name, and go on close', async () => {
      const folder = driveFolder();
      const session = open({ folder, maxFileBytes: 16 * MIB });
      await session.write(limits(50 * MIB), ignore);
      const sizes = openFilesIn(folder).map((file) => fs.statSync(file).size);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(16 * MIB);
      expect((await session.read(limits(1e12), ignore)).bytes).toBe(50 * MIB);
      expect(fs.readdirSync(folder)).toEqual([]);
      session.close();
      expect(openFilesIn(folder)).toEqual([]);
    });
  });
});
