// The buffers are synthetic, built to the layout in getattrlistbulk(2).
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { projectFolder, tempFolder } from '../support/folders';
import { lacks } from '../support/needs';

// In the order in which they are packed: key, group, bit, bytes.
const LAYOUT = [
  ['error', 0, 0x20000000, 4],
  ['name', 0, 0x1, 8],
  ['device', 0, 0x2, 4],
  ['type', 0, 0x8, 4],
  ['flags', 0, 0x40000, 4],
  ['id', 0, 0x2000000, 8],
  ['mountStatus', 2, 0x4, 4],
  ['links', 3, 0x1, 4],
  ['allocated', 3, 0x4, 8],
  ['length', 3, 0x200, 8],
  ['privateSize', 4, 0x8, 8],
  ['cloneId', 4, 0x100, 8],
  ['extendedFlags', 4, 0x200, 8],
] as const;
const [MAY_SHARE, SPARSE, SHARES_ALL] = [0x1, 0x10, 0x41];

function record(values) {
  const buffer = Buffer.alloc(1024);
  const returned = [0x80000000, 0, 0, 0, 0];
  let [end, nameAt] = [24, 0];
  for (const [key, group, bit, size] of LAYOUT.filter(([key]) => values[key] !== undefined)) {
    returned[group] += bit;
    if (key === 'name') nameAt = end;
    else if (size === 4) buffer.writeUInt32LE(values[key], end);
    else buffer.writeBigUInt64LE(BigInt(values[key]), end);
    end += size;
  }
  const nameBytes = buffer.write(values.name, end) + 1;
  buffer.writeUInt32LE(end - nameAt, nameAt);
  buffer.writeUInt32LE(nameBytes, nameAt + 4);
  const length = Math.ceil((end + nameBytes) / 8) * 8;
  [length, ...returned].forEach((word, index) => buffer.writeUInt32LE(word, 4 * index));
  return buffer.subarray(0, length);
}

const file = (bytes, more = {}) =>
  record({
    name: 'f',
    device: 1,
    type: 1,
    flags: 0,
    id: 7,
    links: 1,
    allocated: bytes,
    length: bytes,
    ...more,
  });
const folder = (more = {}) =>
  record({ name: 'd', device: 1, type: 2, flags: 0, id: 8, mountStatus: 0, ...more });

describe.skipIf(lacks('engine', 'linux'))('macOS’s directory records', () => {
  let program;
  beforeAll(() => {
    program = path.join(tempFolder(), 'records');
    const sources = [
      'tests/native/darwin-records.cpp',
      'native/os/darwin_records.cpp',
      'native/engine/space/ledger.cpp',
    ];
    const flags = ['-std=c++20', '-Inative', '-D_GLIBCXX_ASSERTIONS', '-o', program];
    execFileSync(process.env.CXX ?? 'c++', [...flags, ...sources], { cwd: projectFolder });
  });
  const parseEach = (batches) =>
    execFileSync(program, {
      input: batches.map((batch) => `${batch.toString('hex')}\n`).join(''),
      encoding: 'utf8',
    })
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const parse = (...records) => parseEach([Buffer.concat(records)])[0];

  it('make 285 GB of clones and sparse files occupy 16.5 GB', () => {
    const clone = file(16.5e9, { privateSize: 0, cloneId: 5, extendedFlags: SHARES_ALL });
    const sparse = (cloneId) => file(10e9, { allocated: 0, privateSize: 0, cloneId, extendedFlags: SPARSE });
    const sparseFiles = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 20].map(sparse);
    expect(parse(...Array(10).fill(clone), ...sparseFiles)).toMatchObject({
      logical: 285e9,
      high: 16.5e9,
      low: 16.5e9,
    });
  });

  it('give a range for edited clones, and none for files that only a snapshot holds', () => {
    const pair = (extendedFlags) =>
      [1, 2].map((cloneId) => file(10e9, { privateSize: 1e9, cloneId, extendedFlags }));
    expect(parse(...pair(MAY_SHARE))).toMatchObject({ low: 11e9, high: 20e9 });
    expect(parse(...pair(0))).toMatchObject({ low: 20e9, high: 20e9 });
  });

  it('count hard links once, by all 64 bits of the id and by the volume', () => {
    const link = (id, device = 1) => file(4096, { links: 2, id, device });
    const id = 2n ** 63n;
    expect(parse(link(id), link(id), link(id + 1n), link(id, 2)).high).toBe(3 * 4096);
  });

  it('tell placeholders, mounts, firmlinks, links and errors apart', () => {
    const { entries, high } = parse(
      file(5e9, { flags: 0x40000000, allocated: 0 }),
      folder({ flags: 0x40000000 }),
      folder({ mountStatus: 1 }),
      folder({ flags: 0x800000 }),
      file(9, { type: 5 }),
      record({ name: 'locked', error: 13 }),
      record({ name: 'left', error: 2 }),
    );
    const kinds = ['cloud-file', 'cloud-folder', 'mount', 'folder', 'other', 'unreadable', 'gone'];
    expect(entries.map((entry) => entry.kind)).toEqual(kinds);
    expect([entries[3].isFirmlink, high]).toEqual([1, 0]);
  });

  it('are read whichever attributes the volume leaves out', () => {
    const optional = fc.subarray([
      'device',
      'flags',
      'id',
      'links',
      'privateSize',
      'cloneId',
      'extendedFlags',
    ]);
    const cases = fc.sample(
      fc.tuple(fc.string({ unit: 'grapheme', minLength: 1 }), fc.maxSafeNat(), optional),
      { seed: 6, numRuns: 300 },
    );
    const all = { error: 0, privateSize: 0, cloneId: 3, extendedFlags: 0 };
    const batches = cases.map(([name, length, missing]) =>
      file(8192, { ...all, name, length, ...Object.fromEntries(missing.map((key) => [key, undefined])) }),
    );
    expect(
      parseEach(batches).map(({ entries, logical, high }) => [
        Buffer.from(entries[0].name).toString(),
        logical,
        high,
      ]),
    ).toEqual(cases.map(([name, length]) => [name, length, 8192]));
  });

  it('are never read past their end, however they are damaged', () => {
    const whole = Buffer.concat([file(4096, { name: 'a name', cloneId: 1 }), folder()]);
    const damaged = fc
      .sample(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { seed: 6, numRuns: 2000 })
      .map(([at, byte]) => Buffer.from(whole).fill(byte, at, at + 1));
    const cut = Array.from({ length: whole.length - 1 }, (_, end) => whole.subarray(0, end + 1));
    expect(parseEach(damaged)).toHaveLength(damaged.length);
    expect(parseEach(cut).filter(({ entries }) => entries.at(-1).kind !== 'unreadable')).toHaveLength(1);
  });
});
