// The zones command refuses the startup volume, so this reaches its instrument directly.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { driveFolder } from '../support/folders';
import { MIB, openInstrument } from '../support/instruments';

describe('the zones instrument', () => {
  it('writes, reads and releases a piece', async () => {
    const zones = openInstrument('zones');
    expect((await zones('geometry')).volumeBytes).toBeGreaterThan(0);
    expect(await zones('add', { bytes: 9e15, windowBytes: MIB })).toEqual({ piece: null, extents: [] });
    // Not every file system can reserve space, so the piece that is written asks for none.
    await zones('add', { bytes: 4 * MIB, windowBytes: MIB });
    const { piece } = await zones('add', { bytes: 0, windowBytes: MIB });
    expect((await zones('write', { piece, bytes: 9 * MIB + 5 })).bytes).toBe(9 * MIB);
    // The first quarter, or 2 MiB at most, is read untimed.
    expect((await zones('read', { piece })).bytes).toBe(7 * MIB);
    await zones('release', { piece });
    await expect(zones('read', { piece })).rejects.toThrow(/released/);
  });

  it('reads a user’s file where the system can locate it, and leaves it as it was', async () => {
    const [folder, data] = [driveFolder(), randomBytes(4 * MIB)];
    fs.writeFileSync(path.join(folder, 'film'), data, { flush: true });
    const zones = openInstrument('zones', { folder });
    const { files } = await zones('findExisting', { leastBytes: MIB / 4 });
    for (const file of files.keys())
      expect((await zones('readExisting', { file, offsetBytes: 0, bytes: MIB })).bytes).toBe(0.75 * MIB);
    expect(fs.readFileSync(path.join(folder, 'film')).equals(data)).toBe(true);
  });
});
